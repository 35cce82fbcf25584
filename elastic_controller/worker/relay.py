"""A process that copies stdin to stdout, and buffers the last 64 MiB while stdout is not read.

C code that prints while it holds the GIL would otherwise deadlock on a pipe that only a Python thread reads.
"""

import os
import signal
import sys
import threading

_CHUNK_BYTES, _MAX_BUFFERED_BYTES = 1 << 16, 64 << 20


def main() -> None:
    # An init process may signal the whole group, and the handler still prints while it stops.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    pending, has_data = bytearray(), threading.Condition()

    def forward_output() -> None:
        while True:
            with has_data:
                has_data.wait_for(lambda: pending)
                chunk = bytes(pending)
                pending.clear()
            sys.stdout.buffer.write(chunk)
            sys.stdout.buffer.flush()

    threading.Thread(target=forward_output, daemon=True).start()
    while chunk := os.read(0, _CHUNK_BYTES):
        with has_data:
            pending.extend(chunk)
            del pending[:-_MAX_BUFFERED_BYTES]
            has_data.notify()
    os._exit(0)


if __name__ == "__main__":
    main()
