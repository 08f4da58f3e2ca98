"""Photos with faults. Each is read as the clean file is, or refused with a `SourceError`."""

import io
import struct
import zlib

import numpy as np
import PIL.Image
import PIL.ImageOps
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.support import shared
from streamd.capture.photos import read_photo
from streamd.errors import SourceError

PICTURE = PIL.Image.fromarray(np.random.default_rng(0).integers(0, 256, (12, 16, 3), np.uint8)).resize((64, 48))
JPEG_KINDS = [{}, {"progressive": True}, {"restart_marker_blocks": 1}, {"progressive": True, "restart_marker_rows": 1}]
ORIENTATION = 0x0112
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:PIL")


def encoded(kind="JPEG", picture=PICTURE, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def read(content):
    return read_photo(io.BytesIO(content))


def exif(*entries, data=b""):
    """Each entry is a tag, a type, a count and a value or offset."""
    table = b"".join(struct.pack("<HHII", *entry) for entry in entries)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(entries)) + table + bytes(4) + data


def with_segment(jpeg, marker, body):
    return jpeg[:2] + struct.pack(">BBH", 0xFF, marker, len(body) + 2) + body + jpeg[2:]


def with_chunk(png, kind, body, at=33, checksum=None):
    checksum = zlib.crc32(kind + body) if checksum is None else checksum
    return png[:at] + struct.pack(">I", len(body)) + kind + body + struct.pack(">I", checksum) + png[at:]


odd_entries = st.lists(
    st.tuples(
        st.sampled_from([0x010F, 0x011A, 0x011B, 0x0128, 0x0132, 0x02BC, 0x8769, 0x8825, 0x927C, 0xA005, 0xFFFF]),
        st.integers(0, 18),
        st.sampled_from([0, 1, 2, 3, 9, 2**31, 2**32 - 1]),
        st.integers(0, 90) | st.integers(0, 2**32 - 1),
    ),
    max_size=5,
)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF", "HEIF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_is_turned_upright(kind, orientation):
    content = encoded(kind, exif=exif((ORIENTATION, 3, 1, orientation)))
    expected = np.asarray(PIL.ImageOps.exif_transpose(PIL.Image.open(io.BytesIO(content))))[..., ::-1]
    assert expected.shape[:2] == ((64, 48) if orientation > 4 else (48, 64))
    assert np.array_equal(read(content), expected)


@settings(max_examples=200)
@given(odd_entries, st.binary(max_size=40))
def test_odd_exif_tags_change_nothing_and_the_orientation_still_counts(entries, data):
    block = exif(*sorted([(ORIENTATION, 3, 1, 6), *entries]), data=data)
    jpeg, png = encoded(), encoded("PNG")
    assert np.array_equal(read(with_segment(jpeg, 0xE1, block)), np.rot90(read(jpeg), -1))
    assert np.array_equal(read(with_chunk(png, b"eXIf", block[6:])), np.rot90(read(png), -1))
    assert np.array_equal(read(encoded("WEBP", lossless=True, exif=block)), np.rot90(read(png), -1))


@pytest.mark.parametrize("kind", ["HEIF", "AVIF"])
def test_odd_exif_does_not_spoil_a_phones_photo(kind):
    clean = encoded(kind, exif=exif((ORIENTATION, 3, 1, 6), (0x010F, 2, 4, int.from_bytes(b"\0cba"))))
    at = clean.index(b"abc\0") - 8

    @given(odd_entries.filter(len))
    def check(entries):
        assert np.array_equal(read(clean[:at] + struct.pack("<HHII", *entries[0]) + clean[at + 12 :]), read(clean))

    check()


@settings(max_examples=300)
@given(
    st.sampled_from(
        [
            (0xE0, b"JFIF"),
            (0xE1, b"Exif\0\0"),
            (0xE1, b"Exif\0\0MM\0*"),
            (0xE1, b"http://ns.adobe.com/xap/1.0/\0"),
            (0xE2, b"ICC_PROFILE\0"),
            (0xE2, b"MPF\0II*\0\x08\0\0\0"),
            (0xED, b"Photoshop 3.0\08BIM"),
            (0xFE, b""),
        ]
    ),
    st.binary(max_size=40),
)
def test_no_metadata_segment_spoils_a_jpeg(segment, data):
    marker, prefix = segment
    assert np.array_equal(read(with_segment(encoded(), marker, prefix + data)), read(encoded()))


@settings(max_examples=300)
@given(
    st.sampled_from([b"eXIf", b"iCCP", b"zTXt", b"iTXt", b"tEXt", b"pHYs", b"gAMA", b"cHRM", b"sRGB", b"tIME"]),
    st.binary(max_size=40) | st.just(b"key\0\0" + zlib.compress(bytes(5_000_000))),
    st.sampled_from([33, -12]),
    st.sampled_from([None, 0]),
)
def test_no_metadata_chunk_spoils_a_png(kind, body, at, checksum):
    assert np.array_equal(read(with_chunk(encoded("PNG"), kind, body, at, checksum)), read(encoded("PNG")))


@pytest.mark.parametrize("options", JPEG_KINDS)
@pytest.mark.parametrize("end", [b"", b"\xff", bytes(500)])
def test_a_jpeg_without_its_end_marker_is_read(options, end):
    whole = encoded(exif=exif((ORIENTATION, 3, 1, 8)), **options)
    assert np.array_equal(read(whole[:-2] + end), read(whole))


def test_a_png_without_its_end_chunk_is_read():
    assert np.array_equal(read(encoded("PNG")[:-12]), read(encoded("PNG")))


@pytest.mark.parametrize("content", [encoded("PNG"), encoded(**JPEG_KINDS[0]), encoded(**JPEG_KINDS[2])], ids=len)
def test_a_photo_that_is_cut_short_is_refused(content):
    for length in range(16, len(content) - 30, 1 + len(content) // 2000):
        with pytest.raises(SourceError, match="damaged"):
            read(content[:length])


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF", "HEIF", "GIF", "BMP", "PPM", "JPEG2000"])
def test_random_damage_raises_only_source_errors(kind):
    rng = np.random.default_rng(0)
    clean = np.frombuffer(encoded(kind, exif=exif((ORIENTATION, 3, 1, 6))), np.uint8)
    refused = 0
    for _ in range(80):
        damaged = clean.copy()
        damaged[rng.integers(0, 200, 2)] = rng.integers(0, 256, 2)
        try:
            photo = read(damaged[: rng.choice([len(clean), rng.integers(len(clean))])].tobytes())
        except SourceError:
            refused += 1
        else:
            assert photo is None or (photo.dtype, photo.shape[2]) == (np.uint8, 3)
    assert refused


@pytest.mark.parametrize(("dtype", "white"), [("uint16", 65535), ("uint16", 4095), ("int32", 255), ("float32", 1)])
def test_deep_grey_is_scaled_and_not_clipped(dtype, white):
    grey = np.asarray(PICTURE.convert("L"))
    photo = read(encoded("TIFF", PIL.Image.fromarray((grey / 255 * white).astype(dtype))))
    assert np.abs(photo[..., 0].astype(int) - grey).max() <= 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (encoded("TIFF", tiffinfo={254: 1}), "RAW"),
        (encoded("TIFF", tiffinfo={50706: b"\1\4\0\0"}), "RAW"),
        (b"II*\0\x10\0\0\0CR\2\0" + bytes(99), "RAW"),
        (b"\0\0\0\x18ftypcrx " + encoded(), "RAW"),
        (b"FUJIFILMCCD-RAW 0201" + encoded(), "RAW"),
        (b"II*\0" + bytes(99), "damaged"),
        (encoded("TIFF", save_all=True, append_images=[PICTURE]), "2 pages"),
        (encoded("WEBP", save_all=True, append_images=[PICTURE.rotate(9)]), "animated WEBP"),
        (b"P6 16000 16000 255\n", "the limit for this kind of PPM"),
        (b"P5 1 200000000 255\n", "on a side"),
        (b"P5 90000 90000 255\n", "more than 256,000,000 pixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_whole_is_refused_by_name(content, cause):
    with pytest.raises(SourceError, match=cause):
        read(content)


def test_a_tiff_whose_first_page_is_a_thumbnail_is_read_whole():
    file = io.BytesIO()
    with PIL.TiffImagePlugin.AppendingTiffWriter(file) as pages:
        PICTURE.reduce(4).save(pages, "TIFF", tiffinfo={254: 1})
        pages.newFrame()
        PICTURE.save(pages, "TIFF")
        pages.newFrame()
        content = file.getvalue()
    assert np.array_equal(read(content), read(encoded("PNG")))


def test_reported_files():
    assert read_photo(shared("cases/files/odd_exif.jpg")).std() > 10
    with pytest.raises(SourceError, match="RAW"):
        read_photo(shared("cases/files/photo.dng"))
