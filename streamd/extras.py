"""How to install an optional dependency. streamd is not on PyPI, so the command names where it came from."""

import json
import shlex
import sys
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import unquote, urlsplit

EXTRA_FOR_MODULE = {"torch": "train", "sklearn": "train", "matplotlib": "plots", "skimage": "demo"}


def how_to_install(extra: str) -> str:
    """Name an extra and the command that adds it to this environment, to complete "This needs …"."""
    # Installers record the origin in this file (PEP 610), unless they took the wheel from an index or a bundle.
    origin = json.loads(distribution("streamd").read_text("direct_url.json") or "{}")
    url = origin.get("url", "")
    path = Path(unquote(urlsplit(url).path))
    where = ""
    if vcs := origin.get("vcs_info"):
        url = url.replace("file:///", "file://localhost/")  # Python 3.11's own pip refuses a URL without a host.
        arguments = [f"streamd[{extra}] @ {vcs['vcs']}+{url}@{vcs['commit_id']}"]
    elif url.startswith("file:") and path.exists():
        editable = ["--editable"] if origin.get("dir_info", {}).get("editable") else []
        arguments = [*editable, f"{path}[{extra}]"]
    elif url and not url.startswith("file:"):
        arguments = [f"streamd[{extra}] @ {url}"]
    else:
        arguments = [f".[{extra}]"]
        where = ", in streamd's source folder"
    command = shlex.join([sys.executable, "-m", "pip", "install", *arguments])
    return f"the `{extra}` extra. To install it{where}: {command}"
