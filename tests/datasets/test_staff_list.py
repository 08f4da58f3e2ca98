"""A staff list is read as spreadsheets save it, or refused with the cause."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from streamd.datasets.staff_list import Columns, read_staff_list
from streamd.errors import SourceError

EXPECTED = [("Zoë Lee", "007", ["Photos/Zoë.JPG"]), ("Zoë Lee", "12", ["b.jpg", "c.jpg"])]
PLAIN = "name,photo,id\nZoë Lee,Photos/Zoë.JPG,007\nZoë Lee,b.jpg,12\nZoë Lee,c.jpg,12\n"


def read(folder, content, encoding=None, **columns):
    (folder / "Photos").mkdir(exist_ok=True)
    (folder / "Photos/Zoë.JPG").touch()
    (folder / "staff.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    people = read_staff_list(folder / "staff.csv", Columns(**columns), encoding).people
    return [(p.name, p.external_id, [str(photo.relative_to(folder)) for photo in p.photos]) for p in people]


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        PLAIN.replace("\n", "\r"),
        PLAIN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        "\ufeffsep=;\nStaff, with photo\n\n" + PLAIN.replace(",", ";") + ";;\n",
        PLAIN.replace("name,photo,id", "Full Name,Photo file,Employee No.").replace("Zoë Lee", " Zoe\u0308\xa0 Lee"),
        PLAIN.replace("007", '"=""007"""').replace("12", "12.0"),
        PLAIN.replace("Photos/Zoë.JPG", "photos\\zoe\u0308.jpg"),
        PLAIN.replace("Photos/Zoë.JPG", "C:\\Users\\hr\\photos\\Zoë.jpg"),
        PLAIN.replace("name", "First name,Last name").replace("Zoë Lee", "Zoë,Lee"),
        PLAIN.replace("name", "Name,First name").replace("Zoë Lee", "Lee,Zoë"),
    ],
)
def test_lists_as_spreadsheets_save_them(tmp_path, content):
    assert read(tmp_path, content) == EXPECTED


def test_other_headings_and_encodings_are_given(tmp_path):
    content = PLAIN.replace("name,photo,id", "Wer,Bild,Persönliche Nr").encode("cp1252")
    assert read(tmp_path, content, "cp1252", name="wer", photo="Bild", id="Persönliche Nr") == EXPECTED
    assert read(tmp_path, "name,photo,id\nNo,a,1\nNull,b,0") == [("No", "1", ["a"]), ("Null", "0", ["b"])]
    assert read(tmp_path, "name,photo,id\nA,a,12.345.678", id="id") == [("A", "12.345.678", ["a"])]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (PLAIN.encode("cp1252"), "--encoding"),
        (b"PK\x03\x04", "workbook"),
        (PLAIN.replace("007", "1.23457E+11"), "line 2: '1.23457E\\+11'"),
        (PLAIN.replace("007", '"1,042"'), "format that column as text"),
        (PLAIN.replace("007", "#N/A"), "#N/A"),
        (PLAIN + "??,d.jpg,13", "line 5: '\\?\\?' has lost letters"),
        (PLAIN + "Ann,d.jpg,12", "lines 3 and 5 give the id 12 to Zoë Lee and to Ann"),
        (PLAIN + "Zoë Lee,d.jpg,", "line 5: Zoë Lee has no id"),
        (PLAIN + "Lee, Ann,d.jpg,13", "more values"),
        (PLAIN + ",d.jpg,13", "no name"),
        ("name,photo,id,badge\nA,a,1,2", "--id-column"),
        ("Ann,a.jpg,1", "names the columns"),
    ],
)
def test_a_list_that_could_be_misread_is_refused(tmp_path, content, cause):
    with pytest.raises(SourceError, match=cause):
        read(tmp_path, content)


@given(st.lists(st.text("aZ李ë,;|\"'=", min_size=1), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_any_names_come_back_as_written(tmp_path_factory, names, separator):
    text = io.StringIO()
    rows = [(name, f"{number}.jpg", f"{number:03}") for number, name in enumerate(names)]
    csv.writer(text, delimiter=separator).writerows([("Name", "Photo", "ID"), *rows])
    assert read(tmp_path_factory.mktemp("list"), text.getvalue()) == [(n, i, [photo]) for n, photo, i in rows]
