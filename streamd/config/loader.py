"""Reads the config file. Every mistake becomes one line that names the file and the key, and no secret."""

import difflib
import os
import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from streamd.config.camera_url import hide_password, is_url, looks_like_address, parse_url
from streamd.config.detectors import DETECTORS
from streamd.config.hours import parse_hours
from streamd.config.schema import (
    MOST_CAMERAS,
    MOST_RULES,
    MOST_STRETCH,
    Broker,
    Camera,
    Config,
    Login,
    Mqtt,
    Nats,
    NotifyRule,
)
from streamd.errors import ConfigError

LARGEST_FILE = 4_000_000
Settings = TypeVar("Settings", bound=Struct)
WithLogin = TypeVar("WithLogin", bound=Login)
WithBroker = TypeVar("WithBroker", bound=Broker)
_HINTS = {
    "zones": "corners are [x, y], as fractions of the picture from 0 to 1",
    "masks": "corners are [x, y], as fractions of the picture from 0 to 1",
    "host": "give only the broker's name or address, with `port` and `tls` beside it",
    "url": "write it as nats://HOST:PORT or tls://HOST:PORT, with `username` beside it",
    "prefix": "a topic cannot hold + or #, or end in /",
    "aspect": 'write the width and height as in "16:9"',
    "video_size": 'write the width and height as in "1280x720"',
    "password": "put it in quotes",
    "public_url": 'write the address at which you open the console, such as "https://cameras.example"',
    "status": "there are known, unknown and unclear",
    "object_events": "there are seen and taken",
    "hours": 'write them as in "22:00-06:00"',
}
_SYNONYMS = {"person": "people", "persons": "people", "names": "people", "apprise": "url"}
_SYNTAX_SLIPS = {
    r"[\u00a0\u200b\u202f]": "that line holds a non-breaking or invisible space, so type it again",
    r"[\u2018-\u201e]": "that line has curly quotes where straight ones belong",
    r"^\s*```": "remove the lines of backticks",
    r"=\s*[0-9]+,[0-9]": "write decimals with a point",
    r'=\s*"[^"]*\\': "put text with backslashes in single quotes",
    r"=\s*(True|False|TRUE|FALSE|yes|no)\s*$": "write true or false, in lower case",
    r"=\s*([A-Za-z/]|[0-9]+[:x])": "put text in quotes",
}
_NAMES = {
    "recognizer", "verifier", "provider", "transport", "hwaccel", "input_format", "video_size", "attributes", "status",
    "object_events",
}  # fmt: skip
"""The keys whose values are names that streamd or FFmpeg knows, in lower case."""
_RULE_LISTS = ("status", "people", "objects", "object_events", "cameras", "zones", "hours")
"""The keys of a rule for which one value needs no brackets."""
_NUMBER_AS_LOGIN = re.compile(
    r"""(?s:"{3}(?:\\.|[^\\])*?"{3}|'{3}.*?'{3})|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#.*"""  # These are passed over.
    r"|(\b(?:password|username)[ \t]*=[ \t]*)([+-]?[0-9][\w.:+-]*)(?=[\s,}]|$)"
)


def load_config(path: Path) -> Config:
    """Read and check a config file. Relative paths in it count from its own folder."""
    folder = path.absolute().parent
    try:
        text = _read_text(path)
        table = tomllib.loads(_quote_logins(text))
        cameras = table.pop("cameras", {})
        mqtt = table.pop("mqtt", None)
        nats = table.pop("nats", None)
        rules = table.pop("notify", [])
        config = convert_settings(table, Config)
        if not isinstance(cameras, dict) or not all(isinstance(entry, dict) for entry in cameras.values()):
            raise ConfigError("write each camera as a table of its own, such as [cameras.door]")
        check_camera_count(len(cameras))
        is_path = config.detector not in DETECTORS and os.path.exists(folder / config.detector)  # noqa: PTH110
        return replace(
            config,
            detector=str(folder / config.detector) if is_path else config.detector,
            cameras={name: read_camera(name, entry, folder) for name, entry in cameras.items()},
            mqtt=None if mqtt is None else read_broker(mqtt, Mqtt, "mqtt", folder),
            nats=None if nats is None else read_broker(nats, Nats, "nats", folder),
            notify=_read_rules(rules, folder),
        )
    except RecursionError:
        raise ConfigError(f"{path}: its brackets nest too deeply") from None
    except tomllib.TOMLDecodeError as error:
        raise ConfigError(f"{path}: {error}{_syntax_advice(text, str(error))}") from None
    except ConfigError as error:
        raise ConfigError(f"{path}: {str(error).removeprefix(f'{path}: ')}") from None


def _syntax_advice(text: str, error: str) -> str:
    """Name the slips that are hard to see in the line that the parser stopped at."""
    found = re.search(r"at line ([0-9]+)", error)
    line = text.split("\n")[int(found[1]) - 1 if found else -1]
    return next((f"; {advice}" for pattern, advice in _SYNTAX_SLIPS.items() if re.search(pattern, line)), "")


def _quote_logins(text: str) -> str:
    """Make `password = 007` text. As a TOML number it would lose its zeros, or be an error."""
    return _NUMBER_AS_LOGIN.sub(lambda found: f'{found[1]}"{found[2]}"' if found[1] else found[0], text)


def _lower_names(table: dict[str, Any]) -> dict[str, Any]:
    def lower(value: Any) -> Any:
        if isinstance(value, list | tuple):
            return [each.lower() if isinstance(each, str) else each for each in value]
        return value.lower() if isinstance(value, str) else value

    names = _NAMES | {"detector"} if str(lower(table.get("detector"))) in DETECTORS else _NAMES
    return {key: lower(value) if key in names else value for key, value in table.items()}


def _read_text(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(LARGEST_FILE + 1)
    except UnicodeDecodeError:
        raise ConfigError(f"{path}: not UTF-8 text; save it with the encoding UTF-8") from None
    except (OSError, ValueError) as error:
        raise ConfigError(f"{path}: {getattr(error, 'strerror', error)}") from None
    if len(text) > LARGEST_FILE:
        raise ConfigError(f"{path}: longer than {LARGEST_FILE:,} characters")
    return text


def convert_settings(table: Any, kind: type[Settings], prefix: str = "") -> Settings:
    for key in table if isinstance(table, dict) else ():
        if key not in kind.__struct_fields__:
            likely = difflib.get_close_matches(_SYNONYMS.get(key, key.lower()), kind.__struct_fields__, 1)
            advice = f"; did you mean {likely[0]!r}?" if likely else ""
            if prefix and key in Config.__struct_fields__:
                advice = "; it belongs at the top of the file, above the first [table]"
            raise ConfigError(f"unknown key {prefix + hide_password(key)!r}{advice}")
    try:
        return msgspec.convert(_lower_names(table) if isinstance(table, dict) else table, kind)
    except msgspec.ValidationError as error:
        problem, key = re.match(r"(.*?)(?: - at .*`\$\.?(.*)`)?$", str(error), re.DOTALL).groups("")  # type: ignore[union-attr]
        key = key.partition("[")[0]
        if key in _HINTS:
            problem = _HINTS[key] if "regex" in problem else f"{problem}; {_HINTS[key]}"
        elif re.match(r"Expected `(int|float|bool)\b.*got `str`", problem):
            problem += "; write it without quotes or a unit"
        raise ConfigError(f"{(prefix + key).rstrip('.')}: {problem}") from None


def check_camera_count(count: int) -> None:
    if count > MOST_CAMERAS:
        raise ConfigError(f"{count} cameras are more than the {MOST_CAMERAS} that one host takes")


def read_camera(name: str, table: dict[str, Any], folder: Path) -> Camera:
    if not name or "/" in name or not name.isprintable() or len(name) > 200:
        raise ConfigError(f"camera name {hide_password(name)[:40]!r} must be 1 to 200 printable characters with no '/'")
    where = f"cameras.{name}"
    camera = _with_password(convert_settings(table, Camera, f"{where}."), where, folder)
    for key in ("source", "substream") if camera.substream else ("source",):
        try:
            camera = replace(camera, **{key: read_source(getattr(camera, key), folder)})
        except ConfigError as error:
            raise ConfigError(f"{where}.{key}: {error}") from None
    try:
        _check_camera(camera)
    except ConfigError as error:
        raise ConfigError(f"{where}: {error}") from None
    return replace(camera, ca_file=camera.ca_file and _secret_path(folder, camera.ca_file))


def read_source(source: str, folder: Path) -> str:
    """Return a checked URL, a device or a file's path. No error repeats the source, as it may hold a password."""
    if "\0" in source:
        raise ConfigError("holds a null character")
    if source.lower().startswith("file://"):
        return unquote(urlsplit(source).path)
    if is_url(address := source.strip()):
        parse_url(address)
        return address
    path = _path(folder, source)
    if not os.path.exists(path) and ("://" in address or looks_like_address(address)):  # noqa: PTH110
        raise ConfigError("no such file, and a camera's address starts with its scheme, such as rtsp:// or http://")
    return path


def _check_camera(camera: Camera) -> None:
    has_login = camera.username is not None or camera.password is not None
    if has_login and (not camera.is_url or camera.is_pushed):
        raise ConfigError("a username and password need a source that is a camera's URL")
    if has_login and camera.url.username is None:
        raise ConfigError("a password needs a username")
    if camera.is_url and re.search(r"[\x00-\x1f]", camera.url.username or ""):
        raise ConfigError("the username holds a control character")
    if not camera.is_device and (camera.video_size or camera.input_format or camera.framerate):
        raise ConfigError("video_size, input_format and framerate are for /dev/video devices")
    if camera.is_pushed and camera.hwaccel:
        raise ConfigError("pushed frames are decoded without hwaccel")
    if (small := camera.substream_camera) and any(one.is_pushed or one.is_device for one in (camera, small)):
        raise ConfigError("a substream is for network cameras and files, not for devices or pushed frames")
    if camera.substream == camera.source:
        raise ConfigError("the substream is the same as the source; give the address of the camera's small stream")
    if camera.ca_file and not camera.tls_verify:
        raise ConfigError("give ca_file or tls_verify = false, not both")
    if not 1 / MOST_STRETCH <= (camera.aspect_ratio or 1) <= MOST_STRETCH:
        raise ConfigError(f"aspect must be between 1:{MOST_STRETCH:g} and {MOST_STRETCH:g}:1")


def check_rule_count(count: int) -> None:
    if count > MOST_RULES:
        raise ConfigError(f"{count} rules for notifications are more than the {MOST_RULES} that one host takes")


def _read_rules(tables: Any, folder: Path) -> list[NotifyRule]:
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise ConfigError("begin each rule for notifications with [[notify]], in double brackets")
    check_rule_count(len(tables))
    return [read_rule(table, folder, f"notify[{number}]") for number, table in enumerate(tables, 1)]


def read_rule(table: dict[str, Any], folder: Path, where: str = "notify") -> NotifyRule:
    """Return a checked rule, with its destination read from its file if it names one. Raises `ConfigError`."""
    listed = {key: [value] if key in _RULE_LISTS and isinstance(value, str) else value for key, value in table.items()}
    rule = convert_settings(listed, NotifyRule, f"{where}.")
    if [rule.url, rule.url_file, rule.webhook, rule.webhook_file].count(None) != 3:
        raise ConfigError(f"{where}: give one destination: url, url_file, webhook or webhook_file")
    key = "url" if rule.url or rule.url_file else "webhook"
    file = rule.url_file or rule.webhook_file
    if file and is_url(file.strip()):
        raise ConfigError(f"{where}.{key}_file: this takes the name of a file; for an address, use {key}")
    address = _read_text(Path(_secret_path(folder, file))) if file else getattr(rule, key)
    if not is_url(address.strip()) or not address.strip().isprintable():
        raise ConfigError(f"{where}.{key}: it must be one address on one line, starting with its scheme and ://")
    if rule.ca_file and key == "url":
        raise ConfigError(f"{where}: ca_file is for a webhook")
    if rule.zones and not (rule.covers_visits or rule.covers_objects):
        raise ConfigError(f"{where}: zones are for visits and objects, so add status, people or objects")
    try:
        for text in rule.hours:
            parse_hours(text)
    except ConfigError as error:
        raise ConfigError(f"{where}.hours: {error}") from None
    return replace(rule, ca_file=rule.ca_file and _secret_path(folder, rule.ca_file), **{key: address.strip()})


def read_broker(table: Any, kind: type[WithBroker], where: str, folder: Path) -> WithBroker:
    broker = _with_password(convert_settings(table, kind, f"{where}."), where, folder)
    if broker.password is not None and broker.username is None:
        raise ConfigError(f"{where}: a password needs a username")
    files = {key: getattr(broker, key) for key in ("ca_file", "cert_file", "key_file")}
    if files["key_file"] and not files["cert_file"]:
        raise ConfigError(f"{where}: a key_file needs a cert_file")
    paths = {key: _secret_path(folder, name) for key, name in files.items() if name}
    for path in paths.values():
        _read_text(Path(path))
    return replace(broker, **paths)


def _with_password(login: WithLogin, where: str, folder: Path) -> WithLogin:
    if login.password_file is not None:
        if login.password is not None:
            raise ConfigError(f"{where}: give password or password_file, not both")
        login = replace(login, password=_read_text(Path(_secret_path(folder, login.password_file))).rstrip("\n"))
    return login


def _secret_path(folder: Path, name: str) -> str:
    """systemd hands over the file `secrets/door` as the credential `secrets_door`."""
    if credentials := os.environ.get("CREDENTIALS_DIRECTORY"):
        handed = os.path.join(credentials, name.replace("/", "_"))
        if os.path.exists(handed):  # noqa: PTH110
            return handed
    return _path(folder, name)


def _path(folder: Path, name: str) -> str:
    return str(folder / os.path.expanduser(name))  # noqa: PTH111
