"""Themes: folders of art and colours in assets/themes, with no code of their own."""

import json
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import PurePosixPath

from lcr_game.base import assets

BY_DATE = "auto"
DEFAULT = "classic"


@dataclass(frozen=True)
class Colours:
    panel: str
    raised: str
    edge: str
    text: str
    soft_text: str
    accent: str
    on_accent: str
    go: str
    on_go: str
    warning: str
    paper: str  # of the host's cards and buttons
    ink: str  # It is written on paper, and on the accent of a chosen card.
    soft_ink: str  # for icons and small print there


@dataclass(frozen=True)
class Materials:
    """The sides of the things whose tops are the theme's pictures."""

    table_side: str
    bowl: str
    chip_side: str
    chip_stripe: str
    outline: str


@dataclass(frozen=True, eq=False)
class Theme:
    name: str
    title: str
    season: tuple[str, str] | None  # first and last day, as MM-DD
    felt_grain: float
    celebration: str
    is_plain: bool  # no blur, glow or shadow
    colours: Colours
    materials: Materials
    confetti: tuple[str, ...]

    def art(self, name: str) -> str:
        return f"themes/{self.name}/{name}"

    def in_season(self, today: date) -> bool:
        if self.season is None:
            return False
        first, last = self.season
        day = f"{today:%m-%d}"
        return first <= day <= last if first <= last else day >= first or day <= last


@cache
def all_themes() -> dict[str, Theme]:
    """By name: the default, then the seasons, then the rest."""
    themes = [_load(file.parent) for file in assets.matching("theme.json")]
    themes.sort(key=lambda theme: (theme.name != DEFAULT, theme.season is None, theme.name))
    return {theme.name: theme for theme in themes}


def _load(folder: PurePosixPath) -> Theme:
    data = json.loads(assets.read(folder / "theme.json"))
    pieces = assets.matching(f"{folder}/confetti/*.svg")
    return Theme(
        name=folder.name,
        title=data["title"],
        season=tuple(data["season"]) if data["season"] else None,
        felt_grain=data["felt_grain"],
        celebration=data["celebration"],
        colours=Colours(**data["colours"]),
        is_plain=data["plain"],
        materials=Materials(**data["materials"]),
        confetti=tuple(str(piece.with_suffix("")) for piece in pieces),
    )


def choose_theme(name: str, today: date) -> Theme:
    """The theme of that name, or else the one that the date suggests."""
    themes = all_themes()
    if name in themes:
        return themes[name]
    return next((theme for theme in themes.values() if theme.in_season(today)), themes[DEFAULT])


@cache
def avatar_files() -> dict[str, PurePosixPath]:
    return {file.stem: file for file in assets.matching("avatars/*.svg")}


@cache
def holiday_of(picture: str) -> str:
    """The name of the theme that an avatar belongs to. An everyday one has none."""
    file = avatar_files().get(picture)
    return file.parent.parent.name if file else ""


def pictures_for(theme: Theme) -> list[str]:
    """This theme's avatars, and then the everyday ones."""
    return [name for own in (theme.name, "") for name in avatar_files() if holiday_of(name) == own]


def out_of_season(theme: Theme, today: date) -> set[str]:
    """The avatars of those holidays that are neither the room's nor the date's."""
    kept = ("", theme.name, choose_theme(BY_DATE, today).name)
    return {picture for picture in avatar_files() if holiday_of(picture) not in kept}
