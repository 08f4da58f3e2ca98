"""Faces in profile: one Haar cascade on the picture and on its mirror image.

A profile has little inner pattern, and the cascade by itself would start many false tracks. So the
refiner, which looks at each box anyway for its landmarks, may refuse it.
"""

import numpy as np

from streamd.arrays import Array, Image
from streamd.cascade.grouping import strongest
from streamd.counts import Funnel
from streamd.faces.detectors.cascades import CascadeDetector
from streamd.faces.face import Face
from streamd.faces.verifiers.convnet import square_at
from streamd.geometry import centre_of

PROFILE_FILE = "profile.xml"
_FORWARD, _FACE_PER_WINDOW = 0.16, 0.8
"""A window holds the ear too, so the face lies in its front part. Measured on the training heads."""
_SAME_FACE, _PART_OF_FACE = 0.3, 0.7


class ProfileDetector(CascadeDetector):
    _HUMAN = 0.95

    def find(self, image: Image, min_face: float, least_score: float, expected: Array) -> tuple[list[Face], Funnel]:
        proposed, funnel = super().find(image, min_face, least_score, expected)
        faces = [face for face in proposed if face.landmarks]
        funnel.reject("refiner", len(proposed) - len(faces))
        return faces, funnel

    def _boxes(self, gray: Image, min_face: float, least_score: float) -> tuple[list[Face], Funnel]:
        faces, funnel = [], Funnel()
        for mirrored in (False, True):
            heads, counts = super()._boxes(
                gray[:, ::-1] if mirrored else gray, min_face / _FACE_PER_WINDOW, least_score
            )
            funnel.add(counts)
            for head in heads:
                (x, y), side = centre_of(head.box), head.box[2]
                x = gray.shape[1] - x + _FORWARD * side if mirrored else x - _FORWARD * side
                faces.append(Face(square_at((x, y), _FACE_PER_WINDOW * side), head.score))
        boxes, scores = np.reshape([face.box for face in faces], (-1, 4)), np.array([face.score for face in faces])
        kept = strongest(boxes, scores, _SAME_FACE, _PART_OF_FACE)
        funnel.reject("grouping", len(faces) - len(kept))
        return [faces[index] for index in kept], funnel
