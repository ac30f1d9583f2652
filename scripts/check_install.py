"""Install it as users do, and use it from another folder.

It goes from a built wheel and from a git URL, each with pip and with `uv tool`.
"""

import os
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path
from zipfile import ZipFile

from benchmark.tap_turn import Page
from benchmark.terminal import Terminal

ROOT = Path(__file__).resolve().parents[1]


def run(*command: object) -> str:
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True).stdout


def git_url(folder: Path) -> str:
    """Commit the working tree to a new repository: the checkout may be shallow, or have changes."""
    run("git", "init", "-q", "--bare", folder)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@localhost", "--git-dir", folder]
    run(*git, "--work-tree", ROOT, "add", "--all")
    run(*git, "--work-tree", ROOT, "commit", "-q", "-m", "The working tree")
    return f"git+{folder.as_uri()}"


def install_with_pip(source: str) -> str:
    run(sys.executable, "-m", "venv", "env")
    run("env/bin/pip", "install", "-q", source)
    return "env/bin/referee"


def install_with_uv(source: str) -> str:
    os.environ.update(UV_TOOL_DIR=f"{Path.cwd()}/tools", UV_TOOL_BIN_DIR=f"{Path.cwd()}/bin")
    run(sys.executable, "-m", "uv", "tool", "install", "-q", "--python", sys.executable, source)
    return "bin/referee"


def use(referee: str) -> None:
    """Open the demo in both languages, print, and fetch the players' pages."""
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


os.environ.pop("PYTHONPATH", None)  # It could lead back to the checkout.
with tempfile.TemporaryDirectory() as dist:
    run(sys.executable, "-m", "build", "--quiet", "--outdir", dist, ROOT)
    [wheel] = Path(dist).glob("*.whl")
    assert any(name.endswith("/NOTICE") for name in ZipFile(wheel).namelist())
    for origin, source in (("the wheel", str(wheel)), ("git", git_url(Path(dist, "referee")))):
        for tool, install in (("pip", install_with_pip), ("uv tool", install_with_uv)):
            with tempfile.TemporaryDirectory() as folder, chdir(folder):
                os.environ.update(
                    XDG_DATA_HOME=folder, XDG_CONFIG_HOME=folder, LANGUAGE="en", TERM="xterm-256color"
                )
                use(install(source))
            print(f"From {origin}, with {tool}: the demo, a sheet and the pages work.")
