"""`streamd pets` enrols, lists and removes cats and dogs."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from streamd.cli.confirming import force_option
from streamd.cli.options import PATH, print_json, say
from streamd.errors import GalleryError, SourceError, StreamdError
from streamd.plurals import plural

if TYPE_CHECKING:
    from streamd.store.faces import StoredFace


@click.group()
def pets() -> None:
    """Enrol and remove cats and dogs. `streamd people` renames, merges and lists photos for pets too."""


@pets.command()
@click.argument("name")
@click.argument("paths", nargs=-1, type=PATH, metavar="[PATH]...")
@click.option("--visit", "visits", multiple=True, help="A recent visit of theirs, by its id. It gets the name too.")
@force_option
def add(name: str, paths: tuple[Path, ...], visits: tuple[str, ...], force: bool) -> int:
    """Enrol NAME from photos, folders or visits. Three or more photos from different sides are best."""
    from streamd.pets.embedder import PetEmbedder
    from streamd.service.ipc.control_client import ControlClient
    from streamd.service.people.gallery_editor import GalleryEditor
    from streamd.service.people.visit_editor import VisitEditor
    from streamd.store.names import check_name

    if not (paths or visits):
        raise click.UsageError("give a PATH or a --visit")
    name = check_name(name)
    control = ControlClient()
    editor = GalleryEditor(PetEmbedder(), control)
    photos, failed = _read_photos(paths)
    unlike = [] if force else [photo for photo, odd in zip(photos, editor.unlike(name, photos), strict=True) if odd]
    for photo in unlike:
        say(f"streamd: {photo.origin}: it is unlike the other photos of {name}; --force adds it anyway")
    if kept := [photo for photo in photos if photo not in unlike]:
        click.echo(f"added {plural(editor.store(name, 'photo', kept), 'photo')} to {name}")
        for warning in editor.warnings([name]):
            say(warning)
    for visit in visits:
        for note in VisitEditor(editor, control).name(visit, name, force=force):
            click.echo(note)
    return int(failed or bool(unlike))


def _read_photos(paths: tuple[Path, ...]) -> tuple[list["StoredFace"], bool]:
    """Return a crop from each photo, and whether any photo gave none."""
    from streamd.capture.folders import files_in
    from streamd.capture.frame import photo_frame
    from streamd.capture.photos import read_photo
    from streamd.pipeline.pet_enrolment import pet_portrait
    from streamd.store.faces import StoredFace

    photos = []
    files = list(files_in(paths))
    if paths and not files:
        raise SourceError("there are no photos there")
    for file in files:
        try:
            if (pixels := read_photo(file)) is None:
                raise SourceError("not a photo")
            portrait = pet_portrait(photo_frame(pixels))
        except StreamdError as error:
            say(f"streamd: {file}: {error}")
            continue
        if portrait.remark:
            say(f"{file}: {portrait.remark}")
        photos.append(StoredFace.of(portrait.crop, file.name))
    return photos, len(photos) < len(files)


@pets.command("list")
@click.option("--json", "as_json", is_flag=True)
def list_pets(as_json: bool) -> None:
    """List the enrolled pets."""
    from streamd.store.gallery import Gallery

    for pet in (everyone := Gallery(pets=True).people()):
        if as_json:
            print_json(pet)
        else:
            click.echo(f"{pet.name}\t{plural(pet.photos, 'photo')}\t{pet.id}")
    if not everyone:
        say("no pet is enrolled; see `streamd pets add --help`")


@pets.command()
@click.argument("name")
@click.option("--purge-events", is_flag=True, help="Also erase their visits from the journal.")
def remove(name: str, purge_events: bool) -> None:
    """Erase NAME, and the kept pictures of them."""
    from streamd.store.gallery import Gallery

    gallery = Gallery(pets=True)
    if gallery.find(name) is None:
        raise GalleryError(f"no pet called {name} is enrolled")
    gallery.check_kind(name)
    gallery.remove(name, purge_events)
    click.echo(f"removed {name}")
