"""How to play, told and shown on the real table by four ready-made players."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from lcr_game.base.language import _, entry
from lcr_game.engine import Face, Roll, Rules, house_rules
from lcr_game.engine.rules import MAX_DICE
from lcr_game.party.people.guests import READY_MADE_PLAYERS
from lcr_game.ui.render.lens import Lens
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.table.chances import Chances
from lcr_game.ui.table.drawing import corners, prompts
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.drawing.view import draw_table
from lcr_game.ui.table.show.clock import Clock
from lcr_game.ui.table.show.commentary import Commentary
from lcr_game.ui.table.show.director import Director
from lcr_game.ui.table.world import places
from lcr_game.ui.widgets.controls import MAIN, Action
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words.announcer.facts import Facts
from lcr_game.words.rules import USUAL_WIN

_PAUSE_SECONDS = 0.35


class Demonstration(Screen):
    heading = entry("How to play")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        rules = self.host.game.state.rules if self.host.under_way else self.settings.rules
        # With two chips each, no roll that is shown can be three of a kind.
        self._rules = replace(rules, starting_chips=min(rules.starting_chips, MAX_DICE - 1))
        self._table = self.host.rehearsal(self._rules)
        self._table.guests.add_ready_made(READY_MADE_PLAYERS)
        self._table.start_game(self._table.guests.seats[0])
        self._director = Director(
            self._table,
            Chances(),
            Commentary(self._table, None, context.play),
            Clock(self._table),
            None,
        )
        self._announcer = context.announcer
        self._lens = Lens()
        self._lesson = self._steps()
        self._words, self._paused_for = "", 0.0

    @property
    def is_playing(self) -> bool:
        return True

    @property
    def music(self) -> tuple[Piece, int]:
        return Piece.TABLE, 0

    def _steps(self) -> Iterator[Action]:
        """Each is taken once the table and the voice have both come to rest."""
        yield partial(self._tell, "start")
        yield partial(self._show, Face.LEFT)
        yield partial(self._show, Face.DOT)
        yield partial(self._show, Face.CENTER, MAX_DICE - 1)
        yield partial(self._tell, "empty")
        yield partial(self._show, Face.RIGHT)
        if Face.WILD in self._rules.sides:
            yield partial(self._show, Face.WILD)
            while self._director.state.wilds_due:
                yield partial(self._director.choose, None)
        for line in _rules_told(self._rules):
            yield partial(self._announcer.read_out, line)
        yield partial(self._tell, "click")

    def _tell(self, topic: str, number: int = 0) -> None:
        facts: Facts = {f"teach_{topic}": {"count": number}}
        self._announcer.new_game()  # so that the fittest line is said, however often it has been
        self._announcer.offer(facts | ({"pips": {}} if self._rules.pips else {}))

    def _show(self, face: Face, times: int = 1) -> None:
        sides, due = self._rules.sides, self._director.state.dice_due
        numbers = tuple(sides.index(f) + 1 for f in ([face] * times + [Face.DOT] * MAX_DICE)[:due])
        self._director.act_out(self._table.enter_roll(Roll.of_numbers(numbers, self._rules)))
        self._tell(face.value, numbers[0])

    def update(self, seconds: float) -> bool:
        has_changed = self._director.update(seconds)
        is_at_rest = not (self._director.is_acting or self._announcer.is_busy)
        self._paused_for = self._paused_for + seconds if is_at_rest else 0
        if self._paused_for >= _PAUSE_SECONDS:
            next(self._lesson, self.back)()
        before, said = self._words, self._announcer.said
        self._words = said.words if said else self._words
        return has_changed or self._words != before

    def leave(self) -> None:
        super().leave()
        self._lesson = iter(())

    def uncovered(self) -> None:
        self._director.resume()

    def back(self) -> None:
        self.go(To.BACK)

    def draw(self, painter: Painter, form: Form) -> None:
        director = self._director
        draw_table(Frame(painter, self._table, director, director.shown_time), self._lens)
        painter.reuse(corners.draw_rules, self._rules, self.settings.has_arrows)
        prompts.draw_top_line(
            painter,
            self._words or self.title,
            painter.colours.accent,
            is_large=self.settings.large_print,
        )
        form.button(places.MENU_BUTTON, "", self.back, "close", Style.GO, key=MAIN)
        in_writing = FRect(places.COUNT_CORNER.topleft, places.COUNT_CORNER.size)
        form.button(in_writing, _("Rules"), self.to(To.RULES), "rules", size=32)


def _rules_told(rules: Rules) -> list[str]:
    """What the faces alone don't show, and then how to win."""
    in_force = house_rules.in_force(rules)
    unshown = [rule.summary for rule in in_force if rule.notes(rules) == [rule.summary]]
    return [*unshown, next((r.how_to_win for r in reversed(in_force) if r.how_to_win), USUAL_WIN)]
