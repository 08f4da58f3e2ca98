"""Which events become messages, and what becomes of those. The time is given."""

import time

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from streamd.config.schema import NotifyRule
from streamd.notify.chooser import Chooser
from streamd.notify.destinations import SendError
from streamd.notify.outbox import MOST_WAITING, STALE_AFTER, Outbox
from streamd.notify.rules import Rule
from streamd.notify.state import State

NOON = time.mktime((2030, 1, 15, 12, 0, 0, 0, 0, -1))
GAP = 120


def rule(destination="phone", **settings):
    """People's and objects' ids are their names."""
    people, objects = ({name: [name] for name in settings.get(key, [])} for key in ("people", "objects"))
    return Rule(NotifyRule(**settings), "rule", destination, people, objects)


class Sender:
    def __init__(self, *rules):
        self.rules = rules
        self.now = NOON
        self.boot = "a"
        self.state = State()
        self.restart()

    def restart(self):
        self.state = msgspec.json.decode(msgspec.json.encode(self.state), type=State)
        self.outbox = Outbox(self.state.pending)
        self.chooser = Chooser(self.state.notified, self.outbox, GAP)
        self.chooser.set_rules(self.rules)

    def restart_hub(self, seconds):
        self.boot += "a"
        self.chooser.begin_boot(self.boot, self.now)
        self.now += seconds

    def visit(self, visit="1", kind="update", person=None, of="person", **fields):
        event = {"type": f"visit.{kind}", "boot": self.boot, "time": self.now, "started": self.now, "visit": visit}
        event |= {"status": "known" if person else "unknown", "person": person, "reason": None, "duration": 0}
        self.chooser.observe(event | {"cameras": ["door"], "zones": [], "in_view": True, "kind": of} | fields, self.now)

    def parcel(self, track, cause=None, **fields):
        event = {"type": "track.end" if cause else "track.start", "boot": self.boot, "time": self.now, "track": track}
        event |= {"kind": "object", "object": "Parcel", "camera": "door", "zones": [], "cause": cause}
        self.chooser.observe(event | fields, self.now)

    def camera(self, is_online, after=0):
        self.now += after
        self.chooser.observe_cameras({"door": is_online}, {} if is_online else {"door": "refused"}, self.now)

    def sent(self, field="id", error=None):
        attempts = []
        while due := self.outbox.take_due(self.now):
            for pending in due:
                attempts.append(getattr(pending.message, field, pending.destination))
                self.outbox.finish(pending, error, self.now)
        return attempts


@pytest.mark.parametrize(
    ("settings", "chosen"),
    [
        ({}, "ada bob stranger hidden"),
        ({"status": ["unknown", "unclear"]}, "stranger hidden"),
        ({"people": ["Ada"]}, "ada"),
        ({"people": ["Ada"], "status": ["known"]}, "ada"),
        ({"people": ["Ada"], "status": ["unknown"]}, "ada stranger"),
        ({"cameras": ["yard"]}, "bob"),
        ({"zones": ["mat"]}, "stranger"),
        ({"hours": ["22:00-06:00"]}, ""),
        ({"hours": ["22:00-06:00", "11-13"]}, "ada bob stranger hidden"),
        ({"objects": ["Parcel"]}, ""),
        ({"offline_seconds": 5}, ""),
        ({"people": ["Ada", "Rex"]}, "ada rex"),
        ({"animals": ["unknown"]}, "stray"),
    ],
)
def test_a_rule_chooses_among_visits(settings, chosen):
    sender = Sender(rule(**settings))
    sender.visit("ada", person="Ada")
    sender.visit("bob", person="Bob", cameras=["door", "yard"])
    sender.visit("stranger", zones=["mat"])
    sender.visit("hidden", status="unclear")
    sender.visit("rex", person="Rex", of="animal")
    sender.visit("stray", of="animal")
    assert sender.sent("visit") == chosen.split()


@given(st.lists(st.sampled_from(["1", "2", "restart", "send", "fail"]), max_size=30))
def test_each_destination_gets_one_message_a_visit_whatever_happens(steps):
    sender = Sender(rule(), rule(status=["unknown"]), rule("mail"))
    sent = []
    for step in steps:
        sender.now += 20
        if step == "restart":
            sender.restart()
        elif step == "send":
            sent += sender.sent("visit")
        elif step == "fail":
            sender.sent(error=SendError("down"))
        else:
            sender.visit(step)
    sender.now += 60
    assert sorted(sent + sender.sent("visit")) == sorted([*set(steps) & {"1", "2"}] * 2)


def test_a_visit_counts_when_it_enters_the_zone_or_the_hours_later():
    sender = Sender(rule(zones=["mat"]), rule("mail", hours=["12:30-13:00"]))
    sender.visit("1", "start")
    sender.visit("left", "start")
    assert sender.sent() == []
    sender.now += 1801
    sender.visit("1", zones=["mat"], started=NOON)
    sender.visit("left", "end", started=NOON, duration=1790, in_view=False)
    assert sender.sent("visit") == ["1", "1"]


@pytest.mark.parametrize(("part_sent", "whole_first"), [(True, False), (False, False), (False, True)])
def test_a_merged_visit_gives_one_message(part_sent, whole_first):
    sender = Sender(rule())
    if whole_first:
        sender.visit("whole", "start", person="Ada")
    sender.visit("part", "start", status="unclear")
    sent = sender.sent("status") if part_sent else []
    sender.visit("part", "end", merged_into="whole")
    sender.visit("whole", person="Ada")
    assert sent + sender.sent("status") == ["unclear" if part_sent else "known"]


def test_a_waiting_message_about_a_stranger_is_corrected_when_they_get_a_name():
    sender = Sender(rule(status=["unknown"]), rule("mail"))
    sender.visit()
    sender.sent(error=SendError("down"))
    sender.now += 5
    sender.visit(person="Ada")
    assert sender.sent("person") == ["Ada"]


@pytest.mark.parametrize(("down_for", "again"), [(20, []), (GAP + 1, ["visit/2"])])
def test_a_resident_who_stays_through_a_restart_is_not_announced_again(down_for, again):
    sender = Sender(rule())
    sender.visit("1", "start", person="Ada")
    assert sender.sent() == ["visit/1"]
    sender.now += 3000
    sender.restart_hub(down_for)
    sender.visit("1", "end", person="Ada", started=NOON)
    sender.visit("2", "start", person="Ada")
    assert sender.sent() == again
    sender.visit("2", "end", person="Ada")
    sender.visit("3", "start", person="Ada")
    assert sender.sent() == ["visit/3"]


def test_nothing_stale_is_sent_after_a_long_stop():
    sender = Sender(rule(), rule(objects=["Parcel"]))
    sender.visit("waiting")
    sender.restart_hub(STALE_AFTER + 1)
    sender.restart()
    sender.visit("replayed", time=NOON)
    sender.visit("interrupted", "end", started=NOON)
    sender.parcel("1", "taken", time=NOON)
    assert sender.sent() == []
    assert sender.outbox.counts == {"dropped": 1}


def test_retries_slow_down_and_end():
    sender = Sender(rule())
    sender.visit()
    attempts = []
    for second in range(2000):
        sender.now = NOON + second
        attempts += [second] * len(sender.sent(error=SendError("down")))
    assert attempts[:8] == [0, 1, 3, 7, 15, 31, 63, 123] and attempts[-1] <= STALE_AFTER
    assert sender.outbox.counts == {"failed": len(attempts), "dropped": 1}
    assert sender.outbox.failures == {"phone": "down"}

    sender.visit("refused")
    assert len(sender.sent(error=SendError("401", is_final=True))) == 1
    sender.now += 100
    sender.visit("next")
    assert (sender.sent("visit"), sender.outbox.failures) == (["next"], {})


def test_a_message_that_is_cancelled_at_the_last_moment_does_not_silence_its_destination():
    sender = Sender(rule())
    sender.visit("of someone who has since been removed")
    (taken,) = sender.outbox.take_due(sender.now)
    sender.outbox.cancel(taken)
    sender.visit("next")
    assert sender.sent("visit") == ["next"]


def test_a_stuck_destination_holds_up_no_other_and_its_queue_is_bounded():
    sender = Sender(rule("stuck"))
    sender.visit("first")
    sender.outbox.take_due(sender.now)
    sender.chooser.rules = [rule("stuck"), rule()]
    for number in range(2 * MOST_WAITING):
        sender.visit(str(number))
        assert sender.sent("destination") == ["phone"]
    assert len(sender.state.pending) == MOST_WAITING + 1


def test_an_object_is_seen_once_until_it_is_taken():
    sender = Sender(rule(objects=["Parcel"]), rule("mail", object_events=["taken"]), rule("other", objects=["Tin"]))
    sender.parcel("1")
    sender.parcel("1", "hidden")
    sender.parcel("2")
    sender.restart_hub(30)
    sender.parcel("3")
    assert sender.sent() == ["seen/1"]
    sender.parcel("3", "taken")
    sender.parcel("3", "taken")
    assert sender.sent() == ["taken/3", "taken/3"]
    sender.parcel("4")
    assert sender.sent() == ["seen/4"]


def test_an_object_counts_when_it_is_moved_into_the_zone():
    sender = Sender(rule(objects=["Parcel"], zones=["mat"]))
    sender.parcel("1")
    assert sender.sent() == []
    for _ in range(2):
        sender.parcel("1", type="detections", objects=[{"track": "1", "object": "Parcel", "zones": ["mat"]}])
    assert sender.sent() == ["seen/1"]


def test_a_camera_that_stays_offline_is_reported_once_and_so_is_its_return():
    sender = Sender(rule(offline_seconds=3600), rule("mail"))
    for is_online, after in [(False, 0), (False, 3599), (True, 0), (False, 1), (False, 3599)]:
        sender.camera(is_online, after)
    assert sender.sent() == []
    sender.camera(False, 1)
    assert sender.sent("reason") == ["refused"]
    sender.restart()
    sender.camera(False)
    sender.camera(False, 4000)
    sender.camera(True)
    sender.camera(True)
    assert sender.sent("type") == ["camera.online"]


def test_what_has_ended_is_forgotten():
    sender = Sender(rule())
    sender.visit("open")
    sender.visit("over", "end")
    sender.chooser.forget_old(NOON + 86_400)
    assert list(sender.state.notified) == ["visit/open"]


def test_a_waiting_message_has_a_picture_only_while_a_rule_that_chooses_it_allows_one():
    sender = Sender(rule(status=["unknown"]), rule(status=["known"], picture=False))
    sender.visit()
    assert [pending.has_picture for pending in sender.state.pending] == [True]
    sender.visit(person="Ada")
    assert [pending.has_picture for pending in sender.state.pending] == [False]

    sender.visit("2")
    sender.rules = [rule(picture=False)]
    sender.restart()
    assert [pending.has_picture for pending in sender.state.pending] == [False, False]
