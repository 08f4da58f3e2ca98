from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from streamd.capture.auth import choose_challenge, digest_answer
from streamd.capture.login_limit import LoginLimit, LoginRefused
from streamd.capture.probe import probe
from streamd.config.paths import data_dir
from streamd.config.schema import Camera
from streamd.errors import SourceError
from tests.capture.servers import LOGIN, http_server, jpeg, mock_camera, read

WRONG = {"username": "viewer", "password": "wrong-word"}


@pytest.fixture
def mock(tmp_path):
    with mock_camera(tmp_path) as camera:
        yield camera


@pytest.mark.parametrize(
    ("algorithm", "response"),
    [
        ("MD5", "8ca523f5e9506fed4657c9700eebdbec"),
        ("SHA-256", "753927fa0e85d155564e2e272a28d1802ca10daf4496794697cf8db5856cb6c1"),
    ],
)
def test_digest_answers_are_those_of_rfc_7616(algorithm, response):
    challenge = choose_challenge(
        [
            'Basic realm="a, b", Digest realm="other", nonce="x", algorithm=SHA-3',
            f'Digest realm="http-auth@example.org", qop="auth, auth-int", algorithm={algorithm}, '
            'nonce="7ypf/xlj9XXwfDPEoM4URrv/xwf94BcCAzFZH4GiTo0v", opaque="FQhe"',
        ]
    )
    cnonce = "f2/wE4q74E6zIJEtWaHKaf5wv/H5QzzpXusqGemxURZJ"
    answer = digest_answer(challenge, ("Mufasa", "Circle of Life"), "GET", "/dir/index.html", 1, cnonce)
    assert f'response="{response}"' in answer and 'opaque="FQhe"' in answer


def test_every_kind_of_digest_logs_in(mock):
    for kind in ("md5", "sha256", "both", "both2"):
        for stream in (f"{mock.rtsp}/face.264", f"{mock.http}/snap/face.mjpeg", f"{mock.http}/mjpeg/face.mjpeg"):
            assert len(read(f"{stream}/auth={kind},fps=50", 2, **LOGIN)[0]) == 2
    pasted = mock.rtsp.replace("rtsp://", f"RTSP://viewer:{LOGIN['password']}@") + "/face.264/auth=md5"
    assert read(pasted, 1)[0] and read(pasted, 1, username="viewer")[0]
    assert mock.failed_logins() == 0


def test_a_recorders_channels_and_probes_fail_three_times_in_all(mock):
    def cause(source):
        with pytest.raises(SourceError) as raised:
            probe(Camera(source, **WRONG), 1)
        return str(raised.value)

    streams = f"{mock.rtsp}/face.264", f"{mock.http}/snap/face.mjpeg"
    sources = [f"{stream}/auth=md5,channel={number}" for stream in streams for number in range(4)]
    with ThreadPoolExecutor(8) as pool:
        causes = list(pool.map(cause, sources * 2))
    assert all(cause.startswith("wrong username or password") for cause in causes) and "10 min" in causes[-1]
    assert mock.failed_logins() == 3
    assert read(sources[0], 1, **LOGIN)[0]
    assert all(b"word" not in file.read_bytes().replace(b"password", b"") for file in data_dir().glob("logins/*"))


def test_a_missing_login_is_named(mock):
    with pytest.raises(SourceError, match="asks for a username and password"):
        read(f"{mock.rtsp}/face.264/auth=md5")


def test_a_password_among_the_parameters_is_limited_too():
    requests = []
    with http_server(lambda request: (requests.append(request.path), request.reply(401))) as address:
        for _ in range(5):
            with pytest.raises(LoginRefused):
                read(f"{address}/snap?user=a&password=b")
    assert len(requests) == 1


def test_the_login_follows_a_redirect_only_on_the_same_host():
    seen = []

    def answer(request):
        seen.append((request.path, "Authorization" in request.headers))
        if request.path == "/elsewhere":
            request.reply(200, jpeg())
        elif "Authorization" not in request.headers:
            request.reply(401, WWW_Authenticate='Basic realm="camera"')
        else:
            other = f"http://127.0.0.1:{request.server.server_port}/elsewhere"
            request.reply(302, Location="/here" if request.path == "/start" else other)

    with http_server(answer) as address:
        assert read(f"{address}/start", 1, 1, **LOGIN)[0]
    assert seen[:4] == [("/start", False), ("/start", True), ("/here", True), ("/elsewhere", False)]


class Clock:
    now = 1e9

    def __call__(self):
        return self.now


def limit(clock, path="a", password="x"):
    return LoginLimit(Camera(f"rtsp://u:{password}@camera/{path}").url, clock)


def try_and_fail(login):
    with suppress(LoginRefused):
        login.begin()
        login.refuse("no")
        return True
    return False


@pytest.mark.parametrize("can_write", [True, False])
def test_no_half_hour_holds_five_failures(can_write):
    clock = Clock()
    if not can_write:
        data_dir().write_text("A file is in the folder's place.")
    kept = limit(clock)
    failures = []
    for second in range(0, 4 * 3600, 60 if can_write else 5):
        clock.now = 1e9 + second
        # With a folder to write to, each try may come from a new process.
        if try_and_fail(limit(clock) if can_write and second < 900 else kept):
            failures.append(second)
    assert len(failures) > 5
    assert all(later - earlier > 1800 for earlier, later in zip(failures, failures[4:], strict=False))


def test_a_password_that_is_changed_at_the_recorder_stops_all_its_channels():
    clock = Clock()
    channels = [limit(clock, path=str(number)) for number in range(8)]
    for channel in channels:
        channel.accept()
    assert sum(map(try_and_fail, channels)) == 3


def test_a_stream_that_works_is_not_held_back_by_forbidden_ones():
    clock = Clock()
    limit(clock, "allowed").accept()
    assert sum(try_and_fail(limit(clock, str(number))) for number in range(5)) == 3
    limit(clock, "allowed").check()


def test_a_clock_that_is_set_back_does_not_lengthen_the_pause():
    clock = Clock()
    assert try_and_fail(limit(clock))
    clock.now -= 86400
    assert not try_and_fail(limit(clock))
    clock.now += 21
    assert try_and_fail(limit(clock))
