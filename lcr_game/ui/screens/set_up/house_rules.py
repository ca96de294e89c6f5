"""The rules for the next game, each explained in a sentence."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from lcr_game.base.language import _, entry
from lcr_game.engine import Face, Rules, house_rules
from lcr_game.engine.rules import MAX_STARTING_CHIPS
from lcr_game.party.games.bracket import FEWEST_HEATS
from lcr_game.party.settings import Picking
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.form import Form
from lcr_game.words import rules as rule_words

_MOST_ROWS = 6
_MOST_HEATS = 25


class HouseRules(Sheet):
    heading = entry("House rules")

    def draw(self, painter: Painter, form: Form) -> None:
        settings = self.settings
        draws: list[Callable[[Form, FRect], None]] = [
            self._draw_chips,
            *(partial(self._draw_rule, rule) for rule in house_rules.REGISTRY),
            self._draw_real_dice,
            self._draw_heats,
            self._draw_picks,
            self._draw_twists,
            self._draw_little_ones,
        ]
        body = self.frame(painter)
        for draw, box in self.pages.place(draws, body, 1, min(len(draws), _MOST_ROWS), 14):
            draw(form, box)
        if settings.stakes and (warning := rule_words.stakes_warning(settings.rules)):
            room = FRect(self.footer.topleft, (self.footer.w - 330, self.footer.h))
            painter.words(warning, room, 36, painter.colours.warning, "left")
        self.done_button(form)

    def _use(self, rules: Rules) -> None:
        self.context.change(rules=rules)

    def _draw_chips(self, form: Form, box: FRect) -> None:
        rules = self.settings.rules
        form.chooser(
            box,
            _("Starting chips"),
            range(1, MAX_STARTING_CHIPS + 1),
            rules.starting_chips,
            lambda chips: self._use(replace(rules, starting_chips=chips)),
            about=_("More chips make a longer game."),
        )

    def _draw_rule(self, rule: house_rules.HouseRule, form: Form, box: FRect) -> None:
        rules = self.settings.rules
        choices = rule.choices(rules) if rule.is_on(rules) else []
        switch, rest = _split(box, {0: box.w, 1: 960}.get(len(choices), 570))
        form.toggle(
            switch,
            _(rule.title),
            rule.is_on(rules),
            lambda is_on: self._use(rule.switched(rules, is_on)),
            rule_words.about(rule, rules),
        )
        for choice, cell in zip(choices, columns(rest, len(choices) or 1, 8), strict=False):
            is_pictured = choice.title in tuple(Face) and self.settings.has_arrows
            form.chooser(
                cell,
                "" if is_pictured else _(choice.title),
                choice.options,
                next(option for option in choice.options if option.rules == rules),
                lambda option: self._use(option.rules),
                lambda option: _(option.words),
                width=178 if choices[1:] else 400,
                wraps=True,
            )
            if is_pictured:
                form.painter.face(Face(choice.title), True, (cell.x + 40, cell.centery), 52)

    def _draw_real_dice(self, form: Form, box: FRect) -> None:
        form.toggle(
            box,
            _("Real dice"),
            self.settings.real_dice,
            lambda is_on: self.context.change(real_dice=is_on),
            _("Roll your own dice and tap what they show; the TV keeps the table."),
        )

    def _draw_heats(self, form: Form, box: FRect) -> None:
        form.chooser(
            box,
            _("Heats and a final"),
            [None, 0, *range(FEWEST_HEATS, _MOST_HEATS + 1)],
            self.settings.heats,
            lambda heats: self.context.change(heats=heats),
            lambda heats: _("Off") if heats is None else str(heats or _("As needed")),
            about=_("Small tables for a crowd. It takes as long as one big game."),
        )

    def _draw_picks(self, form: Form, box: FRect) -> None:
        names = {Picking.AUTO: _("If it suits"), Picking.ON: _("On"), Picking.OFF: _("Off")}
        form.chooser(
            box,
            _("Cheer for someone"),
            list(Picking),
            self.settings.picks,
            lambda picks: self.context.change(picks=picks),
            names.__getitem__,
            about=_("Out of chips? Back the winner, and earn a star."),
        )

    def _draw_twists(self, form: Form, box: FRect) -> None:
        form.toggle(
            box,
            _("Twist cards"),
            self.settings.offers_twists,
            lambda is_on: self.context.change(offers_twists=is_on),
            _("Between games, a guest picks the same again or a twist."),
        )

    def _draw_little_ones(self, form: Form, box: FRect) -> None:
        form.toggle(
            box,
            _("Little ones"),
            self.settings.for_little_ones,
            lambda is_on: self.context.change(for_little_ones=is_on),
            _("The chips are big, and laid out to count."),
        )


def _split(box: FRect, width: float) -> tuple[FRect, FRect]:
    return FRect(box.topleft, (width, box.h)), FRect(
        box.x + width + 14, box.y, box.w - width - 14, box.h
    )
