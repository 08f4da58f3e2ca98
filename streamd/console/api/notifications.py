"""The API's routes for notification rules. A rule's address is a secret, so only its scheme goes back to a client."""

import secrets
from typing import Literal

import msgspec
from msgspec import Struct

from streamd.config.loader import check_rule_count, read_rule
from streamd.config.paths import data_dir
from streamd.config.schema import Name, Names, NotifyRule, Text
from streamd.console.editing import ConfigEditor, Version, check_version, version_of
from streamd.console.errors import without_table_name
from streamd.console.routing import HttpError, route
from streamd.service.ipc.control_client import ControlClient
from streamd.store.console_config import ConsoleConfig
from streamd.store.names import check_name


class RuleChoices(Struct, forbid_unknown_fields=True, kw_only=True):
    """These are the keys of `[[notify]]` in the config file."""

    name: Name | None = None
    status: list[Literal["known", "unknown", "unclear"]] = []
    animals: list[Literal["known", "unknown", "unclear"]] = []
    people: Names = []
    objects: Names = []
    object_events: list[Literal["seen", "taken"]] = []
    offline_seconds: float | None = None
    cameras: Names = []
    zones: Names = []
    hours: Names = []
    picture: bool = True


class RuleForm(RuleChoices, kw_only=True):
    """With neither `url` nor `webhook`, a stored rule keeps its address."""

    url: Text | None = None
    webhook: Text | None = None
    version: Version = None


class ShownRule(Struct):
    id: str | None
    """Null for a rule of the config file, which cannot be changed or tested here."""
    service: str | None
    """`webhook`, or the scheme of the Apprise URL."""
    choices: RuleChoices
    version: str


class Notifications:
    def __init__(self, control: ControlClient, editor: ConfigEditor) -> None:
        self._control = control
        self._editor = editor

    @route("GET", "/notifications")
    def list_rules(self) -> list[ShownRule]:
        """The config file's rules, then those that were made here."""
        own = ConsoleConfig.read().rules
        in_force = self._control.plan().config.notify
        from_file = in_force[: max(len(in_force) - len(own), 0)]
        return [*(_shown(None, rule) for rule in from_file), *(_shown(key, rule) for key, rule in own.items())]

    @route("POST", "/notifications")
    def add_rule(self, body: RuleForm) -> None:
        """Add a rule. It is kept in the data folder, not in the config file."""
        rule = _checked(body, None)
        with self._editor.changing() as edits:
            check_rule_count(len(self._control.plan().config.notify) + 1)
            edits.rules[secrets.token_hex(4)] = rule

    @route("PUT", "/notifications/{rule}")
    def change_rule(self, rule: str, body: RuleForm) -> None:
        """Replace a rule that was made here."""
        with self._editor.changing() as edits:
            stored = _stored(rule, edits)
            check_version(body.version, _shown(rule, stored).version)
            edits.rules[rule] = _checked(body, stored)

    @route("DELETE", "/notifications/{rule}")
    def remove_rule(self, rule: str) -> None:
        """Remove a rule that was made here."""
        with self._editor.changing() as edits:
            _stored(rule, edits)
            del edits.rules[rule]

    @route("POST", "/notifications/test")
    def test_new_rule(self, body: RuleForm) -> None:
        """Send a test message to an address without saving it."""
        self._send_test(_checked(body, None))

    @route("POST", "/notifications/{rule}/test")
    def test_rule(self, rule: str) -> None:
        """Send a test message to a stored rule's address."""
        self._send_test(_stored(rule, ConsoleConfig.read()))

    def _send_test(self, rule: NotifyRule) -> None:
        from streamd.notify.checks import send_test  # Apprise takes 30 MB.

        send_test(rule, self._control.plan().config)


def _stored(rule: str, console: ConsoleConfig) -> NotifyRule:
    if rule not in console.rules:
        raise HttpError(404, "that notification has been removed")
    return console.rules[rule]


def _shown(rule_id: str | None, rule: NotifyRule) -> ShownRule:
    choices = RuleChoices(**{key: getattr(rule, key) for key in RuleChoices.__struct_fields__})
    service = "webhook" if rule.webhook else rule.url and rule.url.partition("://")[0]
    return ShownRule(id=rule_id, service=service, choices=choices, version=version_of(choices))


def _checked(form: RuleForm, stored: NotifyRule | None) -> NotifyRule:
    from streamd.notify.destinations import open_destination, reads_template  # Apprise takes 30 MB.

    table = msgspec.to_builtins(form)
    del table["version"]
    for name in (*form.people, *form.objects):
        check_name(name)
    if not (form.url or form.webhook):
        if stored is None:
            raise HttpError(422, "url: say where the messages go")
        table |= {"url": stored.url, "webhook": stored.webhook}
    with without_table_name("notify"):
        rule = read_rule(table, data_dir())
    destination = open_destination(rule)  # This checks the address, and sends nothing.
    if form.url and reads_template(destination):  # It could send the file that holds the cameras' passwords.
        raise HttpError(422, "url: a template is a file on the host, so such a rule belongs in the config file")
    return rule
