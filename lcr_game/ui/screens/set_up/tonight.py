"""All that is chosen for an evening, as pictures: who, the dice, what for, and how long."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from lcr_game.base.language import _, entry
from lcr_game.base.mistake import Mistake
from lcr_game.engine import Face, Rules
from lcr_game.engine.house_rules.ordinary_dice import OrdinaryDice
from lcr_game.engine.house_rules.rule import Choice
from lcr_game.party import plan
from lcr_game.party.games import stake_changes
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.settings import MAX_MINUTES
from lcr_game.planning.estimate import Estimate
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns, rows
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.host_screen import FOOTER
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.set_up import tonight_pictures as pictures
from lcr_game.ui.screens.set_up.choosing import CHOICES, Choosing
from lcr_game.ui.screens.set_up.stakes import StakeDetails
from lcr_game.ui.widgets.bubble import Option
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.field import Field
from lcr_game.ui.widgets.form import PILL_HEIGHT, Form, Picture
from lcr_game.words import phrases, tonight

_LABEL_WIDTH, _ACROSS, _GAP, _DETAILS_HEIGHT = 196, 5, 16, 68
_OUR_RULES = FRect(FOOTER.topleft, (500, FOOTER.h))
_MOST_WITHOUT_A_THOUGHT_OF_HEATS = 20
_USUAL_MINUTES = (10, 15, 20, 30, 45, 60)
_CHARACTERS = ("bear fox owl", "bunny dog", "penguin owl lion panda koala")


class Tonight(Choosing):
    heading = entry("Tonight")

    def __init__(self, context: Context, *, is_new_game: bool = True) -> None:
        super().__init__(context, is_new_game=is_new_game)
        self._details = StakeDetails(self)

    def draw(self, painter: Painter, form: Form) -> None:
        room = CHOICES.inflate(0, -_DETAILS_HEIGHT - _GAP).move_to(y=CHOICES.y)
        who, dice, what_for, how_long = rows(room, 4, _GAP)
        self._draw_who(form, _cells(painter, _("Who"), who))
        self._draw_dice(form, _cells(painter, _("Dice"), dice))
        self._draw_stakes(form, _cells(painter, _("For"), what_for))
        details = FRect(room.x + _LABEL_WIDTH, how_long.y, room.w - _LABEL_WIDTH, _DETAILS_HEIGHT)
        self._details.draw(form, details)
        self._draw_plan(
            form, _cells(painter, _("How long"), how_long.move_to(bottom=CHOICES.bottom))
        )
        label = tonight.our_rules(self.settings.rules)
        form.button(_OUR_RULES, label, self.to(To.OUR_RULES), "rules", key="our rules")
        self.draw_footer(painter, form, _OUR_RULES.right)

    def _card(
        self, form: Form, box: FRect, label: str, picture: Picture, is_chosen: bool, **changes: Any
    ) -> None:
        form.picture_card(box, label, picture, partial(self.change, **changes), is_chosen=is_chosen)

    def _draw_who(self, form: Form, cells: Sequence[FRect]) -> None:
        """The last three are switches, and the first is all of them off."""
        settings, card = self.settings, partial(self._card, form)
        everyone, little_ones, crowd = (
            partial(pictures.faces, form.painter, each) for each in _CHARACTERS
        )
        is_little, is_easy = settings.for_little_ones, settings.easy_to_see_and_hear
        is_big = settings.heats is not None
        little, easy = {"for_little_ones": not is_little}, settings.made_easy(not is_easy)
        big = {"heats": None if is_big else 0}
        off: dict[str, Any] = {}
        for is_on, changes in ((is_little, little), (is_easy, easy), (is_big, big)):
            off |= changes if is_on else {}
        card(cells[0], _("Everyone"), everyone, not off, **off)
        card(cells[1], _("Little ones"), little_ones, is_little, **little)
        form.picture_card(cells[2], _("Easy to see"), "eye", self._switch_easy, is_chosen=is_easy)
        card(cells[3], _("Big party"), crowd, is_big, **big)
        if len(self.guests.seats) > _MOST_WITHOUT_A_THOUGHT_OF_HEATS:
            self._compare_heats(form.painter, cells[4])

    def _switch_easy(self) -> None:
        self.change(**self.settings.made_easy(not self.settings.easy_to_see_and_hear))
        self.controls.focus = MAIN  # A clicker would have to go round every card to reach it.

    def _compare_heats(self, painter: Painter, box: FRect) -> None:
        estimate, settings = Estimate(self.context.party, self.context.clock), self.settings
        ways = {None: _("One table: {minutes} min"), settings.heats or 0: _("Heats: {minutes} min")}
        painter.card(box, painter.colours.panel, 24, painter.colours.edge, 2)
        for (heats, words), line in zip(
            ways.items(), rows(box.inflate(-16, -40), 2, 0), strict=True
        ):
            way = replace(settings, heats=heats)
            ink = painter.colours.accent if heats == settings.heats else painter.colours.text
            try:
                minutes = "∞" if estimate.may_never_end(way) else estimate.minutes(way)
            except Mistake:  # A flag has asked for more heats than can be filled.
                continue
            painter.words(words.format(minutes=minutes), line, 32, ink)

    def _draw_dice(self, form: Form, cells: Sequence[FRect]) -> None:
        settings, card, painter = self.settings, partial(self._card, form), form.painter
        rules, is_real = settings.rules, settings.real_dice
        lettered, numbered = replace(rules, pips=None), _with_numbers(rules)
        on_the_tv = lettered if is_real else rules
        tv = partial(pictures.television, painter, on_the_tv, settings.has_arrows)
        card(cells[0], _("On the TV"), tv, not is_real, real_dice=False, rules=on_the_tv)
        for label, own, box in zip(
            (_("Our LCR dice"), _("Ordinary dice")), (lettered, numbered), cells[1:], strict=False
        ):
            picture = partial(pictures.dice, painter, own, False)
            card(box, label, picture, is_real and own == rules, real_dice=True, rules=own)
        beside, count = cells[3].union(cells[4]), (not is_real) + bool(rules.pips)
        lines = rows(beside, 2, 12) if count > 1 else [beside.inflate(0, PILL_HEIGHT - beside.h)]
        if not is_real:
            markings = self._markings()
            label, box = next(each.label for each in markings if each.is_chosen), lines.pop(0)
            form.pill(box, label, partial(self.open_menu, box, markings), "pencil", key="markings")
        if rules.pips:
            choices = OrdinaryDice().choices(rules)
            for choice, box in zip(choices, columns(lines[0], len(choices), 12), strict=True):
                self._draw_number(form, choice, box)

    def _markings(self) -> list[Option]:
        settings, rules = self.settings, self.settings.rules

        def lettered(label: str, has_arrows: bool) -> Option:
            # Switched back, they follow the language and the little ones again.
            arrows = None if has_arrows == settings.usually_has_arrows else has_arrows
            use = partial(self.change, arrow_dice=arrows, rules=replace(rules, pips=None))
            return Option(
                label, use, is_chosen=not rules.pips and has_arrows == settings.has_arrows
            )

        numbers = partial(self.change, rules=_with_numbers(rules))
        return [
            lettered(_("Letters on the dice"), False),
            lettered(_("Arrows on the dice"), True),
            Option(_("Numbers on the dice"), numbers, is_chosen=bool(rules.pips)),
        ]

    def _draw_number(self, form: Form, choice: Choice, box: FRect) -> None:
        """It shows which number on an ordinary die stands for one face."""
        rules, painter = self.settings.rules, form.painter
        numbers = [
            Option(each.words, partial(self.change, rules=each.rules), "", each.rules == rules)
            for each in choice.options
        ]
        label = "= " + next(each.label for each in numbers if each.is_chosen)
        face = form.card(box, label, partial(self.open_menu, box, numbers), key=choice.name)
        painter.face(
            Face(choice.title), self.settings.has_arrows, (face.centerx - 36, face.centery), 40
        )
        painter.text(label, (face.centerx - 2, face.centery), 36, painter.colours.ink, "left")

    def _draw_stakes(self, form: Form, cells: Sequence[FRect]) -> None:
        settings, painter, currency = self.settings, form.painter, self.shown.evening.currency
        kinds: dict[StakeKind, tuple[str, Picture]] = {
            StakeKind.NONE: (_("Fun"), partial(pictures.heart, painter)),
            StakeKind.TREATS: (_("Treats"), partial(pictures.wide, painter, "art/sweets")),
            StakeKind.MONEY: (_("Money"), partial(pictures.wide, painter, "art/coins")),
            StakeKind.PRIZES: (_("Prizes"), "art/trophy"),
            StakeKind.GIFTS: (_("Gifts"), "art/surprises/present"),
        }
        for (kind, (label, picture)), box in zip(kinds.items(), cells, strict=True):
            if currency and Stakes(kind) and kind != currency.kind:
                form.picture_card(box, label, picture, None, why=stake_changes.why_fixed(currency))
                continue
            stakes = stake_changes.of_kind(
                settings.stakes, kind, currency, real_dice=settings.real_dice
            )
            self._card(form, box, label, picture, kind == settings.stakes.kind, stakes=stakes)

    def _draw_plan(self, form: Form, cells: Sequence[FRect]) -> None:
        settings, evening, games = self.settings, self.shown.evening, self.forecast().games
        is_fixed, why = settings.heats is not None, _("Heats and their final count as one game.")
        if evening.under_way and self.shown.played.start.is_grand_final:
            is_fixed, why = True, _("The grand final has begun.")
        for count, box in zip(plan.lengths_on_offer(evening, games), cells, strict=False):
            label, picture = tonight.games(count), partial(pictures.games, form.painter, count)
            choose = None if is_fixed and count != games else partial(self._choose_games, count)
            is_chosen = count == games and not settings.finish_minutes
            form.picture_card(box, label, picture, choose, is_chosen=is_chosen, why=why)
        limit = settings.finish_minutes
        label = phrases.minutes(limit) if limit else _("To a time")
        ask = partial(self._ask_for_minutes, cells[3])
        form.picture_card(cells[3], label, "clock", ask, is_chosen=bool(limit), key="time")

    def _choose_games(self, count: int) -> None:
        is_as_planned = count == self.forecast().games and not self.settings.finish_minutes
        if not (is_as_planned and self.shown.evening.won_games):
            self.change(games=count, finish_minutes=0)

    def _choose_minutes(self, minutes: int) -> None:
        """Even the same again is counted afresh."""
        self.change(games=None, finish_minutes=minutes)

    def _ask_for_minutes(self, box: FRect) -> None:
        def accept(typed: str) -> None:
            typed = typed.strip() or "0"
            if not typed.isdecimal() or int(typed) > MAX_MINUTES:
                too_long = _("A time limit is whole minutes, up to {most}.")
                raise Mistake(too_long.format(most=MAX_MINUTES))
            self._choose_minutes(int(typed))

        limit = self.settings.finish_minutes
        offers = [
            Option(phrases.minutes(each), partial(self._choose_minutes, each), "", each == limit)
            for each in _USUAL_MINUTES
        ]
        field = Field(_("Minutes"), 4, self.enter, str(limit or ""))
        self.ask(box, _("How long do you have?"), field, accept, offers)


def _with_numbers(rules: Rules) -> Rules:
    return rules if rules.pips else OrdinaryDice().switched(rules, is_on=True)


def _cells(painter: Painter, label: str, row: FRect) -> list[FRect]:
    """Draws the row's label, and returns the places for its cards."""
    painter.headline(
        label, FRect(row.topleft, (_LABEL_WIDTH - 20, row.h)), 48, painter.colours.text
    )
    return columns(FRect(row.x + _LABEL_WIDTH, row.y, row.w - _LABEL_WIDTH, row.h), _ACROSS, _GAP)
