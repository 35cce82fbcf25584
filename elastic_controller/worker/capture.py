"""Captures stdout and stderr, including those of child processes and C code, and still writes them to the console."""

import codecs
import ctypes
import faulthandler
import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO

_FLUSH_MARKER = b"\xff" + os.urandom(8).hex().encode()
"""Reading this from the pipe shows that all earlier output has been read. Its first byte never occurs in UTF-8."""
_LINE_BUFFERED, _STDIO_BUFFER_BYTES = 1, 8192
_FLUSH_TIMEOUT_SECONDS = 5
_MAX_UNSENT_BYTES = 4 << 20
"""A task ends only when its output is sent, so this bounds the delay. Beyond it, the oldest output is dropped."""


class OutputCapture:
    def __init__(self) -> None:
        self.console = os.fdopen(os.dup(1), "wb")
        self._lock, self._marker_received = threading.Lock(), threading.Event()
        self._unsent, self._length = bytearray(), 0
        sys.stdout.reconfigure(line_buffering=True, encoding="utf-8", errors="replace")  # type: ignore[union-attr]
        # C's stdout has a buffer of its own, which a pipe would make fully buffered.
        self._libc = ctypes.CDLL(None)
        self._c_stdout = ctypes.c_void_p.in_dll(self._libc, "__stdoutp" if sys.platform == "darwin" else "stdout")
        self._libc.setvbuf(self._c_stdout, None, _LINE_BUFFERED, ctypes.c_size_t(_STDIO_BUFFER_BYTES))
        read_descriptor, self._write_descriptor = os.pipe()
        relay = subprocess.Popen(
            [sys.executable, "-I", "-S", Path(__file__).with_name("relay.py")],
            stdin=read_descriptor,
            stdout=subprocess.PIPE,
        )
        os.close(read_descriptor)
        self._originals = {descriptor: os.dup(descriptor) for descriptor in (1, 2)}
        for descriptor in self._originals:
            os.dup2(self._write_descriptor, descriptor)
        # After a segmentation fault nothing would read the pipe.
        faulthandler.enable(self.console)
        threading.Thread(target=self._drain_pipe, args=[relay.stdout], daemon=True).start()

    def close(self) -> None:
        self.flush()
        for descriptor, original in self._originals.items():
            os.dup2(original, descriptor)

    def log_message(self, text: str) -> None:
        """Writes a line to the pod's log, and not to a task's."""
        self._write_console(f"elastic-controller worker: {text.encode('unicode_escape').decode()}\n".encode())

    def reset_buffer(self) -> None:
        self.flush()
        with self._lock:
            self._unsent, self._length = bytearray(), 0

    @property
    def unsent_byte_count(self) -> int:
        return len(self._unsent)

    def flush(self) -> None:
        """Blocks until all output so far is available to `read_chunk`."""
        for stream in (sys.stdout, sys.stderr):
            with suppress(OSError, ValueError):
                stream.flush()
        self._libc.fflush(self._c_stdout)
        self._marker_received.clear()
        os.write(self._write_descriptor, _FLUSH_MARKER)
        self._marker_received.wait(_FLUSH_TIMEOUT_SECONDS)

    def read_chunk(self, max_bytes: int) -> tuple[int, bytes]:
        """Removes the next chunk of output, and returns its offset and bytes. It ends on a character boundary."""
        with self._lock:
            offset, end = self._length - len(self._unsent), min(max_bytes, len(self._unsent))
            while end < len(self._unsent) and _is_continuation_byte(self._unsent[end]):
                end -= 1
            chunk = bytes(self._unsent[:end])
            del self._unsent[:end]
            return offset, chunk

    def _drain_pipe(self, pipe: IO[bytes]) -> None:
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        partial_marker = b""
        while chunk := os.read(pipe.fileno(), 1 << 20):
            chunk, partial_marker = _split_partial_marker(partial_marker + chunk)
            self._write_console(output := chunk.replace(_FLUSH_MARKER, b""))
            text = decoder.decode(output).encode()
            with self._lock:
                self._unsent += text
                self._length += len(text)
                del self._unsent[:-_MAX_UNSENT_BYTES]
            if _FLUSH_MARKER in chunk:
                self._marker_received.set()

    def _write_console(self, data: bytes) -> None:
        with suppress(OSError):
            self.console.write(data)
            self.console.flush()


def _split_partial_marker(chunk: bytes) -> tuple[bytes, bytes]:
    """Splits `chunk` in two. The second part may be a prefix of `_FLUSH_MARKER` that the next read completes."""
    index = chunk.rfind(_FLUSH_MARKER[:1], 1 - len(_FLUSH_MARKER))
    return (chunk[:index], chunk[index:]) if index >= 0 and _FLUSH_MARKER.startswith(chunk[index:]) else (chunk, b"")


def _is_continuation_byte(byte: int) -> bool:
    return byte & 0b1100_0000 == 0b1000_0000
