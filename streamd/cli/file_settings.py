"""Chooses the camera settings with which `analyze` reads each file."""

import os
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from streamd.cli.options import say
from streamd.config.schema import LIVE_SETTINGS, Camera, Config
from streamd.errors import ConfigError
from streamd.store.console_config import ConsoleConfig


class FileSettings:
    """`chosen` is the camera that the user named, if any. `options` override the settings of every camera."""

    def __init__(self, config: Config, chosen: str | None, options: dict[str, Any]) -> None:
        console = ConsoleConfig.read()
        cameras = console.cameras | config.cameras if chosen else config.cameras
        self._cameras = {name: console.drawn_on(name, camera) for name, camera in cameras.items()}
        self._chosen = chosen
        self._options = options
        self._mentioned: set[str] = set()
        if chosen is not None and chosen not in cameras:
            known = ", ".join(cameras) or "none; give its --config"
            raise ConfigError(f"there is no camera called {chosen}; there are {known}")

    def for_photo(self) -> Camera:
        """A photo is taken to be a camera's only if the user says so."""
        return self._settings("photo", self._chosen)

    def for_video(self, file: str) -> Camera:
        """Use the named camera; or else the one whose source is this file; or else the config's only camera."""
        sources = {os.path.realpath(one.source): name for name, one in self._cameras.items() if one.is_file}
        only = next(iter(self._cameras)) if len(self._cameras) == 1 else None
        name = self._chosen or sources.get(os.path.realpath(file), only)
        if name and name != self._chosen and name not in self._mentioned:
            self._mentioned.add(name)
            say(f"using the settings of the camera {name}")
        return self._settings(str(Path(file).absolute()), name)

    def _settings(self, source: str, name: str | None) -> Camera:
        own = {key: getattr(self._cameras[name], key) for key in (*LIVE_SETTINGS, "rotate", "aspect")} if name else {}
        return replace(Camera(source), **own | self._options)
