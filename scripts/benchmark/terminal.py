"""A program on a real 80x24 pseudo-terminal, timed by what it paints."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
from pathlib import Path
from time import perf_counter

QUIET = 0.06  # Seconds without output after which the screen counts as painted.


class Terminal:
    def __init__(self, command: list[str], ready: bytes = b"Quit") -> None:
        self._fd, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        started = perf_counter()
        self._process = subprocess.Popen(command, stdin=child, stdout=child, stderr=child)
        os.close(child)
        seen = b""
        while ready not in seen:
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

    def settle(self, quiet: float = QUIET) -> float:
        last = perf_counter()
        while select.select([self._fd], [], [], quiet)[0]:
            os.read(self._fd, 1 << 16)
            last = perf_counter()
        return last

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1000
