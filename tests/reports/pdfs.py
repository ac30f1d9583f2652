"""Reading back what a sheet drew, from the PDF alone."""

from io import BytesIO

import pdfplumber

from referee.reports.sheets import save_sheets
from referee.reports.sheets.bundle import battle_sheets
from tests.play import played

LOCATIONS = ("HD", "CT", "LT", "RT", "LA", "RA", "LL", "RL")


def pages_of(path):
    return pdfplumber.open(BytesIO(path.read_bytes())).pages


def printed(folder, script, tag, paper="a4"):
    """The page of one 'Mech, after a script."""
    assert save_sheets(folder / "sheet.pdf", battle_sheets(played(script).battle, [tag]), paper) == []
    (page,) = pages_of(folder / "sheet.pdf")
    return page


def said(page):
    """The words in the order that they were drawn."""
    return " ".join(word["text"] for word in words(page))


def words(page):
    return page.extract_words(use_text_flow=True, x_tolerance=0.5)


def inside(thing, area):
    x, y = (thing["x0"] + thing["x1"]) / 2, (thing["top"] + thing["bottom"]) / 2
    return area["x0"] < x < area["x1"] and area["top"] < y < area["bottom"]


def pips(shapes):
    small = (shape for shape in shapes if shape["fill"] and shape["stroke"] and shape["width"] < 12)
    return [shape for shape in small if abs(shape["width"] - shape["height"]) < 0.1]


def marks(shapes):
    """How many are filled in, and how many are not."""
    shades = [shape["non_stroking_color"] for shape in shapes]
    dark = sum((shade[0] if isinstance(shade, tuple) else shade) < 0.5 for shade in shades)
    return dark, len(shades) - dark


def plates(page):
    """Each outline in the diagram, by the label written in it: `LA`, or `rear LT`."""
    found, everything = {}, words(page)
    for outline in (curve for curve in page.curves if curve["width"] > 35 and curve["height"] > 40):
        own = [word["text"] for word in everything if inside(word, outline)]
        label = next(word for word in own if word in LOCATIONS)
        found[f"rear {label}" if "rear" in own else label] = {
            "x": outline["x0"],
            "words": own,
            "circles": marks([pip for pip in pips(page.curves) if inside(pip, outline)]),
            "squares": marks([pip for pip in pips(page.rects) if inside(pip, outline)]),
        }
    return found


def struck_words(page):
    """Those with a line through their middle."""
    return [
        word["text"]
        for word in words(page)
        if any(
            line["x0"] <= word["x0"] + 1
            and line["x1"] >= word["x1"] - 1
            and word["top"] + 1.5 < line["top"] < word["bottom"] - 1.5
            for line in page.lines
        )
    ]


def collisions(page):
    """Letters and pips that lie on one another."""
    things = [char for char in page.chars if char["text"].strip()] + pips(page.curves) + pips(page.rects)
    things.sort(key=lambda thing: thing["x0"])
    found = []
    for index, one in enumerate(things):
        for other in things[index + 1 :]:
            if other["x0"] > one["x1"] - 0.3:
                break
            # A letter's box is taller than its ink.
            if min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > 1.5:
                found.append((one.get("text"), other.get("text"), round(one["x0"]), round(one["top"])))
    return found
