"""The detector `profile` finds faces from the side, with one Haar cascade on the picture and its mirror image.

A profile has little inner pattern, so the cascade alone would start many false tracks. The refiner looks at each
box anyway to place its landmarks, and may reject it.
"""

import numpy as np

from streamd.arrays import Array, Image
from streamd.cascade.grouping import strongest
from streamd.counts import Funnel
from streamd.faces.detectors.cascades import CascadeDetector
from streamd.faces.face import Face
from streamd.faces.verifiers.convnet import square_at
from streamd.geometry import centre_of
from streamd.models.folder import own_or_shipped

PROFILE_FILE = "profile.xml"
_FORWARD_SHIFT = 0.16
_FACE_PER_WINDOW = 0.8
"""A window holds the ear too, so the face lies in its front part. Both were measured on the training heads."""
_SAME_FACE = 0.3
_PART_OF_FACE = 0.7


class ProfileDetector(CascadeDetector):
    _LEAST_LANDMARK_SCORE = 0.99

    def find(self, image: Image, min_face: float, least_score: float, expected: Array) -> tuple[list[Face], Funnel]:
        proposed, funnel = super().find(image, min_face, least_score, expected)
        faces = [face for face in proposed if face.landmarks]
        funnel.reject("refiner", len(proposed) - len(faces))
        return faces, funnel

    def _boxes(self, gray: Image, min_face: float, least_score: float) -> tuple[list[Face], Funnel]:
        faces = []
        funnel = Funnel()
        for mirrored in (False, True):
            picture = gray[:, ::-1] if mirrored else gray
            heads, counts = super()._boxes(picture, min_face / _FACE_PER_WINDOW, least_score)
            funnel.add(counts)
            for head in heads:
                x, y = centre_of(head.box)
                side = head.box[2]
                x = gray.shape[1] - x + _FORWARD_SHIFT * side if mirrored else x - _FORWARD_SHIFT * side
                faces.append(Face(box=square_at((x, y), _FACE_PER_WINDOW * side), score=head.score))
        boxes = np.reshape([face.box for face in faces], (-1, 4))
        scores = np.array([face.score for face in faces])
        kept = strongest(boxes, scores, _SAME_FACE, _PART_OF_FACE)
        funnel.reject("grouping", len(faces) - len(kept))
        return [faces[index] for index in kept], funnel


def load(name: str) -> ProfileDetector:
    return ProfileDetector(own_or_shipped(PROFILE_FILE))
