"""Rules as they are written, and the names in them."""

import time

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.support import NAME
from streamd.config.hours import is_within
from streamd.config.loader import load_config
from streamd.config.schema import NotifyRule, without_secrets
from streamd.errors import ConfigError
from streamd.notify.rules import look_up
from streamd.store.enrolled import Enrolled
from streamd.store.gallery import Gallery

URL = "url = 'ntfy://s3cr3t@localhost/t'\n"


def load(tmp_path, text):
    (tmp_path / "c.toml").write_text(text)
    return load_config(tmp_path / "c.toml")


def test_one_value_needs_no_brackets_and_the_plan_holds_no_address(tmp_path):
    config = load(tmp_path, f"[[notify]]\n{URL}status = 'Unknown'\npeople = 'Ada'\nhours = '22.30 – 6'\n")
    (rule,) = config.notify
    assert (rule.status, rule.people) == (["unknown"], ["Ada"])
    assert "s3cr3t" not in repr(config) + msgspec.json.encode(without_secrets(config)).decode()


def test_an_address_comes_from_a_systemd_credential(tmp_path, monkeypatch):
    (tmp_path / "secrets_phone").write_text("ntfy://localhost/t\n")
    monkeypatch.setenv("CREDENTIALS_DIRECTORY", str(tmp_path))
    assert load(tmp_path, "[[notify]]\nurl_file = 'secrets/phone'\n").notify[0].url == "ntfy://localhost/t"


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (f"[notify]\n{URL}", "double brackets"),
        ("[[notify]]\nstatus = 'known'\n", "give one destination"),
        (f"[[notify]]\n{URL}webhook = 'http://s3cr3t'\n", "give one destination"),
        ("[[notify]]\nurl = 's3cr3t'\n", "starting with its scheme"),
        ("[[notify]]\nurl_file = 'missing'\n", "No such file"),
        ("[[notify]]\nurl_file = 'ntfy://s3cr3t'\n", "the name of a file"),
        (f"[[notify]]\n{URL}person = 'Ada'\n", "did you mean 'people'"),
        (f"[[notify]]\n{URL}status = 'stranger'\n", "known, unknown and unclear"),
        (f"[[notify]]\n{URL}[[notify]]\n{URL}hours = '10pm-6am'\n", r"notify\[2\].hours: .* 24-hour clock"),
        (f"[[notify]]\n{URL}hours = '8:00-8:00'\n", "ends when it starts"),
        (f"[[notify]]\n{URL}offline_seconds = 5\nzones = 'mat'\n", "zones are for visits"),
        (f"[[notify]]\n{URL}offline_seconds = '5 s'\n", "without quotes or a unit"),
        (f"[[notify]]\n{URL}" * 65, "more than the 64"),
        ("public_url = 'http://me:s3cr3t@host'\n", "address at which you open the console"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, error):
    with pytest.raises(ConfigError, match=error) as caught:
        load(tmp_path, text)
    assert "s3cr3t" not in str(caught.value)


@given(start=st.integers(0, 1439), length=st.integers(1, 1439), minute=st.integers(0, 1439))
def test_hours_include_their_start_and_may_cross_midnight(start, length, minute):
    text = "{}:{:02}-{}:{:02}".format(*divmod(start, 60), *divmod((start + length) % 1440, 60))
    for probe in (minute, start, (start + length) % 1440):
        at = time.mktime((2030, 1, 15, *divmod(probe, 60), 30, 0, 0, -1))
        assert is_within([text], at) == ((probe - start) % 1440 < length)


def test_a_rule_follows_its_person_until_they_are_removed(clip):
    gallery, ids = Gallery(), {}
    person = gallery.id_of(NAME)

    def found():
        (rule,) = look_up([NotifyRule(url="json://localhost", people=[NAME.upper()])], Enrolled(), ids)
        return rule.people[NAME.upper()], list(rule.problems({}))

    assert found() == ([person], [])
    gallery.rename(NAME, "Ada")
    assert found() == ([person], [])
    gallery.add("Bob", gallery.faces("Ada"))
    gallery.merge("Bob", "Ada")
    assert found() == ([gallery.id_of("Bob")], [])
    gallery.remove("Bob")
    assert found() == ([], [f"rule 1: {NAME.upper()!r} is not enrolled"])
