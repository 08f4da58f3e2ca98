from math import inf
from zlib import crc32

import av
import cv2
import numpy as np
import pytest

from harness.support import ffmpeg, shared, write_video
from streamd.capture.decoder import Decoder
from streamd.capture.probe import probe
from streamd.capture.video import VideoReader
from streamd.config.schema import Camera
from streamd.errors import SourceError


def frames(path, max_fps=None, **settings):
    return list(VideoReader(Camera(str(path), **settings), max_fps).frames())


@pytest.mark.parametrize(
    ("name", "codec", "pixels"),
    [
        ("a.mp4", "libx264", "yuv420p"),
        ("a.avi", "mjpeg", "yuvj422p"),
        ("a.mkv", "ffv1", "yuv420p10le"),
        ("b.mkv", "ffv1", "bgr0"),
        ("c.mkv", "ffv1", "gray"),
    ],
)
@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
def test_colour_crops_agree_with_ffmpegs_conversion(tmp_path, portraits, name, codec, pixels, rotate):
    path = write_video(tmp_path / name, [portraits[0][:200, 100:340].copy()], codec=codec, pixels=pixels)
    with av.open(path) as container:
        expected = np.rot90(next(container.decode(video=0)).to_ndarray(format="bgr24"), -rotate // 90).astype(int)
    (frame,) = frames(path, rotate=rotate)
    assert frame.luma.shape == expected.shape[:2]
    assert np.corrcoef(frame.luma.ravel(), expected[..., 1].ravel())[0, 1] > 0.95
    for x, y, w, h in (frame.whole, (33, 17, 101, 55)):
        assert np.abs(frame.colour((x, y, w, h)) - expected[y : y + h, x : x + w]).mean() < 2.5


def test_a_rotation_tag_is_honoured():
    assert frames(shared("data/video/rotated_90.mov"))[0].luma.shape == (640, 480)


@pytest.mark.parametrize("name", ["face_then_titles_hevc.mov", "one_face_vfr.webm", "raw_720p.264", "walk_up.gif"])
def test_time_runs_forward_in_every_container(name):
    times = [frame.time for frame in VideoReader(Camera(str(shared(f"data/video/{name}"))), None).frames()]
    assert len(times) > 10 and (np.diff(times) > 0).all()


@pytest.mark.parametrize(("max_fps", "expected"), [(None, 50), (25, 50), (30, 50), (10, 20), (20, 40), (1, 2)])
def test_max_fps_is_met_on_average(tmp_path, max_fps, expected):
    path = write_video(tmp_path / "a 100%.mp4", [np.zeros((32, 32, 3), np.uint8)] * 50, rate=25)
    assert abs(len(frames(path, max_fps)) - expected) <= 1


def test_files_that_are_no_video_say_so(tmp_path):
    (tmp_path / "empty.mp4").touch()
    (tmp_path / "notes.txt").write_text("words\n" * 999)
    for name, cause in [
        ("empty.mp4", "not a photo or video"),
        ("notes.txt", "not a photo or video"),
        ("gone", "No such file"),
        ("", "not a file"),
    ]:
        with pytest.raises(SourceError, match=cause):
            frames(tmp_path / name)
    with pytest.raises(SourceError, match="No such file"):
        frames("/dev/video-that-is-absent")


@pytest.mark.parametrize(
    "name", ["crowd_1080p.mp4", "traffic_720p_no_faces.mp4", "raw_720p.264", "face_then_titles_hevc.mov", "mjpeg"]
)
def test_leaving_frames_undecoded_changes_neither_the_others_nor_the_counts(tmp_path, portraits, name):
    pictures = [np.roll(portraits[0], n, 1) for n in range(30)]
    path = (
        write_video(tmp_path / "a.mkv", pictures, codec="mjpeg", pixels="yuvj420p")
        if name == "mjpeg"
        else shared(f"data/video/{name}")
    )
    whole, sparse = VideoReader(Camera(str(path)), None), VideoReader(Camera(str(path)), 4)
    expected, got = ({f.index: (f.pts, crc32(f.luma.copy())) for f in reader.frames()} for reader in (whole, sparse))
    assert 3 < len(got) < len(expected) / 2 and got.items() <= expected.items()
    assert sparse.decoded == len(got) + sparse.skipped == whole.decoded and not sparse.corrupt


@pytest.mark.parametrize(("codec", "pixels"), [("libx264", "yuv420p"), ("mjpeg", "yuvj420p")])
def test_unwanted_frames_that_no_other_needs_are_not_decoded(tmp_path, portraits, codec, pixels):
    path = shared("data/video/crowd_1080p.mp4") if codec == "libx264" else tmp_path / "a.mkv"
    if codec == "mjpeg":
        write_video(path, portraits[:1] * 105, codec=codec, pixels=pixels)
    with av.open(path) as container:
        decoder = Decoder(container.streams.video[0].codec_context)
        stamps = [frame.pts for packet in container.demux(video=0) for frame in decoder.decode(packet, False)]
    left_out = sum(map(decoder.left_out_before, [*stamps, inf]))
    assert left_out > 40 and left_out + len(stamps) == 105


def test_tags_that_are_not_utf8_do_not_matter(tmp_path):
    plain, tagged = write_video(tmp_path / "a.mkv", [np.zeros((32, 32, 3), np.uint8)] * 3), tmp_path / "b.avi"
    ffmpeg("-i", plain, "-metadata", b"title=caf\xe9", "-metadata:s:v", b"title=\xff\xfe", tagged)
    assert b"caf\xe9" in tagged.read_bytes()
    assert len(frames(tagged)) == 3


@pytest.mark.parametrize("rotate", [0, 90])
@pytest.mark.parametrize(
    ("stored", "tag", "aspect"),
    [((120, 180), "2", None), ((240, 90), "1/2", None), ((120, 180), "1", "4:3"), ((174, 180), "3", "4:3")],
)
def test_a_squeezed_picture_gets_its_true_shape(tmp_path, portraits, stored, tag, aspect, rotate):
    true = cv2.GaussianBlur(portraits[0][:180, 100:340], (0, 0), 2)
    plain = write_video(tmp_path / "a.mp4", [cv2.resize(true, stored, interpolation=cv2.INTER_AREA)])
    ffmpeg(
        "-i",
        plain,
        "-c",
        "copy",
        "-bsf:v",
        f"h264_mp4toannexb,h264_metadata=sample_aspect_ratio={tag}",
        tmp_path / "b.264",
    )
    (frame,) = frames(tmp_path / "b.264", aspect=aspect, rotate=rotate)
    expected = np.rot90(true, -rotate // 90).astype(int)
    assert frame.luma.shape == expected.shape[:2]
    for x, y, w, h in (frame.whole, (33, 17, 101, 55)):
        assert np.abs(frame.colour((x, y, w, h)) - expected[y : y + h, x : x + w]).mean() < 4


def test_the_containers_shape_overrides_the_codecs(tmp_path):
    plain = write_video(tmp_path / "a.mp4", [np.zeros((90, 80, 3), np.uint8)])
    ffmpeg("-i", plain, "-c", "copy", "-aspect", "16:9", tmp_path / "b.mkv")
    assert frames(tmp_path / "b.mkv")[0].luma.shape == (90, 160)


@pytest.mark.parametrize(
    ("name", "aspect", "width", "suggested"),
    [("tagged", None, 1920, None), ("untagged", None, 960, "16:9"), ("untagged", "16:9", 1920, None)],
)
def test_a_probe_suggests_the_aspect_of_a_recorders_squeezed_picture(name, aspect, width, suggested):
    found, _ = probe(Camera(str(shared(f"cases/files/1080n_{name}.mp4")), aspect=aspect), 0.2)
    assert (found.width, found.height, found.suggested_aspect) == (width, 1080, suggested)


@pytest.mark.parametrize("name", ["raw_10fps.264", "export.dav", "a.ts", "a.mkv", "a.hevc", "a.m2v"])
def test_a_files_times_count_from_its_start_at_its_own_rate(tmp_path, name):
    path = tmp_path / name
    if name.startswith("a."):
        make = "-f lavfi -i testsrc=d=4:s=64x48:r=10 -pix_fmt yuv420p -x265-params log-level=none -output_ts_offset 500"
        ffmpeg(*make.split(), path)
    else:
        path = shared(f"cases/files/{name}")
    got = frames(path)
    assert [frame.pts for frame in got] == pytest.approx(np.arange(40) / 10, abs=0.01)
    assert [frame.time for frame in got] == pytest.approx(np.arange(40) / 10, abs=0.01)


@pytest.mark.parametrize(("name", "marked"), [("a.mp4", True), ("a.mov", False), ("a.mkv", False)])
def test_a_cover_picture_is_not_taken_for_the_video(tmp_path, name, marked):
    clip = write_video(tmp_path / "clip.mp4", [np.zeros((48, 64, 3), np.uint8)] * 5)
    cv2.imwrite(tmp_path / "cover.jpg", np.zeros((100, 100, 3), np.uint8))
    inputs = ["-i", tmp_path / "cover.jpg", "-i", clip, "-map", "0", "-map", "1", "-c", "copy"]
    ffmpeg(*inputs, "-disposition:v:0", "attached_pic" if marked else "default", tmp_path / name)
    assert [frame.luma.shape for frame in frames(tmp_path / name)] == [(48, 64)] * 5


@pytest.mark.parametrize(
    ("pattern", "rate", "waits"),
    [
        ("bframes=3:b-pyramid=normal", 25, True),
        ("bframes=2:b-pyramid=none", 30, True),
        ("bframes=7:b-pyramid=none", 30, False),
        ("bframes=1", 15, False),
        ("bframes=0", 30, False),
    ],
)
def test_a_camera_decodes_only_reference_frames_if_they_come_often_enough(tmp_path, pattern, rate, waits):
    path = tmp_path / "a.mp4"
    ffmpeg("-f", "lavfi", "-i", f"testsrc2=160x120:{rate}:d=6", "-x264-params", f"{pattern}:b-adapt=0", path)
    with av.open(path) as container:
        container.streams.video[0].codec_context.skip_frame = "NONREF"
        references = {round(frame.time * rate) for frame in container.decode(video=0)}
    reader = VideoReader(Camera(str(path)), 10)
    reader.prefers_references = True
    taken = [frame.index for frame in reader.frames()]
    assert len(taken) == pytest.approx(60, abs=3)
    assert reader.decoded == 6 * rate
    assert (set(taken) <= references) == (waits or len(references) == 6 * rate)


def test_a_camera_that_is_slower_than_it_says_loses_no_frames_to_waiting_for_references(tmp_path):
    path = tmp_path / "a.mp4"
    ffmpeg("-f", "lavfi", "-i", "testsrc2=160x120:8:d=4", "-x264-params", "bframes=1:b-adapt=0", path)
    with av.open(path) as container:
        stream = container.streams.video[0]
        decoder = Decoder(stream.codec_context, rate=25, tick=float(stream.time_base))
        assert decoder.has_references_every(0.1)
        left_out = sum(
            decoder.left_out_before(frame.pts)
            for packet in container.demux(stream)
            for frame in decoder.decode(packet, is_wanted=not decoder.has_references_every(0.1))
        )
    assert 1 <= left_out <= 3
