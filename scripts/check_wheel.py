"""Build the wheel, install it in a new environment, and use it from another folder."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmark.tap_turn import Page
from benchmark.terminal import Terminal

ROOT = Path(__file__).resolve().parents[1]


def run(*command: object) -> str:
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True).stdout


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    os.environ.update(XDG_DATA_HOME=folder, XDG_CONFIG_HOME=folder, LANGUAGE="en", TERM="xterm-256color")
    run(sys.executable, "-m", "build", "--quiet", "--outdir", "dist", ROOT)
    run(sys.executable, "-m", "venv", "env")
    run("env/bin/pip", "install", "-q", *Path("dist").glob("*.whl"))
    referee = "env/bin/referee"
    with Terminal([referee, "demo"], ready=b"Roll 2D6"):
        pass
    with Terminal([referee, "demo", "--lang", "fr"], ready=b"Aide"):
        pass
    run(referee, "run", ROOT / "examples/campaign/1-first-blood.txt", "-c", "war.db")
    run(referee, "sheets", "-c", "war.db", "-o", "sheets.pdf")
    assert Path("sheets.pdf").read_bytes().startswith(b"%PDF")
    assert "First Blood" in run(referee, "log", "-c", "war.db", "--format", "html")
    serve = [referee, "serve", "-c", "war.db", "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(serve, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as server:
        try:
            page = Page(server.stdout.readline().strip(), "")
            assert "First Blood" in page.look()
            assert page.request("/static/idiomorph.min.js")[0].status == 200
        finally:
            server.terminate()
print("The wheel runs the demo in English and French, prints, and serves the pages.")
