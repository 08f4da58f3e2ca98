"""Adds what was set in the console to the config file's settings."""

from msgspec.structs import replace

from streamd.config.loader import check_camera_count
from streamd.config.schema import Config, without_secrets
from streamd.service.ipc.control_messages import Plan
from streamd.store.console_config import ConsoleConfig


def with_console_config(config: Config) -> tuple[Config, Plan]:
    """Return the settings with what was added in the console, and the same without secrets."""
    console = ConsoleConfig.read()
    # A run on files alone is meant to end with them.
    is_batch = config.cameras and all(camera.ends for camera in config.cameras.values())
    added = {} if is_batch else {name: one for name, one in console.cameras.items() if name not in config.cameras}
    cameras = {
        name: config.with_defaults(console.drawn_on(name, one)) for name, one in (config.cameras | added).items()
    }
    check_camera_count(len(cameras))
    full = replace(config, cameras=cameras)
    return full, Plan(config=without_secrets(full), console_cameras=list(added))
