"""A program on a real 80x24 pseudo-terminal, timed by what it paints."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
from pathlib import Path
from time import perf_counter

QUIET = 0.06  # Seconds without output after which the screen counts as painted.
MAX_SETTLE = 5  # Seconds. A blinking cursor never falls quiet for long.
# Colours, cursor moves and window titles.
ESCAPES = re.compile(rb"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*")


class Terminal:
    def __init__(
        self, command: list[str], ready: bytes = b"Quit", environment: dict[str, str] | None = None
    ) -> None:
        """Start the command, and wait until it paints the text `ready`, in any style."""
        self._fd, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        started = perf_counter()
        self._process = subprocess.Popen(command, stdin=child, stdout=child, stderr=child, env=environment)
        os.close(child)
        seen = b""
        while ready not in ESCAPES.sub(b"", seen):
            if not select.select([self._fd], [], [], 60)[0]:
                self.__exit__()
                raise TimeoutError(f"{command} did not show {ready!r}")
            seen += os.read(self._fd, 1 << 16)
        self.first_frame = perf_counter() - started
        self.settle(0.4)

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *error: object) -> None:
        self._process.kill()
        self._process.wait()
        os.close(self._fd)

    def press(self, keys: str) -> float:
        """Seconds from the key to the last byte that it paints."""
        started = perf_counter()
        os.write(self._fd, keys.encode())
        if not select.select([self._fd], [], [], 10)[0]:
            raise TimeoutError(f"{keys!r} painted nothing")
        return self.settle() - started

    def type_line(self, line: str) -> tuple[float, float]:
        """Type a line and enter it. Return the seconds for its last key, previewed in full, and for Enter."""
        self.press(line[:-1])
        return self.press(line[-1]), self.press("\r")

    def settle(self, quiet: float = QUIET) -> float:
        """Read until the screen is quiet, and return the time of its last output."""
        started = last = perf_counter()
        while last - started < MAX_SETTLE and select.select([self._fd], [], [], quiet)[0]:
            os.read(self._fd, 1 << 16)
            last = perf_counter()
        return last

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1000
