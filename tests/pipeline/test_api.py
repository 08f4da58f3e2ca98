"""`streamd.Pipeline`, and that it, `analyze` and the daemon are one loop."""

import shutil
import subprocess
import sys

import cv2
import msgspec
import numpy as np
import pytest

import streamd as package
from harness.daemon import Daemon
from harness.support import NAME, SFACE, analyze, of_type, shared, streamd
from streamd.capture.video import VideoReader
from streamd.config.schema import Camera, Config, Mqtt, without_secrets


def frames_of(clip):
    return [(frame.colour(frame.whole), frame.pts) for frame in VideoReader(Camera(str(clip)), None).frames()]


def played(pipeline, frames):
    return [event for image, seconds in frames for event in pipeline.feed(image, seconds)] + pipeline.close()


def tracks(events):
    """Return each track's verdicts and zones, in the order in which the tracks began."""
    ends = {event["track"]: event for event in of_type(events, "track.end")}
    return [
        ([e["name"] or e["status"] for e in of_type(events, "identity") if e["track"] == track], ends[track]["zones"])
        for track in (event["track"] for event in of_type(events, "track.start"))
    ]


@pytest.mark.parametrize("as_live", [False, True])
def test_a_pipeline_gives_the_tracks_that_analyze_gives(clip, as_live):
    events = played(package.Pipeline(as_live=as_live), frames_of(clip))
    assert tracks(events) == tracks(analyze(clip, *["--as-live"] * as_live)) == [([NAME], []), (["unknown"], [])]


def test_after_close_a_pipeline_takes_another_video(clip):
    pipeline = package.Pipeline(as_live=True)
    first, second = (played(pipeline, frames_of(clip)) for _ in range(2))
    assert tracks(first) == tracks(second) != []
    assert len({event["track"] for event in of_type(first + second, "track.start")}) == 4


def test_grey_frames_in_a_buffer_that_is_reused_are_named(clip):
    frames = frames_of(clip)
    buffer = np.empty(frames[0][0].shape[:2], np.uint8)
    grey = ((cv2.cvtColor(image, cv2.COLOR_BGR2GRAY, buffer), seconds) for image, seconds in frames)
    assert tracks(played(package.Pipeline(), grey))[0][0] == [NAME]


def test_someone_who_is_enrolled_through_a_pipeline_is_recognised_at_once(sample, portraits):
    pipeline = package.Pipeline(camera="door")
    assert [event["status"] for event in of_type(pipeline.recognize(portraits[0]), "identity")] == ["unknown"]
    assert pipeline.enrol(NAME, sample[0]) == []
    (identity,) = of_type(pipeline.recognize(portraits[0]), "identity")
    assert (identity["name"], identity["camera"]) == (NAME, "door")
    with pytest.raises(package.StreamdError, match="unlike"):
        pipeline.enrol(NAME, portraits[1])
    with pytest.raises(package.StreamdError, match="no face"):
        pipeline.enrol("Nobody", np.zeros((200, 200), np.uint8))
    assert "Nobody" not in streamd("people", "list").stdout


def test_bad_input_to_a_pipeline_is_refused_by_name():
    with pytest.raises(TypeError, match="'min_faec'"):
        package.Pipeline(min_faec=30)
    with pytest.raises(package.StreamdError, match="min_face"):
        package.Pipeline(min_face=1)
    pipeline, image = package.Pipeline(), np.zeros((50, 50), np.uint8)
    assert pipeline.feed(image, 1) == pipeline.feed(image[:1, :1], 2) == []
    for bad in (image.astype(float), image[:0], np.zeros((5, 5, 4), np.uint8)):
        with pytest.raises(ValueError, match="uint8"):
            pipeline.feed(bad, 3)
    for seconds in (1, float("nan")):
        with pytest.raises(ValueError, match="seconds"):
            pipeline.feed(image, seconds)


def test_a_pipeline_loads_no_socket_library():
    check = "import streamd, sys; streamd.Pipeline(); sys.exit('zmq' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


def test_analyze_as_live_gives_the_tracks_and_names_of_a_daemon_with_the_same_config(tmp_path, clip):
    streamd("models", "add", shared(SFACE))
    streamd("people", "add", "04", shared("data/nrc_iit/04-1.mp4"))
    fade = shared("cases/identity/fade-04-10.mp4")
    copy = shutil.copy(clip, tmp_path / "copy.mp4")
    (tmp_path / "streamd.toml").write_text(
        f"""[cameras.masked]
        source = 'copy.mp4'
        masks.all = [[0, 0], [1, 0], [1, 1], [0, 1]]
        [cameras.zoned]
        source = '{clip}'
        zones.left = [[0, 0], [0.5, 0], [0.5, 1], [0, 1]]
        [cameras.fade]
        source = '{fade}'
        """
    )
    with Daemon(tmp_path, "--config", "streamd.toml") as daemon:
        daemon.finish()
    for camera, path, expected in (
        ("masked", copy, []),
        ("zoned", clip, [([NAME], ["left"]), (["unknown"], ["left"])]),
        ("fade", fade, [(["04"], []), (["unknown"], [])]),
    ):
        offline = tracks(analyze(path, "--as-live", "--config", tmp_path / "streamd.toml"))
        assert offline == tracks([event for event in daemon.events if event["camera"] == camera])
        assert offline == expected
    assert "no camera called door" in streamd("analyze", clip, "--camera", "door", status=1).stderr


def test_no_secret_is_left_in_the_settings_that_other_processes_get():
    login = {"username": "hush1", "password": "hush2"}
    cameras = {"a": Camera("rtsp://hush3:hush4@host/hush5", min_face=30, **login), "b": Camera("/hush6.mp4")}
    public = without_secrets(Config(cameras=cameras, mqtt=Mqtt("broker", **login)))
    assert b"hush" not in msgspec.json.encode(public)
    assert [(camera.is_file, camera.min_face) for camera in public.cameras.values()] == [(False, 30), (True, None)]
