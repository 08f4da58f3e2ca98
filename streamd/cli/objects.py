"""`streamd objects` enrols, lists and removes objects."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from streamd.cli.confirming import confirmed, force_option
from streamd.cli.options import FOLDER, PATH, print_json, say
from streamd.errors import CatalogueError, ObjectEnrolmentError, SourceError, UnfitPictureError, UnlikeError
from streamd.plurals import plural
from streamd.private_files import write_private

if TYPE_CHECKING:
    from streamd.arrays import Image
    from streamd.objects.enrolment import Enrolled
    from streamd.objects.model import Detector, Kind
    from streamd.store.catalogue import Catalogue

_solid_option = click.option("--3d", "solid", is_flag=True, help="Build a 3D model from a walk around the object.")
_keypoints_option = click.option(
    "--keypoints",
    type=click.Choice(["dog", "harris-laplace", "laplacian", "kadir-brady"]),
    help="The keypoint detector [dog]. Each kind in the catalogue runs on every frame.",
)


def _catalogue() -> "Catalogue":
    from streamd.store.catalogue import Catalogue

    return Catalogue()


@click.group()
def objects() -> None:
    """Enrol and remove specific objects. A running daemon follows."""


@objects.command()
@click.argument("name")
@click.argument("paths", nargs=-1, required=True, type=PATH, metavar="PATH...")
@_solid_option
@_keypoints_option
@force_option
def add(name: str, paths: tuple[Path, ...], solid: bool, keypoints: "Detector | None", force: bool) -> int:
    """Enrol NAME from photos that it fills, one for each side; with --3d, from photos or a video of all sides."""
    pictures, origins, unreadable = _read(name, list(paths), "3d" if solid else "planar")
    enrolled = confirmed(partial(_enrol, name, pictures, origins, solid, keypoints, True), force)
    for warning in enrolled.warnings:
        say(f"warning: {warning}")
    click.echo(f"added {plural(enrolled.added, 'photo')} of {name}" if enrolled.added else f"{name} is already there")
    return int(unreadable > 0)


@objects.command("import")
@click.argument("folder", type=FOLDER, metavar="DIR")
@_solid_option
@_keypoints_option
@force_option
def import_objects(folder: Path, solid: bool, keypoints: "Detector | None", force: bool) -> int:
    """Enrol every DIR/NAME.jpg and DIR/NAME/*."""
    from tqdm import tqdm

    from streamd.capture.folders import entries_in
    from streamd.objects.enrolment import look_alikes

    _catalogue().version()  # Report a damaged catalogue once, and not for each object.
    entries = entries_in(folder)
    done = []
    warnings = []
    unreadable = 0
    for entry in tqdm(entries, unit=" objects", leave=False, disable=None):
        try:
            name = entry.name if entry.is_dir() else entry.stem
            pictures, origins, skipped = _read(name, [entry], "3d" if solid else "planar")
            unreadable += skipped
            done.append(_enrol(name, pictures, origins, solid, keypoints, compare=False, force=force))
            warnings += done[-1].warnings
        except UnlikeError as error:
            say(f"skipped {entry}: {error}; --force adds it")
        except (CatalogueError, ObjectEnrolmentError, SourceError) as error:
            say(f"skipped {entry}: {str(error).removeprefix(f'{entry}: ')}")
    changed = list(dict.fromkeys(enrolled.object.id for enrolled in done if enrolled.added))
    for warning in warnings + look_alikes(_catalogue(), changed):
        say(f"warning: {warning}")
    if not entries:
        say("streamd: found no files")
    elif done:
        notes = (sum(not enrolled.added for enrolled in done), "already there"), (len(entries) - len(done), "skipped")
        click.echo(
            f"added {plural(len(changed), 'object')}" + "".join(f", {count} {what}" for count, what in notes if count)
        )
    return int(not done or len(done) < len(entries) or unreadable > 0)


@objects.command("list")
@click.option("--json", "as_json", is_flag=True)
def list_objects(as_json: bool) -> None:
    """List what is enrolled."""
    for entry in (entries := _catalogue().objects()):
        if as_json:
            print_json(entry)
        else:
            click.echo(f"{entry.name}\t{entry.kind}\t{plural(entry.photos, 'photo')}\t{entry.id}")
    if not entries:
        click.echo("no object is enrolled; see `streamd objects add --help`", err=True)


@objects.command()
@click.argument("name")
def remove(name: str) -> None:
    """Erase NAME and its photos."""
    _catalogue().remove(name)
    click.echo(f"removed {name}")


@objects.command()
@click.argument("name")
@click.argument("new_name")
def rename(name: str, new_name: str) -> None:
    """Change a name. The object's id stays."""
    _catalogue().rename(name, new_name)
    click.echo(f"renamed {name} to {new_name}")


@objects.command()
@click.argument("name")
@click.argument("file", type=PATH, metavar="FILE.ply")
def export(name: str, file: Path) -> None:
    """Write the points of a 3D model."""
    from streamd.objects.solid.ply import to_ply

    model = _catalogue().model(name)
    if model.kind != "3d":
        raise CatalogueError(f"{name} is flat; only an object added with --3d has points")
    write_private(file, to_ply(model))
    click.echo(f"wrote {len(model.point_array())} points to {file}")


def _read(name: str, paths: list[Path], kind: "Kind") -> "tuple[list[Image], list[Path], int]":
    """Return the photos, the file of each, and how many files in folders could not be read."""
    import cv2

    from streamd.capture.folders import files_in
    from streamd.objects.enrolment import check_count
    from streamd.pipeline.object_pictures import pictures_in

    cv2.setNumThreads(1)
    _catalogue().entry(name)  # Refuse a bad name before any photo is read.
    files = list(files_in(paths))
    check_count(len(files), kind)
    origins = []
    pictures = []
    unreadable = 0
    for file in files:
        try:
            read = pictures_in(file, kind)
        except SourceError as error:
            if file in paths:
                raise SourceError(f"{file}: {error}") from None
            say(f"skipped {file}: {error}")
            unreadable += 1
        else:
            origins += [file] * len(read)
            pictures += read
            check_count(len(pictures), kind)
    return pictures, origins, unreadable


def _enrol(
    name: str,
    pictures: "list[Image]",
    origins: list[Path],
    solid: bool,
    detector: "Detector | None",
    compare: bool,
    force: bool,
) -> "Enrolled":
    from streamd.objects.enrolment import enrol_object

    try:
        return enrol_object(_catalogue(), name, pictures, "3d" if solid else "planar", detector, compare, force)
    except UnfitPictureError as error:
        raise ObjectEnrolmentError(f"{origins[error.number]}: the photo {error.reason}") from None
