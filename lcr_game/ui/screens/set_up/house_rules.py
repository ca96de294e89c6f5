"""The rules for the next game, each explained in a sentence."""

from dataclasses import asdict, replace
from functools import partial
from typing import Any

from pygame import FRect

from lcr_game.engine import PipMapping, ThreeWilds
from lcr_game.engine.rules import MAX_STARTING_CHIPS, NUMBERS
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns, rows
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.widgets.form import Form
from lcr_game.words import phrases


class HouseRules(Sheet):
    title = "House rules"

    def draw(self, painter: Painter, form: Form) -> None:
        settings, rules = self.app.settings, self.app.settings.rules
        boxes = rows(self.frame(painter), 6, 14)
        form.chooser(
            boxes[0],
            "Starting chips",
            range(1, MAX_STARTING_CHIPS + 1),
            rules.starting_chips,
            lambda chips: self._change(starting_chips=chips),
            about="More chips make a longer game.",
        )
        self._draw_pips(form, boxes[1])
        self._draw_wild(form, boxes[2])
        form.toggle(
            boxes[3],
            "Final roll",
            rules.final_roll,
            lambda is_on: self._change(final_roll=is_on),
            "The last one with chips must roll once more, and keep them all, to win.",
        )
        form.toggle(
            boxes[4],
            "Real dice",
            settings.real_dice,
            lambda is_on: self.app.change(real_dice=is_on),
            "Roll your own dice and tap what they show; the TV keeps the table.",
        )
        form.toggle(
            boxes[5],
            "The winner goes last",
            settings.winner_goes_last,
            lambda is_on: self.app.change(winner_goes_last=is_on),
            "In a rematch, the player on the winner's left starts. Off, a spin decides.",
        )
        if rules.final_roll and settings.stakes:
            warning = "With the final roll, everyone may have to pay in again."
            room = FRect(self.footer.topleft, (self.footer.w - 330, self.footer.h))
            painter.words(warning, room, 36, painter.colours.warning, "left")
        self.done_button(form)

    def _change(self, **changes: Any) -> None:
        self.app.change(rules=replace(self.app.settings.rules, **changes))

    def _draw_pips(self, form: Form, box: FRect) -> None:
        rules = self.app.settings.rules
        switch, rest = _split(box, 560 if rules.pips else box.w)
        form.toggle(
            switch,
            "Ordinary dice",
            rules.pips is not None,
            lambda is_on: self._change(pips=PipMapping() if is_on else None),
            "Numbers, not letters." if rules.pips else "Numbers stand for left, center and right.",
        )
        if rules.pips:
            numbers = {f: n for f, n in asdict(rules.pips).items() if f != "wild" or rules.wild}
            for (face, number), cell in zip(
                numbers.items(), columns(rest, len(numbers), 8), strict=True
            ):
                # Numbers in use are passed over, so an impossible mapping can't be chosen.
                free = [n for n in NUMBERS if n == number or n not in numbers.values()]
                change = partial(self._map, rules.pips, face)
                form.chooser(cell, face[0].upper(), free, number, change, width=178, wraps=True)

    def _map(self, pips: PipMapping, face: str, number: int) -> None:
        self._change(pips=replace(pips, **{face: number}))

    def _draw_wild(self, form: Form, box: FRect) -> None:
        rules = self.app.settings.rules
        switch, rest = _split(box, 960 if rules.wild else box.w)
        which = f"A {rules.pips.wild} is wild" if rules.pips and rules.wild else "One face is wild"
        about = f"{which}: take a chip from anyone."
        form.toggle(switch, "Wild", rules.wild, self._set_wild, about)
        if rules.wild:
            form.chooser(
                rest,
                "Three wilds",
                list(ThreeWilds),
                rules.three_wilds,
                lambda meaning: self._change(three_wilds=meaning),
                phrases.THREE_WILDS.__getitem__,
                wraps=True,
            )

    def _set_wild(self, is_on: bool) -> None:
        pips = self.app.settings.rules.pips
        if pips:
            taken = (pips.left, pips.center, pips.right)
            pips = replace(pips, wild=next(n for n in (pips.wild, *NUMBERS) if n not in taken))
        self._change(wild=is_on, pips=pips)


def _split(box: FRect, width: float) -> tuple[FRect, FRect]:
    return FRect(box.topleft, (width, box.h)), FRect(
        box.x + width + 14, box.y, box.w - width - 14, box.h
    )
