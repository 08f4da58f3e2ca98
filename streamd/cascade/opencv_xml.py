"""Reads and writes OpenCV's `traincascade` XML files, and reads the older `haartraining` ones."""

import math
from pathlib import Path
from typing import TypeAlias
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from streamd.cascade.model import Branch, CascadeModel, HaarFeature, HaarTest, LbpTest, Stage, Tree
from streamd.errors import ModelError

LARGEST_FILE = 64 << 20
LARGEST_WINDOW = 256
"""With a longer side, a window's sum of squares would overflow 32 bits."""
LARGEST_TREE = 255

_Node: TypeAlias = tuple[HaarTest | LbpTest, int | float, int | float]
"""A node is a test and its left and right branches. An int is the number of a later node; a float is a vote."""


def read_cascade(path: Path) -> CascadeModel:
    """Read a cascade in either layout, or raise `ModelError` with the reason."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise ValueError(f"larger than {LARGEST_FILE >> 20} MB")
        root = ElementTree.parse(path).getroot()
        cascade = next((child for child in root if child.find("stages") is not None), None)
        if cascade is None:
            raise ValueError("it has no <stages>")
        model = _read_traincascade(cascade) if cascade.find("size") is None else _read_haartraining(cascade)
        if not model.stages or not all(stage.trees for stage in model.stages):
            raise ValueError("it has no stages, or an empty one")
        return model
    except OSError as error:
        raise ModelError(f"{path}: {error.strerror}") from error
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise ModelError(f"{path}: not a usable OpenCV cascade: {error}") from error


def write_cascade(model: CascadeModel, path: Path) -> None:
    """Write a cascade of Haar stumps, which is the only kind that the trainer makes."""
    root = Element("opencv_storage")
    cascade = SubElement(root, "cascade", type_id="opencv-cascade-classifier")
    _add_children(cascade, stageType="BOOST", featureType="HAAR", height=model.height, width=model.width)
    _add_children(SubElement(cascade, "stageParams"), maxWeakCount=max(len(stage.trees) for stage in model.stages))
    _add_children(SubElement(cascade, "featureParams"), maxCatCount=0)
    _add_children(cascade, stageNum=len(model.stages))
    stages = SubElement(cascade, "stages")
    features = SubElement(cascade, "features")
    for stage in model.stages:
        entry = SubElement(stages, "_")
        _add_children(entry, maxWeakCount=len(stage.trees), stageThreshold=stage.threshold)
        trees = SubElement(entry, "weakClassifiers")
        for tree in stage.trees:
            if not isinstance(tree.test, HaarTest) or isinstance(tree.left, Tree) or isinstance(tree.right, Tree):
                raise ValueError("only Haar stumps can be written")
            nodes = f"0 -1 {len(features)} {tree.test.threshold}"
            _add_children(SubElement(trees, "_"), internalNodes=nodes, leafValues=f"{tree.left} {tree.right}")
            feature = SubElement(features, "_")
            rectangles = SubElement(feature, "rects")
            for rectangle in tree.test.feature.rectangles:
                _add_children(rectangles, _=" ".join(map(str, rectangle)) + ".")
            _add_children(feature, tilted=int(tree.test.feature.tilted))
    ElementTree.indent(root, " ")
    path.write_text('<?xml version="1.0"?>\n' + ElementTree.tostring(root, "unicode") + "\n")


def _add_children(parent: Element, **children: object) -> None:
    for tag, value in children.items():
        SubElement(parent, tag).text = str(value)


def _child(parent: Element, tag: str) -> Element:
    child = parent.find(tag)
    if child is None:
        raise ValueError(f"<{tag}> is missing")
    return child


def _numbers(element: Element, count: int | None = None) -> list[float]:
    numbers = [float(word) for word in (element.text or "").split()]
    in_range = all(math.isfinite(number) and abs(number) < 1e30 for number in numbers)
    if count not in (None, len(numbers)) or not in_range:
        raise ValueError(f"<{element.tag}> holds {' '.join((element.text or '').split())[:60]!r}")
    return numbers


def _number(parent: Element, tag: str) -> float:
    return _numbers(_child(parent, tag), 1)[0]


def _integers(numbers: list[float]) -> list[int]:
    if not all(number.is_integer() and -(2**31) <= number < 2**31 for number in numbers):
        raise ValueError(f"expected whole numbers, found {numbers}")
    return [int(number) for number in numbers]


def _window_size(sides: list[float]) -> tuple[int, int]:
    width, height = _integers(sides)
    if not 3 <= min(width, height) <= max(width, height) <= LARGEST_WINDOW:
        raise ValueError(f"its window is {width}×{height}; each side must be from 3 to {LARGEST_WINDOW}")
    return width, height


def _haar_feature(element: Element, width: int, height: int) -> HaarFeature:
    rows = [_integers(_numbers(rectangle, 5)) for rectangle in _child(element, "rects")]
    tilted = element.findtext("tilted", "0").strip() != "0"
    feature = HaarFeature(rectangles=tuple((x, y, w, h, weight) for x, y, w, h, weight in rows), tilted=tilted)
    # A tilted rectangle covers 2 × w × h pixels of up to 255 each, and the kernel sums them in 32 bits.
    largest_value = 2 * 255 * sum(abs(w * h * weight) for _, _, w, h, weight in rows)
    if not 1 <= len(rows) <= 3 or largest_value >= 2**31:
        raise ValueError(f"a feature has too few or too many rectangles, or too much weight: {rows}")
    if not all(0 <= x <= width and 0 <= y <= height for x, y in feature.corners()):
        raise ValueError(f"a feature lies outside the window: {rows}")
    return feature


def _lbp_cell(element: Element, width: int, height: int) -> tuple[int, int, int, int]:
    x, y, w, h = _integers(_numbers(_child(element, "rect"), 4))
    if min(x, y, w, h) < 0 or x + 3 * w > width or y + 3 * h > height:
        raise ValueError(f"a feature lies outside the window: {[x, y, w, h]}")
    return x, y, w, h


def _build_tree(nodes: list[_Node]) -> Tree:
    """Join a list of nodes into a tree whose root is the first node."""
    if not 1 <= len(nodes) <= LARGEST_TREE:
        raise ValueError(f"a tree has {len(nodes)} nodes; the limit is {LARGEST_TREE}")
    built: dict[int, Tree] = {}

    def branch(target: int | float) -> Branch:
        if isinstance(target, float):
            return target
        if target not in built:
            raise ValueError("a tree's nodes do not form a tree")
        return built.pop(target)

    for index, (test, left, right) in reversed(list(enumerate(nodes))):
        built[index] = Tree(test=test, left=branch(left), right=branch(right))
    return built[0]


def _read_traincascade(cascade: Element) -> CascadeModel:
    kind = (_child(cascade, "featureType").text or "").strip()
    if kind not in ("HAAR", "LBP"):
        raise ValueError(f"its features are {kind!r}, not HAAR or LBP")
    width, height = _window_size([_number(cascade, "width"), _number(cascade, "height")])
    read_feature = _lbp_cell if kind == "LBP" else _haar_feature
    features = [read_feature(element, width, height) for element in _child(cascade, "features")]
    node_length = 11 if kind == "LBP" else 4

    def tree(element: Element) -> Tree:
        numbers = _numbers(_child(element, "internalNodes"))
        votes = _numbers(_child(element, "leafValues"))
        if len(numbers) % node_length:
            raise ValueError("a tree's node is incomplete")
        nodes: list[_Node] = []
        for at in range(0, len(numbers), node_length):
            *targets, index = _integers(numbers[at : at + 3])
            if not 0 <= index < len(features) or -min(targets) >= len(votes):
                raise ValueError("a tree names a feature or a vote that is missing")
            feature = features[index]
            parameters = numbers[at + 3 : at + node_length]
            test: HaarTest | LbpTest
            if isinstance(feature, HaarFeature):
                test = HaarTest(feature=feature, threshold=parameters[0])
            else:
                test = LbpTest(cell=feature, patterns=tuple(_integers(parameters)))
            left, right = (target if target > 0 else votes[-target] for target in targets)
            nodes.append((test, left, right))
        return _build_tree(nodes)

    def stage(element: Element) -> Stage:
        trees = tuple(map(tree, _child(element, "weakClassifiers")))
        return Stage(trees=trees, threshold=_number(element, "stageThreshold"))

    stages = tuple(map(stage, _child(cascade, "stages")))
    return CascadeModel(width=width, height=height, stages=stages, is_lbp=kind == "LBP")


def _read_haartraining(cascade: Element) -> CascadeModel:
    width, height = _window_size(_numbers(_child(cascade, "size"), 2))

    def target(node: Element, side: str) -> int | float:
        if node.find(f"{side}_val") is not None:
            return _number(node, f"{side}_val")
        return _integers([_number(node, f"{side}_node")])[0]

    def test(node: Element) -> HaarTest:
        feature = _haar_feature(_child(node, "feature"), width, height)
        return HaarTest(feature=feature, threshold=_number(node, "threshold"))

    def tree(element: Element) -> Tree:
        return _build_tree([(test(node), target(node, "left"), target(node, "right")) for node in element])

    def stage(element: Element) -> Stage:
        return Stage(trees=tuple(map(tree, _child(element, "trees"))), threshold=_number(element, "stage_threshold"))

    stages = _child(cascade, "stages")
    if any(element.findtext("next", "-1").strip() != "-1" for element in stages):
        raise ValueError("its stages branch, which OpenCV itself no longer supports")
    return CascadeModel(width=width, height=height, stages=tuple(map(stage, stages)))
