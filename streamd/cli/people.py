"""`streamd people` enrols, lists, corrects and removes people."""

import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from streamd.cli.confirming import force_option
from streamd.cli.options import PATH, print_json
from streamd.errors import GalleryError
from streamd.plurals import plural
from streamd.private_files import write_private

if TYPE_CHECKING:
    from streamd.service.people.corrections import PhotoAction
    from streamd.store.gallery import Gallery

_paths_argument = click.argument("paths", nargs=-1, type=PATH, metavar="[PATH]...")
_face_option = click.option(
    "--face", type=click.IntRange(1), help="Which face, from the left, where there are several."
)
_save_option = click.option("--save", type=PATH, metavar="DIR", help="Write the pictures here, to see who they show.")
_tracks_option = click.option("--track", "tracks", multiple=True, help="A recent track, by its id in the events.")


def _gallery() -> "Gallery":
    from streamd.store.gallery import Gallery

    return Gallery()


@click.group()
def people() -> None:
    """Enrol and remove people. A running daemon follows within two seconds."""


@people.command()
@click.argument("name")
@_paths_argument
@click.option("--id", "external_id", help="Your own id for them, such as a staff number. It tells namesakes apart.")
@_face_option
@_tracks_option
@click.option("--group", "groups", multiple=True, type=int, help="A group from `streamd people unknown`.")
@force_option
def add(
    name: str,
    paths: tuple[Path, ...],
    external_id: str | None,
    face: int | None,
    tracks: tuple[str, ...],
    groups: tuple[int, ...],
    force: bool,
) -> int:
    """Enrol NAME from photos, folders, videos or sightings. A sighting's visits get the name too."""
    from streamd.cli.enrolling import EnrolmentSession

    if not (paths or tracks or groups):
        raise click.UsageError("give a PATH, a --track or a --group")
    session = EnrolmentSession(face, may_ask=True, force=force)
    session.enrol(name, external_id, paths, tracks, groups)
    return session.finish()


@people.command("import")
@click.argument("source", type=click.Path(exists=True, path_type=Path), metavar="DIR_OR_FILE")
@click.option("--name-column", metavar="HEADING", help="The list's column of names, if it has an unusual heading.")
@click.option("--photo-column", metavar="HEADING", help="Likewise for the photos.")
@click.option("--id-column", metavar="HEADING", help="Likewise for your own ids.")
@click.option("--encoding", help="The list's encoding, such as cp1252, if it is not Unicode.")
@force_option
def import_people(
    source: Path,
    name_column: str | None,
    photo_column: str | None,
    id_column: str | None,
    encoding: str | None,
    force: bool,
) -> int:
    """Enrol every DIR/NAME.jpg and DIR/NAME/*, or a CSV list of name, photo and id, or a file that `export` wrote."""
    from streamd.cli.enrolling import EnrolmentSession
    from streamd.datasets.staff_list import Columns, is_staff_list, read_staff_list
    from streamd.store.exports import restore_people

    if source.is_file() and not is_staff_list(source):
        removed = _gallery().removed()
        click.echo(f"restored {plural(restore_people(_gallery(), source), 'face')}")
        if back := [person.label for person in _gallery().everyone() if person.id in removed]:
            click.echo(f"brought back, though removed here since: {', '.join(back)}")
        return 0
    columns = Columns(name=name_column, photo=photo_column, id=id_column)
    staff = read_staff_list(source, columns, encoding) if source.is_file() else None
    session = EnrolmentSession(None, may_ask=False, force=force)
    if staff:
        session.import_list(staff)
    else:
        session.import_folder(source)
    return session.finish()


@people.command()
@click.argument("file", type=PATH)
def export(file: Path) -> None:
    """Back up everyone to FILE."""
    from streamd.store.exports import export_people

    click.echo(f"wrote {plural(export_people(_gallery(), file), 'face')} to {file}")


@people.command("list")
@click.argument("name", required=False)
@click.option("--json", "as_json", is_flag=True)
@_save_option
def list_people(name: str | None, as_json: bool, save: Path | None) -> None:
    """List who is enrolled, or the photos of NAME."""
    if name is None:
        if save:
            raise click.UsageError("--save needs a NAME")
        for person in (everyone := _gallery().people()):
            if as_json:
                print_json(person)
            else:
                own_id = f"\t{person.external_id}" if person.external_id else ""
                click.echo(f"{person.name}\t{plural(person.photos, 'photo')}\t{person.id}{own_id}")
        if not everyone:
            click.echo("nobody is enrolled; see `streamd people add --help`", err=True)
        return
    for face in _gallery().faces(name):
        if as_json:
            print_json({"photo": face.id, "origin": face.origin, "added": face.added})
        else:
            click.echo(f"{face.id}\t{_format_time(face.added)}\t{face.origin}")
        _save_jpeg(save, f"photo-{face.id}.jpg", face.jpeg)
        try:
            face.crop()
        except GalleryError:
            click.echo(
                f"photo {face.id} is damaged; `streamd people remove NAME --photo {face.id}` deletes it", err=True
            )


@people.command()
@click.argument("name")
@click.option("--photo", type=int, help="Only this photo, by its number in `list NAME` or in an event.")
@click.option("--purge-events", is_flag=True, help="Also erase their tracks from the journal.")
def remove(name: str, photo: int | None, purge_events: bool) -> None:
    """Erase NAME, and every kept face that may show them."""
    from streamd.store.journal import journal_path

    if photo is not None:
        if purge_events:
            raise click.UsageError("--purge-events is for removing a person, not a --photo")
        _gallery().remove_photo(name, photo)
        click.echo(f"removed photo {photo} of {name}")
        return
    _gallery().id_of(name)
    if not purge_events and journal_path().exists() and sys.stdin.isatty():
        purge_events = click.confirm(f"Also erase when and where {name} was seen?", err=True)
    erased = _gallery().remove(name, purge_events)
    click.echo(f"removed {name}")
    if count := erased.snapshots + erased.other_faces:
        click.echo(f"also erased {plural(count, 'kept picture')} that may have shown them", err=True)
    if journal_path().exists():
        click.echo("erased their events" if purge_events else "their events stay, without a name", err=True)


@people.command()
@click.argument("name")
@click.argument("other")
def merge(name: str, other: str) -> None:
    """Say that OTHER is NAME. NAME stays, and gets the photos, marks and history of OTHER."""
    _gallery().merge(name, other)
    click.echo(f"merged {other} into {name}")


@people.command()
@click.argument("name")
@click.argument("photo", type=int)
@click.argument("other")
def move(name: str, photo: int, other: str) -> None:
    """Give a PHOTO of NAME, by its number, to OTHER, who may be new."""
    _gallery().move_photo(name, photo, other)
    click.echo(f"moved photo {photo} from {name} to {other}")


@people.command()
@click.argument("name")
@click.argument("new_name")
def rename(name: str, new_name: str) -> None:
    """Change a name. The person's id stays."""
    _gallery().rename(name, new_name)
    click.echo(f"renamed {name} to {new_name}")


@people.command("set-id")
@click.argument("name")
@click.argument("external_id", metavar="ID")
def set_id(name: str, external_id: str) -> None:
    """Give NAME your own id for them, such as a staff number. An empty ID takes it away."""
    _gallery().set_external_id(name, external_id or None)
    click.echo(f"{name} now has {f'the id {external_id}' if external_id else 'no id'}")


@people.command()
@click.argument("name")
@_paths_argument
@_face_option
@_tracks_option
@click.option("--is", "correct_name", metavar="OTHER", help="Who it is. They may be new.")
@click.option(
    "--matched",
    type=click.Choice(["keep", "move", "delete"]),
    help="What to do with the photo of NAME that matched [ask in a terminal, else keep].",
)
@force_option
def wrong(
    name: str,
    paths: tuple[Path, ...],
    face: int | None,
    tracks: tuple[str, ...],
    correct_name: str | None,
    matched: "PhotoAction | None",
    force: bool,
) -> int:
    """Say that a face is not NAME, so that it is not given that name again. A track's history is corrected."""
    from streamd.cli.enrolling import EnrolmentSession

    if not (paths or tracks):
        raise click.UsageError("give a PATH or a --track")
    if matched == "move" and correct_name is None:
        raise click.UsageError("--matched move needs --is")
    return EnrolmentSession(face, may_ask=True, force=force).correct(name, paths, tracks, correct_name, matched)


@people.command()
@click.argument("name", required=False)
@click.option("--json", "as_json", is_flag=True)
@_save_option
def marks(name: str | None, as_json: bool, save: Path | None) -> None:
    """List the faces that were marked as not NAME, or everyone's."""
    gallery = _gallery()
    names = [person.label for person in gallery.people()] if name is None else [name]
    found = [(each, mark) for each in names for mark in gallery.faces(each, "impostor")]
    for each, mark in found:
        if as_json:
            print_json({"mark": mark.id, "name": each, "origin": mark.origin, "added": mark.added})
        else:
            click.echo(f"{mark.id}\t{_format_time(mark.added)}\t{mark.origin}\tnot {each}")
        _save_jpeg(save, f"mark-{mark.id}.jpg", mark.jpeg)
    if not found:
        click.echo("no face is marked as wrong", err=True)


@people.command()
@click.argument("name")
@click.argument("mark", type=int)
def unmark(name: str, mark: int) -> None:
    """Undo `wrong`. MARK is a number from `marks`."""
    from streamd.service.people.corrections import undo_mark

    undo_mark(name, mark)
    click.echo(f"removed mark {mark} of {name}")


@people.command()
@_save_option
def unknown(save: Path | None) -> None:
    """List kept sightings of unknown people, grouped by likeness."""
    from streamd.faces.embedder import Embedder
    from streamd.faces.recognizers import chosen_recognizer
    from streamd.service.ipc.control_client import ControlClient
    from streamd.service.people.gallery_editor import GalleryEditor

    groups = GalleryEditor(Embedder(chosen_recognizer(None)), ControlClient()).unknown_groups()
    for number, faces in groups.items():
        click.echo(
            f"group {number}\t{len(faces)} sightings\t{_format_time(faces[0].added)} to {_format_time(faces[-1].added)}"
        )
        for face in faces:
            _save_jpeg(save, f"group-{number}-{face.id}.jpg", face.jpeg)
    if not groups:
        click.echo("no sightings are kept; `keep_unknown_hours` in the config turns that on", err=True)


def _save_jpeg(folder: Path | None, name: str, jpeg: bytes) -> None:
    if folder:
        write_private(folder / name, jpeg, replace=True)


def _format_time(moment: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(moment))
