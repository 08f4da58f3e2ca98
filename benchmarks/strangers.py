"""How often strangers get a name, by group, and what that caution costs on CCTV stills."""

import os
from collections import defaultdict
from itertools import combinations

import numpy as np

from benchmarks.common import DATA, run
from streamd.config.schema import DEFAULT_STRANGER_RATE
from streamd.datasets.labelled import read_rows
from streamd.datasets.subjects import find_subjects
from streamd.evaluation.recognition import vectors_of
from streamd.faces.embedder import Embedder
from streamd.faces.matching import TOO_COMMON, Index

RECOGNIZERS = os.environ.get("BENCH_RECOGNIZERS", "sface builtin").split()
GALLERIES = 200
SAME_PERSON = """10 1087, 17 1753, 39 180, 178 285, 43 219 1185 1186, 136 755 1202, 183 533, 212 1326,
243 707 1039 1538, 306 929, 332 1285 1400, 490 1716 1730, 524 665, 548 1205, 551 1923, 554 1348,
555 1137, 616 1758, 679 1541, 705 1728, 719 1340 1721, 951 1689, 954 964, 1127 1933, 1192 1237,
1238 1352, 1388 1413, 1479 1510, 1785 1973"""
"""FairFace photos that show one person. The pairs that got a name were model-labelled, and doubtful ones left out."""
REPEATS = {pair for photos in SAME_PERSON.split(",") for pair in combinations(map(int, photos.split()), 2)}


def matches(embedder, embeddings, subjects, gallery, probes, stranger_rate=DEFAULT_STRANGER_RATE):
    """Yield the row and match of each usable probe, as `analyze` would judge it. A match's photo is a row too."""
    people, starts = np.unique([subjects[row].person for row in gallery], return_index=True)
    small = frozenset(row for row in gallery if subjects[row].is_small)
    index = Index(
        people=list(people),
        starts=starts,
        photos=np.array(gallery),
        vectors=embeddings.vectors[gallery],
        small_photos=small,
        yaws={row: subjects[row].yaw for row in gallery},
    )
    thresholds = index.thresholds(embedder.calibration, stranger_rate, single_view=True)
    for row in probes:
        if (subject := subjects[row]).matchable:
            face = embeddings[row : row + 1]
            yield row, index.match(face, embedder.cohort, thresholds, subject.is_small, subject.yaw)


def embedded(subjects):
    for embedder in map(Embedder, RECOGNIZERS):
        print(f"  {embedder.name}")
        yield embedder, embedder.cohort.locate(vectors_of(subjects, embedder))


def groups():
    """FairFace: 200 galleries of 12 people of one group and sex; the rest of that group are the strangers"""
    labels = {row["file"]: row for row in read_rows(DATA / "fairface")}
    subjects = find_subjects({file: [DATA / "fairface" / file] for file in sorted(labels)})
    members = defaultdict(list)
    for row, subject in enumerate(subjects):
        label = labels[subject.person]
        young = {"0-2": "infants", "3-9": "children"}.get(label["age"])
        if subject.matchable:
            members[young or f"{label['group']} {label['gender']}"].append(row)
    for embedder, embeddings in embedded(subjects):
        total = np.zeros(3)
        pairs = set()
        for group, rows in sorted(members.items()):
            rng = np.random.default_rng(0)
            counts = np.zeros(3)
            for _ in range(GALLERIES):
                gallery = sorted(rng.choice([row for row in rows if subjects[row].enrollable], 12, replace=False))
                for row, match in matches(embedder, embeddings, subjects, gallery, set(rows) - set(gallery)):
                    pair = tuple(sorted(int(subjects[one].path.stem) for one in (row, match.photo or 0)))
                    is_named = match.reject_reason is None
                    counts += 1, is_named and pair not in REPEATS, is_named
                    pairs |= {pair} if is_named else set()
            total += counts
            common = embedder.is_too_common(embeddings.vectors[rows]).mean()
            print(f"    {group:<24} {len(rows):>3} faces: {shares(counts)}; {common:.0%} {TOO_COMMON}")
        print(f"    {'all':<34}: {shares(total)}\n    named pairs that are no known repeats: {sorted(pairs - REPEATS)}")


def shares(counts):
    return f"{counts[1] / counts[0]:.3%} named, {counts[2] / counts[0]:.3%} with repeats"


def relatives():
    """FIW, every other family: half of a family is enrolled with three photos each, and the rest are strangers"""
    families = sorted((DATA / "fiw").iterdir())[1::2]
    people = {str(one): sorted(one.glob("*.jpg"))[:4] for family in families for one in sorted(family.glob("MID*"))}
    subjects = find_subjects(people)
    by_family = defaultdict(lambda: defaultdict(list))
    for row, subject in enumerate(subjects):
        by_family[subject.path.parents[1]][subject.person].append(row)
    for embedder, embeddings in embedded(subjects):
        for rate in (DEFAULT_STRANGER_RATE, 1e-5, 1e-7):
            counts = np.zeros((2, 2))
            for family in by_family.values():
                rows = [family[person] for person in sorted(family)]
                gallery = [row for own in rows[::2] for row in own[:3] if subjects[row].enrollable]
                others = [row for own in rows[1::2] for row in own]
                fourth = [own[3] for own in rows[::2] if len(own) > 3]
                for side, probes in enumerate((others, fourth) if gallery else ()):
                    for row, match in matches(embedder, embeddings, subjects, gallery, probes, rate):
                        counts[side] += (
                            1,
                            match.reject_reason is None and (not side or match.person == subjects[row].person),
                        )
            (relatives_named, own_named), totals = counts[:, 1] / counts[:, 0], counts[:, 0]
            print(
                f"    stranger_rate {rate:g}: relatives named in {relatives_named:.1%} of {totals[0]:.0f} photos; "
                f"the enrolled in {own_named:.1%} of {totals[1]:.0f}"
            )


def cctv():
    """FRMDB: everyone is enrolled with one frontal mugshot, and named from the CCTV stills"""
    folders = sorted((DATA / "frmdb/cropped/surveillance").iterdir())
    mugshots = find_subjects({f.name: [DATA / "frmdb/cropped/mugshots" / f.name / "Img_33.png"] for f in folders})
    subjects = mugshots + find_subjects({folder.name: sorted(folder.iterdir()) for folder in folders})
    gallery = [row for row, subject in enumerate(mugshots) if subject.enrollable]
    stills = range(len(mugshots), len(subjects))
    for embedder, embeddings in embedded(subjects):
        results = list(matches(embedder, embeddings, subjects, gallery, stills))
        named = [match.person == subjects[row].person for row, match in results if match.reject_reason is None]
        print(
            f"    {len(gallery)} enrolled; of {len(stills)} stills {len(results)} are usable, {sum(named)} named, "
            f"{len(named) - sum(named)} wrongly"
        )


def turned():
    """pairs of a photo and a view, by how far each is turned: Pointing'04's people 12 to 15, and CFP's 301 to 450"""
    rows = [row for row in read_rows(DATA / "pointing04") if int(row["person"]) > 11 and abs(int(row["tilt"])) <= 30]
    heads = defaultdict(list)
    for row in rows:
        heads[row["person"]].append(DATA / "pointing04" / row["file"])
    cfp = {
        folder.name: sorted(folder.glob("frontal/*"))[:2] + sorted(folder.glob("profile/*"))
        for folder in sorted((DATA / "cfp").iterdir())[300:]
    }
    for name, people in (("Pointing'04", heads), ("CFP", cfp)):
        subjects = [subject for subject in find_subjects(people) if subject.matchable]
        print(f"  {name}: {len(subjects)} usable faces")
        for embedder, embeddings in embedded(subjects):
            report_turned(embedder, embeddings, subjects)


def report_turned(embedder, embeddings, subjects):
    thresholds = embedder.calibration.thresholds(DEFAULT_STRANGER_RATE, photos=1, single_view=True)
    yaws, people, small, enrollable = (
        np.array([getattr(subject, name) for subject in subjects])
        for name in ("yaw", "person", "is_small", "enrollable")
    )
    lead = embeddings.scores(embeddings) - thresholds.name - thresholds.small_extra * np.outer(small, small)
    extra = thresholds.turned_extra(yaws[:, None], yaws)
    is_own = people[:, None] == people
    for kind, photos in (("frontal", abs(yaws) < 15), ("turned by 35° or more", abs(yaws) >= 35)):
        pairs = np.outer(abs(yaws) >= 30, photos & enrollable) & ~np.eye(len(yaws), dtype=bool)
        print(f"    views turned by 30° or more, photos {kind}")
        for whose, chosen in (("strangers'", pairs & ~is_own), ("own", pairs & is_own)):
            print(
                f"      {whose} pairs: {(lead >= extra)[chosen].mean():.4%} of {chosen.sum()} match, "
                f"{(lead >= 0)[chosen].mean():.4%} without the higher threshold"
            )


if __name__ == "__main__":
    run(groups, relatives, cctv, turned)
