"""TLS settings for connections to cameras and brokers."""

import ssl

from streamd.errors import ConfigError


def client_context(ca_file: str | None, cert_file: str | None = None, key_file: str | None = None) -> ssl.SSLContext:
    """Build a context that checks the server's name and certificate, against `ca_file` or the system's authorities."""
    try:
        context = ssl.create_default_context(cafile=ca_file)
        if cert_file:
            context.load_cert_chain(cert_file, key_file)
    except OSError as error:
        keys = "ca_file, cert_file or key_file" if cert_file else "ca_file"
        raise ConfigError(f"cannot load {keys}: {error}") from None
    if ca_file:
        # Python 3.13 began to insist on RFC 5280's extensions, which cameras' certificates and those from
        # mosquitto's manual lack. The signature, dates and name are still checked.
        context.verify_flags &= ~ssl.VERIFY_X509_STRICT
        # As from 3.13 on, the file may hold the server's own certificate or an intermediate one.
        context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    return context
