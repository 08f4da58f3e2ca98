import pytest
from hypothesis import given
from hypothesis import strategies as st

from streamd.cli.init import TEMPLATE
from streamd.config import Camera, Config, http_address, load_config, local_endpoint
from streamd.errors import ConfigError


def load(tmp_path, text, encoding="utf-8"):
    (tmp_path / "c.toml").write_bytes(text.encode(encoding))
    return load_config(tmp_path / "c.toml")


def test_the_template_shows_the_true_defaults(tmp_path):
    top = TEMPLATE.split("\n\n")[1].replace("\n# ", "\n").removeprefix("# ")
    assert "min_face" in top
    assert load(tmp_path, top) == Config()
    assert list(load(tmp_path, TEMPLATE).cameras) == ["door"]


def test_notepads_file_reads_the_same(tmp_path):
    assert load(tmp_path, TEMPLATE.replace("\n", "\r\n"), "utf-8-sig") == load(tmp_path, TEMPLATE)
    with pytest.raises(ConfigError, match="UTF-8"):
        load(tmp_path, TEMPLATE, "utf-16")


def test_everything_binds_loopback_by_default():
    assert local_endpoint(Config().publish).startswith("tcp://127.0.0.1:")
    assert http_address(Config().http)[0] == http_address(":9000")[0] == "127.0.0.1"


@pytest.mark.parametrize(
    "endpoint", ["tcp://*:1", "tcp://0.0.0.0:1", "tcp://eth0:1", "tcp://127.0.0.1", "5570", "tcp://[::]:1"]
)
def test_other_endpoints_are_refused(endpoint):
    with pytest.raises(ConfigError):
        local_endpoint(endpoint)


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
        ("workers = ", "line 1|end of document"),
    ],
)
def test_mistakes_name_the_file_and_the_key(tmp_path, text, cause):
    with pytest.raises(ConfigError, match=rf"c\.toml: .*({cause})"):
        load(tmp_path, text)


def test_paths_count_from_the_file_and_passwords_stay_out_of_reprs(tmp_path):
    config = load(tmp_path, "[cameras.a]\nsource = 'clip.mp4'\n[cameras.b]\nsource = 'rtsp://u:secret@h/'")
    assert config.cameras["a"].source == str(tmp_path / "clip.mp4")
    assert "secret" not in repr(config)
    assert Camera("rtsp://h/p", "a@b", "c:/#").address() == "rtsp://a%40b:c%3A%2F%23@h/p"


keys = st.sampled_from([*Config.__struct_fields__, *Camera.__struct_fields__])
values = st.sampled_from(["1", "-1", "0.5", "true", "'x'", "''", "[]", "{}", "1979-05-27", "inf", "'rtsp://h'"])


@given(st.lists(st.one_of(st.just("[cameras.a]"), st.builds("{} = {}".format, keys, values)), max_size=5))
def test_any_file_loads_or_gives_one_line(tmp_path, lines):
    try:
        assert isinstance(load(tmp_path, "\n".join(lines)), Config)
    except ConfigError as error:
        assert "\n" not in str(error)
