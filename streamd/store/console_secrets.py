"""Takes the secrets out of the console's settings for a backup, and puts a host's own back in when it is restored."""

from msgspec.structs import replace

from streamd.config.camera_url import hide_password, is_url, parse_url
from streamd.config.schema import Camera, Mqtt
from streamd.store.console_config import ConsoleConfig

_CAMERA_LOGIN = ("source", "substream", "username", "password")
_CAMERA_TARGET = ("source", "substream", "username", "tls_verify")
_BROKER_TARGET = ("host", "port", "tls", "username")
"""A password is used again only where all of its target's settings are the same."""


def without_secrets(console: ConsoleConfig) -> ConsoleConfig:
    mqtt = console.settings.mqtt
    return replace(
        console,
        cameras={name: _without_password(camera) for name, camera in console.cameras.items()},
        settings=replace(console.settings, mqtt=mqtt and replace(mqtt, password=None)),
        rules={},  # A rule's address is its secret.
    )


def with_secrets_of(own: ConsoleConfig, restored: ConsoleConfig) -> ConsoleConfig:
    """Return `restored`, which has no secrets, with the rules of `own` and those of its passwords that still apply."""
    logins = {_values(_without_password(camera), _CAMERA_TARGET): camera for camera in own.cameras.values()}
    cameras = dict(restored.cameras)
    for name, camera in restored.cameras.items():
        if same := logins.get(_values(camera, _CAMERA_TARGET)):
            cameras[name] = replace(camera, **{key: getattr(same, key) for key in _CAMERA_LOGIN})
    mqtt = restored.settings.mqtt
    own_mqtt = own.settings.mqtt
    if mqtt and own_mqtt and _values(mqtt, _BROKER_TARGET) == _values(own_mqtt, _BROKER_TARGET):
        mqtt = replace(mqtt, password=own_mqtt.password)
    return replace(restored, cameras=cameras, settings=replace(restored.settings, mqtt=mqtt), rules=own.rules)


def _values(settings: Camera | Mqtt, keys: tuple[str, ...]) -> tuple[object, ...]:
    return tuple(getattr(settings, key) for key in keys)


def _without_password(camera: Camera) -> Camera:
    if camera.substream and is_url(camera.substream):
        camera = replace(camera, substream=hide_password(parse_url(camera.substream).without_login))
    if not camera.is_url:
        return camera
    url = camera.url
    return replace(camera, source=hide_password(url.without_login), username=url.username, password=None)
