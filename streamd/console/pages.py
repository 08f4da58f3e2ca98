"""Serves the console's page and its files.

The page names them under a path that changes whenever one of them does, so a browser may keep them for good. Asking
about each again would take most of the time that the page needs to open.
"""

import base64
import hashlib
import re
from pathlib import Path

from starlette.responses import HTMLResponse
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

_FOLDER = Path(__file__).with_name("static")


def _digest_of_files() -> str:
    files = sorted(path for path in _FOLDER.rglob("*") if path.is_file())
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


VERSIONED = f"/static/{_digest_of_files()}/"
_PAGE = (_FOLDER / "index.html").read_text(encoding="utf-8").replace("./static/", f".{VERSIONED}")


def content_security_policy() -> str:
    """The import map is the one script that must be inline, so the policy allows it by its hash."""
    (import_map,) = re.findall(r'<script type="importmap">(.*?)</script>', _PAGE, re.DOTALL)
    digest = base64.b64encode(hashlib.sha256(import_map.encode()).digest()).decode()
    return (
        f"default-src 'self'; script-src 'self' 'sha256-{digest}'; img-src 'self' data: blob:; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    )


def page_routes() -> list[BaseRoute]:
    files = StaticFiles(directory=_FOLDER)
    return [Route("/", lambda _: HTMLResponse(_PAGE)), Mount(VERSIONED, files), Mount("/static", files)]
