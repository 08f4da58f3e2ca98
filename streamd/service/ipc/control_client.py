"""Asks a running daemon's hub questions over its control socket."""

from typing import TypeVar

import numpy as np
import zmq

from streamd.arrays import Array
from streamd.config.paths import data_dir
from streamd.errors import NotRunning
from streamd.events import Wrapped
from streamd.faces.crops import FaceCrop
from streamd.service.ipc import control_messages
from streamd.service.ipc.runtime_dir import RuntimeDir, running
from streamd.service.ipc.sockets import open_socket
from streamd.store.faces import StoredFace

Wanted = TypeVar("Wanted", bound=control_messages.Answer)


class ControlClient:
    """Any thread may ask. Every method raises `NotRunning` if the hub does not answer."""

    def __init__(self, runtime: RuntimeDir | None = None, patience: float = 3) -> None:
        self._runtime = runtime or running()
        self._patience = patience

    def ask(self, question: control_messages.Question, kind: type[Wanted]) -> Wanted:
        if self._runtime is None:
            raise NotRunning(f"no streamd is running on {data_dir()}")
        with open_socket(zmq.DEALER) as socket:
            socket.connect(self._runtime.control)
            socket.send(control_messages.encode(question))
            if not socket.poll(round(1000 * self._patience)):
                raise NotRunning(f"the streamd on {data_dir()} does not answer")
            answer = control_messages.decode_answer(socket.recv())
        assert isinstance(answer, kind)
        return answer

    def status(self) -> control_messages.Status:
        return self.ask(control_messages.AskStatus(), control_messages.Status)

    def plan(self) -> control_messages.Plan:
        return self.ask(control_messages.AskPlan(), control_messages.PlanInForce).plan

    def track_crop(self, track: str, hold: bool = False) -> FaceCrop | None:
        """Return the best crop that the hub has of a track."""
        kept = self.ask(control_messages.AskCrop(track=track, hold=hold), control_messages.Crop).crop
        return kept.crop() if kept else None

    def visit_picture(self, visit: str, kind: control_messages.PictureKind) -> bytes | None:
        """Return a JPEG of a visit's best scene or face, if the hub holds one."""
        if kind == "face":
            face = self.visit_face(visit)
            return face.jpeg if face else None
        return self.ask(control_messages.AskVisitPicture(visit=visit, kind=kind), control_messages.VisitPicture).scene

    def visit_face(self, visit: str) -> StoredFace | None:
        kept = self.ask(control_messages.AskVisitPicture(visit=visit, kind="face"), control_messages.VisitPicture).face
        return StoredFace.of(kept.crop(), kept.track) if kept else None

    def pictured(self, visits: list[str]) -> control_messages.Pictured:
        return self.ask(control_messages.AskPictured(visits), control_messages.Pictured)

    def visit_vectors(self, embedder: str) -> dict[str, Array]:
        """Return the embedding of each held visit's face, by its track."""
        vectors = self.ask(control_messages.AskVisitVectors(embedder), control_messages.VisitVectors).vectors
        return {track: np.frombuffer(vector, np.float32) for track, vector in vectors.items()}

    def recent_visits(self) -> list[Wrapped]:
        """Return the newest event of each open visit, and of those that the hub still holds from the last hour.

        Of the common fields, each has `type`, `time`, `boot` and `camera`.
        """
        return self.ask(control_messages.AskRecentVisits(), control_messages.RecentVisits).events
