"""A few ways to play, each of which sets several switches."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect, Vector2

from lcr_game.base.language import _, entry
from lcr_game.engine import Face, house_rules
from lcr_game.party.people.guests import Guest
from lcr_game.party.settings import Settings
from lcr_game.ui.render.art.figures import Mood, Pose
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import grid
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.form import Form


def _dice(faces: str, painter: Painter, at: Vector2, arrows: bool) -> None:
    for index, face in enumerate(map(Face, faces)):
        aside = index - (len(faces) - 1) / 2
        painter.face(face, arrows, at + (112 * aside, 0), 88, round(-12 * aside))


def _figure(painter: Painter, picture: str, foot: Vector2, height: int, mood: Mood) -> None:
    painter.figure(Guest("", "", picture), foot, height, Pose(mood))


def _draw_quick(painter: Painter, at: Vector2, arrows: bool) -> None:
    _dice("CC", painter, at - (76, 0), arrows)
    painter.small_pot(at + (124, 4), 140)


def _draw_final_roll(painter: Painter, at: Vector2, arrows: bool) -> None:
    _dice("..", painter, at - (66, 0), arrows)
    painter.picture("art/trophy", at + (124, 0), 130)


def _draw_little_ones(painter: Painter, at: Vector2, arrows: bool) -> None:
    _figure(painter, "bunny", at + (-150, 70), 140, Mood.CHEERING)
    for index in range(3):
        painter.chip(at + (-36 + 100 * index, 20), 92)


def _draw_party(painter: Painter, at: Vector2, arrows: bool) -> None:
    for index, picture in enumerate(("owl", "fox", "panda", "frog", "lion")):
        _figure(
            painter, picture, at + (84 * (index - 2), 66), 132 if index == 2 else 104, Mood.CHEERING
        )


class Way(NamedTuple):
    title: str
    line: str
    draw: Callable[[Painter, Vector2, bool], None]  # the last is whether dice show arrows
    rules: tuple[str, ...] = ()
    heats: int | None = None
    for_little_ones: bool = False
    line_with_arrows: str = ""

    def changes(self, settings: Settings) -> dict[str, Any]:
        """The kind of dice and the number of chips stay as they are."""
        rules = settings.rules
        for rule in house_rules.REGISTRY:
            rules = (
                rules if rule.keeps_classic_odds else rule.switched(rules, rule.name in self.rules)
            )
        return {"rules": rules, "heats": self.heats, "for_little_ones": self.for_little_ones}

    def is_chosen(self, settings: Settings) -> bool:
        return replace(settings, **self.changes(settings)) == settings


WAYS = (
    Way(entry("Classic"), entry("The last one with chips wins the pot."), partial(_dice, "LCR")),
    Way(entry("Quick"), entry("Two faces feed the pot: half the time."), _draw_quick, ("quick",)),
    Way(
        entry("Wild"),
        entry("Roll a W, and take a chip from anyone."),
        partial(_dice, "WLW"),
        ("wild",),
        line_with_arrows=entry("Roll a star, and take a chip from anyone."),
    ),
    Way(
        entry("Final roll"),
        entry("One more roll to win. The game can start over!"),
        _draw_final_roll,
        ("final_roll",),
    ),
    Way(
        entry("Little ones"),
        entry("Big chips to count, and no percentages."),
        _draw_little_ones,
        for_little_ones=True,
    ),
    Way(entry("Big party"), entry("Heats at small tables, then a final."), _draw_party, heats=0),
)


def label(settings: Settings) -> str:
    """For the button that leads here."""
    way = next(
        (way for way in WAYS if way.is_chosen(settings)),
        WAYS[-1] if settings.heats is not None else None,
    )
    if settings.real_dice:
        return _("{way}, real dice").format(way=_(way.title)) if way else _("Real dice")
    return _("Game: {way}").format(way=_(way.title)) if way else _("Our own rules")


class WaysToPlay(Sheet):
    heading = entry("How shall we play?")

    def draw(self, painter: Painter, form: Form) -> None:
        colours, arrows = painter.colours, self.settings.has_arrows
        for way, card in zip(WAYS, grid(self.frame(painter), 3, 2, 22), strict=True):
            form.tile(way.title, card, partial(self._choose, way), _(way.title))
            if way.is_chosen(self.settings):
                painter.card(card, None, 24, colours.accent, 7)
                painter.disc(Vector2(card.topright) + (-42, 42), 52, colours.accent)
                painter.icon("check", Vector2(card.topright) + (-42, 42), 34, colours.on_accent)
            way.draw(painter, Vector2(card.centerx, card.y + 98), arrows)
            painter.words(
                _(way.title), FRect(card.x + 16, card.y + 176, card.w - 32, 60), 52, colours.accent
            )
            line = way.line_with_arrows if arrows and way.line_with_arrows else way.line
            painter.words(_(line), FRect(card.x + 20, card.y + 238, card.w - 40, 94), 34)
        rules = FRect(self.footer.topleft, (420, self.footer.h))
        form.button(rules, _("House rules"), self.to(To.HOUSE_RULES), "rules")
        form.button(rules.move(440, 0), _("Time limit"), self.to(To.TIME_LIMIT), "clock")
        self.done_button(form)

    def _choose(self, way: Way) -> None:
        self.context.change(**way.changes(self.settings))
