import os
import shutil

import cv2
import pytest
from hypothesis import HealthCheck, settings

from harness.support import NAME, streamd
from streamd import FaceDetector
from streamd.config.paths import data_dir

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=40, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
cv2.setNumThreads(1)
os.environ.setdefault(
    "OMP_NUM_THREADS", "1"
)  # PyTorch's threads spin while they wait for a core that other tests hold.


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs everything, so a skip there means that something was not tested."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"skipped under CI: {report.longrepr[2]}"
    return report


@pytest.fixture(autouse=True)
def own_folders(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("STREAMD_DATA_DIR", str(home / "data"))
    monkeypatch.setenv("STREAMD_MODEL_DIR", str(home / "models"))


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    """The demo's photo of Eileen Collins, and its clip of her and a stranger."""
    from streamd.cli.footage import write_sample

    return write_sample(tmp_path_factory.mktemp("sample"))


@pytest.fixture(scope="session")
def enrolled_gallery(tmp_path_factory, sample):
    folder = tmp_path_factory.mktemp("enrolled")
    streamd(
        "people",
        "add",
        NAME,
        sample[0],
        env=os.environ | {"STREAMD_DATA_DIR": str(folder), "STREAMD_MODEL_DIR": str(folder)},
    )
    return folder / "gallery.sqlite"


@pytest.fixture
def clip(sample, enrolled_gallery, own_folders):
    """The demo's clip, with its first person enrolled as NAME."""
    data_dir().mkdir()
    shutil.copy(enrolled_gallery, data_dir())
    return sample[1]


@pytest.fixture(scope="session")
def pair(tmp_path_factory, portraits):
    """A photo of two faces of one size: a stranger's, then Eileen Collins's."""
    heads = []
    for portrait in portraits[::-1]:
        x, y, w, h = map(round, FaceDetector().detect(portrait)[0].box)
        heads.append(
            cv2.resize(portrait[max(y - h // 4, 0) : y + 5 * h // 4, max(x - w // 4, 0) : x + 5 * w // 4], (240, 300))
        )
    path = tmp_path_factory.mktemp("pair") / "pair.jpg"
    cv2.imwrite(path, cv2.hconcat(heads))
    return path


@pytest.fixture(scope="session")
def portraits():
    from streamd.cli.footage import portraits

    return portraits()
