"""`referee serve` as a process of its own, and phones in Chromium that reach it under a name."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

from referee.campaign.campaign import Campaign

NAME = "table.test"  # Unlike 127.0.0.1, this is no secure context.
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
QUIET = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]


class Served:
    def __init__(self, path):
        self.path = path
        self.start("0")

    def start(self, port=None):
        """With no port, it takes last time's."""
        call = [
            sys.executable,
            "-m",
            "referee",
            "serve",
            "-c",
            self.path,
            "--host",
            "127.0.0.1",
            "--name",
            NAME,
        ]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen(call + (["--port", port] if port else []), text=True, **pipes)
        self.link = self.process.stdout.readline().strip()
        assert urlsplit(self.link).hostname == NAME, self.process.communicate()

    def kill(self):
        self.process.kill()
        self.process.communicate()

    @property
    def campaign(self):
        return Campaign(self.path)


@contextmanager
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("there is no chromium on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as driver:
        rules = f"--host-resolver-rules=MAP {NAME} 127.0.0.1"
        yield driver.chromium.launch(executable_path=path, args=[rules, *QUIET])


class Phone:
    def __init__(self, browser, link, name, *taken, locale="en", **options):
        """It joins, and takes the sides or 'Mechs whose keys start with these words."""
        self.context = browser.new_context(locale=locale, **(options or PHONE))
        self.page, self.errors = self.context.new_page(), []
        self.page.set_default_timeout(20_000)
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", lambda said: "Content Security" in said.text and self.errors.append(said))
        self.page.goto(link)
        if not name:
            self.page.click("#watch")
            return
        self.page.fill("#name", name)
        self.page.keyboard.press("Enter")
        if taken:
            self.tap(*taken)
            self.page.click("main .main")
            self.settle()

    def key(self, label):
        """A label that ends in … is only the start of the key's name."""
        words = re.escape(label.removesuffix("…")).replace("/", r"\/").replace("'", r"\x27")
        pattern = re.compile(f"^{words}" + ("" if label.endswith("…") else "$"))
        return self.page.get_by_role("button", name=pattern).first

    def tap(self, *labels):
        for label in labels:
            self.key(str(label)).click()
            self.settle()

    def settle(self):
        """Until every tap is answered."""
        while self.page.evaluate("localStorage.getItem('referee-outbox')") not in ("[]", None):
            self.page.wait_for_timeout(10)

    def sees(self, words):
        self.page.get_by_text(words).filter(visible=True).first.wait_for()

    def check_not_clipped(self, selector):
        """The element looks the same when its spans may overflow."""
        box = self.page.locator(selector)
        before = box.screenshot()
        overflow = "(spans, value) => spans.forEach((span) => { span.style.overflow = value; })"
        box.locator("span").evaluate_all(overflow, "visible")
        assert box.screenshot() == before
        box.locator("span").evaluate_all(overflow, "")

    def check_layout(self):
        """Nothing scrolls sideways, and every key is large enough for a thumb."""
        assert self.page.evaluate(_FAULTS) == []
        assert self.errors == []


_FAULTS = """() => [
    ...[...document.querySelectorAll("html, main, .scrolls, .dock")]
        .filter((box) => box.scrollWidth > box.clientWidth),
    ...[...document.querySelectorAll("button, a, [role=button]")].filter((key) => {
        const { width, height, right } = key.getBoundingClientRect();
        return width && (Math.min(width, height) < 43.5 || right > innerWidth);
    }),
].map((element) => element.outerHTML.slice(0, 150))"""
