"""Makes the clips of a scripted day from public pictures.

Each person is a Penn-Fudan pedestrian seen from behind. When they face the camera, an LFW face covers the back of
their head. The faces are from LFW's test folds, and the enrolled photos are not the ones that are shown.
"""

import csv
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import av
import cv2
import numpy as np

from benchmarks.common import DATA

SECONDS = 112
GAP = 12
CAMERAS = ("door", "hall")
_RATE = 10
_WIDTH, _HEIGHT = 1280, 720
_WALK = 2.0
"""Seconds that it takes to walk in or out."""
_ENROLLED_PHOTOS = 6
_POSTER = "Meryl_Streep"


@dataclass(frozen=True)
class Actor:
    body: int
    """A row of Penn-Fudan's labels."""
    face: str | None


@dataclass(frozen=True)
class Appearance:
    actor: Actor
    camera: str
    start: float
    end: float
    facing: tuple[tuple[float, float], ...]
    """The times at which the face is shown."""


ADA = Actor(body=30, face="Gloria_Macapagal_Arroyo")
BOB = Actor(body=50, face="Jean_Chretien")
STRANGER = Actor(body=65, face="Kofi_Annan")
HIDDEN = Actor(body=64, face=None)
RESIDENTS = {"Ada": ADA, "Bob": BOB}
SCRIPT = (
    Appearance(ADA, "door", 10, 22, facing=((10, 15), (18, 20))),
    Appearance(ADA, "hall", 24, 33, facing=((24, 29),)),
    Appearance(STRANGER, "door", 28, 36, facing=((28, 34),)),
    Appearance(STRANGER, "door", 42, 50, facing=((42, 48),)),
    Appearance(BOB, "hall", 46, 62, facing=((49, 53),)),
    Appearance(HIDDEN, "door", 64, 75, facing=()),
    Appearance(ADA, "hall", 76, 84, facing=((76, 82),)),
    Appearance(STRANGER, "door", 88, 96, facing=((88, 94),)),
)
VISITS = [
    ("known", "Ada", ["door", "hall"]),
    ("unknown", None, ["door"]),
    ("known", "Bob", ["hall"]),
    ("unclear", None, ["door"]),
    ("known", "Ada", ["hall"]),
    ("unknown", None, ["door"]),
]
"""The status, name and cameras of each visit that the script holds, in order."""


def enrolled_photos(actor: Actor) -> list[Path]:
    return _photos(actor.face)[:_ENROLLED_PHOTOS]


def write_clip(path: Path, camera: str) -> Path:
    random = np.random.default_rng(0)
    room = _room(camera)
    noise = [random.integers(0, 4, room.shape, np.uint8) for _ in range(7)]
    with av.open(path, "w") as container:
        stream = container.add_stream("libx264", _RATE, {"preset": "ultrafast", "crf": "22", "g": str(_RATE)})
        stream.width, stream.height = _WIDTH, _HEIGHT
        for index in range(SECONDS * _RATE):
            frame = cv2.add(scene(camera, index / _RATE), noise[index % len(noise)])
            container.mux(stream.encode(av.VideoFrame.from_ndarray(frame, "bgr24")))
        container.mux(stream.encode(None))
    return path


def scene(camera: str, time: float) -> np.ndarray:
    """Each person walks in from the left and comes nearer, stands and sways, and walks out again."""
    frame = _room(camera).copy()
    for number, appearance in enumerate(SCRIPT):
        if appearance.camera == camera and appearance.start <= time <= appearance.end:
            is_facing = any(start <= time < end for start, end in appearance.facing)
            figure = _figure(appearance.actor, _ENROLLED_PHOTOS + number if is_facing else None)
            progress = min(time - appearance.start, appearance.end - time, _WALK) / _WALK
            scale = 0.75 + 0.25 * progress
            x = -figure.shape[1] + progress * 700 + 10 * np.sin(2 * time)
            y = _HEIGHT - 15 - scale * figure.shape[0] + 3 * np.sin(7 * time)
            placed = cv2.warpAffine(figure, np.array([[scale, 0, x], [0, scale, y]]), (_WIDTH, _HEIGHT))
            frame = _blended(frame, placed[..., :3], placed[..., 3])
    return frame


def _photos(face: str) -> list[Path]:
    return sorted((DATA / "lfw" / face).glob("*.jpg"))


def _blended(ground: np.ndarray, picture: np.ndarray, alpha: np.ndarray) -> np.ndarray:
    weight = alpha / np.float32(255)
    return cv2.blendLinear(picture.copy(), ground, weight, 1 - weight)


@cache
def _room(camera: str) -> np.ndarray:
    with av.open(DATA / "video/room_people_from_behind.mp4") as container:
        room = cv2.resize(next(container.decode(video=0)).to_ndarray(format="bgr24"), (_WIDTH, _HEIGHT))
    if camera == "hall":
        room = cv2.flip(room, 1)
        poster = cv2.copyMakeBorder(cv2.imread(_photos(_POSTER)[0]), *[8] * 4, cv2.BORDER_CONSTANT)
        room[90 : 90 + poster.shape[0], 1000 : 1000 + poster.shape[1]] = poster
    return room


@cache
def _body(row: int) -> np.ndarray:
    """Return a pedestrian cut out with GrabCut, in BGRA and 640 pixels high, with room above for a larger head."""
    with (DATA / "pennfudan/labels.csv").open() as labels:
        label = list(csv.DictReader(labels))[row]
    picture = cv2.imread(DATA / "pennfudan" / label["file"])
    x, y, width, height = (int(label[key]) for key in "xywh")
    cv2.setRNGSeed(0)
    mask = np.full(picture.shape[:2], cv2.GC_BGD, np.uint8)
    mask[y : y + height, x : x + width] = cv2.GC_PR_FGD
    spine = (x + width // 2, y + height // 25), (x + width // 2, y + 6 * height // 10)
    cv2.line(mask, *spine, cv2.GC_FGD, width // 6)
    cv2.grabCut(picture, mask, None, None, None, 4, cv2.GC_INIT_WITH_MASK)
    alpha = cv2.morphologyEx(255 * (mask & 1), cv2.MORPH_CLOSE, np.ones((9, 9), np.uint8))
    body = np.dstack([picture, cv2.blur(alpha, (3, 3))])[y : y + height, x : x + width]
    body = cv2.resize(body, None, fx=640 / height, fy=640 / height, interpolation=cv2.INTER_CUBIC)
    return cv2.copyMakeBorder(body, 30, 0, 30, 30, cv2.BORDER_CONSTANT)


@cache
def _figure(actor: Actor, photo: int | None) -> np.ndarray:
    """Return the actor from behind, or with the face from this one of their photos."""
    figure = _body(actor.body).copy()
    if photo is not None:
        face = cv2.resize(cv2.imread(_photos(actor.face)[photo]), (114, 120), interpolation=cv2.INTER_AREA)
        oval = cv2.blur(cv2.ellipse(np.zeros(face.shape[:2], np.uint8), (57, 60), (45, 57), 0, 0, 360, 255, -1), (5, 5))
        left = round(np.nonzero(figure[45:90, :, 3] > 128)[1].mean()) - 57
        head = figure[15:135, left : left + 114]
        head[..., :3] = _blended(head[..., :3].copy(), face, oval)
        head[..., 3] = np.maximum(head[..., 3], oval)
    return figure
