"""An animal's verdicts, with views that are just matches."""

from streamd.faces.matching import BELOW_THRESHOLD, Match
from streamd.tracking.pet_identity import PetIdentity
from streamd.tracking.votes import View

REX = Match(None, person="pet-rex", photo=1, similarity=0.8, threshold=0.6)
BO = Match(None, person="pet-bo", photo=2, similarity=0.8, threshold=0.6)
NEITHER = Match(BELOW_THRESHOLD, person="pet-rex", photo=1, similarity=0.2, threshold=0.6)


def show(identity, match, seconds, since=0):
    """Offer five views a second. Return how many were embedded, and the newcomer if there is one."""
    count = 0
    for now in (since + step / 5 for step in range(5 * seconds)):
        if identity.wants_view(now):
            identity.asked(now)
            count += 1
            view = View(
                time=now,
                appearance=None,
                quality=1,
                usable=True,
                embedding=None,
                match=match,
                thresholds=None,
                gallery_version=1,
            )
            if newcomer := identity.add(view):
                return count, newcomer
    return count, None


def test_a_pet_costs_two_views_and_another_animal_at_most_ten():
    pet = PetIdentity(1)
    other = PetIdentity(1)
    assert (show(pet, REX, 600), pet.named) == ((2, None), REX)
    assert show(other, NEITHER, 600) == (10, None)
    assert other.verdict(None, False, False)[0] == "unknown"


def test_after_a_crossing_a_name_is_confirmed_or_the_track_is_handed_over():
    identity = PetIdentity(1)
    show(identity, REX, 5)
    identity.doubt()
    assert show(identity, REX, 5, since=5) == (1, None) and not identity.is_doubted
    identity.doubt()
    _, newcomer = show(identity, BO, 5, since=10)
    assert (identity.named, newcomer.named) == (REX, BO)


def test_a_name_that_is_marked_as_wrong_does_not_come_back():
    identity = PetIdentity(1)
    show(identity, REX, 5)
    identity.revise(lambda match: True, {"pet-rex"}, 2)
    show(identity, REX, 60, since=5)
    assert identity.named is None


def test_an_animal_that_is_enrolled_in_view_is_named():
    identity = PetIdentity(1)
    show(identity, NEITHER, 600)
    identity.revise(lambda match: True, set(), 2)
    show(identity, BO, 5, since=600)
    assert identity.named == BO
