"""The console's process: an HTTP server for the pages, the API, /metrics, /healthz and /readyz."""

import asyncio
import logging
import socket
from functools import partial

import cv2
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from streamd.config.endpoints import is_loopback
from streamd.console.api.backup import Backups
from streamd.console.api.cameras import Cameras
from streamd.console.api.deepstack import DeepStack
from streamd.console.api.live import LiveState
from streamd.console.api.models import Models
from streamd.console.api.notifications import Notifications
from streamd.console.api.objects import Objects
from streamd.console.api.people import People
from streamd.console.api.pets import Pets
from streamd.console.api.settings import Settings
from streamd.console.api.tracks import Tracks
from streamd.console.api.visits import Visits
from streamd.console.auth import Auth
from streamd.console.editing import ConfigEditor
from streamd.console.metrics import CONTENT_TYPE, exposition
from streamd.console.model_cache import ModelCache
from streamd.console.openapi import openapi_route
from streamd.console.pages import page_routes
from streamd.console.routing import Api, Failure, json_response
from streamd.errors import NotRunning
from streamd.service.ipc import control_messages
from streamd.service.ipc.control_client import ControlClient
from streamd.service.ipc.runtime_dir import RuntimeDir
from streamd.service.process.child import KeepAlive
from streamd.service.process.priority import Niceness, lower_priority


def main(report_alive: KeepAlive, runtime: RuntimeDir, listener: socket.socket) -> None:
    lower_priority(Niceness.BACKGROUND)
    cv2.setNumThreads(1)
    logging.getLogger("uvicorn.error").setLevel(logging.ERROR)  # Otherwise anyone could fill the log with bad requests.

    class Server(uvicorn.Server):
        async def on_tick(self, counter: int) -> bool:
            report_alive()
            await asyncio.sleep(0.5)  # uvicorn's ten ticks a second would cost as much as a small camera.
            return await super().on_tick(0)

    settings = uvicorn.Config(
        Auth(application(runtime), is_loopback(listener.getsockname()[0])),
        log_config=None,
        access_log=False,
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        limit_concurrency=500,
        timeout_graceful_shutdown=1,
    )
    asyncio.run(Server(settings).serve([listener]))


def application(runtime: RuntimeDir) -> Starlette:
    control = ControlClient(runtime)
    models = ModelCache(control)
    editor = ConfigEditor(control)
    api = Api(
        LiveState(runtime, control, models),
        Cameras(control, editor),
        Tracks(control),
        Visits(control, models),
        Backups(),
        People(models, editor),
        Pets(models),
        Objects(models, editor),
        Settings(control, editor),
        Notifications(control, editor),
        Models(editor),
        models,
    )
    return Starlette(
        routes=[
            *page_routes(),
            Route("/advice", partial(_advice, control)),
            Route("/metrics", partial(_metrics, control)),
            Route("/healthz", partial(_health, control, False)),
            Route("/readyz", partial(_health, control, True)),
            openapi_route(api.operations),
            *api.routes(),
            *DeepStack(models).routes(),
        ]
    )


def _advice(control: ControlClient, request: Request) -> Response:
    """Answer with the suggestion that the pages show, or null. It is not part of the API."""
    try:
        return json_response(control.plan().advice)
    except NotRunning as error:
        return json_response(Failure(error=str(error)), 503)


def _metrics(control: ControlClient, request: Request) -> Response:
    try:
        readings = control.ask(control_messages.AskReadings(), control_messages.Readings)
    except NotRunning as error:
        return Response(str(error), 503, media_type="text/plain")
    return Response(exposition(readings), media_type=CONTENT_TYPE)


def _health(control: ControlClient, needs_worker: bool, request: Request) -> Response:
    """Answer a probe. A problem that a restart would not cure, such as a dead camera or a full disk, is still a 200."""
    try:
        status = control.status()
    except NotRunning:
        return json_response({"status": "down"}, 503)
    problems = (
        status.problems if request.scope["may_see_details"] else [{"kind": problem.kind} for problem in status.problems]
    )
    report = {"status": "degraded" if problems else "ok", "ready": status.ready, "problems": problems}
    return json_response(report, 503 if needs_worker and not status.ready else 200)
