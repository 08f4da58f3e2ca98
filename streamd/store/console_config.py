"""Stores the cameras, shapes, settings and notification rules that were made in the console."""

from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from streamd.config.paths import data_dir
from streamd.config.schema import Camera, Config, Mqtt, NotifyRule, Shapes
from streamd.errors import ConfigError
from streamd.private_files import write_private
from streamd.store.names import name_key

RuleList: TypeAlias = Literal["cameras", "zones", "people", "objects"]


class Drawing(Struct, frozen=True, forbid_unknown_fields=True):
    zones: Shapes = {}
    masks: Shapes = {}


class ConsoleSettings(Struct, frozen=True, omit_defaults=True):
    """Each of these is the `Config` setting of its name, and counts unless the config file gives that."""

    keep_events_days: float | None = None
    keep_snapshots_days: float | None = None
    keep_unknown_hours: float | None = None
    public_url: str | None = None
    mqtt: Mqtt | None = None

    def __post_init__(self) -> None:
        msgspec.convert(msgspec.to_builtins(self), Config)  # This checks their ranges.


class ConsoleConfig(Struct):
    format: Literal[1] = 1
    revision: int = 0
    """It grows with each save, so that the console can tell when the daemon has applied one."""
    cameras: dict[str, Camera] = {}
    drawings: dict[str, Drawing] = {}
    settings: ConsoleSettings = ConsoleSettings()
    rules: dict[str, NotifyRule] = {}
    """Notification rules, by id."""
    setup_done: bool = False

    @classmethod
    def read(cls) -> "ConsoleConfig":
        """Read the file. While it is damaged, return what this process last read from it, or no settings."""
        with suppress(ConfigError):
            _last_good[console_config_path()] = read_console_config()
        return deepcopy(_last_good.get(console_config_path(), cls()))

    def write(self) -> None:
        """Write the file, but raise `ConfigError` rather than write over a damaged one."""
        read_console_config()
        write_private(console_config_path(), self.to_json(), replace=True)

    def to_json(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self)) + b"\n"

    def drawn_on(self, name: str, camera: Camera) -> Camera:
        """Return the camera with its drawn zones and masks. Where two have one name, the config file's wins."""
        drawing = self.drawings.get(name, Drawing())
        return replace(camera, zones=drawing.zones | camera.zones, masks=drawing.masks | camera.masks)

    def rename_camera(self, name: str, new_name: str) -> None:
        self.cameras = {new_name if key == name else key: camera for key, camera in self.cameras.items()}
        self.drawings[new_name] = self.drawings.pop(name, Drawing())
        self.rename_in_rules("cameras", name, new_name)

    def rename_in_rules(self, key: RuleList, name: str, new_name: str, keep_old: bool = False) -> bool:
        """Put the new name in each rule that lists the old one. Return whether there was such a rule."""

        def is_old(listed: str) -> bool:
            return listed == name if key in ("cameras", "zones") else name_key(listed) == name_key(name)

        affected = {rule_id: rule for rule_id, rule in self.rules.items() if any(map(is_old, getattr(rule, key)))}
        for rule_id, rule in affected.items():
            kept = [listed for listed in getattr(rule, key) if keep_old or not is_old(listed)]
            self.rules[rule_id] = replace(rule, **{key: list(dict.fromkeys([*kept, new_name]))})
        return bool(affected)


_last_good: dict[Path, ConsoleConfig] = {}


def read_console_config() -> ConsoleConfig:
    """Return the file's content. Raises `ConfigError` if it is damaged."""
    try:
        return msgspec.json.decode(console_config_path().read_bytes(), type=ConsoleConfig)
    except FileNotFoundError:
        return ConsoleConfig()
    except (OSError, ValueError) as error:
        raise ConfigError(
            f"{console_config_path()}: {getattr(error, 'strerror', error)}. "
            "It holds the cameras, zones, masks and settings that were "
            "added in the console, and was left as it is; repair it and reload, or move it away and add them again"
        ) from None


def console_config_path() -> Path:
    return data_dir() / "console.json"
