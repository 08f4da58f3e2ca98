"""Decides which processes the settings call for, and with which arguments."""

import os
import socket
from dataclasses import dataclass
from importlib.util import find_spec

from streamd import pets
from streamd.bodies import has_model
from streamd.config.endpoints import http_address, replay_endpoint
from streamd.config.loader import check_camera_count
from streamd.config.schema import Config, Methods, Provider, without_live_settings
from streamd.errors import ConfigError
from streamd.extras import how_to_install
from streamd.keys import KeyPair
from streamd.models.folder import installed
from streamd.service.ipc.control_messages import Plan
from streamd.service.ipc.runtime_dir import RuntimeDir
from streamd.service.ipc.sockets import check_keys
from streamd.service.process.group import ProcessSpec

BRIDGES = {"mqtt": "paho", "nats": "nats"}
"""Each bridge has a module in `bridges`, a table in the config and an extra of its name. This gives its library."""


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
    for bridge, library in BRIDGES.items():
        if getattr(config, bridge) and find_spec(library) is None:
            raise ConfigError(f"[{bridge}] needs {how_to_install(bridge)}")
    if config.nats and not config.has_journal:
        raise ConfigError("[nats] forwards the journal, so keep_events_days cannot be 0")


def cores() -> int:
    return len(os.sched_getaffinity(0))


def _default_workers(config: Config) -> int:
    """A worker takes twice a camera's memory, and a busy camera needs a fifth of it. An unpaced file can fill it."""
    unpaced = sum(not camera.is_paced for camera in config.cameras.values())
    return min(1 + (len(config.cameras) - unpaced) // 3 + unpaced, cores())


def worker_specs(
    runtime: RuntimeDir, hubs: list[HubAddress], provider: Provider, for_faces: int, for_objects: int
) -> dict[str, ProcessSpec]:
    return {
        f"{role}-{number + 1}": ProcessSpec(
            role=role, module="streamd.service.worker.main", arguments=(runtime, kind, provider, hubs), key=key
        )
        for role, kind, count, key in (
            ("worker", "faces", for_faces, (hubs, provider)),
            ("objects", "objects", for_objects, None),
        )
        for number in range(count)
    }


def daemon_specs(
    config: Config, plan: Plan, runtime: RuntimeDir, listener: socket.socket, has_objects: bool, has_pets: bool = False
) -> dict[str, ProcessSpec]:
    methods = Methods.of(config)
    hub_key = methods, config.publish, config.replay, config.worker_listen, has_model()
    workers = _default_workers(config) if config.workers is None else config.workers
    searched = sum(camera.objects for camera in config.cameras.values()) if has_objects else 0
    own_hub = [HubAddress(runtime.workers, methods=methods)]
    specs = {
        "hub": ProcessSpec(role="hub", module="streamd.service.hub.main", arguments=(runtime, plan), key=hub_key),
        **worker_specs(runtime, own_hub, config.provider, workers, min(searched, -(-workers // 2))),
    }
    if has_pets and installed(pets.MODEL):
        arguments = runtime, "pets", config.provider, own_hub
        specs["pets"] = ProcessSpec(role="pets", module="streamd.service.worker.main", arguments=arguments, key=None)
    for name, camera in config.cameras.items():
        source = without_live_settings(camera)
        specs[f"capture-{name}"] = ProcessSpec(
            role="capture", module="streamd.service.camera.main", arguments=(runtime, name, source), key=source
        )
    specs["console"] = ProcessSpec(
        role="console", module="streamd.console.server", arguments=(runtime, listener), key=listener
    )
    if config.notify:
        specs["notify"] = ProcessSpec(
            role="notify", module="streamd.notify.main", arguments=(runtime, config.notify), key=config.notify
        )
    for bridge in BRIDGES:
        if broker := getattr(config, bridge):
            specs[bridge] = ProcessSpec(
                role=bridge, module=f"streamd.bridges.{bridge}", arguments=(runtime, broker), key=broker
            )
    return specs
