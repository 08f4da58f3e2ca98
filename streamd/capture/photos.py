"""Decodes photos. The content decides the format, never the file's name.

Pillow's parsers raise almost any kind of exception on a malformed file, so `Exception` is caught around them.
"""

import re
import stat
import warnings
from contextlib import suppress
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

import cv2
import numpy as np
import PIL.Image
import pillow_heif
from PIL.ExifTags import Base as Tag

from streamd.arrays import Image
from streamd.capture.photo_repair import JPEG_START, PNG_START, exif_orientation, repair
from streamd.errors import SourceError

LARGEST_PHOTO = 256_000_000
LARGEST_AT_FULL_SIZE = 67_000_000
"""In pixels. A larger photo is analysed at half its width and height."""
LONGEST_SIDE = 65_535
DECODER_MEMORY = 800_000_000
"""In bytes. A photo whose decoder would need more is refused, since a tiny file can declare a huge picture."""

_FORMATS = ("JPEG", "PNG", "HEIF", "AVIF", "WEBP", "TIFF", "BMP", "GIF", "PPM", "JPEG2000")
_BYTES_PER_PIXEL = {"HEIF": 10, "AVIF": 12, "WEBP": 16, "JPEG2000": 20}
"""Measured, for the decoders that keep copies of the picture beside Pillow's."""
_PHOTO_START = re.compile(rb"II[*+]\0|MM\0[*+]|RIFF....WEBP|....ftyp(heic|heix|mif1|avif)", re.DOTALL)
_RAW_START = re.compile(rb"II\*\0....CR\x02|....ftypcrx |FUJIFILMCCD-RAW|IIR[OS]|MMOR|IIU\0|FOVb|\0MRM", re.DOTALL)
_RAW_REFUSAL = "a camera's RAW file, which streamd does not read; export it as JPEG"
_DNG_VERSION = 50706
_STRIP_PIXELS = 2_000_000

pillow_heif.register_heif_opener()
# Pillow's own limit is below today's phones. It still guards what a GIF or PNG allocates while it is opened.
PIL.Image.MAX_IMAGE_PIXELS = LARGEST_PHOTO
# glibc keeps freed blocks of up to 32 MB, and Pillow's own 16 MB would leave a large photo's memory in the process.
PIL.Image.core.set_block_size(64 * 2**20)  # type: ignore[attr-defined]
warnings.filterwarnings("ignore", category=PIL.Image.DecompressionBombWarning)
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")  # These are about odd metadata.


@dataclass(frozen=True)
class Photo:
    pixels: Image
    """Upright, in BGR."""
    width: int
    height: int
    """The upright size in the file, which is twice that of `pixels` past `LARGEST_AT_FULL_SIZE`."""


def read_photo(source: Path | BinaryIO) -> Image | None:
    """Return only the pixels of `load_photo`."""
    photo = load_photo(source)
    return photo.pixels if photo else None


def load_photo(source: Path | BinaryIO) -> Photo | None:
    """Return None if the file is no photo and so may be a video. Any failure is a `SourceError`."""
    try:
        if not isinstance(source, Path):
            return _load(source)
        _check_is_file(source)
        if source.suffix.lower() in (".mjpeg", ".mjpg"):
            return None
        with source.open("rb") as file:
            return _load(file)
    except SourceError:
        raise
    except MemoryError:
        raise SourceError("not enough memory to decode this photo") from None
    except PIL.Image.DecompressionBombError:
        raise SourceError(f"the photo is more than {LARGEST_PHOTO:,} pixels") from None
    except PIL.UnidentifiedImageError:
        raise SourceError("a damaged photo, or a variant of its format that streamd does not read") from None
    except Exception as error:
        cause = getattr(error, "strerror", None) or f"a damaged photo: {' '.join(str(error).split())}"
        raise SourceError(cause) from None


def _check_is_file(path: Path) -> None:
    if path.is_symlink() and not path.exists():
        raise SourceError("a broken link")
    mode = path.stat().st_mode
    if stat.S_ISDIR(mode):
        next(path.iterdir(), None)  # This raises the reason for which the folder could not be searched.
    if not stat.S_ISREG(mode):
        raise SourceError("not a file")


def _load(file: BinaryIO) -> Photo | None:
    start = file.read(16)
    if _RAW_START.match(start):
        raise SourceError(_RAW_REFUSAL)
    is_repairable = start.startswith((JPEG_START, PNG_START))
    try:
        return _decode(file)
    except (SourceError, MemoryError):
        raise
    except Exception as error:
        # A broken photo must not be taken for a video, or FFmpeg would decode its thumbnail.
        if isinstance(error, PIL.UnidentifiedImageError) and not is_repairable and not _PHOTO_START.match(start):
            return None
        if not is_repairable:
            raise
    file.seek(0)
    repaired = repair(file.read())
    photo = _decode(BytesIO(repaired.content), repaired.exif)
    if photo and repaired.padded:
        padded = _decode(BytesIO(repaired.padded), repaired.exif)
        if not padded or cv2.norm(photo.pixels, padded.pixels, cv2.NORM_INF):
            raise SourceError("a damaged photo: its end is missing")
    return photo


def _decode(file: BinaryIO, exif: bytes = b"") -> Photo | None:
    with PIL.Image.open(file, formats=_FORMATS) as picture:
        if picture.format in ("GIF", "PNG") and getattr(picture, "is_animated", False):
            return None
        if picture.format in ("WEBP", "AVIF") and getattr(picture, "is_animated", False):
            raise SourceError(f"an animated {picture.format}, which streamd does not read; convert it to MP4")
        if picture.format == "TIFF":
            _seek_only_page(picture)
        _check_size(picture)
        width, height = picture.size
        reduction = 2 if width * height > LARGEST_AT_FULL_SIZE else 1
        if reduction > 1 and picture.draft(None, (width // reduction, height // reduction)):
            reduction = 1  # JPEG's decoder does the reduction.
        picture.load()
        orientation = _orientation(picture, exif)
        pixels = _to_bgr(picture, reduction)
    del picture  # This frees its pixels before `_upright` makes a copy.
    return _upright(Photo(pixels=pixels, width=width, height=height), orientation)


def _seek_only_page(picture: PIL.Image.Image) -> None:
    """Skip a TIFF's thumbnails. Most RAW formats are TIFF files in which Pillow sees nothing else."""
    pages = []
    for index in range(getattr(picture, "n_frames", 1)):
        picture.seek(index)
        tags = picture.tag_v2  # type: ignore[attr-defined]
        if _DNG_VERSION in tags:
            raise SourceError(_RAW_REFUSAL)
        is_thumbnail_or_mask = tags.get(Tag.NewSubfileType) in (1, 3, 4, 5)
        if not is_thumbnail_or_mask:
            pages.append(index)
    if not pages:
        raise SourceError(_RAW_REFUSAL)
    if len(pages) > 1:
        raise SourceError(f"a TIFF with {len(pages)} pages; save each as a file of its own")
    picture.seek(pages[0])


def _check_size(picture: PIL.Image.Image) -> None:
    width, height = picture.size
    if width * height > LARGEST_PHOTO:
        raise SourceError(f"{width}×{height} is more than {LARGEST_PHOTO:,} pixels")
    if max(width, height) > LONGEST_SIDE:
        raise SourceError(f"{width}×{height} is more than {LONGEST_SIDE:,} pixels on a side")
    most = DECODER_MEMORY // _bytes_per_pixel(picture)
    if width * height > most:
        raise SourceError(
            f"{width}×{height} is more than {most:,} pixels, the limit for this kind of {picture.format}; "
            "scale it down, or save it as a baseline JPEG"
        )


def _bytes_per_pixel(picture: PIL.Image.Image) -> int:
    if picture.format in ("JPEG", "MPO"):
        # A progressive file is held whole as 16-bit coefficients, beside the result at half size.
        return 1 + 2 * len(picture.getbands()) if picture.info.get("progressive") else 1
    stored = 1 if picture.mode in ("1", "L", "P") else 4
    if picture.format == "TIFF":
        return 3 * stored  # libtiff may buffer the whole picture, at 16 bits a sample.
    return _BYTES_PER_PIXEL.get(picture.format or "", stored)


def _orientation(picture: PIL.Image.Image, exif: bytes) -> int:
    """Return EXIF's code for the turn that is still to be made, or 1 if the tag cannot be read."""
    with suppress(Exception):
        # Pillow also looks in XMP and in a PNG's text.
        return exif_orientation(exif or picture.info.get("exif", b"")) or int(picture.getexif()[Tag.Orientation])
    return 1


def _upright(photo: Photo, orientation: int) -> Photo:
    if 5 <= orientation <= 8:
        photo = Photo(pixels=cv2.transpose(photo.pixels), width=photo.height, height=photo.width)
    flip = {2: 1, 3: -1, 4: 0, 6: 1, 7: -1, 8: 0}.get(orientation)
    return photo if flip is None else replace(photo, pixels=cv2.flip(photo.pixels, flip, photo.pixels))


def _to_bgr(picture: PIL.Image.Image, reduction: int) -> Image:
    """Convert strip by strip, since each step would otherwise copy the whole picture."""
    width, height = picture.size
    rows = max(_STRIP_PIXELS // width // reduction, 1) * reduction
    boxes = [(0, top, width, min(top + rows, height)) for top in range(0, height, rows)]
    white = _white_level(picture, boxes)
    pixels = np.empty((-(-height // reduction), -(-width // reduction), 3), np.uint8)
    for box in boxes:
        strip = _to_rgb(picture.crop(box), white)
        rgb = np.asarray(strip.reduce(reduction) if reduction > 1 else strip)
        top = box[1] // reduction
        cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR, pixels[top : top + len(rgb)])
    return pixels


def _white_level(picture: PIL.Image.Image, boxes: list[tuple[int, int, int, int]]) -> float | None:
    """Return white's value in grey of more than 8 bits, which Pillow would clip.

    Cameras often fill only 10 or 12 bits of the 16.
    """
    if not picture.mode.startswith(("I", "F")):
        return None
    brightest = max(float(np.nan_to_num(np.asarray(picture.crop(box)), posinf=0).max()) for box in boxes)
    if picture.mode == "F" and brightest < 2:
        return 1.0
    return float(2 ** max(int(brightest).bit_length(), 8))


def _to_rgb(strip: PIL.Image.Image, white: float | None) -> PIL.Image.Image:
    if white:
        grey = np.nan_to_num(np.asarray(strip, np.float32)).clip(0, white) * (256 / white)
        strip = PIL.Image.fromarray(grey.clip(0, 255).astype(np.uint8))
    elif strip.has_transparency_data:
        strip = PIL.Image.alpha_composite(PIL.Image.new("RGBA", strip.size, "white"), strip.convert("RGBA"))
    return strip if strip.mode == "RGB" else strip.convert("RGB")
