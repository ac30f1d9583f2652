import pytest
from textual.color import Color
from textual.markup import parse_style

from referee.tui.styles import STYLES
from referee.tui.themes import THEMES
from tests.tui.screen import FIRED, opened


def contrast(one, other):
    """The ratio that WCAG defines."""

    def luminance(color):
        red, green, blue = (
            c / 12.92 if c <= 0.03928 else ((c + 0.055) / 1.055) ** 2.4 for c in color.normalized
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_every_style_can_be_read_on_every_ground(theme):
    variables = theme.to_color_system().generate() | theme.variables
    for name, text in STYLES.items():
        style = parse_style(text, variables)
        for ground in ("background", "surface", "panel"):
            color = style.foreground or Color.parse(variables["foreground"])
            ratio = contrast(color, style.background or Color.parse(variables[ground]))
            assert ratio >= (2.5 if name == "rule" else 4.5), (name, ground)


def color_at(referee, words):
    return referee.app.screen.get_style_at(*referee.place_of(words)).color.triplet.hex


async def test_a_key_switches_the_theme_everywhere_and_it_is_remembered():
    async with opened(FIRED) as referee:
        assert color_at(referee, "Roll 2D6") == THEMES["dark"].variables["question"]
        await referee.press("9", "f4", "ctrl+t", "escape")
        assert color_at(referee, "Roll 2D6") == THEMES["light"].variables["question"]
        assert "> 9" in referee.text
    async with opened(FIRED) as referee:
        assert color_at(referee, "Roll 2D6") == THEMES["light"].variables["question"]
        await referee.burst("ctrl+p", *"theme", "enter")
        assert color_at(referee, "Roll 2D6") == THEMES["dark"].variables["question"]
