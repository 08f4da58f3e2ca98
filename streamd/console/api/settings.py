"""The API's routes for retention, MQTT and the other settings. What the config file gives cannot be changed here."""

from typing import Any

import msgspec
from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict, replace

from streamd.config.loader import convert_settings, read_broker
from streamd.config.paths import data_dir
from streamd.config.schema import DEFAULT_KEEP_EVENTS_DAYS, Config, Mqtt
from streamd.console.editing import ConfigEditor, Version, check_version, version_of
from streamd.console.errors import without_table_name
from streamd.console.routing import HttpError, route
from streamd.service.ipc.control_client import ControlClient
from streamd.service.supervisor.process_specs import check_service
from streamd.store.console_config import ConsoleConfig


class ShownMqtt(Struct):
    host: str
    port: int | None
    tls: bool
    discovery: bool
    pictures: bool
    username: str | None
    has_password: bool


class ShownSettings(Struct):
    keep_events_days: float
    keep_snapshots_days: float | None
    """Null until it is decided. No new pictures are kept then."""
    keep_unknown_hours: float | None
    public_url: str | None
    mqtt: ShownMqtt | None
    locked: list[str]
    """The config file gives these."""
    setup_done: bool
    version: str = ""


class MqttForm(Struct, forbid_unknown_fields=True):
    host: str
    port: int | None = None
    tls: bool = False
    discovery: bool = True
    pictures: bool = True
    username: str | None = None
    password: str | UnsetType | None = UNSET
    """Left out, the stored one stays, as long as the address does."""


class SettingsChanges(Struct, forbid_unknown_fields=True):
    """What is left out stays as it is. A shorter time erases what is older."""

    version: Version = None
    keep_events_days: float | UnsetType = UNSET
    keep_snapshots_days: float | UnsetType = UNSET
    keep_unknown_hours: float | UnsetType = UNSET
    public_url: str | UnsetType | None = UNSET
    mqtt: MqttForm | UnsetType | None = UNSET
    setup_done: bool | UnsetType = UNSET


class Settings:
    def __init__(self, control: ControlClient, editor: ConfigEditor) -> None:
        self._control = control
        self._editor = editor

    @route("GET", "/settings")
    def show_settings(self) -> ShownSettings:
        """The settings in force, without any password."""
        plan = self._control.plan()
        config = plan.config
        console = ConsoleConfig.read()
        mqtt = config.mqtt if "mqtt" in plan.locked else console.settings.mqtt
        shown = ShownSettings(
            keep_events_days=DEFAULT_KEEP_EVENTS_DAYS if config.keep_events_days is None else config.keep_events_days,
            keep_snapshots_days=config.keep_snapshots_days,
            keep_unknown_hours=config.keep_unknown_hours,
            public_url=config.public_url,
            mqtt=_shown_mqtt(mqtt) if mqtt else None,
            locked=plan.locked,
            setup_done=console.setup_done,
        )
        return replace(shown, version=version_of(shown))

    @route("PATCH", "/settings")
    def change_settings(self, body: SettingsChanges) -> None:
        """Change settings that the config file leaves out. They are kept in the data folder."""
        changes: dict[str, Any] = {key: value for key, value in asdict(body).items() if value is not UNSET}
        with self._editor.changing() as edits:
            check_version(changes.pop("version"), self.show_settings().version)
            edits.setup_done = changes.pop("setup_done", edits.setup_done)
            plan = self._control.plan()
            if locked := changes.keys() & plan.locked:
                raise HttpError(409, f"{locked.pop()}: it is set in the config file; change it there")
            convert_settings({key: value for key, value in changes.items() if key != "mqtt"}, Config)
            if isinstance(body.mqtt, MqttForm):
                changes["mqtt"] = _checked_mqtt(body.mqtt, edits.settings.mqtt)
            check_service(replace(plan.config, **changes))
            edits.settings = replace(edits.settings, **changes)


def _shown_mqtt(mqtt: Mqtt) -> ShownMqtt:
    return ShownMqtt(
        host=mqtt.host,
        port=mqtt.port,
        tls=mqtt.tls,
        discovery=mqtt.discovery,
        pictures=mqtt.pictures,
        username=mqtt.username,
        has_password=bool(mqtt.password),
    )


def _checked_mqtt(form: MqttForm, stored: Mqtt | None) -> Mqtt:
    table = msgspec.to_builtins(form)
    if form.password is UNSET and stored and stored.password:
        if (form.host, form.port, form.tls) != (stored.host, stored.port, stored.tls):
            raise HttpError(422, "password: type it again, since it would be sent to a new address")
        table["password"] = stored.password
    with without_table_name("mqtt"):
        return read_broker(table, Mqtt, "mqtt", data_dir())
