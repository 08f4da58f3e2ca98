"""Live sources, read without the daemon."""

import errno
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count, islice, pairwise

import av
import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.peers import Server, certificate, running
from harness.support import ffmpeg, free_port, program, wait_for, write_video
from streamd.capture import rtsp_source
from streamd.capture.decoder import PicturePackets
from streamd.capture.jpeg_stream import split_jpegs
from streamd.capture.live import Source
from streamd.capture.probe import probe
from streamd.capture.rtsp_messages import Message, Splitter
from streamd.capture.video import VideoReader
from streamd.config.schema import Camera
from streamd.errors import SourceError
from tests.capture.servers import LOGIN, http_server, jpeg, mock_camera, read


@pytest.fixture(scope="module")
def mock(tmp_path_factory):
    with mock_camera(tmp_path_factory.mktemp("mock")) as camera:
        yield camera


def in_pieces(data, cuts):
    edges = [0, *sorted(cut % (len(data) + 1) for cut in cuts), len(data)]
    return [data[start:end] for start, end in pairwise(edges)]


@given(st.lists(st.integers(0, 10**6), max_size=300))
def test_jpegs_are_found_wherever_the_chunks_end(cuts):
    thumbnail = jpeg(size=(8, 8))
    with_thumbnail = b"\xff\xd8\xff\xe1" + (len(thumbnail) + 2).to_bytes(2) + thumbnail + jpeg()[2:]
    progressive = cv2.imencode(".jpg", np.eye(16, dtype=np.uint8) * 255, [cv2.IMWRITE_JPEG_PROGRESSIVE, 1])[1]
    pictures = [jpeg(), with_thumbnail, jpeg()[:-9], progressive.tobytes(), jpeg()[:-2]]
    stream = b"--edge\r\n\r\n" + pictures[0] + b"\0\xff\0--edge" + b"".join(pictures[1:])
    assert list(split_jpegs(in_pieces(stream, cuts))) == pictures


@given(st.lists(st.integers(0, 10**6), max_size=60))
def test_rtsp_messages_and_lost_packets_are_found_wherever_the_chunks_end(cuts):
    packets = [b"$\0\0\x11\x80\x60" + number.to_bytes(2) + b"\0" * 8 + b"RTSP/" for number in (65534, 65535, 0, 3, 4)]
    answer = Message("RTSP/1.0 200 OK", [("CSeq", "1"), ("Content-Length", "5")], b"$\r\n\r\n")
    stream = answer.encode() + b"".join(packets[:2]) + b"\r\njunk" + answer.encode() + b"".join(packets[2:])
    splitter = Splitter()
    items = [item for piece in in_pieces(stream, cuts) for item in splitter.feed(piece)]
    assert [item for item in items if isinstance(item, Message)] == [answer, answer]
    assert b"".join(item for item in items if isinstance(item, bytes)) == b"".join(packets)
    assert splitter.gaps == 1


def test_mjpeg_is_read_however_it_is_framed(mock):
    for style in ("after", "esp", "doubled", "viseron", "dashes", "nolength"):
        frames, reader = read(f"{mock.http}/mjpeg/face.mjpeg/fps=30,style={style}")
        assert len(frames) == 3 and reader.corrupt == 0


@pytest.mark.parametrize("style", ["busy", "empty"])
def test_failed_polls_are_counted_and_polling_goes_on(mock, style):
    frames, reader = read(f"{mock.http}/snap/face.mjpeg/busy=3,style={style}", 6)
    assert len(frames) == 6 and reader.corrupt >= 2


def test_polling_gets_past_a_dropped_connection_and_a_request_that_hangs():
    numbers = count()

    def answer(request):
        number = next(numbers)
        if number == 3:
            request.rfile.read(1)  # It returns when the client gives up.
        elif number != 1:
            request.reply(200, cv2.imencode(".png", np.zeros((32, 32, 3), np.uint8))[1].tobytes())

    with http_server(answer) as address:
        frames, reader = read(f"{address}/picture", 4)
    assert len(frames) == 4 and reader.corrupt == 2


def test_a_snapshot_with_a_preview_behind_it_is_one_frame():
    body = jpeg() + jpeg(size=(16, 16))
    headers = {"Content_Type": "image/jpeg", "Content_Length": str(len(body))}
    with http_server(lambda request: request.reply(200, body, **headers)) as address:
        assert [frame.luma.shape for frame in read(f"{address}/a.jpg")[0]] == [(48, 64)] * 3


def test_lost_packets_are_counted(mock):
    assert read(f"{mock.rtsp}/face.264/fps=100,lose=12", 40, None)[1].corrupt >= 3
    assert read(f"{mock.rtsp}/face.264/fps=100,nosprop=1,start=5", 40, None)[1].corrupt == 0


def test_frames_of_a_burst_get_their_own_times(mock):
    frames, _ = read(f"{mock.rtsp}/face.264/fps=20,burst=0.5", 25, None)
    assert 0.04 < np.median(np.diff([frame.time for frame in frames])) < 0.06


def test_decoding_that_falls_behind_jumps_to_the_newest_key_frame():
    class Counting(Source):
        def packets(self, stop):
            pictures = PicturePackets()
            for shade in (0, 50, 100, 150):
                yield pictures.pack(jpeg(shade), "mjpeg")
                taken.wait()
            sent.set()

    taken, sent = threading.Event(), threading.Event()
    reader = VideoReader(Camera("zmq://localhost:1"), None, source=Counting())
    frames = reader.frames()
    next(frames)
    taken.set()
    sent.wait()
    time.sleep(1.1)
    assert [frame.luma.mean() for frame in frames] == [150] and reader.dropped == 2


def test_causes_are_in_the_users_words(mock, monkeypatch):
    def answer(request):
        request.reply(*{"/page": (200, b"<html>"), "/busy": (503,)}.get(request.path, (404,)))

    def cause(source):
        with pytest.raises(SourceError) as raised:
            read(source)
        return str(raised.value)

    monkeypatch.setattr(rtsp_source, "LONGEST_WAIT", 1)
    with http_server(answer) as web, ThreadPoolExecutor(4) as pool:
        expected = {
            f"{mock.rtsp}/face.264/mute=1": "timed out",
            f"{mock.rtsp}/face.264/refuse=1": "refuses the transport tcp",
            f"{mock.rtsp.replace('rtsp', 'rtsps')}/face.264": "not encrypted, write rtsp://",
            f"{web.replace('http', 'https')}/page": "not encrypted, write http://",
            f"{mock.rtsp.replace('rtsp', 'http')}/face.264": "not HTTP",
            f"rtsp://127.0.0.1:{free_port()}/a": "Connection refused",
            f"{web}/page": "a web page",
            f"{web}/busy": "busy",
            f"{web}/nothing": "no stream at that path",
            web: "the address has none",
            "rtsp://u:secret": "not of the form",
        }
        for words, message in zip(expected.values(), pool.map(cause, expected), strict=True):
            assert words in message


def test_a_probe_of_undecodable_mjpeg_ends(monkeypatch):
    def answer(request):
        request.reply(200, Content_Type="multipart/x-mixed-replace; boundary=a")
        while True:
            request.wfile.write(b"--a\r\n\r\n\xff\xd8" + bytes(99) + b"\xff\xd9\r\n")
            time.sleep(0.02)

    monkeypatch.setattr("streamd.capture.video.SILENCE", 0.3)
    with http_server(answer) as address, pytest.raises(SourceError, match="no frame could be decoded"):
        probe(Camera(f"{address}/video"), 1)


def test_an_rtsp_redirect_is_followed(mock):
    def redirect(server):
        with server.accept()[0] as client:
            client.recv(9999)
            client.sendall(f"RTSP/1.0 302 Moved\r\nCSeq: 1\r\nLocation: {mock.rtsp}/face.264/auth=md5\r\n\r\n".encode())

    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=redirect, args=(server,), daemon=True).start()
        assert read(f"rtsp://127.0.0.1:{server.getsockname()[1]}/old", 1, **LOGIN)[0]


def check_certificate_settings(source, ca_file):
    with pytest.raises(SourceError, match=r"certificate is not trusted.*ca_file.*tls_verify = false"):
        read(source)
    with pytest.raises(SourceError, match=r"certificate is not trusted.*mismatch"):
        read(source.replace("localhost", "127.0.0.1"), ca_file=str(ca_file))
    assert len(read(source, ca_file=str(ca_file))[0]) == len(read(source, tls_verify=False)[0]) == 3


def test_https_certificates_are_checked(tmp_path):
    files = certificate(tmp_path)
    with http_server(lambda request: request.reply(200, jpeg()), files) as address:
        check_certificate_settings(f"{address}/snapshot.jpg", files[0])


def test_certificates_udp_and_a_tagged_hevc_stream_from_mediamtx(tmp_path):
    cert, key = certificate(tmp_path)
    plain, secure, rtmps = free_port(), free_port(), free_port()
    rtp = free_port() // 2 * 2
    (tmp_path / "mediamtx.yml").write_text(
        f"rtspAddress: 127.0.0.1:{plain}\nrtspsAddress: 127.0.0.1:{secure}\nrtspEncryption: optional\n"
        f"rtspServerCert: {cert}\nrtspServerKey: {key}\nrtspTransports: [tcp, udp]\n"
        f"rtpAddress: 127.0.0.1:{rtp}\nrtcpAddress: 127.0.0.1:{rtp + 1}\n"
        f"srtpAddress: 127.0.0.1:{rtp + 2}\nsrtcpAddress: 127.0.0.1:{rtp + 3}\n"
        f"rtmpEncryption: strict\nrtmpsAddress: 127.0.0.1:{rtmps}\nrtmpServerCert: {cert}\nrtmpServerKey: {key}\n"
        "hls: false\nwebrtc: false\nsrt: false\npaths: {all_others: }\n"
    )
    clip = tmp_path / "a.mp4"
    make = "-f lavfi -i testsrc=d=2:s=160x180:r=25,setsar=2 -pix_fmt yuv420p -c:v libx265 -x265-params"
    ffmpeg(*make.split(), "keyint=5:open-gop=0:log-level=none", clip)
    url = f"rtsp://127.0.0.1:{plain}/a"
    feed = [program("ffmpeg"), *f"-v quiet -re -stream_loop -1 -i {clip} -c copy -f rtsp -rtsp_transport tcp".split()]

    def is_fed():
        try:
            return read(url, 1)
        except SourceError:
            return False

    with Server(plain, program("mediamtx"), tmp_path / "mediamtx.yml"), running(*feed, url):
        assert wait_for(is_fed)[0][0].luma.shape == (180, 320)
        assert len(read(url, 10, transport="udp")[0]) == 10
        check_certificate_settings(f"rtsps://localhost:{secure}/a", cert)
        clip = write_video(tmp_path / "b.mp4", [np.zeros((48, 64, 3), np.uint8)] * 5)
        with running(*[clip if part.endswith("a.mp4") else part for part in feed], url := url + "2"):
            wait_for(is_fed)
            source = f"rtmps://localhost:{rtmps}/a2"
            with pytest.raises(SourceError, match="ca_file, or tls_verify = false"):
                read(source)
            assert read(source, ca_file=str(cert))[0] and read(source, tls_verify=False)[0]


@pytest.mark.parametrize("kind", ["mpegts", "fmp4"])
def test_hls_is_paced_and_its_segments_get_the_login_and_the_certificate_check(tmp_path, kind):
    make = f"-f lavfi -i testsrc=d=6:s=64x48:r=20 -pix_fmt yuv420p -g 20 -hls_time 1 -hls_segment_type {kind}"
    ffmpeg(*make.split(), "-hls_list_size", "0", "-hls_flags", "omit_endlist", tmp_path / "live.m3u8")
    head, *segments = (tmp_path / "live.m3u8").read_text().split("#EXTINF")
    began = []
    numbers = count()

    def answer(request):
        began.append(time.monotonic())
        if "Authorization" not in request.headers:
            request.reply(401, WWW_Authenticate='Digest realm="a", nonce="b", algorithm=SHA-256')
        elif not request.path.endswith(".m3u8"):
            request.reply(200, (tmp_path / request.path[1:]).read_bytes())
        elif next(numbers) == 1:
            request.reply(503)
        else:
            request.reply(200, "#EXTINF".join([head, *segments[: 1 + int(began[-1] - began[0])]]).encode())

    files = certificate(tmp_path)
    with http_server(answer, files) as address:
        frames, _ = read(f"{address}/live.m3u8", 30, None, ca_file=str(files[0]), **LOGIN)
    assert len(frames) == 30 and 0.04 < np.median(np.diff([frame.time for frame in frames])) < 0.06


def test_other_video_over_http_is_demuxed(tmp_path):
    clip = write_video(tmp_path / "a.ts", [np.zeros((48, 64, 3), np.uint8)] * 9, rate=50)
    with http_server(lambda request: request.reply(200, clip.read_bytes())) as address:
        assert len(read(f"{address}/stream", 99, None)[0]) == 9


@pytest.mark.parametrize(
    ("settings", "offered", "asked"),
    [
        ({}, "mjpeg", ["mjpeg"]),
        ({}, None, ["mjpeg", None]),
        ({"input_format": "yuyv422", "video_size": "640x480", "framerate": 7.5}, "yuyv422", ["yuyv422"]),
        ({"input_format": "h264"}, "mjpeg", None),
    ],
)
def test_a_device_is_asked_for_mjpeg_or_for_its_settings(tmp_path, monkeypatch, settings, offered, asked):
    """There is no V4L2 device to test with, so a file of raw video stands in for what FFmpeg would open."""
    clip = write_video(tmp_path / "a.nut", [np.full((48, 64, 3), 99, np.uint8)] * 3, 50, "rawvideo", "yuyv422")
    calls, real_open = [], av.open

    def open_device(file, mode, format, container_options, **_):
        assert (file, format) == ("/dev/video0", "v4l2")
        calls.append(container_options)
        if container_options.get("input_format") != offered:
            raise av.ArgumentError(errno.EINVAL, "Invalid argument")
        return real_open(clip)

    monkeypatch.setattr(av, "open", open_device)
    if asked is None:
        with pytest.raises(SourceError, match="refuses these settings"):
            read("/dev/video0", **settings)
        return
    frames, _ = read("/dev/video0", 3, None, **settings)
    assert len(frames) == 3 and abs(frames[2].colour(frames[2].whole).mean() - 99) < 2
    assert [call.get("input_format") for call in calls] == asked
    assert {name: str(value) for name, value in settings.items()}.items() <= calls[-1].items()


def test_hwaccel_that_decodes_nothing_is_refused(tmp_path):
    clip = write_video(tmp_path / "a.mkv", [np.zeros((32, 32, 3), np.uint8)], codec="ffv1")
    with pytest.raises(SourceError, match="no hwaccel 'qsv'"):
        read(str(clip), hwaccel="qsv")
    with pytest.raises(SourceError, match="hwaccel"):  # No device decodes FFV1 through CUDA.
        read(str(clip), hwaccel="cuda")


def test_an_rtsp_cameras_process_stays_light():
    code = "import sys, streamd.service.camera.main, streamd.capture.rtsp_source; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "av" in loaded and not {"httpx", "numba", "onnxruntime", "PIL"} & set(loaded)


def test_closed_connections_leave_no_thread(mock):
    before = set(threading.enumerate())
    for source in (f"{mock.rtsp}/face.264/stall=3", f"{mock.http}/mjpeg/face.mjpeg", f"{mock.http}/snap/face.mjpeg"):
        with closing(VideoReader(Camera(source), None).frames()) as frames:
            assert list(islice(frames, 1))
    wait_for(lambda: set(threading.enumerate()) <= before)
