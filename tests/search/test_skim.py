"""A search decodes little of empty footage, and yet every frame that matters, with its true number and place."""

from itertools import pairwise
from math import inf

import av
import cv2
import numpy as np
import pytest

from harness.scenes import label
from harness.support import ffmpeg, write_video
from streamd.capture.video import VideoReader
from streamd.config.schema import Camera
from streamd.search.parts import spans_of
from streamd.search.skim import SkimReader, Span

RATE = 10
VISIT = range(212, 222)
"""These frames lie between two key frames."""
ENCODINGS = {
    "camera.mp4": "-c:v libx264 -preset veryfast -bf 0 -g 30 -sc_threshold 0",
    "b-frames.mkv": "-c:v libx264 -preset veryfast -g 100 -sc_threshold 0",
    "open-gop.ts": "-c:v libx264 -preset veryfast -x264-params open-gop=1:keyint=30:scenecut=0",
    "raw.h264": "-c:v libx264 -preset veryfast -bf 0 -g 10 -sc_threshold 0",
    "hevc.mp4": "-c:v libx265 -preset ultrafast -x265-params log-level=error:keyint=30:scenecut=0",
    "mpeg4.avi": "-c:v mpeg4 -q:v 4 -g 30",
    "mjpeg.avi": "-c:v mjpeg -q:v 4",
}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """Forty seconds of a noisy room with a running clock, which something crosses in one second."""
    random = np.random.default_rng(0)
    room = cv2.GaussianBlur(label(1, 256, 144), (0, 0), 2)
    frames = []
    for index in range(40 * RATE):
        frame = cv2.add(room, random.integers(0, 5, room.shape, np.uint8))
        frame[2:12, 4:60] = 255 * (index // RATE % 2)
        if index in VISIT:
            left = 60 + 6 * (index - VISIT.start)
            frame[40:110, left : left + 50] = label(2, 50, 70)
        frames.append(frame)
    return write_video(tmp_path_factory.mktemp("skim") / "source.mp4", frames, RATE)


def read(path, span=Span(), skims=True, has_faces=False, **settings):  # noqa: B008
    reader = SkimReader(Camera(str(path), **settings), span, skims, lambda: -inf, lambda: has_faces, lambda _: None)
    frames = [(frame.index, round(frame.pts, 3), hash(frame.luma.tobytes())) for frame in reader.frames()]
    assert not reader.corrupt
    return frames


@pytest.mark.parametrize("name", ENCODINGS)
def test_a_short_visit_is_read_exactly_and_the_rest_hardly_at_all(tmp_path, source, name):
    path = tmp_path / name
    ffmpeg("-i", source, *ENCODINGS[name].split(), path)
    everything = [
        (f.index, round(f.pts, 3), hash(f.luma.tobytes())) for f in VideoReader(Camera(str(path)), 0).frames()
    ]
    assert read(path, skims=False) == everything

    skimmed = read(path)
    assert set(everything[VISIT.start : VISIT.stop]) <= set(skimmed) <= set(everything)
    assert len(skimmed) < len(everything) / 2

    size = path.stat().st_size
    for cuts in ([0, size // 2, inf], [0, *range(size // 7, size, size // 7), inf]):
        parts = [read(path, Span(start=start, end=end)) for start, end in pairwise(cuts)]
        joined = [frame for part in parts for frame in part]
        assert joined == sorted(set(joined)) and set(joined) <= set(everything)
        assert any(set(everything[VISIT.start : VISIT.stop]) <= set(part) for part in parts)


def test_a_still_face_is_looked_at_on_key_frames_and_a_mask_hides_motion(tmp_path, source):
    ffmpeg("-i", source, *ENCODINGS["camera.mp4"].split(), tmp_path / "a.mp4")
    places = [place for _, place, _ in read(tmp_path / "a.mp4", has_faces=True)]
    assert max(np.diff(places)) <= 6 and len(places) < 300
    middle = ((0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9))
    assert not {index for index, *_ in read(tmp_path / "a.mp4", masks={"tree": middle})} & set(VISIT)


@pytest.mark.parametrize(
    "options", ["-c:v libvpx -deadline realtime -cpu-used 16 -threads 1", "-c:v libx264 -preset ultrafast -g 9999"]
)
def test_what_cannot_be_sampled_is_decoded(tmp_path, source, options):
    ffmpeg("-i", source, *options.split(), tmp_path / "a.mkv")
    assert [index for index, *_ in read(tmp_path / "a.mkv")] == list(range(40 * RATE))


def test_frames_after_a_reset_of_the_timestamps_are_read(tmp_path, source):
    ffmpeg("-i", source, *ENCODINGS["camera.mp4"].split(), tmp_path / "a.flv")
    content = (tmp_path / "a.flv").read_bytes()
    with av.open(tmp_path / "a.flv") as container:
        first_packet = next(container.demux()).pos
    (tmp_path / "twice.flv").write_bytes(content + content[first_packet:])
    places = {index: place for index, place, _ in read(tmp_path / "twice.flv")}
    assert [places.get(40 * RATE + index) for index in VISIT] == [round(40 + index / RATE, 3) for index in VISIT]


def test_only_large_files_are_divided():
    assert spans_of(10**9, 10**9, cores=1) == spans_of(10**5, 10**5, 8) == spans_of(10**8, 10**11, 8) == [Span()]
    spans = spans_of(10**9, 10**9, cores=4)
    assert len(spans) == 8 and (spans[0].start, spans[-1].end) == (0, inf)
    assert all(earlier.end == later.start for earlier, later in pairwise(spans))
