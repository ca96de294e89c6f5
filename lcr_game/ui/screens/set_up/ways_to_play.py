"""Two choices, neither of which changes the other: who is playing, and by which rules."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from pygame import FRect, Vector2

from lcr_game.base.language import _, entry
from lcr_game.base.mistake import Mistake
from lcr_game.engine import Face, Rules, house_rules
from lcr_game.party.games.bracket import table_sizes
from lcr_game.party.people.guests import Guest
from lcr_game.party.settings import Settings
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.theatre.actor import Actor, Spot
from lcr_game.ui.widgets.form import Form


def _dice(faces: str, painter: Painter, at: Vector2, arrows: bool) -> None:
    for index, face in enumerate(map(Face, faces)):
        aside = index - (len(faces) - 1) / 2
        painter.face(face, arrows, at + (112 * aside, 0), 88, round(-12 * aside))


def _figure(painter: Painter, picture: str, foot: Vector2, height: int, mood: Mood) -> None:
    Actor(Guest("", "", picture), Spot(foot[0], foot[1], height), Pose(mood)).draw(painter)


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


def _draw_everyone(painter: Painter, at: Vector2, arrows: bool) -> None:
    for aside, picture, height in ((-130, "owl", 140), (0, "bunny", 104), (130, "fox", 140)):
        _figure(painter, picture, at + (aside, 70), height, Mood.PLEASED)


Draw: TypeAlias = Callable[[Painter, Vector2, bool], None]  # the last is whether dice show arrows


class Company(NamedTuple):
    title: str
    line: str
    draw: Draw
    for_little_ones: bool = False
    has_heats: bool = False

    def changes(self, settings: Settings) -> dict[str, Any]:
        """A number of heats that the host has set stays."""
        heats = (settings.heats or 0) if self.has_heats else None
        return {"heats": heats, "for_little_ones": self.for_little_ones}

    def is_chosen(self, settings: Settings) -> bool:
        """House rules can switch on two at once."""
        if self.has_heats:
            return settings.heats is not None
        if self.for_little_ones:
            return settings.for_little_ones
        return settings.heats is None and not settings.for_little_ones

    def about(self, arrows: bool) -> str:
        return _(self.line)


class RuleSet(NamedTuple):
    title: str
    line: str
    draw: Draw
    switched_on: tuple[str, ...] = ()
    line_with_arrows: str = ""

    def changes(self, settings: Settings) -> dict[str, Any]:
        return {"rules": self._applied_to(settings.rules)}

    def is_chosen(self, settings: Settings) -> bool:
        return self._applied_to(settings.rules) == settings.rules

    def about(self, arrows: bool) -> str:
        return _(self.line_with_arrows if arrows and self.line_with_arrows else self.line)

    def _applied_to(self, rules: Rules) -> Rules:
        """The kind of dice and the number of chips stay as they are."""
        for rule in house_rules.REGISTRY:
            if not rule.keeps_classic_odds:
                rules = rule.switched(rules, rule.name in self.switched_on)
        return rules


# The first of each is the usual one.
COMPANIES = (
    Company(entry("Everyone"), entry("All ages, at one table."), _draw_everyone),
    Company(
        entry("Little ones"),
        entry("The chips are big, and laid out to count."),
        _draw_little_ones,
        for_little_ones=True,
    ),
    Company(
        entry("Big party"),
        entry("Heats at small tables, then a final."),
        _draw_party,
        has_heats=True,
    ),
)
RULE_SETS = (
    RuleSet(
        entry("Classic"), entry("The last one with chips wins the pot."), partial(_dice, "LCR")
    ),
    RuleSet(
        entry("Quick"), entry("Two faces feed the pot: half the time."), _draw_quick, ("quick",)
    ),
    RuleSet(
        entry("Wild"),
        entry("Roll a W, and take a chip from anyone."),
        partial(_dice, "WLW"),
        ("wild",),
        entry("Roll a star, and take a chip from anyone."),
    ),
    RuleSet(
        entry("Final roll"),
        entry("One more roll to win. The game can start over!"),
        _draw_final_roll,
        ("final_roll",),
    ),
)


def label(settings: Settings) -> str:
    """For the button that leads here, which has room for two things that aren't the usual."""
    company = next(way for way in reversed(COMPANIES) if way.is_chosen(settings))
    rules = next((way for way in RULE_SETS if way.is_chosen(settings)), None)
    unusual = [] if company is COMPANIES[0] else [_(company.title)]
    if rules is not RULE_SETS[0]:
        unusual.append(_(rules.title) if rules else _("Own rules"))
    if settings.real_dice:
        unusual.append(_("Real dice"))
    if unusual[1:]:
        return ", ".join(unusual[:2])
    if settings.real_dice or rules is None:
        return unusual[0]
    return _("Game: {way}").format(way=unusual[0] if unusual else _(rules.title))


class WaysToPlay(Sheet):
    heading = entry("How shall we play?")

    def draw(self, painter: Painter, form: Form) -> None:
        body = self.frame(painter)
        upper = FRect(body.x, body.y - 24, body.w, 344)
        lower = FRect(body.x, upper.bottom + 10, body.w, body.bottom - upper.bottom - 4)
        self._draw_choice(form, upper, _("Who's playing?"), COMPANIES)
        self._draw_choice(form, lower, _("Which rules?"), RULE_SETS)
        rules = FRect(self.footer.topleft, (420, self.footer.h))
        form.button(rules, _("House rules"), self.to(To.HOUSE_RULES), "rules")
        form.button(rules.move(440, 0), _("Time limit"), self.to(To.TIME_LIMIT), "clock")
        self.done_button(form)

    def _draw_choice(
        self, form: Form, box: FRect, question: str, ways: Sequence[Company | RuleSet]
    ) -> None:
        painter, colours, arrows = form.painter, form.painter.colours, self.settings.has_arrows
        painter.words(question, FRect(box.x + 8, box.y, box.w / 3, 48), 40, align="left")
        row = FRect(box.x, box.y + 54, box.w, box.h - 54)
        for way, card in zip(ways, columns(row, len(ways), 22), strict=True):
            form.tile(way.title, card, partial(self._choose, way), _(way.title))
            way.draw(painter, Vector2(card.centerx, card.y + 82), arrows)
            title = FRect(card.x + 16, card.y + 154, card.w - 32, 54)
            painter.words(_(way.title), title, 48, colours.accent)
            line = FRect(title.x, title.bottom, title.w, card.bottom - title.bottom - 8)
            painter.words(self._heats_of(way) or way.about(arrows), line, 32)
            if way.is_chosen(self.settings):
                tick = Vector2(card.topright) + (-22, 14)
                painter.card(card, None, 24, colours.accent, 7)
                painter.disc(tick, 52, colours.accent)
                painter.icon("check", tick, 34, colours.on_accent)

    def _heats_of(self, way: Company | RuleSet) -> str:
        """How many there would be, if those seated are enough."""
        if not (isinstance(way, Company) and way.has_heats):
            return ""
        settings = self.settings
        try:
            sizes = table_sizes(len(self.guests.seats), settings.heats or 0, settings.stakes.places)
        except Mistake:
            return ""
        words = _("{heats} heats of {most}, then a final.")
        if min(sizes) < max(sizes):
            words = _("{heats} heats of {least} or {most}, then a final.")
        return words.format(heats=len(sizes), least=min(sizes), most=max(sizes))

    def _choose(self, way: Company | RuleSet) -> None:
        self.context.change(**way.changes(self.settings))
