"""Take the README's picture of the table screen: python scripts/screenshot.py (needs chromium on PATH)."""

import asyncio
import re
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from referee.campaign.demo import demo_campaign
from referee.tui.app import RefereeApp
from referee.tui.themes import DARK

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "images" / "table.png"


async def screen_as_svg() -> str:
    campaign = demo_campaign()
    campaign.run("roll 3 9 9 2 5 3 7 4\nroll 10")
    app = RefereeApp(campaign)
    app.theme = DARK.name
    async with app.run_test(size=(124, 24)) as pilot:
        await pilot.pause(0.5)
        svg = app.export_screenshot()
    # Textual's picture would fetch its font from the web.
    return re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL).replace("Fira Code", "DejaVu Sans Mono")


picture = asyncio.run(screen_as_svg())
with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(viewport={"width": 1550, "height": 700})
    page.set_content(picture)
    page.locator("svg").screenshot(path=PICTURE, omit_background=True)
