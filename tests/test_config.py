import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from streamd.cli.init import TEMPLATE
from streamd.cli.run import daemon_settings
from streamd.config.endpoints import http_address, replay_endpoint, stays_on_host
from streamd.config.loader import load_config
from streamd.config.schema import DEFAULT_KEEP_EVENTS_DAYS, Camera, Config, Mqtt, Nats
from streamd.errors import ConfigError, StreamdError
from streamd.service.supervisor.process_specs import check_service

UNCOMMENTED = re.sub(r"(?m)^# (?=[a-z[])", "", TEMPLATE)


def load(tmp_path, text, encoding="utf-8"):
    (tmp_path / "c.toml").write_bytes(text.encode(encoding))
    return load_config(tmp_path / "c.toml")


def test_the_template_shows_the_true_defaults(tmp_path):
    top = TEMPLATE.split("\n\n")[1].replace("\n# ", "\n").removeprefix("# ")
    assert "min_face" in top
    kept = {"keep_events_days": DEFAULT_KEEP_EVENTS_DAYS, "keep_snapshots_days": 0, "keep_unknown_hours": 0}
    assert load(tmp_path, top) == Config(**kept)
    assert load(tmp_path, TEMPLATE) == Config()


def test_notepads_file_reads_the_same(tmp_path):
    (tmp_path / "secrets").mkdir()
    for name in ("door", "mqtt"):
        (tmp_path / "secrets" / name).write_bytes("p#ß word\r\n".encode("utf-8-sig"))
    config = load(tmp_path, UNCOMMENTED)
    assert load(tmp_path, UNCOMMENTED.replace("\n", "\r\n"), "utf-8-sig") == config
    assert config.mqtt.password == config.cameras["door"].password == "p#ß word"
    assert config.cameras["door"].zones["porch"][1] == (0.5, 0.5)
    with pytest.raises(ConfigError, match="UTF-8"):
        load(tmp_path, TEMPLATE, "utf-16")


def test_everything_binds_loopback_by_default():
    assert stays_on_host(Config().publish) and replay_endpoint(Config().publish) == "tcp://127.0.0.1:5670"
    assert http_address(Config().http)[0] == http_address(":9000")[0] == "127.0.0.1"


@pytest.mark.parametrize(
    "endpoint", ["tcp://*:1", "tcp://0.0.0.0:1", "tcp://eth0:1", "tcp://127.0.0.1", "5570", "tcp://[::]:1"]
)
def test_other_endpoints_are_refused_without_keys(endpoint):
    with pytest.raises(ConfigError):
        check_service(Config(publish=endpoint))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("wokers = 2", "'wokers'; did you mean 'workers'"),
        ("min_face = '40'", "min_face: Expected `int`"),
        ("max_fps = nan", "max_fps"),
        ("[cameras.a]\nrotate = 45\nsource = 'x'", "cameras.a.rotate"),
        ("[cameras.a]", "cameras.a: .*source"),
        ("[cameras.'a/b']\nsource = 'x'", "no '/'"),
        ("[[cameras]]\nsource = 'x'", r"\[cameras.door\]"),
        ("[cameras.a]\nsource = 'rtsp://h'\npassword = 'x'", "needs a username"),
        ("[cameras.a]\nsource = 'x'\nzones.z = [[0, 0], [640, 0], [0, 480]]", "cameras.a.zones: .*fractions"),
        ("[cameras.a]\nsource = 'x'\nmasks.m = [[0, 0], [1, 1]]", "cameras.a.masks: .*length >= 3"),
        ("[cameras.a]\nsource = 'x'\nworkers = 2", "top of the file"),
        ("[mqtt]\nhost = 'mqtt://broker:1883'", "mqtt.host: give only"),
        ("[mqtt]\nhost = 'h'\nprefix = 'a/#'", "mqtt.prefix"),
        ("[nats]\nurl = 'nats://u:secret@h'", "nats.url: write it as"),
        ("attributes = ['race']", "attributes"),
        ("x = " + "[" * 5000, "too deeply"),
        ("".join(f"[cameras.c{n}]\nsource = 'x'\n" for n in range(257)), "257 cameras"),
        ("min_face =\u00a040\n", "non-breaking"),
        ("recognizer = “sface”", "curly quotes"),
        ("max_fps = 7,5\n", "with a point"),
        ("[cameras.a]\nsource = rtsp://h\n", "put text in quotes"),
        ("[cameras.a]\nloop = True\n", "in lower case"),
        ('[cameras.a]\nsource = "C:\\clips"\n', "single quotes"),
        ("workers = ", "line 1|end of document"),
    ],
    ids=lambda text: text[:30],
)
def test_mistakes_name_the_file_and_the_key(tmp_path, text, cause):
    with pytest.raises(ConfigError, match=rf"c\.toml: .*({cause})"):
        load(tmp_path, text)


def test_paths_count_from_the_file_and_passwords_stay_out_of_reprs(tmp_path):
    config = load(tmp_path, "[cameras.a]\nsource = 'clip.mp4'\n[cameras.b]\nsource = 'rtsp://u:secret@h/'")
    assert config.cameras["a"].source == str(tmp_path / "clip.mp4")
    assert "secret" not in repr(config)
    assert Camera("rtsp://h/p", username="a@b", password="c:/#").url.with_login == "rtsp://a%40b:c%3A%2F%23@h:554/p"


def test_a_secret_is_taken_from_systemds_credentials(tmp_path, monkeypatch):
    (tmp_path / "secrets_door").write_text("handed over")
    monkeypatch.setenv("CREDENTIALS_DIRECTORY", str(tmp_path))
    config = load(tmp_path, "[cameras.a]\nsource = 'rtsp://h'\nusername = 'u'\npassword_file = 'secrets/door'")
    assert config.cameras["a"].password == "handed over"


keys = st.sampled_from(
    [*Config.__struct_fields__, *Camera.__struct_fields__, *Mqtt.__struct_fields__, *Nats.__struct_fields__]
)
values = st.sampled_from(
    [
        "1",
        "-1",
        "0.5",
        "true",
        "'x'",
        "''",
        "[]",
        "{}",
        "1979-05-27",
        "inf",
        "'rtsp://h'",
        '"\\u0000"',
        "'~nobody-at-all/x'",
        "{a = [[0, 0], [1, 0], [1, 1]]}",
        "{'' = 1}",
    ]
)


@settings(max_examples=500)
@given(
    st.lists(
        st.one_of(
            st.sampled_from(["[cameras.a]\nsource = 'x'", "[mqtt]\nhost = 'h'", "[nats]"]),
            st.builds("{} = {}".format, keys, values),
        ),
        max_size=5,
    )
)
def test_any_file_loads_or_gives_one_line(tmp_path, lines):
    try:
        assert isinstance(load(tmp_path, "\n".join(lines)), Config)
    except ConfigError as error:
        assert "\n" not in str(error)


@pytest.mark.parametrize("typed", ["123456", "007", "1_000", "12.50", "0x1F", "1e5", "+49", "2024-01-02", "12ab"])
def test_a_password_of_digits_is_taken_as_it_was_typed(tmp_path, typed):
    source = "http://h/a?password=1 username = 2"
    config = load(
        tmp_path,
        f"# It's a comment.\ncameras.a = {{source = '{source}', username = 1, password = {typed}}}\n"
        f"[mqtt]\nhost = 'h'\nusername = 'u'\npassword = {typed} # \"",
    )
    assert config.cameras["a"] == Camera(source, username="1", password=typed)
    assert config.mqtt.password == typed


def test_names_are_taken_in_any_case(tmp_path):
    text = "recognizer = 'SFACE'\ndetector = 'YuNet'\nprovider = 'CPU'\nattributes = ['Hat']\n"
    text += "[cameras.a]\nsource = 'rtsp://h'\ntransport = 'UDP'"
    assert load(tmp_path, text) == load(tmp_path, text.lower())
    assert load(tmp_path, "detector = 'Mine.xml'").detector == "Mine.xml"


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("source = ' RTSP://h/a b '", ("rtsp://h:554/a%20b", None, None)),
        ("source = 'rtsp://u:a%40b@[::1]:8554'", ("rtsp://[::1]:8554", "u", "a@b")),
        ("source = 'rtsp://u:a@b/c#d?@10.0.0.1/p'", ("rtsp://10.0.0.1:554/p", "u", "a@b/c#d?")),
        ("source = 'rtsp://u:a/b@h/p'", ("rtsp://h:554/p", "u", "a/b")),
        ("source = 'rtsp://u:12/b@h:1/p'", ("rtsp://h:1/p", "u", "12/b")),
        ("source = 'http://h:81/p?to=a@b.example'", ("http://h:81/p?to=a@b.example", None, None)),
        ("source = 'rtsp://u@h/p'\nusername = 'u'\npassword = 'x'", ("rtsp://h:554/p", "u", "x")),
        ("source = 'rtsp://u@h/p'\npassword = 'x'", ("rtsp://h:554/p", "u", "x")),
        ("source = 'rtsp://u:x@h/p'\nusername = 'u'", ("rtsp://h:554/p", "u", "x")),
    ],
)
def test_addresses_are_read_as_people_type_them(tmp_path, table, expected):
    url = load(tmp_path, f"[cameras.a]\n{table}").cameras["a"].url
    assert (url.without_login, url.username, url.password) == expected


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("rtps://u:hunter2@h/p", "did you mean rtsp://"),
        ("rstp://u:hunter2@h/p", "did you mean rtsp://"),
        ("u:hunter2@10.0.0.1/p", "starts with its scheme"),
        ("10.0.0.1/cgi?user=u&password=hunter2", "starts with its scheme"),
        ("camera.example/stream", "starts with its scheme"),
        ("rtsp:/u:hunter2@h/p", "starts with its scheme"),
        ("rtsp//u:hunter2@h/p", "starts with its scheme"),
        ("rtsp://u:hunter2", "not of the form"),
        ("rtsp://u:hunter2@", "not of the form"),
        ("rtsp://u:hunter2@h:99999/p", "needs a port"),
        ("zmq://localhost", "needs a port"),
        ("zmq://0.0.0.0:5555", "streamd keys add NAME --camera"),
        ("clips/u:hunter2@h", "No such file"),
        ("cgi?pwd=hunter2", "No such file"),
    ],
)
def test_a_mistyped_source_is_explained_without_its_password(tmp_path, source, cause):
    (tmp_path / "c.toml").write_text(f"[cameras.a]\nsource = '{source}'")
    for sources, file in (((source,), None), ((), tmp_path / "c.toml")):
        with pytest.raises(StreamdError, match=cause) as raised:
            daemon_settings(sources, False, file, {})
        assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("aspect = 1.78", '"16:9"'),
        ("aspect = '16x9'", '"16:9"'),
        ("aspect = '16:0'", '"16:9"'),
        ("aspect = '99:1'", "between 1:4 and 4:1"),
        ("video_size = '1280x720'", "for /dev/video"),
        ("hwaccel = 'qsv'", "no hwaccel 'qsv'"),
        ("ca_file = 'absent.pem'", "cannot load ca_file"),
        ("ca_file = 'a.pem'\ntls_verify = false", "not both"),
        ("username = 'u'\npassword = 12#34", "put it in quotes"),
    ],
)
def test_a_camera_setting_that_cannot_work_is_refused(tmp_path, line, cause):
    (tmp_path / "c.toml").write_text(f"[cameras.a]\nsource = 'rtsp://h/p'\n{line}")
    with pytest.raises(StreamdError, match=cause):
        daemon_settings((), False, tmp_path / "c.toml", {})
