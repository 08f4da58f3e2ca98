"""Enrolment, with the photos that people really have."""

import json
import os
import pty
import shutil
import subprocess
from dataclasses import replace

import cv2
import numpy as np
import PIL.Image
import pytest

from harness.support import STREAMD, analyze, of_type, shared, streamd, write_video
from streamd.capture.photos import read_photo
from streamd.config.paths import data_dir
from streamd.errors import EnrolmentError
from streamd.faces.embedder import Embedder
from streamd.pipeline.enrolment import Enroller
from streamd.service.ipc.control_client import ControlClient
from streamd.service.people import gallery_editor
from streamd.store.gallery import Gallery
from streamd.store.journal_reader import Filter, History
from streamd.store.snapshots import Snapshots
from tests.store.folders import released_folder, vector_of

TURNS = PIL.Image.Transpose
UNDO = {
    2: TURNS.FLIP_LEFT_RIGHT,
    3: TURNS.ROTATE_180,
    4: TURNS.FLIP_TOP_BOTTOM,
    5: TURNS.TRANSPOSE,
    6: TURNS.ROTATE_90,
    7: TURNS.TRANSVERSE,
    8: TURNS.ROTATE_270,
}


def oriented(orientation):
    def save(photo, path):
        exif = PIL.Image.Exif()
        exif[0x0112] = orientation
        photo.transpose(UNDO[orientation]).save(path, "JPEG", exif=exif, quality=95)

    return save


FORMS = {
    **{f"orientation{number}.jpg": oriented(number) for number in UNDO},
    "phone.HEIC": lambda photo, path: photo.save(path, "HEIF", quality=90),
    "48-megapixels.JPG": lambda photo, path: photo.resize((8000, 6000), box=(0, 0, 512, 384)).save(path, "JPEG"),
    "cmyk.jpg": lambda photo, path: photo.convert("CMYK").save(path, quality=95),
    "16-bit.png": lambda photo, path: cv2.imwrite(str(path), np.asarray(photo)[..., ::-1].astype(np.uint16) * 257),
    "16-bit-grey.png": lambda photo, path: cv2.imwrite(
        str(path), np.asarray(photo.convert("L")).astype(np.uint16) * 257
    ),
    "alpha.png": lambda photo, path: photo.convert("RGBA").save(path),
    "palette.gif": lambda photo, path: photo.save(path),
    "really-a-png.jpg": lambda photo, path: photo.save(path, "PNG"),
    "tight.png": lambda photo, path: photo.crop((180, 75, 270, 175)).save(path),
    "selfie.png": lambda photo, path: photo.crop((184, 82, 266, 166)).resize((1200, 1230)).save(path),
}


@pytest.fixture(scope="module")
def embedder():
    return Embedder("builtin")


@pytest.mark.parametrize("name", FORMS)
def test_every_form_of_a_photo_enrols_the_same_face(tmp_path, sample, embedder, name):
    FORMS[name](PIL.Image.open(sample[0]), tmp_path / name)
    clean, other = embedder.embed([Enroller(embedder).portraits(path)[0].crop for path in (sample[0], tmp_path / name)])
    assert embedder.same_person(clean[None], other[None], photos=100).all()
    if not name.startswith(("tight", "selfie")):  # these lack part of the face
        assert clean @ other > (0.7 if name.startswith("16-bit-grey") else 0.95)


def test_real_files_of_every_format_open():
    photos = {path.name: read_photo(path) for path in shared("data/image_formats").iterdir()}
    assert photos.pop("animated-loop-3.gif") is None
    assert all(photo.shape[2] == 3 and photo.std() > 10 for photo in photos.values())


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda photo: cv2.resize(photo, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA), "too small"),
        (lambda photo: cv2.GaussianBlur(photo, (0, 0), 5), "blurred"),
        (lambda photo: photo[260:, :200], "no face"),
    ],
)
def test_a_poor_photo_is_refused_with_the_reason(tmp_path, portraits, embedder, spoil, reason):
    cv2.imwrite(str(tmp_path / "poor.png"), spoil(portraits[0]))
    with pytest.raises(EnrolmentError, match=reason):
        Enroller(embedder).portraits(tmp_path / "poor.png")


def couple(path, portraits, size):
    other = np.zeros((300, 256, 3), np.uint8)
    other[: size * 600 // 512, :size] = cv2.resize(
        portraits[1], (size, size * 600 // 512), interpolation=cv2.INTER_AREA
    )
    cv2.imwrite(str(path), np.hstack([portraits[0][:300, 100:356], other]))
    return path


def names_in(photo):
    return [
        face["name"] for face in sorted(of_type(analyze(photo), "detections")[0]["faces"], key=lambda face: face["box"])
    ]


def test_several_faces_are_listed_and_one_is_chosen(tmp_path, portraits):
    both = couple(tmp_path / "both.png", portraits, 256)
    assert "2 faces (1: " in streamd("people", "add", "Grace", both, status=1).stderr
    assert Gallery().people() == []
    streamd("people", "add", "Grace", both, "--face", 2)
    assert names_in(both) == [None, "Grace"]

    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"1\n")
    assert (
        "Which one"
        in subprocess.run(
            [*STREAMD, "people", "add", "Eileen", both], stdin=terminal, capture_output=True, text=True, check=True
        ).stderr
    )
    assert names_in(both) == ["Eileen", "Grace"]


def test_the_plain_subject_is_taken_with_a_remark(tmp_path, portraits):
    photo = couple(tmp_path / "bystander.png", portraits, 110)
    assert "took face 1 as plainly the subject" in streamd("people", "add", "Eileen", photo).stderr
    assert names_in(photo) == ["Eileen", None]


def test_a_messy_folder_is_imported_with_a_reason_for_each_file_left_out(tmp_path, sample, portraits):
    for name in ("Zoë O'Neil", "李雷", "twin"):
        (tmp_path / "in" / name).mkdir(parents=True)
        shutil.copy(sample[0], tmp_path / "in" / name / "a.PNG")
    cv2.imwrite(str(tmp_path / "in/李雷/a.PNG"), portraits[1])
    for name, content in ((".DS_Store", b"\0"), ("notes.txt", b"hello"), ("broken.png", sample[0].read_bytes()[:3000])):
        (tmp_path / "in/李雷" / name).write_bytes(content)
    done = streamd("people", "import", tmp_path / "in", status=1)
    assert done.stdout == "added 3 faces, 2 skipped\n"
    assert "notes.txt: not a photo" in done.stderr and "broken.png: a damaged photo" in done.stderr
    assert done.stderr.count("looks like") == 1
    assert of_type(analyze(sample[0]), "identity")[0]["reason"] == "too like someone else"
    assert "3 already there" in streamd("people", "import", tmp_path / "in", status=1).stdout

    streamd("people", "export", tmp_path / "backup")
    streamd("people", "remove", "twin")
    assert "nobody called twin" in streamd("people", "remove", "twin", status=1).stderr
    assert names_in(sample[0]) == ["Zoë O'Neil"]
    streamd("people", "import", tmp_path / "backup")
    assert [json.loads(line)["name"] for line in streamd("people", "list", "--json").stdout.splitlines()] == [
        "twin",
        "Zoë O'Neil",
        "李雷",
    ]


def test_a_missing_file_fails_the_command_but_not_the_other_photos(sample):
    assert "gone.jpg: No such file" in streamd("people", "add", "Eileen", "gone.jpg", sample[0], status=1).stderr
    assert Gallery().people()[0].photos == 1


def test_a_video_of_two_people_enrols_neither(tmp_path, portraits):
    clip = write_video(tmp_path / "two.mp4", [portraits[0]] * 20 + [portraits[1][:512].copy()] * 20)
    assert "more than one person" in streamd("people", "add", "Eileen", clip, status=1).stderr


def test_a_namesake_is_not_added_unasked(tmp_path, sample, portraits):
    cv2.imwrite(str(other := tmp_path / "other.png"), portraits[1])
    cv2.imwrite(str(mirrored := tmp_path / "mirrored.png"), portraits[0][:, ::-1])
    done = streamd("people", "add", "J. Smith", sample[0], other, mirrored, status=1)
    assert "other.png: unlike the other photos" in done.stderr and done.stdout == "added 2 faces, 1 skipped\n"
    assert "--force" in streamd("people", "add", "j. smith", other, status=1).stderr
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"y\n")
    subprocess.run([*STREAMD, "people", "add", "J. SMITH", other], stdin=terminal, capture_output=True, check=True)
    assert [(person.name, person.photos) for person in Gallery().people()] == [("J. Smith", 3)]


def test_corrections_reach_the_history_while_no_daemon_runs():
    def names():
        return [track.name for track in History().tracks(Filter(kind="face"), 9)]

    released_folder()
    stranger, hers = (track.track for track in History().tracks(Filter(kind="face"), 9))
    kept = Snapshots().of(stranger)
    Snapshots().keep(replace(kept, origin="earlier"), None, *Snapshots().nameless()[stranger].vectors.items())
    assert "corrected 2 visits" in streamd("people", "add", "Grace", "--track", stranger).stdout
    assert names() == ["Grace", "Eileen Collins"] and not Gallery().keeps_unknown()
    assert Snapshots().showing([Gallery().id_of("Grace")]).keys() == {stranger, "earlier"}

    wrong = "people", "wrong", "Eileen Collins", "--track", hers
    assert "unlike the other photos of Grace" in streamd(*wrong, "--is", "Grace", status=1).stderr
    assert "photo 1 of Eileen Collins, from portrait.png" in streamd(*wrong, "--is", "Twin").stderr
    assert names() == ["Grace", "Twin"]
    mark = json.loads(streamd("people", "marks", "--json").stdout.splitlines()[-1])
    streamd("people", "unmark", mark["name"], mark["mark"])
    assert names() == ["Grace", "Eileen Collins"] and Gallery().faces("Twin") == []

    streamd("people", "merge", "Twin", "eileen collins")
    assert names() == ["Grace", "Twin"] and len(Gallery().faces("Twin")) == 2
    assert len(History().tracks(Filter(name="Twin"), 9)) == 1
    (data_dir() / "snapshots.sqlite").unlink()
    assert "no picture of the track is kept" in streamd("people", "wrong", "Twin", "--track", hers).stdout
    assert names() == ["Grace", None] and not list(History().search(Filter(name="Twin")))


def test_naming_a_stranger_embeds_only_the_newest_snapshots_of_an_earlier_recognizer(embedder, monkeypatch):
    released_folder()
    stranger = Snapshots().of(History().tracks(Filter(kind="face"), 9)[0].track)
    for number in range(5):
        Snapshots().keep(replace(stranger, origin=f"old-{number}"), None, ("earlier", vector_of(number)))
    monkeypatch.setattr(gallery_editor, "_MOST_EMBEDDED_AGAIN", 2)
    editor = gallery_editor.GalleryEditor(embedder, ControlClient())
    editor.store("Grace", "photo", [stranger])
    editor.name_visits("Grace", [stranger])
    assert Snapshots().showing([Gallery().id_of("Grace")]).keys() == {stranger.origin, "old-3", "old-4"}
