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
from streamd.models.rewrites import constant_float_weights

MIN_FACE = 40


def floor(clip):
    while True:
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
