"""How to play, told and shown on the real table by four ready-made players."""

from collections.abc import Iterator
from dataclasses import replace

from pygame import FRect

from lcr_game.base.language import _, entry
from lcr_game.engine import Face, Rules, house_rules
from lcr_game.engine.rules import MAX_DICE
from lcr_game.party.people.guests import READY_MADE_PLAYERS, GuestBook
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.example import Example, ExampleScene
from lcr_game.ui.screens.routes import To
from lcr_game.ui.table.show.script import Cast, Script
from lcr_game.ui.table.world import places
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words.rules import USUAL_WIN


class Demonstration(ExampleScene):
    heading = entry("How to play")
    follows_speed = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        rules = (self.shown.game_under_way or self.settings).rules
        # With two chips each, no roll that is shown can be three of a kind.
        rules = replace(rules, starting_chips=min(rules.starting_chips, MAX_DICE - 1))
        book = GuestBook(pictures=self.guests.pictures)
        book.add_ready_made(READY_MADE_PLAYERS)
        cast = Cast.of({guest.id: guest for guest in book.seated}, self.settings)
        self._words = ""
        self.teach(_whole_game(Example(rules, cast)))

    def update(self, seconds: float) -> bool:
        has_moved, before = super().update(seconds), self._words
        self._words = self.playhead.words or before
        return has_moved or self._words != before

    def back(self) -> None:
        self.go(To.BACK)

    def draw(self, painter: Painter, form: Form) -> None:
        self.draw_example(painter, self._words or self.title)
        form.button(places.MENU_BUTTON, "", self.back, "close", Style.GO, key=MAIN)
        in_writing = FRect(1594, 150, 230, 64)
        form.button(in_writing, _("Rules"), self.to(To.RULES), "rules", size=32)


def _whole_game(example: Example) -> Iterator[Script]:
    yield example.tell(example.teaching("start"))
    yield example.show([Face.LEFT])
    yield example.show([Face.DOT])
    yield example.show([Face.CENTER] * (MAX_DICE - 1))
    yield example.tell(example.teaching("empty"))
    yield example.show([Face.RIGHT])
    if Face.WILD in example.rules.sides:
        yield example.show([Face.WILD])
    yield from map(example.tell, _rules_told(example.rules))
    yield example.tell(example.teaching("click"))


def _rules_told(rules: Rules) -> list[str]:
    """What the faces alone don't show, and then how to win."""
    in_force = house_rules.in_force(rules)
    unshown = [rule.summary for rule in in_force if rule.notes(rules) == [rule.summary]]
    return [*unshown, next((r.how_to_win for r in reversed(in_force) if r.how_to_win), USUAL_WIN)]
