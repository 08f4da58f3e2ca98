"""People who follow one another at one spot: does each get their own track, and does a name stay on the wrong one?

The videos join pieces of NRC-IIT's second clips and of NUAA's people 8 to 15, each moved and scaled so that the face
is at the same place and size. `development` uses the other people and clips; the tracking rules were set on those.
"""

import os
import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path

import cv2
import numpy as np

from benchmarks.common import DATA, run
from harness.daemon import Daemon
from harness.support import analyze, of_type, streamd, write_video
from streamd import FaceDetector
from streamd.capture.video import VideoReader
from streamd.config.schema import Camera
from streamd.faces.quality import MATCHING, appearance_of
from streamd.geometry import centre_of, size_of

RATE = 15
SIZE = (240, 180)
FACE = 64
VIDEOS = 8
SPLICES_A_VIDEO = 25
RECOGNIZERS = os.environ.get("BENCH_RECOGNIZERS", "sface builtin").split()


@dataclass
class Piece:
    """The frames from `first` up to `end` show mostly this person."""

    person: str
    first: int
    end: int
    usable_seconds: float
    join: str


def clip_frames(path):
    return [frame.colour(frame.whole) for frame in VideoReader(Camera(str(path)), RATE).frames()]


def nuaa_sessions(number):
    """Return each session's photos in time order. They were taken a few frames apart."""
    paths = sorted((DATA / f"nuaa/{number:04}").glob("*.jpg"), key=lambda path: list(map(int, path.stem.split("_"))))
    return [list(session) for _, session in groupby(paths, key=lambda path: path.stem.rpartition("_")[0])]


def enrol_people(development):
    """Enrol every other person, and return everyone's frames. No enrolled frame is among them."""
    footage = {}
    for number, first in enumerate(sorted(DATA.glob("nrc_iit/??-1.mp4"))):
        person = f"nrc {first.name[:2]}"
        frames = clip_frames(first if development else first.with_name(f"{first.name[:2]}-2.mp4"))
        footage[person] = frames[len(frames) // 3 :] if development else frames
        if number % 2 == 0:
            source = write_video(Path(tempfile.mkdtemp()) / "start.mp4", frames[: len(frames) // 3])
            streamd("people", "add", person, source if development else first, status=None)
    for number in range(1, 8) if development else range(8, 16):
        sessions = nuaa_sessions(number)
        footage[f"nuaa {number}"] = [image for path in sessions[-1][20:140] for image in [cv2.imread(path)] * 2]
        if number % 2 == 0:
            streamd("people", "add", f"nuaa {number}", *sessions[0][:15:5], status=None)
    return footage


def centred(frames, detector):
    """Return the frames with the face in the middle, and the seconds for which it passes the quality gate."""
    boxes = [faces[0].box for faces in map(detector.detect, frames[::5]) if faces]
    if not boxes:
        return None, 0
    zoom = FACE / np.median([size_of(box) for box in boxes])
    x, y = np.median([centre_of(box) for box in boxes], 0) * zoom
    shift = np.array([[1, 0, SIZE[0] / 2 - x], [0, 1, SIZE[1] / 2 - y]])
    scaled = (cv2.resize(frame, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA) for frame in frames)
    moved = [cv2.warpAffine(frame, shift, SIZE, borderMode=cv2.BORDER_REPLICATE) for frame in scaled]

    def is_usable(frame):
        gray = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
        return any(
            MATCHING.reject_reason(face, appearance_of(gray, face), *SIZE) is None for face in detector.detect(gray)
        )

    return moved, sum(map(is_usable, moved)) / RATE


def splice(footage, path, rng):
    """Write one video, and return its pieces."""
    detector = FaceDetector()
    frames = []
    pieces = []
    while len(pieces) <= SPLICES_A_VIDEO:
        person = str(rng.choice([name for name in footage if not pieces or name != pieces[-1].person]))
        length = round(rng.uniform(1.6, 3.5) * RATE)
        start = rng.integers(len(footage[person]) - length)
        piece, usable_seconds = centred(footage[person][start : start + length], detector)
        if piece is None:
            continue
        join = str(rng.choice(["cut", "gap", "dissolve", "blur"])) if pieces else "start"
        steps = np.linspace(0, 1, round(rng.uniform(0.3, 2) * RATE) + 2)[1:-1]
        if join == "gap":
            frames += [np.full_like(piece[0], 110)] * round(rng.uniform(0, 2) * RATE)
        first = len(frames)
        if join == "dissolve":
            frames += [cv2.addWeighted(frames[first - 1], 1 - step, piece[0], step, 0) for step in steps]
        elif join == "blur":
            sides = [frames[-1] if step < 0.5 else piece[0] for step in steps]
            sigmas = 0.3 + 8 * np.minimum(steps, 1 - steps)
            frames += [cv2.GaussianBlur(side, (0, 0), sigma) for side, sigma in zip(sides, sigmas, strict=True)]
        first = (first + len(frames)) // 2
        frames += piece
        if pieces:
            pieces[-1].end = first
        pieces.append(Piece(person, first, len(frames), usable_seconds, join))
    write_video(path, frames, RATE)
    return pieces


def judge(pieces, events, counts, wrong_spans):
    """Add one video's results to `counts`, and the seconds of each wrong name to `wrong_spans`."""
    seen = [(round(e["frame"]["pts"] * RATE), face) for e in of_type(events, "detections") for face in e["faces"]]
    verdicts = defaultdict(list)
    for event in of_type(events, "identity"):
        verdicts[event["track"]].append(event["name"] or event["status"])
    main_tracks = []
    for piece in pieces:
        faces = [(frame, face) for frame, face in seen if piece.first <= frame < piece.end]
        wrong = [frame for frame, face in faces if face["name"] not in (None, piece.person)]
        if wrong:
            wrong_spans.append(((max(wrong) + 1 - min(wrong)) / RATE, piece.join))
        tracks = Counter(face["track"] for _, face in faces[len(faces) // 2 :])
        main_tracks.append(tracks.most_common(1)[0][0] if tracks else None)
    for piece, (before, track) in zip(pieces[1:], pairwise(main_tracks), strict=True):
        if piece.usable_seconds >= 1.5:
            counts["usable"] += 1
            counts["own"] += track not in (None, before) and bool(verdicts[track])
            if piece.person in counts["enrolled"]:
                counts["residents"] += 1
                counts["named"] += piece.person in verdicts[track]
                counts["called unknown"] += "unknown" in verdicts[track]
            else:
                counts["strangers"] += 1
                counts["unknown"] += "unknown" in verdicts[track]
                counts["misnamed"] += bool(set(verdicts[track]) - {"unknown", "unclear"})
    counts["tracks"] += len(of_type(events, "track.start"))
    counts["pieces"] += len(pieces)


def report(title, videos, events, enrolled):
    counts = Counter()
    counts["enrolled"] = enrolled
    spans = []
    for path, pieces in videos.items():
        judge(pieces, [event for event in events if Path(event["camera"] or "").stem == path.stem], counts, spans)
    longest = max(spans, default=(0, ""))
    print(
        f"  {title}: own track and verdict {counts['own']} of {counts['usable']}; "
        f"wrong names over 1 s: {sum(seconds > 1 for seconds, _ in spans)}, the longest {longest[0]:.2f} s "
        f"{longest[1]}; {counts['tracks']} tracks for {counts['pieces']} pieces\n"
        f"    residents: {counts['named']} of {counts['residents']} named, {counts['called unknown']} called unknown; "
        f"strangers: {counts['unknown']} of {counts['strangers']} unknown, {counts['misnamed']} named",
        flush=True,
    )


def measure(development):
    footage = enrol_people(development)
    listed = streamd("people", "list").stdout
    enrolled = {person for person in footage if person in listed}
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder) / f"splices{number}.mp4" for number in range(VIDEOS)]
        videos = {path: splice(footage, path, np.random.default_rng(seed)) for seed, path in enumerate(paths)}
        for recognizer in RECOGNIZERS:
            report(f"{recognizer}, analyze", videos, analyze(*paths, "--recognizer", recognizer), enrolled)
            with Daemon(Path(folder), *paths, "--recognizer", recognizer) as daemon:
                daemon.finish(300)
            report(f"{recognizer}, live", videos, daemon.events, enrolled)


def development():
    """200 splices of the people and clips that the rules were set on"""
    measure(development=True)


def splices():
    """200 splices: cuts, gaps of 0 to 2 s, and dissolves and blurs of 0.3 to 2 s"""
    measure(development=False)


if __name__ == "__main__":
    run(development, splices)
