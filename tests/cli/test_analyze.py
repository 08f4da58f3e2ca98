import json
import os
import resource
import shutil
import subprocess
import sys

import av
import cv2
import numpy as np
import PIL.Image
import pytest

from harness.support import NAME, analyze, of_type, shared, streamd, write_video
from streamd.config.paths import cache_dir
from streamd.store.gallery import Gallery


def test_a_batch_goes_on_past_bad_files(tmp_path, sample):
    (tmp_path / "in").mkdir()
    shutil.copy(sample[0], tmp_path / "in/face.png")
    cv2.imwrite(str(tmp_path / "in/blank.png"), np.zeros((1, 1), np.uint8))
    (tmp_path / "in/notes.txt").write_text("words\n" * 999)
    done = streamd("analyze", "gone.jpg", "./in", cwd=tmp_path, status=1)
    assert "gone.jpg: No such file" in done.stderr and "notes.txt: not a photo or video" in done.stderr
    found = of_type(analyze("gone.jpg", "./in", cwd=tmp_path, status=1), "detections")
    assert [(event["camera"], len(event["faces"])) for event in found] == [("./in/blank.png", 0), ("./in/face.png", 1)]
    assert set(found[1]["faces"][0]) == {
        "box",
        "score",
        "landmarks",
        "zones",
        "attributes",
        "pose",
        "track",
        "name",
        "person",
        "external_id",
    }
    assert not Gallery().path.parent.exists()


def test_blemished_photos_in_a_linked_folder_are_named(tmp_path, sample, clip):
    (tmp_path / "nas/#recycle").mkdir(parents=True)
    (tmp_path / "in").mkdir()
    (tmp_path / "in/nas").symlink_to("../nas")
    (tmp_path / "nas/loop").symlink_to("../in")
    portrait = PIL.Image.open(sample[0])
    portrait.save(tmp_path / "nas/#recycle/whole.jpg")
    portrait.save(tmp_path / "nas/only-ffmpeg.tga")
    (tmp_path / os.fsdecode(b"nas/no-end-\xe9.jpg")).write_bytes(
        (tmp_path / "nas/#recycle/whole.jpg").read_bytes()[:-2]
    )
    (tmp_path / "nas/no-end.jpg.json").write_text("{}")
    found = of_type(analyze("in", "--annotate", "out", cwd=tmp_path), "detections")
    names = [(event["camera"], face["name"]) for event in found for face in event["faces"]]
    assert names == [("in/nas/no-end-?.jpg", NAME), ("in/nas/only-ffmpeg.tga", NAME)]
    assert len(list((tmp_path / "out").iterdir())) == 2


@pytest.mark.parametrize(
    "arguments",
    [
        [
            "analyze",
            "rtsp://u:secret@127.0.0.1:1/a",
            "u:secret@127.0.0.1/a",
            "rtsp//u:a/secret@h",
            "h/?password=secret",
        ],
        ["people", "add", "Ada", "RTSP://u:secret@127.0.0.1:1/a"],
        ["people", "import", "rtsp://u:secret'\\@127.0.0.1:1/a"],
        ["objects", "add", "tin", "http://127.0.0.1:1/a?pwd=secret"],
        ["rtsp://u:secret@127.0.0.1:1/a"],
    ],
)
def test_an_address_in_place_of_a_file_is_not_repeated(arguments):
    done = streamd(*arguments, status=None)
    assert done.returncode and "address" in done.stderr.lower() and "secret" not in done.stdout + done.stderr


def test_photos_at_the_pixel_limit_fit_in_memory_and_keep_their_coordinates(tmp_path, sample, clip):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (1_300_000_000, 1_300_000_000))

    PIL.Image.new("1", (16000, 16000)).save(tmp_path / "tiny.png")
    large = PIL.Image.new("L", (9000, 8000), 128)
    large.paste(PIL.Image.open(sample[0]).resize((1024, 1024)), (7000, 6000))
    large.save(tmp_path / "large.jpg")
    done = streamd("analyze", sample[0], "tiny.png", "large.jpg", cwd=tmp_path, preexec_fn=cap)
    events = list(map(json.loads, done.stdout.splitlines()))
    small, blank, seen = of_type(events, "detections")
    assert [(e["frame"]["width"], e["frame"]["height"]) for e in (blank, seen)] == [(16000, 16000), (9000, 8000)]
    (face,) = seen["faces"]
    assert face["name"] == NAME and of_type(events, "track.start")[-1]["box"] == face["box"]
    assert np.allclose(face["box"], 2 * np.array(small["faces"][0]["box"]) + (7000, 6000, 0, 0), atol=25)
    assert np.allclose(face["landmarks"], 2 * np.array(small["faces"][0]["landmarks"]) + (7000, 6000), atol=25)
    assert "no face" in streamd("people", "add", "Ada", tmp_path / "tiny.png", status=1, preexec_fn=cap).stderr


def test_a_squeezed_video_is_pointed_out_and_named_with_its_aspect(tmp_path, portraits, clip):
    wide = cv2.copyMakeBorder(portraits[0], 284, 284, 704, 704, cv2.BORDER_CONSTANT)
    video = write_video(tmp_path / "1080n.mp4", [cv2.resize(wide, (960, 1080), interpolation=cv2.INTER_AREA)] * 15)
    assert "--aspect 16:9" in streamd("analyze", video).stderr
    done = streamd("analyze", video, "--aspect", "16:9")
    assert f"{NAME}: " in done.stderr and "--aspect" not in done.stderr
    assert '"16:9"' in streamd("analyze", video, "--aspect", "wide", status=2).stderr


def test_a_video_with_damaged_frames_is_analysed_and_reported(tmp_path, clip):
    content = clip.read_bytes()
    middle = len(content) * 2 // 3
    (tmp_path / "damaged.mp4").write_bytes(content[:middle] + bytes(9000) + content[middle + 9000 :])
    done = streamd("analyze", tmp_path / "damaged.mp4", status=1)
    assert "damaged frames: " in done.stderr and f"{NAME}: " in done.stderr


def test_annotated_copies_and_the_summary(tmp_path, sample):
    photo, clip = sample
    streamd("people", "add", "Zoë 李雷", photo)
    done = streamd("analyze", photo, clip, "--annotate", tmp_path / "out")
    assert "Zoë 李雷: " in done.stderr and "door.mp4 0:00.5–0:04.0" in done.stderr
    changed = np.argwhere((cv2.imread(str(tmp_path / "out/portrait.png")) != cv2.imread(str(photo))).any(2))
    assert len(changed) > 500 and changed.max() < 320
    with av.open(tmp_path / "out/door.mp4") as video:
        assert sum(1 for _ in video.decode(video=0)) == 150
    assert "overwrite" in streamd("analyze", photo, "--annotate", photo.parent, status=1).stderr
    assert Gallery().people()[0].photos == 1  # nothing joins the gallery unasked


def test_every_frame_is_reported_unless_told_otherwise(tmp_path, portraits):
    clip = write_video(tmp_path / "still.mp4", [portraits[0]] * 30)
    assert len(of_type(analyze(clip), "detections")) >= 29
    assert len(of_type(analyze(clip, "--max-fps", 5), "detections")) in (9, 10, 11)


def test_after_a_cut_the_stranger_does_not_wear_the_name(tmp_path, sample, portraits):
    streamd("people", "add", "Eileen", sample[0])
    same_place = cv2.warpAffine(portraits[1], np.array([[0.52, 0, 86], [0, 0.52, 4]]), (512, 512))
    events = analyze(write_video(tmp_path / "cut.mp4", [portraits[0]] * 15 + [same_place] * 15))
    names = [
        {
            face["name"]
            for event in of_type(events, "detections")
            for face in event["faces"]
            if event["frame"]["index"] // 15 == half
        }
        for half in (0, 1)
    ]
    assert "Eileen" in names[0] and names[1] == {None}
    assert [end["name"] for end in of_type(events, "track.end")] == ["Eileen", None]


@pytest.mark.parametrize("clip", ["exposure_change_no_faces.avi", "traffic_720p_no_faces.mp4"])
def test_no_track_where_there_is_no_face(clip):
    assert analyze(shared(f"data/video/{clip}")) == []


def test_a_photo_past_the_limit_is_refused_before_it_is_decoded(tmp_path):
    (tmp_path / "huge.ppm").write_bytes(b"P6 20000 20000 255\n" + bytes(99))
    assert "20000×20000 is more than" in streamd("analyze", tmp_path / "huge.ppm", status=1).stderr


@pytest.mark.parametrize(
    ("module", "absent"),
    [
        ("cli", "numpy cv2 av zmq"),
        ("service.supervisor.main", "numpy cv2 av"),
        ("service.camera.main", "numba onnxruntime scipy sqlite3"),
        ("service.hub.main", "numba onnxruntime av"),
        ("service.worker.main", "torch sklearn streamd.training"),
    ],
)
def test_each_process_loads_only_what_it_needs(module, absent):
    code = f"import sys, streamd.{module}; print(*set('{absent}'.split()) & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "\n"


def test_init_leads_to_sface_and_never_overwrites(tmp_path):
    assert "streamd models fetch" in streamd("init", cwd=tmp_path).stdout
    assert "File exists" in streamd("init", cwd=tmp_path, status=1).stderr


def test_no_library_is_left_to_report_to_its_maker(tmp_path, sample):
    """onnxruntime would keep an identifier, and a queue of reports, in the cache folder."""
    plain = {name: value for name, value in os.environ.items() if name not in ("ORT_DISABLE_TELEMETRY", "CI")}
    home = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path), "NUMBA_CACHE_DIR": str(cache_dir())}
    assert analyze(sample[0], env=plain | home)
    assert not list(tmp_path.iterdir())
