"""Real servers for the daemon to talk to, on loopback."""

import socket
import subprocess
from contextlib import ExitStack, contextmanager

from harness.support import free_port, program, wait_for


@contextmanager
def running(*command, **options):
    with subprocess.Popen(list(map(str, command)), stdin=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Server(ExitStack):
    """One that can be stopped and started again on its port."""

    def __init__(self, port, *command):
        super().__init__()
        self.port, self._command = port, command

    def __enter__(self):
        return self.start()

    def start(self):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.process = self.enter_context(running(*self._command, **quiet))
        wait_for(lambda: listening(self.port))
        return self

    def stop(self):
        self.process.terminate()
        self.process.wait(10)


class Rtsp(Server):
    def __init__(self, folder):
        port, settings = free_port(), folder / "mediamtx.yml"
        off = "".join(f"{protocol}: false\n" for protocol in ("rtmp", "hls", "webrtc", "srt"))
        settings.write_text(f"rtspAddress: 127.0.0.1:{port}\nrtspTransports: [tcp]\n{off}paths: {{all_others: }}\n")
        super().__init__(port, program("mediamtx"), settings)

    def url(self, path):
        return f"rtsp://127.0.0.1:{self.port}/{path}"

    def feed(self, clip, path):
        """The process that plays the clip, again and again."""
        play = [program("ffmpeg"), "-v", "quiet", "-re", "-stream_loop", "-1", "-i", clip]
        return self.enter_context(running(*play, "-c", "copy", "-f", "rtsp", "-rtsp_transport", "tcp", self.url(path)))


def certificate(folder):
    """A self-signed one for localhost, and its key."""
    files = folder / "cert.pem", folder / "key.pem"
    make = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    make += " -addext subjectAltName=DNS:localhost"
    subprocess.run(
        [program("openssl"), *make.split(), "-out", files[0], "-keyout", files[1]], check=True, capture_output=True
    )
    return files


def home_made_certificates(folder):
    """An authority's certificate, and a server's certificate and key, by the steps in mosquitto-tls(7)."""
    for step in (
        "req -new -x509 -days 9 -extensions v3_ca -keyout ca.key -out ca.crt -nodes -subj /CN=Home",
        "genrsa -out server.key 2048",
        "req -out server.csr -key server.key -new -subj /CN=localhost",
        "x509 -req -in server.csr -CA ca.crt -CAkey ca.key -CAcreateserial -out server.crt -days 9",
    ):
        subprocess.run([program("openssl"), *step.split()], cwd=folder, check=True, capture_output=True)
    return folder / "ca.crt", folder / "server.crt", folder / "server.key"
