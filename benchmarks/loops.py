"""The loops that people would write instead. Each is a generator that takes one step a frame."""

import tempfile
from itertools import count

import av
import cv2
import numpy as np
import onnx

from streamd.faces.alignment import align
from streamd.faces.detectors.yunet import YuNet
from streamd.faces.recognizers.network import NetworkRecognizer
from streamd.geometry import overlaps
from streamd.models.folder import require
from streamd.models.network import Network
from streamd.models.rewrites import constant_float_weights

MIN_FACE = 40
_CELL = 8
_CHANGE = 12
"""The gated loop's thumbnail has one pixel for so many, which has changed if it differs by so many grey levels."""


def floor(clip, repeats=True):
    for _ in count() if repeats else range(1):
        with av.open(clip) as container:
            container.streams.video[0].codec_context.thread_count = 1
            yield from container.decode(video=0)


def tuned(clip):
    """PyAV; YuNet in onnxruntime at the size where the smallest face is 20 px; SFace once a second a face.

    It yields each frame's boxes.
    """
    yunet, sface, shrink = YuNet(require("yunet")), NetworkRecognizer(require("sface"), False), MIN_FACE / 20
    with av.open(clip) as container:
        rate = float(container.streams.video[0].average_rate)
    boxes, embedded = np.empty((0, 4)), []
    for index, frame in zip(count(), floor(clip)):
        small = frame.to_ndarray(
            width=round(frame.width / shrink), height=round(frame.height / shrink), format="bgr24", threads=1
        )
        faces, full, times = yunet.detect(small), None, []
        for face in faces:
            earlier = overlaps(np.array(face.box), boxes)[0]
            times.append(embedded[earlier.argmax()] if earlier.max(initial=0) > 0.3 else -np.inf)
            if index / rate - times[-1] >= 1:
                full = frame.to_ndarray(format="bgr24", threads=1) if full is None else full
                sface.embed(align(full, np.array(face.landmarks) * shrink)[None])
                times[-1] = index / rate
        boxes, embedded = np.array([face.box for face in faces]), times
        yield boxes.reshape(-1, 4) * shrink


def gated(clip, bodies=False, min_face=MIN_FACE, repeats=True):
    """The loop to beat, and about what Frigate does. PyAV decodes every frame. Five times a second a thumbnail is
    compared with the last. On the box around the change run YuNet, scaled so that the smallest face is 20 px, and with
    `bodies` FastestDet. SFace in onnxruntime runs six times a person.

    It yields each frame's face boxes and embeddings, which are empty for a frame that was not looked at.
    """
    yunet = YuNet(require("yunet"))
    sface = NetworkRecognizer(require("sface"), False)
    body_network = Network(require("fastestdet")) if bodies else None
    with av.open(clip) as container:
        rate = float(container.streams.video[0].average_rate)
    nothing = np.empty((0, 4)), []
    thumbnail = None
    people = []  # Each is a box, when it was last seen, and how often it was embedded.
    looks = 0
    for index, frame in enumerate(floor(clip, repeats)):
        now = index / rate
        if now < looks / 5:
            yield nothing
            continue
        looks += 1
        plane = frame.planes[0]
        luma = np.ndarray((frame.height, frame.width), np.uint8, memoryview(plane), strides=(plane.line_size, 1))
        earlier = thumbnail
        thumbnail = cv2.blur(cv2.resize(luma, (frame.width // _CELL, frame.height // _CELL)), (3, 3))
        changed = np.ones_like(thumbnail) if earlier is None else cv2.absdiff(thumbnail, earlier) > _CHANGE
        x, y, width, height = (_CELL * side for side in cv2.boundingRect(changed.view(np.uint8)))
        if not width:
            yield nothing
            continue
        corner = np.maximum((x - min_face, y - min_face), 0)
        picture = frame.to_ndarray(format="bgr24", threads=1)
        region = picture[corner[1] : y + height + min_face, corner[0] : x + width + min_face]
        if body_network:
            body_network(cv2.dnn.blobFromImage(region, 1 / 255, (352, 352)))
        faces = yunet.detect(region, shrink=min_face / 20)
        boxes = np.array([face.moved(*corner).box for face in faces]).reshape(-1, 4)
        people = [person for person in people if now - person[1] <= 2]
        embeddings = []
        for face, box in zip(faces, boxes, strict=True):
            person = next((person for person in people if overlaps(box, person[0])[0, 0] > 0.1), None)
            if person is None:
                people.append(person := [box, now, 0])
            person[:2] = box, now
            if person[2] < 6:
                person[2] += 1
                embeddings.append(sface.embed(align(picture, np.array(face.landmarks) + corner)[None])[0])
        yield boxes, embeddings


def stock(clip):
    """cv2.VideoCapture, FaceDetectorYN at full size, SFace on every face."""
    model = onnx.load(require("sface"))
    constant_float_weights(model)
    with tempfile.NamedTemporaryFile(suffix=".onnx") as file:
        onnx.save(model, file.name)
        sface = cv2.FaceRecognizerSF.create(file.name, "")
    yunet = cv2.FaceDetectorYN.create(str(require("yunet")), "", (320, 320))
    while True:
        capture = cv2.VideoCapture(str(clip), cv2.CAP_FFMPEG, [cv2.CAP_PROP_N_THREADS, 1])
        while (frame := capture.read()[1]) is not None:
            yunet.setInputSize(frame.shape[1::-1])
            faces = yunet.detect(frame)[1]
            for face in () if faces is None else faces:
                sface.feature(sface.alignCrop(frame, face))
            yield
