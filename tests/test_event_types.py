"""The types that users import say what the daemon sends."""

import subprocess
import sys
from typing import get_args

import msgspec

from harness.support import ROOT
from streamd import events
from streamd.event_types import AnyEvent


def fields(definition):
    """Return the JSON Schema of each field, without defaults, and with the choices of a union in one order."""
    found = {}
    for name, schema in definition["properties"].items():
        choices = schema.get("anyOf") or [{key: schema[key] for key in schema.keys() - {"default"}}]
        found[name] = {msgspec.json.encode(choice, order="sorted") for choice in choices}
    return found


def test_each_type_has_the_fields_that_are_sent():
    sent = events.json_schema()["$defs"]
    _, typed = msgspec.json.schema_components(get_args(AnyEvent))
    assert typed.keys() == sent.keys()
    for name in sent:
        typed_fields = fields(typed[name])
        sent_fields = fields(sent[name])
        assert set(typed[name]["required"]) == sent_fields.keys(), name
        if "camera" in sent_fields:  # Each type says whether it has a camera; the schema allows both.
            assert typed_fields.pop("camera") <= sent_fields.pop("camera"), name
        assert typed_fields == sent_fields, name


def test_mypy_narrows_an_event_by_its_type(tmp_path):
    program = """
from streamd.event_types import AnyEvent

def show(event: AnyEvent) -> None:
    if event["type"] == "track.end":
        reveal_type(event["duration"])
        print(event["faces"])
"""
    command = [sys.executable, "-m", "mypy", "--config-file=", "--follow-imports=silent", "-c", program]
    # The module is checked alone, because the package's own imports take a minute to check.
    (tmp_path / "streamd").mkdir()
    (tmp_path / "streamd/__init__.py").touch()
    (tmp_path / "streamd/event_types.py").symlink_to(ROOT / "streamd/event_types.py")
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert 'Revealed type is "float"' in report.replace("builtins.", "")
    assert 'TypedDict "TrackEnd" has no key "faces"' in report
    assert "Found 1 error" in report
