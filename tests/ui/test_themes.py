from datetime import date, timedelta
from xml.etree import ElementTree

import pygame
import pytest

from lcr_game.ui.render.art.svg import rasterise, read
from lcr_game.ui.render.theme import BY_DATE, all_themes, choose_theme
from tests.sweeps import swept

SIZES = {"backdrop": (1920, 1080), "table": (1000, 1000), "pot": (200, 200), "chip": (100, 100)}
SIZES |= {"chair": (90, 66), "chair-back": (90, 66)}
# The renderer skips any other element without a word.
DRAWABLE = {"svg", "defs", "g", "path", "rect", "circle", "ellipse", "line", "polygon", "polyline"}
DRAWABLE |= {"linearGradient", "radialGradient", "stop"}
WRITTEN_ON = [
    *(
        (ink, ground)
        for ink in ("text", "soft_text", "accent", "warning")
        for ground in ("panel", "raised")
    ),
    *((ink, ground) for ink in ("ink", "soft_ink") for ground in ("paper", "accent")),
    ("on_accent", "accent"),
    ("on_go", "go"),
]

each_theme = pytest.mark.parametrize("theme", all_themes().values(), ids=list(all_themes()))


def luminance(colour):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in pygame.Color(colour).normalize()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def check_art(name, size):
    source = read(name)
    assert len(source) < 60_000
    root = ElementTree.fromstring(source)
    assert {element.tag.rpartition("}")[2] for element in root.iter()} <= DRAWABLE
    surface = rasterise(source, *size)
    assert surface.size == size
    assert pygame.mask.from_surface(surface).count() > 0.05 * size[0] * size[1]


@each_theme
@pytest.mark.parametrize(("ink", "ground"), WRITTEN_ON)
def test_writing_stands_out(theme, ink, ground):
    assert contrast(getattr(theme.colours, ink), getattr(theme.colours, ground)) >= 4.5


@each_theme
@pytest.mark.parametrize("part", swept(SIZES))
def test_every_part_is_drawn(theme, part):
    check_art(theme.art(part), SIZES[part])


@each_theme
def test_every_theme_can_celebrate(theme):
    assert theme.celebration in {"fall", "burst", "drift"}
    assert 4 <= len(theme.confetti) <= 7
    for piece in theme.confetti:
        check_art(piece, (40, 40))


@each_theme
def test_the_backdrop_is_dark_behind_the_title(theme):
    backdrop = rasterise(read(theme.art("backdrop")), 192, 108)
    middle = pygame.transform.average_color(backdrop, (64, 20, 64, 68))
    assert contrast(theme.colours.text, middle) >= 7


@pytest.mark.parametrize(
    ("day", "name"),
    [
        ("2026-07-04", "classic"),
        ("2026-10-31", "classic"),
        ("2026-11-01", "thanksgiving"),
        ("2026-11-30", "thanksgiving"),
        ("2026-12-01", "christmas"),
        ("2026-12-27", "christmas"),
        ("2026-12-28", "new-year"),
        ("2026-12-31", "new-year"),
        ("2027-01-01", "new-year"),
        ("2027-01-06", "new-year"),
        ("2027-01-07", "classic"),
    ],
)
def test_the_date_picks_the_theme(day, name):
    assert choose_theme(BY_DATE, date.fromisoformat(day)).name == name


def test_a_chosen_theme_beats_the_date():
    assert choose_theme("high-contrast", date(2026, 12, 25)).name == "high-contrast"


def test_seasons_do_not_overlap():
    for days in range(366):
        day = date(2028, 1, 1) + timedelta(days)
        assert sum(theme.in_season(day) for theme in all_themes().values()) <= 1
