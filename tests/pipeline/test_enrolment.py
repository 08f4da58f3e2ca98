import pytest

from streamd.faces.face import Face
from streamd.pipeline.enrolment import clear_subject


@pytest.mark.parametrize(("score", "is_taken"), [(0.991, False), (0.9996, True), (0.99995, True)])
def test_the_largest_face_is_not_the_subject_if_a_small_one_is_more_surely_a_face(score, is_taken):
    large = Face((200, 300, 200, 200), score)
    small = Face((260, 60, 80, 80), 0.9995 if score < 0.9999 else 0.99999)
    assert clear_subject([large, small], 600, 600, sure=0.9999) == (large if is_taken else None)


def test_a_central_print_is_not_the_subject_beside_a_surer_face_that_the_edge_cuts():
    printed = Face((200, 200, 200, 200), 0.995)
    wearer = Face((220, -70, 160, 160), 0.99999)
    assert clear_subject([printed, wearer], 600, 600, sure=0.9999) is None
