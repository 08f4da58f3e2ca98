"""`people import` with a list, and with a folder of single photos."""

import cv2

from harness.daemon import Daemon
from harness.support import analyze, of_type, streamd
from streamd.store.gallery import Gallery


def enrolled():
    return [(person.name, person.external_id, person.photos) for person in Gallery().people()]


def test_two_john_smiths_stay_apart_and_a_second_import_changes_nothing(tmp_path, portraits, pair, sample):
    cv2.imwrite(tmp_path / "a.jpg", portraits[0])
    cv2.imwrite(tmp_path / "b.jpg", portraits[1])

    def import_rows(*rows, status=0):
        (tmp_path / "staff.csv").write_text("\r\n".join(["\ufeffName;Photo;Staff ID", *rows]))
        return streamd("people", "import", tmp_path / "staff.csv", status=status)

    streamd("people", "add", "John Smith", tmp_path / "a.jpg")
    person = Gallery().id_of("John Smith")
    rows = "John Smith;b.jpg;0042", "John Smith;A.JPG;7"
    assert "gave the id 7" in import_rows(*rows).stderr
    assert Gallery().id_of("7") == person
    assert sorted(enrolled()) == [("John Smith", "0042", 1), ("John Smith", "7", 1)]
    stored = Gallery().path.read_bytes()
    assert import_rows(*rows).stdout == "added 0 faces, 2 already there\n"
    assert Gallery().path.read_bytes() == stored

    events = analyze(pair)
    faces = sorted(of_type(events, "detections")[0]["faces"], key=lambda face: face["box"])
    assert [(face["name"], face["external_id"]) for face in faces] == [("John Smith", "0042"), ("John Smith", "7")]
    assert {end["external_id"] for end in of_type(events, "track.end")} == {"0042", "7"}
    with Daemon(tmp_path, sample[1], "--loop", "--workers", 1) as daemon:
        daemon.expect("identity", person=person, external_id="7")
    assert '"John Smith (0042)"' in streamd("people", "remove", "John Smith", status=1).stderr

    # Excel has dropped the zeros; an id was given to someone else; a photo is missing.
    done = import_rows("John Smith;b.jpg;42", "Ann;b.jpg;7", "Ben;gone.jpg;8", "Cy;;9", status=1)
    for cause in ("this face and the id 0042", "whose face is different", "gone.jpg: No such file", "line 5: no photo"):
        assert cause in done.stderr
    assert Gallery().path.read_bytes() == stored

    assert "renamed John Smith to John Jones" in import_rows("John Jones;a.jpg;7").stderr
    assert enrolled() == [("John Jones", "7", 1), ("John Smith", "0042", 1)]


def test_a_photo_is_named_after_its_file_unless_a_list_lies_beside_it(tmp_path, portraits):
    cv2.imwrite(tmp_path / "Zoë O. Neil.JPG", portraits[0])
    (tmp_path / "staff.csv").touch()
    assert "holds the list staff.csv" in streamd("people", "import", tmp_path, status=1).stderr
    (tmp_path / "staff.csv").unlink()
    streamd("people", "import", tmp_path)
    assert enrolled() == [("Zoë O. Neil", None, 1)]


def test_a_pets_name_is_skipped_and_the_rest_is_imported(tmp_path, portraits):
    Gallery(pets=True).add("Max", [])
    for name, portrait in zip(("Max", "Zoe"), portraits, strict=True):
        cv2.imwrite(tmp_path / f"{name}.jpg", portrait)
    assert "Max is the name of a pet" in streamd("people", "import", tmp_path, status=1).stderr
    assert enrolled() == [("Zoe", None, 1)]
    (tmp_path / "staff.csv").write_text("Name,Photo,ID\nMax,Max.jpg,1\nZoe,Zoe.jpg,2\n")
    assert "Max is the name of a pet" in streamd("people", "import", tmp_path / "staff.csv", status=1).stderr
    assert enrolled() == [("Zoe", "2", 1)]
    assert [(pet.external_id, pet.photos) for pet in Gallery(pets=True).people()] == [(None, 0)]
