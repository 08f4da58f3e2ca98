"""`analyze --find` and `--group`."""

import json
import os
import shutil
import signal
import subprocess

import cv2
import jsonschema
import psutil
import pytest

from harness.support import NAME, ROOT, SFACE, STREAMD, analyze, ffmpeg, of_type, shared, streamd, wait_for
from streamd.config.paths import data_dir
from streamd.models.folder import model_dir


def times(result):
    return [(round(each["start"]), round(each["end"])) for each in result["appearances"]]


@pytest.fixture(scope="module")
def long_clip(tmp_path_factory, sample):
    """The demo's clip three times over, large enough to be divided among processes."""
    path = tmp_path_factory.mktemp("long") / "long.mp4"
    ffmpeg("-stream_loop", "2", "-i", sample[1], "-preset", "ultrafast", "-crf", "8", "-g", "15", path)
    assert path.stat().st_size > 2_000_000
    return path


def test_a_person_is_found_with_times_and_pictures_and_nothing_is_stored(tmp_path, sample, portraits):
    shutil.copy(sample[0], tmp_path / "<b>Zoë.png")
    shutil.copy(sample[1], tmp_path / "a&<i>.mp4")
    cv2.imwrite(tmp_path / "other.jpg", portraits[1])
    done = streamd("analyze", ".", "gone.mp4", "--find", "<b>Zoë.png", cwd=tmp_path, status=1)
    assert "<b>Zoë: ./<b>Zoë.png; ./a&<i>.mp4 0:00." in done.stderr and "gone.mp4: No such file" in done.stderr
    events = list(map(json.loads, done.stdout.splitlines()))
    validator = jsonschema.Draft202012Validator(json.loads((ROOT / "docs/events.schema.json").read_text()))
    for event in {event["type"]: event for event in events}.values():
        validator.validate(event)
    assert {end["name"] for end in of_type(events, "visit.end")} == {"<b>Zoë", None}
    (result,) = of_type(events, "search.result")
    in_photo, in_video = result["appearances"]
    assert in_photo["start"] is None and 0.4 < in_video["start"] < 1 and 3.5 < in_video["end"] < 4.5
    (page,) = tmp_path.glob("streamd-search-*.html")
    html = page.read_text()
    assert html.count("data:image/jpeg;base64,/9j/") == 3 and "<b>" not in html and "<i>" not in html
    assert not page.stat().st_mode & 0o077 and not data_dir().exists()

    done = streamd("analyze", "other.jpg", page.name, "--find", "<b>Zoë.png", cwd=tmp_path, status=1)
    assert "<b>Zoë: not found" in done.stderr and len(list(tmp_path.glob("*.html"))) == 1


def test_groups_are_the_same_on_one_core_and_on_several(clip, long_clip):
    stored = {file: file.read_bytes() for file in data_dir().iterdir()}
    for jobs in (1, 2):
        events = analyze(long_clip, "--group", "--no-page", "--jobs", jobs)
        resident, stranger = of_type(events, "search.result")
        assert (resident["name"], resident["group"], stranger["name"], stranger["group"]) == (NAME, None, None, 1)
        assert (
            [start // 10 for start, _ in times(resident)] == [start // 10 for start, _ in times(stranger)] == [0, 1, 2]
        )
        started, ended = ([event["track"] for event in of_type(events, kind)] for kind in ("track.start", "track.end"))
        assert sorted(ended) == sorted(started) == sorted(set(started))
        indices = [event["frame"]["index"] for event in of_type(events, "detections")]
        assert indices == sorted(indices)
    assert stored == {file: file.read_bytes() for file in data_dir().iterdir()}


def test_someone_who_is_enrolled_is_found_too_and_a_bad_request_is_refused(tmp_path, clip, pair, sample):
    (result, *_) = of_type(analyze(clip, "--find", pair, "--face", 2, "--no-page"), "search.result")
    assert (result["name"], len(result["appearances"])) == ("pair", 1) and times(result)[0][1] == 4
    for arguments, cause in [
        (["--find", pair], "say which with `--face NUMBER`"),
        (["--group", "--page", sample[0]], "ends in .html"),
        (["--group", "--page", tmp_path / "gone/page.html"], "folder is missing"),
        (["--group", "--annotate", tmp_path], "cannot --annotate"),
        (["--jobs", 2], "are for --find"),
    ]:
        done = streamd("analyze", clip, *arguments, status=None)
        assert done.returncode and cause in done.stderr and not done.stdout


def test_an_interrupted_search_leaves_nothing_behind(tmp_path, long_clip):
    command = [*STREAMD, "analyze", long_clip, "--group", "--every-frame", "--jobs", "2"]
    options = {"cwd": tmp_path, "env": os.environ | {"TMPDIR": str(tmp_path)}, "stdout": subprocess.DEVNULL}
    # A shell's background job ignores SIGINT, and so would its children.
    options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **options) as process:
        wait_for(lambda: list(tmp_path.glob("streamd-*/*")), 120)
        children = psutil.Process(process.pid).children()
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=60)[1] and process.returncode == 130
    assert len(children) >= 2 and not list(tmp_path.glob("streamd-*"))
    wait_for(lambda: not any(child.is_running() and child.status() != "zombie" for child in children))


def test_the_eleven_people_at_a_webcam_are_counted():
    model_dir().mkdir()
    shutil.copy(shared(SFACE), model_dir())
    results = of_type(analyze(shared("data/nrc_iit"), "--group", "--no-page", "--jobs", 1), "search.result")
    people = [{each["camera"].rpartition("/")[2][:2] for each in r["appearances"]} for r in results if r["group"]]
    assert people == [{f"{number:02}"} for number in range(11)]
