"""Specific objects, beside a plain OpenCV loop: `python -m benchmarks.objects [PART…]`."""

from collections import defaultdict
from functools import cache
from itertools import count

import cv2
import numpy as np
import platformdirs

from benchmarks.common import DATA, cpu, run
from harness.scenes import bent, degrees_between, label, orbit, paste, photographed, placement
from streamd.counts import Funnel
from streamd.errors import ObjectEnrolmentError
from streamd.objects.building import build_model
from streamd.objects.candidate import area_of
from streamd.objects.descriptors import scales_of
from streamd.objects.found import FoundObject
from streamd.objects.keypoints import find_features
from streamd.objects.model import DETECTORS, RECIPE, ObjectModel
from streamd.objects.pictures import corners_of, grey, mapped, size_of, warped
from streamd.objects.recognizer import Methods, ObjectRecognizer
from streamd.objects.solid.factorisation import euclidean_upgrade, nearest_rotations

# Model-labelled: each box's picture in shelves/models, and its centre.
SHELVES = {
    "m1": [(24, 180, 230), (24, 540, 230), (26, 900, 230), (25, 1235, 240)],
    "m2": [(0, 175, 300), (11, 515, 285), (1, 850, 290), (1, 1175, 290)],
    "m3": [(26, 195, 235), (25, 555, 235), (25, 890, 235), (19, 1225, 195)],
    "m4": [(24, 135, 175), (24, 430, 175), (26, 728, 175), (25, 1000, 178), (25, 1255, 178)],
    "m5": [(25, 235, 230), (25, 565, 230), (19, 905, 190), (11, 168, 745), (1, 505, 755), (1, 835, 755)],
}
# Model-labelled: the covers that lie under or beside a photo's own in photo_b, of those that either side named.
NEIGHBOURS = {
    **{1: [2], 2: [3], 3: [4, 5], 4: [5, 7], 5: [7], 7: [8], 8: [9], 15: [16], 16: [17], 17: [18]},
    **{22: [23, 24], 23: [24], 24: [25], 25: [26], 26: [28], 28: [29], 37: [38], 48: [49, 50], 49: [50]},
}


class PlainLoop:
    """SIFT, one FLANN index, the ratio test and `findHomography`, with the settings of OpenCV's tutorial."""

    def __init__(self, pictures):
        """Pairs of a name and a picture."""
        self.sift, self.pictures = cv2.SIFT.create(), list(pictures)
        self.keypoints, descriptors = zip(*(self.describe(picture) for _, picture in self.pictures), strict=True)
        self.matcher = cv2.FlannBasedMatcher({"algorithm": 1, "trees": 5}, {"checks": 50})
        self.matcher.add(list(descriptors))
        self.matcher.train()

    def describe(self, picture):
        return self.sift.detectAndCompute(grey(picture), None)

    def find(self, picture):
        keypoints, descriptors = self.describe(picture)
        votes, found = defaultdict(list), []
        for best, second in self.matcher.knnMatch(descriptors, k=2) if keypoints else ():
            if best.distance < 0.7 * second.distance:
                votes[best.imgIdx].append((self.keypoints[best.imgIdx][best.trainIdx].pt, keypoints[best.queryIdx].pt))
        for number, pairs in votes.items():
            if len(pairs) >= 10:
                homography, inliers = cv2.findHomography(*np.float32(pairs).transpose(1, 0, 2), cv2.RANSAC, 5.0)
                if homography is not None and inliers.sum() >= 10:
                    name, enrolled = self.pictures[number]
                    found.append(
                        FoundObject(name, mapped(homography, corners_of(*size_of(enrolled))), int(inliers.sum()))
                    )
        return found, Funnel()


@cache
def pictures_in(folder):
    return {path.stem: cv2.imread(str(path)) for path in sorted((DATA / folder).glob("*.jpg"))}


def backgrounds(test):
    return [picture for name, picture in pictures_in("backgrounds").items() if (int(name) % 5 == 0) == test]


def clutter(random, test, size=(640, 480)):
    pictures = backgrounds(test)
    return cv2.resize(pictures[random.integers(len(pictures))], size)


def models_of(pictures, detector="dog"):
    return [build_model(name, [picture], "planar", detector) for name, picture in pictures.items()]


@cache
def cover_models():
    return models_of(pictures_in("covers/reference"))


def both(pictures, models=None):
    return {"streamd": ObjectRecognizer(models or models_of(pictures)), "plain": PlainLoop(pictures.items())}


def tally(finder, scenes):
    """How many of (name, picture) pairs are named rightly, and how many other names are given."""
    names = [(name, [found.object for found in finder.find(picture)[0]]) for name, picture in scenes]
    right = sum(name in given for name, given in names)
    return right, sum(len(given) for _, given in names) - right


def tally_photo_b(names):
    """`names` has the names given to each photo, most inliers first."""
    others = [(int(own), int(name)) for own, given in names.items() for name in given if name != own]
    wrong = [(own, name) for own, name in others if name not in NEIGHBOURS.get(own, ())]
    right, first = (sum(own in given[:count] for own, given in names.items()) for count in (None, 1))
    return f"{right} right ({first} first), {len(others) - len(wrong)} neighbours, {len(wrong)} wrong {wrong}"


def names_in(found):
    return [one.object for one in sorted(found[0], key=lambda one: -one.inliers)]


def covers():
    """40 enrolled, every fifth left out; names on all 50 photos, and on the test backgrounds"""
    enrolled = {name: picture for name, picture in pictures_in("covers/reference").items() if int(name) % 5}
    photos = pictures_in("covers/photo_b")
    for side, finder in both(enrolled, [model for model in cover_models() if model.id in enrolled]).items():
        print(side, "photo_b", tally_photo_b({own: names_in(finder.find(photo)) for own, photo in photos.items()}))
        print(side, "photo_a {} right, {} wrong".format(*tally(finder, pictures_in("covers/photo_a").items())))
        print(side, tally(finder, enumerate(backgrounds(True)))[1], f"on {len(backgrounds(True))} backgrounds")
    recognizer = ObjectRecognizer(cover_models())
    for title, left_out in (("all 50 enrolled", False), ("each left out in turn", True)):
        names = {own: names_in(recognizer.find(photo, own if left_out else None)) for own, photo in photos.items()}
        print(f"streamd photo_b, {title}:", tally_photo_b(names))


def oxford_pairs(sequence):
    """The later pictures, each with the homography to it from the first."""
    for number in range(2, 7):
        truth = np.loadtxt(DATA / f"oxford_affine/{sequence}/H1to{number}p.txt")
        yield pictures_in(f"oxford_affine/{sequence}")[f"img{number}"], truth


def alignment(first, picture, corners):
    """How well the detail of two pictures correlates when the first's corners are put there."""
    homography = cv2.getPerspectiveTransform(np.float32(corners_of(*size_of(first))), np.float32(corners))
    shared = cv2.warpPerspective(np.ones(picture.shape[:2]), homography, size_of(first), flags=cv2.WARP_INVERSE_MAP) > 0
    pair = (np.float32(grey(p)) for p in (first, warped(picture, homography, *size_of(first))))
    return np.corrcoef([(cv2.GaussianBlur(p, (0, 0), 1) - cv2.GaussianBlur(p, (0, 0), 4))[shared] for p in pair])[0, 1]


def viewpoints():
    """from picture 1 to 2–6: the worst (mean) corner's error in % of the diagonal; correlation found / given"""
    for sequence in ("graf", "wall", "bark", "boat"):
        first = pictures_in(f"oxford_affine/{sequence}")["img1"]
        for side, finder in both({sequence: first}).items():
            print(sequence, side, end=": ")
            for picture, truth in oxford_pairs(sequence):
                corners = mapped(truth, corners_of(*size_of(first)) - 0.5) + 0.5
                for found in (everything := finder.find(picture)[0]):
                    gaps = 100 * np.linalg.norm(found.corners - corners, axis=1) / np.hypot(*size_of(picture))
                    ours, given = (alignment(first, picture, c) for c in (found.corners, corners))
                    print(f"{gaps.max():.2f} ({gaps.mean():.2f}) {ours:.2f}/{given:.2f}", end=" ")
                print("" if everything else "missed ", end="| ")
            print()


def shelves():
    """all 27 boxes enrolled; a copy is found if its name is right and its centre within 60 px"""
    for side, finder in both(pictures_in("shelves/models")).items():
        right = wrong = total = 0
        finder.find(pictures_in("shelves/scenes")["m1"])  # loads the kernels
        for scene, boxes in SHELVES.items():
            seconds, (objects, _) = cpu(finder.find, pictures_in("shelves/scenes")[scene])
            total += seconds
            found = [(int(f.object), np.mean(f.corners, 0)) for f in objects]
            hits = sum(any(name == box and np.hypot(*(at - xy)) < 60 for name, at in found) for box, *xy in boxes)
            right, wrong = right + hits, wrong + len(found) - hits
        print(side, f"{right} of {sum(map(len, SHELVES.values()))} copies, {wrong} wrong, {total:.2f} s of CPU")


def silhouette(name, picture):
    blue, _, red = cv2.split(picture.astype(np.int16))
    mask = (red > blue + 5 if name == "dinosaur" else red > 60).astype(np.uint8)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((5, 5))))
    return (labels == 1 + stats[1:, cv2.CC_STAT_AREA].argmax()).astype(np.uint8) * 255


def true_rotations(name, middles):
    """From the given cameras alone. The dinosaur's are in a skewed, mirrored frame, which square pixels undo."""
    cameras = np.genfromtxt(DATA / name / "cameras.csv", delimiter=",", skip_header=1)[:, 1:].reshape(-1, 3, 4)
    centre = np.linalg.svd((cameras[:, :2] - middles[..., None] * cameras[:, 2:]).reshape(-1, 4))[2][-1]
    seen = cameras @ (centre / centre[3])
    depths = seen[:, 2, None, None]
    affine = (cameras[:, :2, :3] - seen[:, :2, None] / depths * cameras[:, 2:, :3]) / depths
    affine[..., 2] *= np.sign(np.linalg.det(cameras[0, :, :3]) * seen[0, 2])
    return nearest_rotations(affine @ euclidean_upgrade(affine))[0]


def partly_hidden(scene, mask, share, random, test):
    """Behind another background, along a straight edge."""
    angle = random.uniform(0, 2 * np.pi)
    along = np.tensordot((np.sin(angle), np.cos(angle)), np.indices(mask.shape), 1)
    hidden = along < np.quantile(along[mask > 0], share)
    return np.where(hidden[..., None], clutter(random, test, size_of(scene)), scene)


def in_clutter(picture, mask, random, test, scale, hidden):
    """The scene, and the degrees by which the object was turned."""
    x, y, w, h = cv2.boundingRect(mask)
    picture, mask = picture[y : y + h, x : x + w], mask[y : y + h, x : x + w]
    scene, shape, turn = clutter(random, test), np.zeros((480, 640, 3), np.uint8), random.uniform(0, 360)
    homography = placement(picture, random.uniform((290, 220), (350, 260)), scale, turn)
    paste(scene, picture, homography, mask)
    paste(shape, np.full_like(picture, 255), homography, mask)
    return partly_hidden(scene, shape[..., 0], hidden, random, test), turn


def solid_rows(steps, scales, shares_hidden, repeats):
    """Model each object from every `step`th view, and look for it in clutter in each of the other views."""
    views = {name: list(pictures_in(name).values()) for name in steps}
    built = {name: cpu(build_model, name, views[name][::step], "3d", "dog") for name, step in steps.items()}
    ours = ObjectRecognizer([model for _, model in built.values()] + cover_models())
    plain = PlainLoop((name, picture) for name, step in steps.items() for picture in views[name][::step])
    for name, pictures in views.items():
        random, (seconds, model) = np.random.default_rng(0), built[name]
        masks = [silhouette(name, picture) for picture in pictures]
        truths = true_rotations(name, np.array([np.argwhere(mask).mean(0)[::-1] for mask in masks]))
        connected = f"{len(model.views)} of {len(pictures[:: steps[name]])} views"
        print(f"{name}: {connected}, {len(model.point_array())} points, built in {seconds:.1f} s")
        for hidden in shares_hidden:
            scenes = [
                (number, *in_clutter(pictures[number], masks[number], random, True, random.uniform(*scales), hidden))
                for number in [number for number in range(len(pictures)) if number % steps[name]] * repeats[name]
            ]
            for side, finder in (("streamd", ours), ("plain", plain)):
                print(f"  {hidden:.0%} hidden, {side}:", tally_poses(finder, name, scenes, truths), flush=True)
    print(tally(ours, enumerate(backgrounds(True)))[1], "on the test backgrounds")


def tally_poses(finder, name, scenes, truths):
    errors, right, wrong = [], 0, 0
    for number, scene, turn in scenes:
        found = finder.find(scene)[0]
        own = [f for f in found if f.object == name]
        right, wrong = right + bool(own), wrong + len(found) - len(own)
        truth = orbit(0, 0, turn) @ truths[number] @ truths[0].T  # a model has its first view's axes
        errors += [degrees_between(f.pose.rotation, truth) for f in own if f.pose]
    turned = f", rotation error: median {np.median(errors):.1f}°, worst {max(errors):.1f}°" if errors else ""
    return f"{right} of {len(scenes)}, {wrong} wrong, {len(errors)} poses{turned}"


def solids():
    """from every other view; the rest, three times each, turned and scaled by 0.7–1 in clutter, a third hidden"""
    solid_rows({"dinosaur": 2, "temple": 2}, (0.7, 1), [1 / 3], {"dinosaur": 3, "temple": 3})


def small_solids():
    """from every fourth view and every second; the rest turned and at half their size in clutter"""
    solid_rows({"dinosaur": 4, "temple": 2}, (0.5, 0.5), [0, 1 / 3], {"dinosaur": 2, "temple": 3})


def cartons(part):
    """Pairs of a carton's name and a picture, from the Grocery Store data set's `Packages`."""
    paths = sorted((DATA / "grocery").glob(f"{part}/Packages/*/*/*.jpg"))
    return [(path.parent.name, cv2.imread(str(path))) for path in paths]


def tally_cartons(finder, photos):
    found = [finder.find(photo) for _, photo in photos]
    names = [(own, names_in(each)) for (own, _), each in zip(photos, found, strict=True)]
    right, first = (sum(own in given[:count] for own, given in names) for count in (None, 1))
    only_wrong = [number for number, (own, given) in enumerate(names) if given and own not in given]
    prominent = sum(any(is_prominent(one, photos[number][1]) for one in found[number][0]) for number in only_wrong)
    others = f"{len(only_wrong)} with only other names ({prominent} large and central)"
    return f"{right} of {len(photos)} right ({first} first), {others}"


def is_prominent(found, photo):
    """Large and near the middle, as the carton in the hand is. It is a rough guide: a neighbour can be both too."""
    corners = np.divide(found.corners, size_of(photo))
    return area_of(corners) > 0.25 and abs(corners.mean(0)[0] - 0.5) < 0.25


def tally_left_out(recognizer, photos):
    found = [(recognizer.find(photo, own)[0], photo) for own, photo in photos]
    named = sum(bool(objects) for objects, _ in found)
    prominent = sum(any(is_prominent(one, photo) for one in objects) for objects, photo in found)
    return f"{named} of {len(photos)} get some name, {prominent} of them large and central"


def grocery():
    """31 cartons from one catalogue picture each; the photos of `val`, and of `train`, which is for tuning"""
    photos = cartons("val")
    finders = both(dict(cartons("iconic-images-and-descriptions")))
    for side, finder in finders.items():
        print(f"val, {side}:", tally_cartons(finder, photos))
    print("val, streamd, own carton left out:", tally_left_out(finders["streamd"], photos))
    photos = cartons("train")
    print("train, streamd:", tally_cartons(finders["streamd"], photos))
    print("every other of train, streamd, own carton left out:", tally_left_out(finders["streamd"], photos[::2]))


def distractors(wanted):
    """Models of training backgrounds, and then of drawn labels. They take minutes, so they are kept on disk."""
    folder = platformdirs.user_cache_path("streamd") / f"benchmark-objects-{RECIPE}"
    folder.mkdir(parents=True, exist_ok=True)
    models, pictures = [], backgrounds(False)
    for number in count():
        if not (file := folder / str(number)).exists():
            try:
                picture = pictures[number] if number < len(pictures) else label(number)
                file.write_bytes(build_model(f"distractor {number}", [picture], "planar", "dog").to_bytes())
            except ObjectEnrolmentError:
                file.touch()
        if data := file.read_bytes():
            models.append(ObjectModel.from_bytes(data))
        if len(models) == wanted:
            return models


def speed():
    """CPU ms a frame, the sides taking turns of ten frames; the plain loop always has 50 objects"""
    ObjectRecognizer(cover_models()[:1]).find(pictures_in("covers/photo_a")["001"])  # loads the kernels
    finders = {"plain": PlainLoop(pictures_in("covers/reference").items())}
    for models in (cover_models(), cover_models() + distractors(950)):
        seconds, finders[len(models)] = cpu(ObjectRecognizer, models)
        features = sum(len(view.feature_array()) for model in models for view in model.views)
        megabytes = sum(len(model.to_bytes()) for model in models) / 1e6
        print(f"{len(models)} objects: {features:,} features, {megabytes:.0f} MB of models, index in {seconds:.2f} s")
    random, photos = np.random.default_rng(0), list(pictures_in("covers/photo_b").items())
    large = [(name, clutter(random, True, (1920, 1080))) for name, _ in photos[:8]]
    for (_, scene), (_, photo) in zip(large, photos, strict=False):
        paste(scene, photo, placement(photo, (900, 500)))
    empty = [(None, clutter(random, True)) for _ in range(30)]
    for title, scenes in (("photo_b", photos), ("640×480 clutter", empty), ("1920×1080", large)):
        totals = {side: np.zeros(2) for side in finders}
        for start in range(0, len(scenes), 10):
            for side, finder in finders.items():
                seconds, (right, _) = cpu(tally, finder, scenes[start : start + 10])
                totals[side] += 1000 * seconds / len(scenes), right
        for side, (ms, right) in totals.items():
            print(f"{title}, {side}: {ms:.1f} ms, {ms / totals['plain'][0]:.2f}×; {right:.0f} right")
    funnel = Funnel()
    for _, photo in photos:
        funnel.add(finders[50].find(photo)[1])
    print("photo_b, 50:", ", ".join(f"{k} {1000 * seconds / len(photos):.1f}" for k, seconds in funnel.seconds.items()))


def repeatability(first, second, truth, sizes):
    """Mikolajczyk's measure, on circles: one-to-one pairs within 2.5 px and a factor of 1.3 in scale."""

    def circles(features, homography, size):
        _, rows = np.unique(features["xy"], axis=0, return_index=True)
        there = mapped(homography, features["xy"][rows] - 0.5) + 0.5
        shared = ((there > 0) & (there < size)).all(1)
        return features["xy"][rows][shared], there[shared], scales_of(features["frame"][rows][shared].astype(float))

    ours, carried, our_scales = circles(first, truth, sizes[1])
    theirs, _, their_scales = circles(second, np.linalg.inv(truth), sizes[0])
    growth = np.sqrt(abs(np.linalg.det(truth) / (ours @ truth[2, :2] + truth[2, 2]) ** 3))
    near = np.linalg.norm(carried[:, None] - theirs, axis=2) < 2.5
    near &= abs(np.log((growth * our_scales)[:, None] / their_scales)) < np.log(1.3)
    return min(near.any(0).sum(), near.any(1).sum()) / max(min(near.shape), 1)


def detectors():
    """repeatability of 1,000 keypoints in %, mean of five pairs; ms at 640×480; right of ten photo_b covers"""
    references, photos = (dict(list(pictures_in(f"covers/{f}").items())[:10]) for f in ("reference", "photo_b"))
    for detector in DETECTORS:
        print(detector, end=": ")
        for sequence in ("graf", "wall", "bark", "boat"):
            first = pictures_in(f"oxford_affine/{sequence}")["img1"]
            ours = find_features(grey(first), detector, 0.5, 1000)
            shares = [
                repeatability(ours, find_features(grey(p), detector, 0.5, 1000), truth, (size_of(first), size_of(p)))
                for p, truth in oxford_pairs(sequence)
            ]
            print(f"{sequence} {100 * np.mean(shares):.0f}", end=", ")
        seconds, results = cpu(list, map(ObjectRecognizer(models_of(references, detector)).find, photos.values()))
        names = dict(zip(photos, map(names_in, results), strict=True))
        print(f"{1000 * seconds / len(photos):.0f} ms,", tally_photo_b(names), flush=True)


def with_panel(front, other):
    """Like another flavour: a fifth of the picture, around its middle, is the other's."""
    changed, panel = front.copy(), np.s_[170:335, 60:260]
    changed[panel] = other[panel]
    return changed


def methods():
    """right/wrong with each optional step off, on scenes made from the tuning data"""
    random, references = np.random.default_rng(0), pictures_in("covers/reference")
    photos, fronts = pictures_in("covers/photo_a"), {name: picture[:, 80:400] for name, picture in references.items()}
    twins = {f"{name} twin": np.ascontiguousarray(fronts[name][..., ::-1]) for name in ("004", "006", "010", "017")}
    tiles = {f"tiles {seed}": np.tile(label(seed, 100, 110), (3, 3, 1)) for seed in range(3)}
    editions = {
        f"edition {seed}.{edition}": np.vstack([label(seed, 240, 240), label(100 + 3 * seed + edition, 240, 60)])
        for seed in range(10, 13)
        for edition in range(3)
    }
    models = cover_models() + models_of(twins | tiles | editions)

    def shown(picture, scale, hidden):
        whole = np.full(picture.shape[:2], 255, np.uint8)
        return photographed(in_clutter(picture, whole, random, False, scale, hidden)[0], random)

    pairs = [(name, picture) for twin in twins for name, picture in ((twin, twins[twin]), (twin[:3], fronts[twin[:3]]))]
    cases = {
        "photo_a": list(photos.items()),
        "small": [(name, shown(photo, 0.4, 0)) for name, photo in photos.items()],
        "bent": [(name, bent(photo, 0.02)) for name, photo in photos.items()],
        "60% hidden": [(name, shown(front, 0.7, 0.6)) for name, front in fronts.items()],
        "colour twins": [(name, shown(picture, 0.5, 0)) for name, picture in pairs * 3],
        "repeated": [(name, shown(picture, 0.7, 0)) for name, picture in [*tiles.items()] * 5],
        "editions": [(name, shown(picture, 0.3, 0)) for name, picture in [*editions.items()] * 4],
    }
    flavours = [shown(with_panel(fronts[f"{n:03}"], fronts[f"{n + 25:03}"]), 0.6, 0) for n in range(1, 26)]
    print(", ".join(f"{title} ({len(scenes)})" for title, scenes in cases.items()), end=" ")
    print(f"· names for a cover left out (50), and for one with another's panel ({len(flavours)})")
    for off in (None, "expansion", "groups", "colour", "second_look", "twins", "agreement"):
        recognizer = ObjectRecognizer(models, Methods(**{off: False} if off else {}))
        scores = ["{}/{}".format(*tally(recognizer, scenes)) for scenes in cases.values()]
        wrong = sum(len(recognizer.find(picture, without=name)[0]) for name, picture in fronts.items())
        print(
            f"without {off}:" if off else "all on:",
            *scores,
            "·",
            wrong,
            tally(recognizer, enumerate(flavours))[1],
            flush=True,
        )


if __name__ == "__main__":
    run(covers, viewpoints, shelves, grocery, solids, small_solids, speed, detectors, methods)
