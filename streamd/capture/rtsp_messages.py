"""Splits an RTSP connection into its text messages and the RTP packets between them (RFC 2326, section 10.12)."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from streamd.errors import SourceError

_LARGEST_MESSAGE = 1_000_000
_START = re.compile(rb"\$|(RTSP|HTTP)/|[A-Z_]{4,20} [^\r\n]{1,8000} RTSP/")
_BLANK_LINE = re.compile(rb"\r?\n\r?\n")
_LONGEST_START = 8192
_MOST_LOST = 3000
"""A larger jump in the sequence numbers means that the sender has restarted (RFC 3550, appendix A.1)."""


@dataclass
class Message:
    first_line: str
    headers: list[tuple[str, str]]
    body: bytes = b""

    @property
    def status(self) -> int | None:
        """The status code of a response, or None for a request."""
        found = re.match(r"RTSP/\S+ +([0-9]{3})", self.first_line)
        return int(found[1]) if found else None

    def values(self, name: str) -> list[str]:
        return [value for key, value in self.headers if key.lower() == name.lower()]

    def value(self, name: str) -> str:
        return next(iter(self.values(name)), "")

    def with_header(self, name: str, value: str | None) -> "Message":
        if value is None:
            return self
        others = [header for header in self.headers if header[0].lower() != name.lower()]
        headers = [(name, value), *others] if name == "CSeq" else [*others, (name, value)]
        return Message(first_line=self.first_line, headers=headers, body=self.body)

    def encode(self) -> bytes:
        lines = [self.first_line, *(f"{name}: {value}" for name, value in self.headers), "", ""]
        return "\r\n".join(lines).encode(errors="surrogateescape") + self.body


class Splitter:
    def __init__(self) -> None:
        self.gaps = 0
        """How often RTP packets were missing."""
        self._rest = b""
        self._sequence: dict[int, int] = {}

    def feed(self, received: bytes) -> Iterator[Message | bytes]:
        """Yield whole messages, and runs of whole interleaved packets. Anything else is left out."""
        data = self._rest + received
        position = 0
        while found := _START.search(data, position):
            position = found.start()
            if found[0] == b"$":
                end = self._skip_packets(data, position)
                item: Message | bytes | None = data[position:end]
            else:
                item, end = _read_message(data, position)
            if not item:
                break
            position = end
            yield item
        self._rest = data[position:] if found else data[position:][-_LONGEST_START:]
        if len(self._rest) > _LARGEST_MESSAGE:
            raise SourceError("the answer is not RTSP")

    def _skip_packets(self, data: bytes, start: int) -> int:
        while start + 4 <= len(data) and data[start] == ord("$"):
            end = start + 4 + (data[start + 2] << 8 | data[start + 3])
            if end > len(data):
                break
            if end - start >= 16 and not 192 <= data[start + 5] <= 223:  # Those types are RTCP.
                channel = data[start + 1]
                number = data[start + 6] << 8 | data[start + 7]
                self.gaps += 1 < (number - self._sequence.get(channel, number)) % 65536 < _MOST_LOST
                self._sequence[channel] = number
            start = end
        return start


def _read_message(data: bytes, start: int) -> tuple[Message | None, int]:
    """Return the message and where it ends, or None if it is not complete yet."""
    blank = _BLANK_LINE.search(data, start)
    if blank is None:
        return None, start
    first_line, *lines = re.split(r"\r?\n", data[start : blank.start()].decode(errors="surrogateescape"))
    headers = [(name.strip(), value.strip()) for name, _, value in (line.partition(":") for line in lines)]
    message = Message(first_line=first_line, headers=headers)
    length = message.value("Content-Length")
    end = blank.end() + (int(length) if re.fullmatch("[0-9]{1,9}", length) else 0)
    message.body = data[blank.end() : end]
    return (message, end) if end <= len(data) else (None, start)
