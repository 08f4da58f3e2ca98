"""The cascades in plain NumPy: pixel sums with no integral image, and no vectors."""

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from streamd.cascade.model import HaarTest, Tree


def haar_mask(feature, width, height):
    y, x = np.indices((height, width))
    mask = np.zeros((height, width), np.int64)
    for left, top, w, h, weight in feature.rectangles:
        if feature.tilted:
            along, across = (y - top) + (x - left) + 1, (y - top) - (x - left) - 1
            mask += weight * ((along >= 0) & (along < 2 * w) & (across >= 0) & (across < 2 * h))
        else:
            mask[top : top + h, left : left + w] += weight
    return mask


def goes_left(test, windows, gains):
    if isinstance(test, HaarTest):
        sums = np.tensordot(windows, haar_mask(test.feature, *windows.shape[:1:-1]), 2)
        return sums.astype(np.float32) * gains < np.float32(test.threshold)
    x, y, w, h = test.cell
    ring = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (1, 1)]
    *cells, centre = (windows[..., y + j * h : y + j * h + h, x + i * w : x + i * w + w].sum((2, 3)) for i, j in ring)
    pattern = sum((cell >= centre) << (7 - bit) for bit, cell in enumerate(cells))
    return np.array(test.patterns)[pattern >> 5] >> (pattern & 31) & 1 == 1


def vote(branch, windows, gains):
    if not isinstance(branch, Tree):
        return branch
    left, right = vote(branch.left, windows, gains), vote(branch.right, windows, gains)
    return np.where(goes_left(branch.test, windows, gains), left, right)


def scan(model, gray, factor):
    """Accepted boxes, and rejections by stage."""
    boxes, rejections = [], np.zeros(len(model.stages), int)
    height, width = gray.shape
    stripes, exact = -(-(width + 1 - model.width) // 32), 1.0
    while round(model.width * exact) <= width and round(model.height * exact) <= height:
        scale, exact = np.float32(exact), exact * factor
        size = round(np.float32(width) / scale), round(np.float32(height) / scale)
        if size[0] < model.width or size[1] < model.height:
            continue
        level = cv2.resize(np.ascontiguousarray(gray), size, interpolation=cv2.INTER_LINEAR_EXACT).astype(np.int64)
        step = 1 if scale >= 2 else 2
        windows = sliding_window_view(level, (model.height, model.width))
        windows = windows[::step, ::step][: max(-(-(len(windows) // step) // stripes), 1) * stripes]
        inner, area = windows[..., 1:-1, 1:-1], (model.width - 2) * (model.height - 2)
        spread = area * np.square(inner).sum((2, 3)) - np.square(inner.sum((2, 3)))
        gains = (1 / np.sqrt(np.maximum(spread, 1e-9))).astype(np.float32)
        alive = np.full(gains.shape, True) if model.is_lbp else area * gains.astype(float) < 0.1
        entering = alive.size
        for number, stage in enumerate(model.stages):
            passes = sum(vote(tree, windows, gains) for tree in stage.trees) >= stage.threshold - 1e-5
            if number == 0:
                for x in range(1, alive.shape[1]):
                    alive[:, x] &= ~(alive[:, x - 1] & ~passes[:, x - 1])
            alive &= passes
            rejections[number] += entering - alive.sum()
            entering = alive.sum()
        for y, x in np.argwhere(alive) * step:
            x, y, w, h = (round(np.float32(v) * scale) for v in (x, y, model.width, model.height))
            boxes.append((x, y, min(w, width - x), min(h, height - y)))
    return sorted(boxes), rejections


def fern_planes(image, border):
    even = image[: image.shape[0] // 2 * 2, : image.shape[1] // 2 * 2]
    padded = np.pad(image, 2 * border, "edge")[: even.shape[0] + 4 * border, : even.shape[1] + 4 * border].astype(int)
    padded[:, -2 * border :] = padded[:, [-1]]
    a, b, c, d = padded[::2, ::2], padded[::2, 1::2], padded[1::2, ::2], padded[1::2, 1::2]

    def mean(p, q):
        return (p + q + 1) // 2

    def at(plane, down, across):
        return np.roll(plane, (-down, -across), (0, 1))

    def coarser(p):
        return mean(mean(p, at(p, 0, 1)), mean(at(p, 1, 0), at(p, 1, 1)))

    box = mean(mean(a, b), mean(c, d))
    across = mean(abs(a - at(a, 0, 1)), abs(c - at(c, 0, 1)))
    down = mean(abs(a - at(a, 1, 0)), abs(b - at(b, 1, 0)))
    falling, rising = abs(box - at(box, 1, 1)), abs(at(box, 0, 1) - at(box, 1, 0))
    gradients = [across, down, coarser(across), coarser(down), falling, rising, coarser(falling), coarser(rising)]
    return np.array([a, b, c, d, box, coarser(box), *gradients])


def fern_scan(cascade, image, border):
    """The scores of one level's accepted windows in row order, and rejections by stage."""
    windows = sliding_window_view(fern_planes(image, border), (12, 12), (1, 2))
    sides = [windows[plane, :, :, row, column] for plane, row, column in cascade.probes.T]
    scores, passes, first = 0, [], 0
    for end, threshold in zip(cascade.stage_ends, cascade.thresholds, strict=True):
        for fern in range(first, end):
            leaf = sum((sides[8 * fern + 2 * i] >= sides[8 * fern + 2 * i + 1]) << (3 - i) for i in range(4))
            scores = scores + cascade.tables[fern].astype(int)[leaf]
        passes.append(scores >= threshold)
        first = end
    alive = np.logical_and.accumulate(passes)
    if cascade.gate >= 0 and len(scores) >= 16:
        promising = np.pad(alive[cascade.gate], ((1, 1), (0, 0)))
        alive[:, 1::2] &= (promising[:-2] | promising[2:])[1::2]
    return scores[alive[-1]], -np.diff(alive.sum((1, 2)), prepend=scores.size)
