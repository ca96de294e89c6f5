"""The house rules on one page, each a card that is ticked on or off."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from lcr_game.base.language import _, entry
from lcr_game.engine import Rules, house_rules
from lcr_game.engine.house_rules.final_roll import FinalRoll
from lcr_game.engine.house_rules.triples import Triples
from lcr_game.engine.rules import MAX_STARTING_CHIPS
from lcr_game.party.games.picks import FEWEST_PLAYERS
from lcr_game.party.people.guests import Guest
from lcr_game.party.settings import Picking
from lcr_game.planning.twists import TWISTS
from lcr_game.ui.render.art.shapes import blend
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns, grid
from lcr_game.ui.screens.between.card_pictures import PICTURE_HEIGHT, PICTURES, Props
from lcr_game.ui.screens.host_screen import FOOTER
from lcr_game.ui.screens.set_up.choosing import CHOICES, Choosing
from lcr_game.ui.widgets import depth
from lcr_game.ui.widgets.bubble import Option
from lcr_game.ui.widgets.controls import Action
from lcr_game.ui.widgets.form import Form, Style

_LINES = {
    **{twist.name: twist.line for twist in TWISTS},
    Triples.name: entry("Three of a kind, but not dots, take the pot!"),
    FinalRoll.name: entry("One more roll to win. The game can start over!"),
}
_CAST = tuple(Guest("", "", picture) for picture in ("fox", "bear", "bunny"))
_BORDER, _TITLE, _LINE, _GAP = 12, 52, 82, 18
_ACTING_SECONDS = 0.9


class OurRules(Choosing):
    heading = entry("Our rules")
    _switched: tuple[str, float] = ("", -math.inf)  # A card acts out its rule when it is pressed.

    @property
    def _acted(self) -> float:
        return (self.age - self._switched[1]) / _ACTING_SECONDS

    def update(self, seconds: float) -> bool:
        was_acting = self._acted < 1
        return super().update(seconds) or was_acting

    def draw(self, painter: Painter, form: Form) -> None:
        # The kind of dice is chosen in Tonight.
        own = [rule for rule in house_rules.REGISTRY if not rule.keeps_classic_odds]
        cards: list[Callable[[Form, FRect], None]] = [
            *(partial(self._draw_rule, rule) for rule in own),
            self._draw_chips,
            self._draw_twists,
            self._draw_cheering,
        ]
        for draw, box in zip(
            cards, grid(CHOICES, math.ceil(len(cards) / 2), 2, _GAP), strict=False
        ):
            draw(form, box)
        self.draw_footer(painter, form, FOOTER.x + 300)

    def _draw_rule(self, rule: house_rules.HouseRule, form: Form, box: FRect) -> None:
        """Once it is on, any choices that it has take the place of its line."""
        rules, title = self.settings.rules, _(rule.title)
        is_on, choices = rule.is_on(rules), rule.choices(rules) * rule.is_on(rules)
        line = _(_LINES.get(rule.name, rule.summary))
        switch = partial(self.change, rules=rule.switched(rules, not is_on))
        line, pictured = "" if choices else line, rule.switched(rules, is_on=True)
        below = self._draw_card(form, box, rule.name, title, line, is_on, switch, pictured)
        for choice, pill in zip(choices, columns(below, len(choices) or 1), strict=False):
            options = [
                Option(
                    _("{choice}: {answer}").format(choice=_(choice.title), answer=_(each.words)),
                    partial(self.change, rules=each.rules),
                    is_chosen=each.rules == rules,
                )
                for each in choice.options
            ]
            label = next(each.label for each in options if each.is_chosen)
            menu = partial(self.open_menu, pill, options)
            form.button(pill, label, menu, key=choice.name, size=32)

    def _draw_twists(self, form: Form, box: FRect) -> None:
        is_on, line = self.settings.offers_twists, _("Between games, a guest picks a twist.")
        switch = partial(self.change, offers_twists=not is_on)
        self._draw_card(form, box, "twists", _("Twist cards"), line, is_on, switch)

    def _draw_cheering(self, form: Form, box: FRect) -> None:
        """Switched back, it follows the size of the table, the dice and the little ones again."""
        settings, seats = self.settings, len(self.guests.seats)
        is_on = settings.wants_picks(seats)
        picks = Picking.OFF if is_on else Picking.ON
        if settings.picks != Picking.AUTO and settings.picks_suit(seats) != is_on:
            picks = Picking.AUTO
        line = _("Out of chips? Back the winner for a star.")
        if seats < FEWEST_PLAYERS or settings.heats is not None:
            line = _("It takes {count} players at one table.").format(count=FEWEST_PLAYERS)
        switch = partial(self.change, picks=picks)
        self._draw_card(form, box, "cheering", _("Cheering"), line, is_on, switch)

    def _draw_chips(self, form: Form, box: FRect) -> None:
        rules, painter = self.settings.rules, form.painter
        depth.slab(painter, box, painter.colours.paper, 7)
        face = FRect(box.topleft, (box.w, box.h - 7))
        below = self._draw_picture(painter, face, "one_chip", _("Starting chips"), True, rules)
        fewer, count, more = columns(below.inflate(-40, -8), 3, 0)
        painter.words(str(rules.starting_chips), count, 56, painter.colours.ink)
        for step, icon, button in ((-1, "minus", fewer), (1, "plus", more)):
            chips = min(MAX_STARTING_CHIPS, max(1, rules.starting_chips + step))
            use = partial(self.change, rules=replace(rules, starting_chips=chips))
            form.button(button, "", use, icon, Style.CHOSEN, key=icon)

    def _draw_card(
        self,
        form: Form,
        box: FRect,
        name: str,
        title: str,
        line: str,
        is_on: bool,
        switch: Action,
        pictured: Rules | None = None,
    ) -> FRect:
        """With no `line`, its room is returned for other controls."""

        def press() -> None:
            switch()
            if not (is_on or self.settings.reduced_motion):
                self._switched = (name, self.age)

        painter = form.painter
        face = form.card(box, title, press, Style.CHOSEN if is_on else Style.PLAIN, key=name)
        below = self._draw_picture(painter, face, name, title, is_on, pictured or Rules())
        if line:
            painter.words(line, below.inflate(8, 10), 32, painter.colours.ink)
        else:
            form.controls.add(name, box.move_to(height=below.y - box.y), press, title)
        corner = (face.right - 18, face.y + 18)
        if is_on:
            form.tick(corner)
        else:
            painter.disc(corner, 52, painter.colours.paper, painter.colours.soft_ink, 4)
        return below

    def _draw_picture(
        self, painter: Painter, face: FRect, name: str, title: str, is_on: bool, rules: Rules
    ) -> FRect:
        """It draws the title too, and returns the room that is left under that."""
        inner, colours = face.inflate(-2 * _BORDER, -2 * _BORDER), painter.colours
        window = FRect(inner.topleft, (inner.w, inner.h - _TITLE - _LINE))
        picture = PICTURES.get(name, PICTURES[""])
        ground = blend(picture.ground, colours.paper, 0.35 * (not is_on))
        painter.card(window, colours.raised if painter.theme.is_plain else ground, 16)
        props = Props(Die.for_rules(rules, self.settings.has_arrows), _CAST)
        acted = self._acted if name == self._switched[0] and self._acted < 1 else 0
        with painter.scaled((window.h / PICTURE_HEIGHT,) * 2, window.center):
            picture.draw(painter, Vector2(window.center), props, acted)
        painter.words(title, FRect(window.bottomleft, (inner.w, _TITLE + 4)), 44, colours.ink)
        return FRect(inner.x, inner.bottom - _LINE, inner.w, _LINE)
