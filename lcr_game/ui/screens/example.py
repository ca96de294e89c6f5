"""A game that is only shown, on the real table, and counts for nothing."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from lcr_game.engine import Dice, Draw, Face, Game, Roll, Rules, automatic_command
from lcr_game.engine.house_rules.surprises import Surprises
from lcr_game.engine.rules import MAX_DICE
from lcr_game.party.games.played import Move
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.table.drawing import corners, prompts
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.drawing.view import draw_table
from lcr_game.ui.table.show import turn
from lcr_game.ui.table.show.moment import TableMoment
from lcr_game.ui.table.show.script import Cast, Script
from lcr_game.ui.table.show.thrower import Thrower
from lcr_game.ui.theatre.timeline import MusicCue, Speech
from lcr_game.words import lessons
from lcr_game.words.announcer.facts import Facts

_PAUSE_SECONDS = 0.35


class Example:
    """Writes its scripts. Each ends once the table and the voice have both come to rest."""

    def __init__(self, rules: Rules, cast: Cast) -> None:
        self.rules, self._cast = rules, cast
        self._game = Game(cast, rules)

    def teaching(self, topic: str, number: int = 0) -> Facts:
        return lessons.spoken(topic, self.rules, number)

    def tell(self, about: Facts | str, script: Script | None = None) -> Script:
        script = script or Script.still(self._game.state, self._cast)
        script.speeches, script.hushes = [Speech(0, about)], []
        script.music, script.flourishes = [MusicCue(0, Piece.TABLE)], []
        script.showdowns = []
        script.rests.append(script.seconds + _PAUSE_SECONDS / 2)
        script.seconds += 1.5 * _PAUSE_SECONDS
        return script

    def wait_for_a_card(self) -> None:
        """Unseen, every chip is kept until the next turn is one that brings a surprise."""
        while (Surprises().turns_to_go(state := self._game.state) or 0) > 1:
            self._game.send(Roll((Face.DOT,) * state.dice_due))

    def show(self, faces: Sequence[Face]) -> Script:
        """Any other dice keep. A face that is on two sides comes up on each in turn."""
        game, before = self._game, self._game.state
        numbered = {
            face: cycle([n for n, side in enumerate(self.rules.sides, 1) if side == face])
            for face in Face
        }
        rolled = [*faces, *[Face.DOT] * MAX_DICE][: before.dice_due]
        numbers = tuple(next(numbered[face]) for face in rolled)
        happened = game.send(Roll.of_numbers(numbers, self.rules))
        while game.state.wilds_due:
            happened += game.send(automatic_command(game.state, Dice()))
        about: Facts | str = self.teaching(faces[0].value, numbers[0])
        if due := game.state.draw_due:
            happened, about = happened + game.send(Draw(due.options[0])), Surprises.summary
        move = Move(before, happened, game.state)
        throw = Thrower().throw(move, self._cast)
        script = turn.turn_script(move, throw, self._cast, turn.Commentary({}, None, {}))
        return self.tell(about, script)


class ExampleScene(Scene):
    """Acts out the scripts of an example one after another, and then goes `back`."""

    @property
    def is_playing(self) -> bool:
        return True

    def teach(self, scripts: Iterator[Script]) -> None:
        self._scripts = scripts
        self._next_step()

    def _next_step(self) -> None:
        if script := next(self._scripts, None):
            self._script = script
            self.playhead.start(script)
        else:
            self.back()

    def update(self, seconds: float) -> bool:
        now = self.playhead.now
        super().update(seconds)
        has_moved = self.playhead.now != now
        if self.playhead.is_over:
            self._next_step()
        return has_moved

    def draw_example(self, painter: Painter, words: str) -> None:
        script, settings = self._script, self.settings
        moment = TableMoment(script, self.playhead.now, settings.reduced_motion)
        draw_table(Frame(painter, moment))
        rules = script.move.before.rules
        painter.reuse(corners.draw_rules, script.seated_before.middle, rules, settings.has_arrows)
        prompts.draw_top_line(painter, words, painter.colours.accent)
