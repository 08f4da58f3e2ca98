"""Finds and installs model files. Shipped ones are in the package, and others in the model folder."""

import hashlib
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from streamd.config.paths import model_dir
from streamd.errors import ModelError

SHIPPED = Path(__file__).with_name("weights")
_HOSTS = {
    "Hugging Face": ("HF_ENDPOINT", "https://huggingface.co"),
    "GitHub": ("STREAMD_GITHUB_ENDPOINT", "https://raw.githubusercontent.com"),
}
"""Each host has a variable that names a mirror, and its own address."""


@dataclass(frozen=True)
class KnownFile:
    model: str
    name: str
    size: int
    sha256: str
    origin: str | None = None
    """This is the file's folder on its `host`, or None if `fetch` does not download it."""
    host: Literal["Hugging Face", "GitHub"] = "Hugging Face"
    is_for_pets: bool = False
    """Such a file is large, and fetched only when it is asked for."""

    @property
    def url(self) -> str:
        return f"{os.environ.get(*_HOSTS[self.host]).rstrip('/')}/{self.origin}/{self.name}"


KNOWN = (
    KnownFile(
        model="sface",
        name="face_recognition_sface_2021dec.onnx",
        size=38_696_353,
        sha256="0ba9fbfa01b5270c96627c4ef784da859931e02f04419c829e83484087c34e79",
        origin="opencv/face_recognition_sface/resolve/3d7082438a6e4551e840c9b2bb60b71e8da4b524",
    ),
    KnownFile(
        model="sface",
        name="face_recognition_sface_2021dec_int8bq.onnx",
        size=10_667_852,
        sha256="fb143eea07838aa532d1c95df5f69899974ea0140e1fba05e94204be13ed74ee",
    ),
    KnownFile(
        model="yunet",
        name="face_detection_yunet_2023mar.onnx",
        size=232_589,
        sha256="8f2383e4dd3cfbb4553ea8718107fc0423210dc964f9f4280604804ed2552fa4",
        origin="opencv/face_detection_yunet/resolve/3cc26e7f1014a5ee5d74a42acee58bafc9d0a310",
    ),
    KnownFile(
        model="fastestdet",
        name="FastestDet.onnx",
        size=998_169,
        sha256="31cb14c017fce347cb4c846ec62fdf00d76bb3beecdf4be21e7116ac67feb880",
        origin="dog-qiuqiu/FastestDet/50473cd155cb088aa4a99e64ff6a4b3c24fa07e1/example/onnx-runtime",
        host="GitHub",
    ),
    KnownFile(
        model="dinov2",
        name="model.safetensors",
        size=88_249_960,
        sha256="ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1",
        origin="facebook/dinov2-small/resolve/ed25f3a31f01632728cabb09d1542f84ab7b0056",
        is_for_pets=True,
    ),
)


@dataclass(frozen=True)
class Fetched:
    installed: list[KnownFile]
    failures: list[str]


def fetchable(pets: bool) -> list[KnownFile]:
    """Return the files that `streamd models fetch` gets: those for people, or those for pets, who need bodies too."""
    if pets:
        return [file for file in KNOWN if file.is_for_pets or file.model == "fastestdet"]
    return [file for file in KNOWN if file.origin and not file.is_for_pets]


def installed(model: str) -> Path | None:
    """Return the first known file of a model that is in the model folder."""
    paths = (model_dir() / file.name for file in KNOWN if file.model == model)
    return next((path for path in paths if path.is_file()), None)


def own_or_shipped(file: str) -> Path:
    """Return the weights that the user trained, or else the shipped ones."""
    own = model_dir() / file
    return own if own.exists() else SHIPPED / file


def require(model: str) -> Path:
    """Return an installed model's file, or raise `ModelError`."""
    path = installed(model)
    if path is None:
        is_for_pets = any(file.is_for_pets for file in KNOWN if file.model == model)
        raise ModelError(f"{model} is not in {model_dir()}; run `streamd models fetch{' pets' * is_for_pets}`")
    return path


def is_intact(known: KnownFile) -> bool:
    path = model_dir() / known.name
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == known.sha256


def known_by_size(size: int) -> KnownFile | None:
    return next((file for file in KNOWN if file.size == size), None)


def add(source: Path) -> KnownFile:
    """Install a copy of a known file, whatever it is called now."""
    try:
        if (known := known_by_size(source.stat().st_size)) is None:
            names = ", ".join(file.name for file in KNOWN)
            raise ModelError(f"{source} is none of {names}; for a model of your own, see `streamd train calibration`")
        install(known, source.read_bytes())
    except OSError as error:
        raise ModelError(f"{error.filename}: {error.strerror}") from None
    return known


def fetch_missing(pets: bool, on_start: Callable[[KnownFile], object] = lambda _: None) -> Fetched:
    """Download the `fetchable` files that are missing or damaged. One that fails does not stop the others."""
    fetched = Fetched(installed=[], failures=[])
    for known in fetchable(pets):
        if not is_intact(known):
            on_start(known)
            try:
                fetch(known)
                fetched.installed.append(known)
            except ModelError as error:
                fetched.failures.append(str(error))
    return fetched


def fetch(known: KnownFile) -> None:
    """Download and install a known file."""
    import urllib.request  # It is slow to import, and most runs never need it.
    from http.client import HTTPException

    try:
        with urllib.request.urlopen(known.url, timeout=30) as response:
            content = response.read(known.size + 1)
    except (OSError, HTTPException) as error:
        raise ModelError(f"cannot fetch {known.name}: {error}") from None
    install(known, content)


def install(known: KnownFile, content: bytes) -> None:
    """Check a file's content and put it in the model folder. It appears whole or not at all, even after a power cut."""
    if hashlib.sha256(content).hexdigest() != known.sha256:
        raise ModelError(f"{known.name}: the checksum is wrong, so nothing was installed")
    partial = model_dir() / f".{known.name}.{threading.get_native_id()}"
    try:
        model_dir().mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file)
        partial.replace(model_dir() / known.name)
    except OSError as error:
        raise ModelError(f"{known.name} cannot be written to {model_dir()}: {error.strerror}") from None
    finally:
        with suppress(OSError):
            partial.unlink()
