"""Take the README's picture of the table screen: python scripts/screenshot.py (needs chromium on PATH)."""

import asyncio
import html
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from referee.campaign.demo import demo_campaign
from referee.tui.app import RefereeApp

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "images" / "table.png"


async def screen_as_html() -> str:
    campaign = demo_campaign()
    campaign.run("roll 3 9 9 2 5 3 7 4\nroll 10")
    app = RefereeApp(campaign)
    async with app.run_test(size=(124, 24)) as pilot:
        await pilot.pause()
        rows = []
        for strip in app.screen._compositor.render_strips():
            spans = (
                f'<span style="{s.style.get_html_style() if s.style else ""}">{html.escape(s.text)}</span>'
                for s in strip
            )
            rows.append("".join(spans))
    style = "display: inline-block; margin: 0; background: #121212; font: 14px/16px 'DejaVu Sans Mono'"
    return f'<pre style="{style}">' + "\n".join(rows) + "</pre>"


content = asyncio.run(screen_as_html())
with sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(
        device_scale_factor=1.5
    )
    page.set_content(content)
    page.locator("pre").screenshot(path=PICTURE)
