"""Adds what was set in the console to the config file's settings."""

from msgspec.structs import asdict, replace

from streamd.config.loader import check_camera_count, check_rule_count
from streamd.config.schema import Config, without_secrets
from streamd.service.ipc.control_messages import Plan
from streamd.store.console_config import ConsoleConfig
from streamd.store.retention import as_last_run


def with_console_config(config: Config, has_file: bool = True) -> tuple[Config, Plan]:
    """Return the settings with what was added in the console, and the same without secrets.

    The config file wins over the console. Without a file, the last run's `keep_` settings fill in what is left.
    """
    console = ConsoleConfig.read()
    settings = asdict(console.settings)
    locked = [key for key in settings if getattr(config, key) is not None]
    chosen = {key: value for key, value in settings.items() if key not in locked and value is not None}
    # A run on files alone is meant to end with them.
    is_batch = config.cameras and all(camera.ends for camera in config.cameras.values())
    added = {} if is_batch else {name: one for name, one in console.cameras.items() if name not in config.cameras}
    cameras = {
        name: config.with_defaults(console.drawn_on(name, one)) for name, one in (config.cameras | added).items()
    }
    rules = [*config.notify, *console.rules.values()]
    check_camera_count(len(cameras))
    check_rule_count(len(rules))
    full = replace(config if has_file else as_last_run(config), cameras=cameras, notify=rules, **chosen)
    plan = Plan(
        config=without_secrets(full), console_cameras=list(added), console_revision=console.revision, locked=locked
    )
    return full, plan
