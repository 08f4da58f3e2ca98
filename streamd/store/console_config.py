"""Stores the cameras, zones and masks that were added in the console. They are added to the config file's."""

from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from streamd.config.paths import data_dir
from streamd.config.schema import Camera, Shapes
from streamd.errors import ConfigError
from streamd.private_files import write_private


class Drawing(Struct, frozen=True, forbid_unknown_fields=True):
    zones: Shapes = {}
    masks: Shapes = {}


class ConsoleConfig(Struct):
    format: Literal[1] = 1
    cameras: dict[str, Camera] = {}
    drawings: dict[str, Drawing] = {}

    @classmethod
    def read(cls) -> "ConsoleConfig":
        """Read the file. While it is damaged, return what this process last read from it, or no settings."""
        with suppress(ConfigError):
            _last_good[console_config_path()] = read_console_config()
        return deepcopy(_last_good.get(console_config_path(), cls()))

    def write(self) -> None:
        """Write the file, but raise `ConfigError` rather than write over a damaged one."""
        read_console_config()
        write_private(console_config_path(), msgspec.json.format(msgspec.json.encode(self)) + b"\n", replace=True)

    def drawn_on(self, name: str, camera: Camera) -> Camera:
        """Return the camera with its drawn zones and masks. Where two have one name, the config file's wins."""
        drawing = self.drawings.get(name, Drawing())
        return replace(camera, zones=drawing.zones | camera.zones, masks=drawing.masks | camera.masks)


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
            "It holds the cameras, zones and masks that were "
            "added in the console, and was left as it is; repair it and reload, or move it away and add them again"
        ) from None


def console_config_path() -> Path:
    return data_dir() / "console.json"
