"""Tests that a labels.csv is read as spreadsheets save it, or refused with the cause."""

import pytest

from streamd.datasets.labelled import read_labelled
from streamd.errors import SourceError
from streamd.evaluation.portraits import rows_where


def boxes(folder, text):
    (folder / "a.jpg").touch()
    (folder / "b.jpg").touch()
    (folder / "labels.csv").write_bytes(text.encode())
    return [(picture.path.name, picture.boxes) for picture in read_labelled(folder)]


@pytest.mark.parametrize(
    "text",
    [
        "file,x,y,w,h\na.jpg,1,2,3.5,4",
        "\ufeffFile;X;Y;W;H\r\na.jpg;1;2;3.5;4\r\n;;;;\r\n",
        'h\tw\ty\tx\tfile\n4\t3.5\t2\t1\t"a.jpg"',
    ],
)
def test_labels_as_spreadsheets_save_them(tmp_path, text):
    assert boxes(tmp_path, text) == [("a.jpg", [(1, 2, 3.5, 4)]), ("b.jpg", [])]


@pytest.mark.parametrize(
    ("row", "cause"),
    [("a.jpg,1,2,n/a,4", "w='n/a'"), ("c.jpg,1,2,3,4", "no picture 'c.jpg'"), ("a.jpg,1,2,3,5,4", "more values")],
)
def test_a_bad_row_is_named(tmp_path, row, cause):
    with pytest.raises(SourceError, match=cause):
        boxes(tmp_path, f"file,x,y,w,h\n{row}")


def test_titles_decimal_commas_and_flags(tmp_path):
    text = "sep=;\nFile;faces of May\n\nfile;x;y;w;h;invalid\n./a.jpg;1,234;2;3,5;4;FALSE\nb.jpg;1;2;3;4;TRUE\n"
    assert boxes(tmp_path, text) == [("a.jpg", [(1.234, 2, 3.5, 4)]), ("b.jpg", [])]
    assert read_labelled(tmp_path)[1].doubtful == [(1, 2, 3, 4)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('file,x,y,w,h\na.jpg,"1,234",2,3,4', "x='1,234' may have a thousands separator"),
        ("file;x;y;w;h\na.jpg;1.234;2;3,5;4", "x='1.234' may have a thousands separator"),
        ("file;x;y;w;h\na.jpg;1.234;2;3;4", "x='1.234' may have a thousands separator"),
        ("file,x,y,w,h,X\na.jpg,1,2,3,4,5", "two columns are called 'x'"),
        ("file,x,y,w,h,invalid\na.jpg,1,2,3,4,FALSCH", "FALSCH"),
        ('file,x,y,w,h,note\na.jpg,1,2,3,4,"tall\nb.jpg,1,2,3,4,short\n', "quotation mark is not closed"),
        ("file x y w h\na.jpg 1 2 3 4", "commas, semicolons"),
    ],
)
def test_a_table_that_could_be_misread_is_refused(tmp_path, text, cause):
    with pytest.raises(SourceError, match=cause):
        boxes(tmp_path, text)


def test_a_row_of_totals_is_not_scored_as_a_portrait(tmp_path):
    (tmp_path / "a.jpg").touch()
    (tmp_path / "labels.csv").write_text("File,Smile,Eye L X\na.jpg,TRUE,1.234\n")
    assert rows_where(tmp_path, []) == [{"file": "a.jpg", "smile": "1", "eye_l_x": "1.234"}]
    (tmp_path / "labels.csv").write_text("file,smile\na.jpg,1\nTotal,1\n")
    with pytest.raises(SourceError, match="no picture 'Total'"):
        rows_where(tmp_path, [])
