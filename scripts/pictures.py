"""Take the README's pictures: python scripts/pictures.py (needs chromium and pdftoppm on PATH)."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from referee.campaign.campaign import Campaign
from referee.reports.sheets import save_sheets
from referee.reports.sheets.bundle import battle_sheets
from referee.tui.app import RefereeApp

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
MOVED = """
battle "Kestrel Ridge" rules total
map blank
terrain light 1108 1307 1013
side Wolf
unit wolf "Timber Wolf Prime" pilot "Éloïse Żak" gunnery 3 piloting 4 at 1207 S
unit pum "Adder Prime" at 1007 S
side Davion
unit atl AS7-D at 1215 N
unit enf ENF-4R at 1014 N
initiative 8 5
move atl walk 2 to 1213 N
move wolf walk 1 to 1208 S
move enf jump 3 to 1011 N
move pum stand
"""
FIRED = """
fire atl wolf with lrm20
fire wolf atl with 1 2 3 4
hold rest
roll atl hit x16 CT LT RL LT
"""
DAMAGED = """
roll wolf miss miss miss miss
hold rest
set wolf armor RT 7
set wolf slot RT 1 hit
set wolf armor HD 4
set wolf wounds 1
damage wolf RA 36
"""


def take_phone(browser: Browser, campaign: Campaign) -> None:
    serve = [
        sys.executable,
        "-m",
        "referee",
        "serve",
        "-c",
        campaign.path,
        "--host",
        "127.0.0.1",
        "--port",
        "0",
    ]
    with subprocess.Popen(serve, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as server:
        try:
            page = browser.new_page(
                viewport={"width": 360, "height": 700}, color_scheme="dark", is_mobile=True
            )
            page.goto(server.stdout.readline().strip())
            page.fill("#name", "Davion")
            page.keyboard.press("Enter")
            page.get_by_role("button", name="Davion").first.click()
            page.wait_for_timeout(500)
            page.click("main .main")
            page.get_by_role("button", name="Timber Wolf").first.click()
            page.get_by_role("button", name="Declare").wait_for()
            page.screenshot(path=IMAGES / "phone.png")
        finally:
            server.terminate()


async def table_as_svg(campaign: Campaign) -> str:
    app = RefereeApp(campaign)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause(0.5)
        svg = app.export_screenshot()
    # Textual's picture would fetch its font from the web.
    return re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL).replace("Fira Code", "DejaVu Sans Mono")


def take_table(browser: Browser, svg: str) -> None:
    page = browser.new_page(viewport={"width": 1010, "height": 700})
    page.set_content(svg)
    page.locator("svg").screenshot(path=IMAGES / "table.png", omit_background=True)


def take_sheet(campaign: Campaign, pdf: Path) -> None:
    save_sheets(pdf, battle_sheets(campaign.battle, ["wolf"]), "a4")
    subprocess.run(["pdftoppm", "-r", "110", "-png", "-singlefile", pdf, pdf.with_suffix("")], check=True)
    Image.open(pdf.with_suffix(".png")).quantize(32).save(IMAGES / "sheet.png", optimize=True)


with tempfile.TemporaryDirectory() as folder:
    os.environ.update(XDG_DATA_HOME=folder, XDG_CONFIG_HOME=folder, LANGUAGE="en")
    moved, played = (
        Campaign(Path(folder, "moved.db"), create=True),
        Campaign(Path(folder, "c.db"), create=True),
    )
    moved.run(MOVED)
    played.run(MOVED + FIRED)
    table = asyncio.run(table_as_svg(played))
    played.run(DAMAGED)
    take_sheet(played, Path(folder, "sheet.pdf"))
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        take_table(chromium, table)
        take_phone(chromium, moved)
