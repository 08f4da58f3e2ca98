from harness.chaos import FAULTS, Chaos
from harness.support import FASTESTDET, of_type, shared, streamd


def test_a_minute_of_chaos(tmp_path):
    streamd("models", "add", shared(FASTESTDET))
    streamd("people", "add", "Ada", shared("data/nrc_iit/04-1.mp4"))
    outcome = Chaos(tmp_path, shared("data/nrc_iit/04-2.mp4"), cameras=8).run(60, warm_up=2, least_faults=len(FAULTS))
    assert outcome.faults.keys() == set(FAULTS)
    assert not outcome.not_ended_once("track") and not outcome.backwards
    assert of_type(outcome.journal, "visit.start") and not outcome.not_ended_once("visit")
    assert outcome.followed == outcome.journal
    assert {event.get("name") for event in outcome.journal} == {None, "Ada"}
    (_, warm), (_, last) = outcome.footprints
    assert last <= 1.05 * warm
    assert "Traceback" not in outcome.log and "dropped a message" not in outcome.log
