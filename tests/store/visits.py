"""Made-up visits for tests."""

import time
from contextlib import closing

from streamd import events
from streamd.store.gallery import Gallery
from streamd.store.journal import JournalWriter
from tests.store.folders import noise_face, vector_of


def enrol(name, number):
    Gallery().add(name, [noise_face(number)], vectors=("e", vector_of(number)[None]))
    return Gallery().id_of(name)


def visit_event(kind, visit, person=None, **fields):
    """`kind` is "start", "update" or "end". The visit has one face track unless `tracks` says otherwise."""
    struct = {"start": events.VisitStart, "update": events.VisitUpdate, "end": events.VisitEnd}[kind]
    defaults = {"status": "known" if person else "unknown", "name": person and "a name", "reason": None, "zones": []}
    defaults |= {"started": time.time(), "cameras": ["door"], "tracks": [f"{visit}-face"], "in_view": kind != "end"}
    return struct(visit=visit, person=person, **defaults | ({"duration": 5.0} if kind == "end" else {}) | fields)


def track_events(track, person=None):
    who = {"status": "known" if person else "unknown", "name": person and "a name", "person": person}
    start = events.TrackStart(track, [0, 0, 9, 9], None)
    return [start, events.Identity(track=track, **who), events.TrackEnd(track=track, duration=1, **who)]


class Recording:
    """One boot's events, written straight to the journal."""

    def __init__(self):
        self.envelopes = events.Envelopes("builtin", lambda: Gallery().state().external_ids)

    def write(self, *story, at=None):
        batch = [self.envelopes.wrap(event, getattr(event, "cameras", ["door"])[0]) for event in story]
        with closing(JournalWriter()) as writer:
            writer.append([event | {"time": at or event["time"]} for event in batch])

    def visit(self, visit, person=None, duration=5.0, **fields):
        """Write a whole visit. Its tracks whose ids end in "face" are journalled too."""
        fields.setdefault("started", time.time() - duration)
        start = visit_event("start", visit, person, **fields)
        faces = [event for track in start.tracks if track.endswith("face") for event in track_events(track, person)]
        self.write(*faces, start, at=start.started)
        self.write(visit_event("end", visit, person, duration=duration, **fields), at=start.started + duration)
