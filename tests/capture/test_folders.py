import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from streamd.capture.folders import files_in
from streamd.capture.photos import read_photo
from streamd.datasets.labelled import people_in
from streamd.errors import SourceError


def create(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()


def found(folder):
    return [str(file.relative_to(folder)) for file in files_in([folder])]


def test_sidecars_and_bins_are_passed_over_unless_named(tmp_path):
    clutter = [
        "a.jpg.json",
        "a.XMP",
        "a.AAE",
        "._a.jpg",
        "#recycle/b.jpg",
        "x/@eaDir/a.jpg/t.jpg",
        "$RECYCLE.BIN/c.jpg",
    ]
    create(tmp_path, "a.jpg", "notes.txt", "trip.json/b.jpg", *clutter)
    assert found(tmp_path) == ["a.jpg", "notes.txt", "trip.json/b.jpg"]
    assert found(tmp_path / "#recycle") == ["b.jpg"]
    assert list(files_in([tmp_path / "a.XMP"])) == [tmp_path / "a.XMP"]


def test_links_are_followed_but_never_up_to_other_people(tmp_path):
    create(tmp_path, "people/Ada/own/1.jpg", "people/Bob/2.jpg", "nas/3.jpg")
    ada = tmp_path / "people/Ada"
    for link, target in {"nas": "../../nas", "up": "..", "self": ".", "alias": "own", "nas/back": "../people"}.items():
        (ada / link).symlink_to(target)
    (tmp_path / "people/All").symlink_to(".")
    assert people_in(tmp_path / "people") == {
        "Ada": [ada / "nas/3.jpg", ada / "own/1.jpg"],
        "Bob": [tmp_path / "people/Bob/2.jpg"],
    }


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), max_size=12))
def test_any_web_of_links_gives_each_reachable_file_once(tmp_path_factory, links):
    root = tmp_path_factory.mktemp("web")
    create(root, *(f"{folder}/{folder}.jpg" for folder in range(5)))
    for number, (source, target) in enumerate(links):
        (root / f"{source}/link{number}").symlink_to(f"../{target}")
    reachable = {0}
    for _ in range(5):
        reachable |= {target for source, target in links if source in reachable}
    assert sorted(int(file.stem) for file in files_in([root / "0"])) == sorted(reachable)


def test_what_cannot_be_opened_is_listed_and_then_refused_with_the_cause(tmp_path):
    (tmp_path / "unmounted").symlink_to("/nowhere/photos")
    (tmp_path / "circle").symlink_to("circle")
    os.mkfifo(tmp_path / "pipe")
    causes = {"circle": "a broken link", "pipe": "not a file", "unmounted": "a broken link"}
    assert found(tmp_path) == list(causes)
    for name, cause in causes.items():
        with pytest.raises(SourceError, match=cause):
            read_photo(tmp_path / name)


def test_a_file_may_be_named_like_an_address(tmp_path):
    create(tmp_path, "12:30@door.jpg")
    assert list(files_in([tmp_path / "12:30@door.jpg"]))
    with pytest.raises(SourceError, match="camera's address"):
        list(files_in([Path("admin:secret@camera/stream")]))
