"""No photo of a set of people is left out: one that cannot be read is an error that names it."""

import re

import cv2
import numpy as np
import pytest

from harness.support import streamd
from streamd.datasets.labelled import people_in
from streamd.datasets.subjects import find_subjects
from streamd.errors import SourceError


@pytest.fixture
def people(tmp_path, portraits):
    folder = tmp_path / "people"
    for name, portrait in zip(("Eileen", "Grace"), portraits, strict=True):
        (folder / name).mkdir(parents=True)
        cv2.imwrite(str(folder / name / "1.jpg"), portrait)
        cv2.imwrite(str(folder / name / "2.jpg"), portrait[:, ::-1])
    return folder


def test_every_photo_has_a_subject_and_sidecars_have_none(people):
    cv2.imwrite(str(people / "Grace/3.png"), np.zeros((80, 80), np.uint8))
    for name in ("Grace/1.xmp", "Grace/.DS_Store", "README.txt"):
        (people / name).write_text("not a photo")
    subjects = find_subjects(people_in(people))
    assert [(subject.person, subject.path.name, subject.crop is not None) for subject in subjects] == [
        ("Eileen", "1.jpg", True),
        ("Eileen", "2.jpg", True),
        ("Grace", "1.jpg", True),
        ("Grace", "2.jpg", True),
        ("Grace", "3.png", False),
    ]


@pytest.mark.parametrize("content", [b"", b"not a photo", b"\xff\xd8\xff\xe0"], ids=["empty", "text", "cut off"])
def test_an_unreadable_photo_is_named(people, content):
    broken = people / "Grace/broken.jpg"
    broken.write_bytes(content)
    with pytest.raises(SourceError, match=re.escape(str(broken))):
        find_subjects(people_in(people))


@pytest.mark.parametrize("name", ["Grace/3.jpg", "Ada"])
def test_a_broken_link_to_a_photo_or_a_person_is_named(people, name):
    (people / name).symlink_to("unmounted")
    with pytest.raises(SourceError, match=re.escape(str(people / name))):
        find_subjects(people_in(people))


@pytest.mark.parametrize("command", [("eval", "recognizer"), ("train", "recognizer", "eigen")], ids=" ".join)
def test_commands_fail_on_an_unreadable_photo(people, command):
    broken = people / "Grace/broken.jpg"
    broken.write_text("not a photo")
    assert f"{broken}: not a photo" in streamd(*command, people, status=1).stderr.splitlines()[-1]
