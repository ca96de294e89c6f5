"""How to play, told and shown on the real table by four ready-made players."""

from collections.abc import Iterator
from dataclasses import replace

from pygame import FRect

from lcr_game.base.language import _, entry
from lcr_game.engine import Dice, Face, Game, Roll, Rules, automatic_command, house_rules
from lcr_game.engine.rules import MAX_DICE
from lcr_game.party.games.played import Move
from lcr_game.party.people.guests import READY_MADE_PLAYERS, GuestBook
from lcr_game.ui.render.lens import Lens
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.table.drawing import corners, prompts
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.drawing.view import draw_table
from lcr_game.ui.table.show import turn
from lcr_game.ui.table.show.moment import Moment
from lcr_game.ui.table.show.script import Cast, Script
from lcr_game.ui.table.show.thrower import Thrower
from lcr_game.ui.table.world import places
from lcr_game.ui.theatre.timeline import Music, Speech
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words.announcer.facts import Facts
from lcr_game.words.rules import USUAL_WIN

_PAUSE_SECONDS = 0.35


class _Lesson:
    """Scripts for a game that is only shown, and counts for nothing."""

    def __init__(self, rules: Rules, cast: Cast) -> None:
        self._rules, self._cast = rules, cast
        self._game = Game(cast, rules)

    def __iter__(self) -> Iterator[Script]:
        yield self._tell(self._teaching("start"))
        yield self._show(Face.LEFT)
        yield self._show(Face.DOT)
        yield self._show(Face.CENTER, MAX_DICE - 1)
        yield self._tell(self._teaching("empty"))
        yield self._show(Face.RIGHT)
        if Face.WILD in self._rules.sides:
            yield self._show(Face.WILD)
        yield from map(self._tell, _rules_told(self._rules))
        yield self._tell(self._teaching("click"))

    def _teaching(self, topic: str, number: int = 0) -> Facts:
        facts: Facts = {f"teach_{topic}": {"count": number}}
        return facts | ({"pips": {}} if self._rules.pips else {})

    def _tell(self, about: Facts | str, script: Script | None = None) -> Script:
        """It ends once the table and the voice have both come to rest."""
        script = script or Script.still(self._game.state, self._cast)
        script.speeches, script.hushes = [Speech(0, about)], []
        script.music, script.flourishes = [Music(0, Piece.TABLE)], []
        script.showdowns = []
        script.rests.append(script.seconds + _PAUSE_SECONDS / 2)
        script.seconds += 1.5 * _PAUSE_SECONDS
        return script

    def _show(self, face: Face, times: int = 1) -> Script:
        game, before = self._game, self._game.state
        faces = ([face] * times + [Face.DOT] * MAX_DICE)[: before.dice_due]
        numbers = tuple(self._rules.sides.index(each) + 1 for each in faces)
        happened = game.send(Roll.of_numbers(numbers, self._rules))
        while game.state.wilds_due:
            happened += game.send(automatic_command(game.state, Dice()))
        move = Move(before, happened, game.state)
        throw = Thrower().throw(move, self._cast)
        script = turn.turn_script(move, throw, self._cast, turn.Talk({}, None, {}))
        return self._tell(self._teaching(face.value, numbers[0]), script)


class Demonstration(Scene):
    heading = entry("How to play")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        rules = (self.shown.game_under_way or self.settings).rules
        # With two chips each, no roll that is shown can be three of a kind.
        self._rules = replace(rules, starting_chips=min(rules.starting_chips, MAX_DICE - 1))
        book = GuestBook(pictures=self.guests.pictures)
        book.add_ready_made(READY_MADE_PLAYERS)
        cast = Cast.of({guest.id: guest for guest in book.seated}, self.settings)
        self._lesson = iter(_Lesson(self._rules, cast))
        self._lens = Lens()
        self._words = ""
        self._next_step()

    @property
    def is_playing(self) -> bool:
        return True

    def _next_step(self) -> None:
        if script := next(self._lesson, None):
            self._script = script
            self.playhead.start(script)
        else:
            self.back()

    def update(self, seconds: float) -> bool:
        before, now = self._words, self.playhead.now
        super().update(seconds)
        self._words = self.playhead.words or before
        has_changed = self._words != before or self.playhead.now != now
        if self.playhead.is_over:
            self._next_step()
        return has_changed

    def back(self) -> None:
        self.go(To.BACK)

    def draw(self, painter: Painter, form: Form) -> None:
        moment = Moment(self._script, self.playhead.now, self.settings.reduced_motion)
        draw_table(Frame(painter, moment), self._lens)
        painter.reuse(
            corners.draw_rules,
            self._script.seated_before.middle,
            self._rules,
            self.settings.has_arrows,
        )
        prompts.draw_top_line(
            painter,
            self._words or self.title,
            painter.colours.accent,
            is_large=self.settings.large_print,
        )
        form.button(places.MENU_BUTTON, "", self.back, "close", Style.GO, key=MAIN)
        in_writing = FRect(1624, 150, 200, 64)
        form.button(in_writing, _("Rules"), self.to(To.RULES), "rules", size=32)


def _rules_told(rules: Rules) -> list[str]:
    """What the faces alone don't show, and then how to win."""
    in_force = house_rules.in_force(rules)
    unshown = [rule.summary for rule in in_force if rule.notes(rules) == [rule.summary]]
    return [*unshown, next((r.how_to_win for r in reversed(in_force) if r.how_to_win), USUAL_WIN)]
