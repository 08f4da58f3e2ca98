"""From settings to the processes that carry them out."""

import os
import socket
from dataclasses import dataclass
from importlib.util import find_spec

from msgspec.structs import replace

from streamd.config.endpoints import http_address, replay_endpoint
from streamd.config.loader import check_camera_count
from streamd.config.schema import Camera, Config, Methods, Provider
from streamd.errors import ConfigError
from streamd.extras import how_to_install
from streamd.keys import KeyPair
from streamd.service.ipc.control_messages import CameraPlan, Plan
from streamd.service.ipc.runtime_dir import RuntimeDir
from streamd.service.ipc.sockets import check_keys
from streamd.service.process.group import ProcessSpec
from streamd.store.console_config import ConsoleConfig


@dataclass(frozen=True)
class HubAddress:
    """A hub, as a worker is told of it."""

    endpoint: str
    key: KeyPair | None = None
    credit: int = 1
    methods: Methods | None = None
    """Given for the worker's own hub. Other hubs send theirs, and their gallery or catalogue."""


def check_service(config: Config) -> None:
    """Raises `ConfigError` for what would keep the daemon from starting, or make it unsafe."""
    check_camera_count(len(config.cameras))
    for endpoint in (config.publish, config.replay or replay_endpoint(config.publish)):
        check_keys(endpoint, "subscriber")
    if config.worker_listen:
        check_keys(config.worker_listen, "worker")
    elif config.workers == 0:
        raise ConfigError("workers: with none of its own, the daemon needs worker_listen for remote ones")
    http_address(config.http)
    for extra, module, wanted in (("mqtt", "paho", config.mqtt), ("nats", "nats", config.nats)):
        if wanted and find_spec(module) is None:
            raise ConfigError(f"[{extra}] needs {how_to_install(extra)}")
    if config.nats and not config.has_journal:
        raise ConfigError("[nats] forwards the journal, so keep_events_days cannot be 0")


def with_console_config(config: Config) -> tuple[Config, Plan]:
    """With what was added in the console; and the same without secrets."""
    edits = ConsoleConfig.read()
    # A run on files alone is meant to end with them.
    is_batch = config.cameras and all(camera.ends for camera in config.cameras.values())
    added = {} if is_batch else {name: camera for name, camera in edits.cameras.items() if name not in config.cameras}
    cameras = {name: edits.drawn_on(name, camera) for name, camera in (config.cameras | added).items()}
    check_camera_count(len(cameras))
    plans = {name: _plan_of(camera, config, name in added) for name, camera in cameras.items()}
    return replace(config, cameras=cameras), Plan(replace(config, cameras={}, mqtt=None, nats=None), plans)


def _plan_of(camera: Camera, config: Config, from_console: bool) -> CameraPlan:
    pace = camera.min_face or config.min_face, camera.max_fps or config.max_fps, camera.search_fps or config.search_fps
    return CameraPlan(
        camera.is_file, camera.ends, camera.is_paced, *pace, camera.objects, camera.zones, camera.masks, from_console
    )


def cores() -> int:
    return len(os.sched_getaffinity(0))


def worker_specs(
    runtime: RuntimeDir, hubs: list[HubAddress], provider: Provider, for_faces: int, for_objects: int
) -> dict[str, ProcessSpec]:
    return {
        f"{role}-{number + 1}": ProcessSpec(role, "streamd.service.worker.main", (runtime, skill, provider, hubs), key)
        for role, skill, count, key in (
            ("worker", "faces", for_faces, (hubs, provider)),
            ("objects", "objects", for_objects, None),
        )
        for number in range(count)
    }


def daemon_specs(
    config: Config, plan: Plan, runtime: RuntimeDir, listener: socket.socket, has_objects: bool
) -> dict[str, ProcessSpec]:
    methods = Methods.of(config)
    hub_key = methods, config.publish, config.replay, config.worker_listen
    # One more than there are cameras, so that embeddings need not wait for scans; at most one a core.
    workers = min(len(config.cameras) + 1, cores()) if config.workers is None else config.workers
    searched = sum(camera.objects for camera in config.cameras.values()) if has_objects else 0
    own_hub = [HubAddress(runtime.workers, methods=methods)]
    specs = {
        "hub": ProcessSpec("hub", "streamd.service.hub.main", (runtime, plan), hub_key),
        **worker_specs(runtime, own_hub, config.provider, workers, min(searched, -(-workers // 2))),
    }
    for name, camera in config.cameras.items():
        source = _source_of(camera)
        specs[f"capture-{name}"] = ProcessSpec(
            "capture", "streamd.service.camera.main", (runtime, name, source), source
        )
    specs["console"] = ProcessSpec("console", "streamd.console.server", (runtime, listener), listener)
    for role, broker in (("mqtt", config.mqtt), ("nats", config.nats)):
        if broker:
            specs[role] = ProcessSpec(role, f"streamd.bridges.{role}", (runtime, broker), broker)
    return specs


def _source_of(camera: Camera) -> Camera:
    """Without the settings that the hub can change in a running capture process."""
    return replace(camera, min_face=None, max_fps=None, search_fps=None, objects=True, zones={}, masks={})
