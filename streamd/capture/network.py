"""Builds the TLS settings that RTSP and HTTP cameras share."""

import ssl

from streamd.config.schema import Camera
from streamd.errors import ConfigError, SourceError
from streamd.tls import client_context

CONNECT_TIMEOUT = 5.0
MOST_REDIRECTS = 5


def tls_context(camera: Camera) -> ssl.SSLContext:
    if camera.tls_verify:
        try:
            return client_context(camera.ca_file)
        except ConfigError as error:
            raise SourceError(str(error)) from None
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    context.set_ciphers("DEFAULT:@SECLEVEL=1")  # Old cameras have short keys and few ciphers.
    return context
