"""Windows that are cut by the kernel, against OpenCV's warp."""

import cv2
import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from streamd.cascade.resampling import cut_windows
from streamd.faces.alignment import warp

NOISE = cv2.blur(np.random.default_rng(0).integers(256, size=(90, 120), dtype=np.uint8), (2, 2))


@given(
    x=st.floats(-150, 150),
    y=st.floats(-150, 150),
    size=st.sampled_from([3.0, 17.3, 24.0, 50.5, 110.1, 333.0]),
    side=st.sampled_from([20, 24, 40]),
    picture=st.sampled_from([NOISE, NOISE[5:40, ::-1], NOISE[:1, :1]]),
)
def test_a_window_is_what_a_warp_gives(x, y, size, side, picture):
    zoom = side / size
    expected = warp(np.ascontiguousarray(picture), np.array([[zoom, 0, -x * zoom], [0, zoom, -y * zoom]]), side)
    (window,) = cut_windows(picture, np.array([[x, y, size, size]]), side)
    assert np.abs(window.astype(int) - expected).max() <= 2
