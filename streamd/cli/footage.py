"""Makes the demo's footage from two public-domain portraits that scikit-image and matplotlib ship."""

from pathlib import Path

import av
import cv2
import numpy as np
from matplotlib import cbook
from skimage import data

from streamd.arrays import Image
from streamd.datasets.labelled import read_picture

ENROLLED = "Eileen Collins"
SECONDS = 10
_RATE = 15
_WIDTH = 640
_HEIGHT = 360


def portraits() -> tuple[Image, Image]:
    """Return portraits of Eileen Collins (NASA) and Grace Hopper (US Navy), in BGR."""
    hopper = read_picture(Path(str(cbook.get_sample_data("grace_hopper.jpg", asfileobj=False))))
    return cv2.cvtColor(data.astronaut(), cv2.COLOR_RGB2BGR), hopper


def write_sample(folder: Path) -> tuple[Path, Path]:
    """Write a photo to enrol, and a clip in which that person and then a stranger cross the picture."""
    resident, stranger = portraits()
    photo = folder / "portrait.png"
    clip = folder / "door.mp4"
    cv2.imwrite(str(photo), resident)
    rng = np.random.default_rng(0)
    room = cv2.resize(
        rng.integers(70, 150, (5, 8, 1), np.uint8).repeat(3, 2), (_WIDTH, _HEIGHT), interpolation=cv2.INTER_CUBIC
    )
    visits = [(resident[:320, 90:360], 0.8, 0.5), (stranger[:480, 60:450], 0.4, 3.5)]
    with av.open(clip, "w") as container:
        stream = container.add_stream("libx264", _RATE, {"preset": "ultrafast"})
        stream.codec_context.width = _WIDTH
        stream.codec_context.height = _HEIGHT
        for index in range(SECONDS * _RATE):
            frame: Image = room.copy()
            for picture, zoom, arrival in visits:
                progress = (index / _RATE - arrival) / 3.5
                if 0 <= progress <= 1:
                    middle = np.array(picture.shape[1::-1]) / 2
                    matrix = cv2.getRotationMatrix2D(
                        middle.tolist(), 5 * np.sin(9 * progress), zoom * (0.9 + 0.2 * progress)
                    )
                    matrix[:, 2] += (170 + 320 * progress, 200) - middle
                    cv2.warpAffine(picture, matrix, (_WIDTH, _HEIGHT), frame, borderMode=cv2.BORDER_TRANSPARENT)
            container.mux(stream.encode(av.VideoFrame.from_ndarray(frame, "bgr24")))
        container.mux(stream.encode(None))
    return photo, clip
