"""The manual's links lead somewhere, its commands exist, and the examples of the Python API do what the page says."""

import re
import shutil
from pathlib import Path

import click
import cv2
import pytest
from skimage import data

from harness.daemon import Daemon
from harness.support import ROOT
from streamd import cli

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "streamd/models/README.md", *sorted(ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
EXAMPLE = re.compile(r"^```python\n((?:(?!```).)*)```\n\n```text\n(.*?)^```", re.MULTILINE | re.DOTALL)


def prose(page):
    return FENCED.sub("", page.read_text())


def anchors(page):
    """Return the anchors that GitHub gives the page's headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """Return the file and the anchor of each link within the project."""
    targets = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in targets]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_and_anchor_exists(page):
    broken = [
        (file.name, anchor)
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert not broken


def test_the_readme_links_to_every_page():
    assert {file for file, _ in links(ROOT / "README.md")} >= {page.resolve() for page in PAGES[1:]}


def test_every_page_that_the_code_names_exists():
    sources = [path for folder in ("streamd", "benchmarks", "deploy") for path in (ROOT / folder).rglob("*")]
    texts = [path.read_text() for path in sources if path.suffix in (".py", ".sh", ".toml", ".yaml", ".js")]
    named = {name for text in texts for name in re.findall(r"docs/[\w-]+\.md", text)}
    assert named
    assert not [name for name in named if not (ROOT / name).exists()]


def test_every_command_and_option_that_is_shown_exists():
    text = "\n".join(page.read_text() for page in PAGES if page.name != "CHANGELOG.md")
    shown = re.findall(r"(?:^    (?:sudo )?|&& |`)streamd ([a-z][^`#&\n]*)", text, re.MULTILINE)
    assert len(shown) > 50
    for line in shown:
        command = cli.streamd
        words = line.split()
        while isinstance(command, click.Group) and words:
            command = command.get_command(click.Context(command), words.pop(0))
            assert command, line
        options = {name for parameter in command.params for name in parameter.opts}
        assert set(re.findall(r"--[a-z0-9-]+", line)) <= options, line


def write_inputs(sample, portraits):
    """Write the files that the examples read."""
    shutil.copy(sample[1], "door.mp4")
    cv2.imwrite("ada.jpg", portraits[0])
    cv2.imwrite("visitor.jpg", cv2.resize(portraits[0][:320, 90:360], None, fx=0.9, fy=0.9))
    tin = cv2.resize(data.coffee(), (360, 240), interpolation=cv2.INTER_AREA)
    shelf = cv2.resize(data.rocket(), (640, 480))
    shelf[100:340, 150:510] = tin
    cv2.imwrite("tin.jpg", tin)
    cv2.imwrite("shelf.jpg", shelf)


def test_the_python_examples_print_what_the_page_says(tmp_path, monkeypatch, capsys, sample, portraits):
    page = (ROOT / "docs/python.md").read_text()
    examples = EXAMPLE.findall(page)
    assert len(examples) == page.count("```python") > 0
    monkeypatch.chdir(tmp_path)
    write_inputs(sample, portraits)

    def run(code, printed, **names):
        exec(compile(code, "docs/python.md", "exec"), names)
        assert capsys.readouterr().out == printed, code

    for code, printed in examples:
        if "endpoint" not in code:
            run(code, printed)
    with Daemon(tmp_path, Path("door.mp4").absolute(), "--loop", "--workers", 1) as daemon:
        daemon.until_ready()
        for code, printed in examples:
            if "endpoint" in code:
                run(code, printed, endpoint=daemon.endpoint)
