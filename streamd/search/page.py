"""Writes a search's results as one HTML file, which holds its pictures and loads nothing."""

import base64
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path

from streamd.events import Appearance
from streamd.plurals import plural
from streamd.search.positions import span
from streamd.search.results import Result

_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>streamd search</title>
<style>
:root { color-scheme: light dark; font: 15px system-ui, sans-serif; }
body { max-width: 80rem; margin: 1.5rem auto; padding: 0 1rem; }
h2 { margin: 1.5rem 0 .6rem; font-size: 1.15rem; }
h2 small, figcaption span { font-weight: normal; opacity: .7; }
section div { display: flex; flex-wrap: wrap; gap: .8rem; }
figure { width: 9rem; margin: 0; }
img { width: 9rem; height: 9rem; object-fit: cover; border-radius: .4rem; }
figcaption { font-size: .85rem; overflow-wrap: anywhere; }
figcaption span { display: block; }
</style>
"""


def results_page(headline: str, results: Sequence[Result], sought_pictures: Mapping[str, bytes]) -> bytes:
    parts = [_HEAD, f"<h1>{escape(headline)}</h1>"]
    for result in results:
        count = plural(len(result.pictures), "appearance")
        parts.append(f"<section><h2>{escape(result.title)} <small>{count}</small></h2><div>")
        if sought := sought_pictures.get(result.event.person or ""):
            parts.append(_figure(sought, "<span>the photo that was given</span>"))
        parts += map(_figure, result.pictures, map(_caption, result.event.appearances))
        parts.append("</div></section>")
    return "\n".join(parts).encode()


def _figure(jpeg: bytes, caption: str) -> str:
    picture = f'<img alt="" src="data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}">'
    return f"<figure>{picture}<figcaption>{caption}</figcaption></figure>"


def _caption(appearance: Appearance) -> str:
    """A browser that can play the video opens it a second before the face appears."""
    link = Path(appearance.camera).absolute().as_uri()
    if appearance.start is not None:
        link += f"#t={max(appearance.start - 1, 0):.1f}"
    when = span(appearance.start, appearance.end) or "photo"
    return f'<a href="{escape(link)}">{when}</a><span>{escape(appearance.camera)}</span>'
