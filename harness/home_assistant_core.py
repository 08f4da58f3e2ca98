"""Runs Home Assistant core with MQTT and the example automations, on loopback, in Home Assistant's own Python.

    python harness/home_assistant_core.py FOLDER BROKER_PORT HTTP_PORT

It prints a line of JSON for each new state and for each notification, and stops on SIGTERM.
"""

import asyncio
import json
import logging
import signal
import sys
from pathlib import Path

from homeassistant import auth, bootstrap, config_entries, core, loader
from homeassistant.components import persistent_notification
from homeassistant.setup import async_setup_component
from homeassistant.util.yaml import load_yaml

AUTOMATIONS = Path(__file__).parents[1] / "deploy/home-assistant/automations.yaml"


def say(**fields):
    print(json.dumps(fields, default=str), flush=True)


@core.callback
def say_state(event):
    state = event.data["new_state"]
    say(entity=event.data["entity_id"], state=state and state.state, attributes=state and dict(state.attributes))


@core.callback
def say_notifications(_, notifications):
    for notification in notifications.values():
        say(notification=notification["message"])


async def main(folder, broker_port, http_port):
    hass = core.HomeAssistant(folder)
    hass.config.skip_pip = True
    loader.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, {})
    await bootstrap.async_load_base_functionality(hass)
    hass.auth = await auth.auth_manager_from_config(hass, [], [])
    hass.bus.async_listen("state_changed", say_state)
    persistent_notification.async_register_callback(hass, say_notifications)
    settings = {
        "http": {"server_host": "127.0.0.1", "server_port": int(http_port)},
        "automation": load_yaml(AUTOMATIONS),
    }
    for name in ("homeassistant", "http", "persistent_notification", "notify", "automation", "mqtt"):
        assert await async_setup_component(hass, name, settings), name
    await hass.async_start()
    if not hass.config_entries.async_entries("mqtt"):
        flow = await hass.config_entries.flow.async_init("mqtt", context={"source": "user"})
        other_settings = {"set_client_cert": False, "set_ca_cert": "off"}
        broker = {"broker": "127.0.0.1", "port": int(broker_port), "other_settings": other_settings}
        await hass.config_entries.flow.async_configure(flow["flow_id"], broker)
    say(started=True)
    stop = asyncio.Event()
    hass.loop.add_signal_handler(signal.SIGTERM, stop.set)
    await stop.wait()
    await hass.async_stop()


if __name__ == "__main__":
    logging.basicConfig()
    asyncio.run(main(*sys.argv[1:]))
