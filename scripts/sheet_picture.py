"""Take the README's picture of a record sheet: python scripts/sheet_picture.py (needs pdftoppm on PATH)."""

import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from referee.campaign.campaign import Campaign
from referee.reports.sheets import save_battle_sheets

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "images" / "sheet.png"
SCRIPT = """
battle "Raid on Kestrel Ridge" rules total
side Wolf
unit wolf "Timber Wolf Prime" pilot "Éloïse Żak" gunnery 3 piloting 4 at 1207 S
side Davion
unit atl AS7-D at 1215 N
initiative 8 5
move rest stand
fire wolf atl with 1 2 3 4
fire atl wolf with lrm20
roll wolf miss miss miss miss
roll atl hit x16 CT LT RL LT
hold rest
set wolf armor RT 7
set wolf slot RT 1 hit
set wolf armor HD 4
set wolf wounds 1
damage wolf RA 36
"""

campaign = Campaign(None, create=True)
campaign.run(SCRIPT)
with tempfile.TemporaryDirectory() as folder:
    pdf = Path(folder, "sheet.pdf")
    save_battle_sheets(pdf, campaign.battle, ["wolf"], "a4")
    subprocess.run(["pdftoppm", "-r", "110", "-png", "-singlefile", pdf, pdf.with_suffix("")], check=True)
    Image.open(pdf.with_suffix(".png")).quantize(32).save(PICTURE, optimize=True)
