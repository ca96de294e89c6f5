"""Draws a script's art unseen, a little each frame, so that no one frame has to draw it all."""

from dataclasses import replace

from lcr_game.base.chore import Chore, Steps
from lcr_game.ui.render import dice
from lcr_game.ui.render.art import figures
from lcr_game.ui.render.lens import Lens
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.table.drawing import prompts, row, seats, showdown
from lcr_game.ui.table.drawing.frame import Frame
from lcr_game.ui.table.drawing.surprises import card
from lcr_game.ui.table.drawing.view import draw_table
from lcr_game.ui.table.show.acting import resting_mood
from lcr_game.ui.table.show.cues import Question
from lcr_game.ui.table.show.moment import Moment
from lcr_game.ui.table.show.script import Act, Script
from lcr_game.ui.table.world import felt

_STOPS_IN_A_MOVE = 14
_BEFORE_THE_CURTAIN, _DURING_PLAY = 0.006, 0.0002  # seconds of a frame
_FROM = 0.1  # a script's first frames are busy enough


class Rehearsal:
    def __init__(self, lens: Lens) -> None:
        self._lens = lens
        self._under_way: tuple[Script, Chore[None]] | None = None
        self._cards: Chore[None]

    def work(self, like: Painter, moment: Moment, *, is_busy: bool) -> None:
        script = moment.script
        if not self._under_way or self._under_way[0] is not script:
            self._lens.prepare(like.stage.size)
            is_opening = script.act == Act.OPENING
            steps = _camera_moves(like, moment, self._lens) if is_opening else _turn(like, script)
            self._under_way = (script, Chore(steps))
            self._cards = Chore(card.rehearse(like.fresh(), script.move.after))
        elif script.act == Act.OPENING:
            self._under_way[1].work(_BEFORE_THE_CURTAIN)
        elif script.question == Question.PRESENT and moment.now >= script.seconds:
            self._cards.work(_DURING_PLAY)  # too large to draw while anything moves
        elif moment.now > _FROM and not is_busy:
            self._under_way[1].work(_DURING_PLAY)


def _camera_moves(like: Painter, moment: Moment, lens: Lens) -> Steps[None]:
    for start, seconds, _to in moment.script.camera_moves:
        for stop in range(_STOPS_IN_A_MOVE + 1):
            now = start + seconds * stop / _STOPS_IN_A_MOVE
            draw_table(Frame(like.fresh(), replace(moment, now=now)), lens)
            yield


def _turn(like: Painter, script: Script) -> Steps[None]:
    """In the order in which it will be wanted."""
    painter, after = like.fresh(), script.move.after
    if script.throw:
        die, tray = (
            dice.Die.for_rules(after.rules, script.guests.has_arrows),
            script.seated_before.middle.tray,
        )
        for each in row.lying(script, die):
            painter.die(die, each.tumble.side, each.slot, felt.row_edge(tray), each.twist)
            yield
    for coming in script.showdowns[-1:]:
        if coming.state is after:
            yield from showdown.rehearse(painter, after, script.guests)
    for line in script.lines:
        colour = painter.colours.text if line.is_news else painter.colours.accent
        prompts.draw_top_line(painter, line.words, colour)
        yield
    seated = (script.seated_before.seats, script.seated_after.seats)
    for player, chips, was, seat in zip(after.players, after.chips, *seated, strict=True):
        if was.height != seat.height:
            guest, pose = (
                script.guests[player],
                figures.Pose(resting_mood(chips, after.rules.starting_chips)),
            )
            yield from painter.prepare_figure(guest, seat.height, pose)
            seats.draw_plate(painter, guest, seat, chips, player == after.roller)
            yield
