"""The turn panel: whose turn it is, what to do, and what each die meant."""

from pygame import FRect

from lcr_game.base.language import _, counted
from lcr_game.engine import Face, State
from lcr_game.party.guests import Guest
from lcr_game.party.host import Host
from lcr_game.ui.render import lettering
from lcr_game.ui.render.art.portraits import Mood
from lcr_game.ui.render.dice import Die
from lcr_game.ui.render.easing import overshoot, progress, slow_down
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, rows
from lcr_game.ui.table.director import Director
from lcr_game.ui.table.layout import PANEL
from lcr_game.ui.table.script import Row
from lcr_game.words import drama, phrases

_INNER = PANEL.inflate(-36, -36)
_CAPTION = FRect(_INNER.x, 74, _INNER.w, 52)
_PORTRAIT, _PORTRAIT_SIZE = (PANEL.centerx, 246), 216
_NAME = FRect(_INNER.x, 362, _INNER.w, 168)
ACTION = FRect(_INNER.x, 540, _INNER.w, 324)
NEWS = FRect(_INNER.x, 880, _INNER.w, 128)


def draw_who(painter: Painter, host: Host, director: Director) -> None:
    script, now = director.script, 0 if director.is_saving else director.now
    painter.panel(PANEL)
    if script.is_spin and now < script.handover:
        painter.icon("dice", _PORTRAIT, 190, painter.colours.soft_text)
        painter.words(_("Who goes first?"), _NAME, 72, painter.colours.accent)
        return
    state = script.state(now)
    guest = host.guests[state.roller or state.winner or ""]
    is_new = now >= script.handover and not script.move.after.wilds_due
    arriving = progress(now, script.handover, 0.28) if is_new and director.is_acting else 1
    zoom = 1 if host.settings.reduced_motion else 0.7 + 0.3 * overshoot(arriving)
    mood = Mood.CHEERING if state.winner else Mood.IDLE
    painter.words(_caption(host, director, state, is_new), _CAPTION, 40, painter.colours.soft_text)
    painter.avatar(guest, _PORTRAIT, _PORTRAIT_SIZE, mood, zoom=zoom)
    painter.block(large_name(guest.name, _NAME), _NAME, painter.colours.accent)


def large_name(name: str, box: FRect) -> lettering.Block:
    """On one line while that keeps it at 72 px or more."""
    one_line = lettering.fit(name, 96, box.w, 1, 72)
    return one_line if one_line.whole else lettering.fit(name, 72, box.w, box.h, 44)


def _caption(host: Host, director: Director, state: State, is_new: bool) -> str:
    script = director.script
    if state.winner:
        return _("The winner is")
    if not is_new:
        return (
            _("Wild!") if script.move.after.wilds_due and not director.is_acting else _("Rolling")
        )
    if state.turns == 0:
        return _("First to roll")
    if host.plays_itself(state):
        return _("Next up")
    by_hand = sum(not host.guests[player].plays_itself for player in state.players)
    if by_hand == 1 or script.move.before.roller == state.roller:
        return _("Your turn")
    return _("Pass the dice to") if host.settings.real_dice else _("Pass the mouse to")


def draw_rows(painter: Painter, host: Host, director: Director) -> None:
    """Each die in words, since left is ambiguous on a screen."""
    script = director.script
    if script.throw is None or director.is_saving:
        return
    die, colours = Die.for_rules(script.move.before.rules), painter.colours
    asking = min((n for n, row in script.rows.items() if row.awaits_choice), default=None)
    for index, (tumble, box) in enumerate(
        zip(script.throw.tumbles, rows(ACTION, 3, 12), strict=False)
    ):
        row, asks = script.rows[index], index == asking and director.is_ready
        if director.now < row.start + 0.12:
            painter.card(box, None, 22, colours.raised)
        if director.now >= row.start:
            opacity = progress(director.now, row.start, 0.12) if director.is_acting else 1
            painter.card(box, colours.accent if asks else colours.raised, 22, opacity=opacity)
            painter.die(die, tumble.side, (box.x + 54, box.centery), 66, opacity=opacity)
            room = FRect(box.x + 104, box.y, box.w - 114, box.h)
            if asks:
                painter.words(
                    _("Click a player to take a chip"), room, 42, colours.on_accent, "left"
                )
            else:
                _draw_outcome(painter, host, row, room, opacity)


def _draw_outcome(painter: Painter, host: Host, row: Row, room: FRect, opacity: float) -> None:
    """With a picture for those who can't read, unless a long name needs its place."""
    beside = lettering.fit(row.words, 42, room.w - 76, room.h)
    if row.flight is None or not beside.whole:
        painter.words(row.words, room, 42, align="left", opacity=opacity)
        return
    painter.block(beside, room, align="left", opacity=opacity)
    at = (room.right - 35, room.centery)
    if other := row.flight.source if row.flight.face == Face.WILD else row.flight.target:
        painter.avatar(host.guests[other], at, 70, opacity=opacity)
    else:
        painter.small_pot(at, 74, opacity)


def draw_cue(painter: Painter, host: Host, director: Director) -> None:
    """The plain sign that a click will now roll."""
    state, colours = director.state, painter.colours
    growth = 1 if host.settings.reduced_motion else progress(director.guard.ready_for, 0, 0.25)
    box = FRect(ACTION.topleft, (ACTION.w, 212)).move(0, 14 * (1 - slow_down(growth)))
    is_held = director.held_for is not None
    painter.key_cap(box, colours.accent if is_held else colours.go, 3 if is_held else 10)
    die = Die.for_rules(state.rules)
    for index in range(state.dice_due):
        x = box.centerx + 92 * (index - (state.dice_due - 1) / 2)
        painter.die(die, 3 + index, (x, box.y + 68), 68, 8 * (1 - index))
    words = _("Let go!") if is_held else _("Click to roll")
    ink = colours.on_accent if is_held else colours.on_go
    painter.words(words, box_at((box.centerx, box.y + 156), box.w - 20, 70), 56, ink)


def draw_last_roll(painter: Painter, host: Host, director: Director) -> None:
    """For whoever was talking at the time."""
    script = director.script
    if script.throw is None or script.move.before.roller is None:
        return
    box = FRect(ACTION.x, ACTION.bottom - 92, ACTION.w, 92)
    painter.card(box, painter.colours.raised, 22)
    painter.avatar(host.guests[script.move.before.roller], (box.x + 46, box.centery), 64)
    painter.text(_("got"), (box.x + 118, box.centery), 32, painter.colours.soft_text)
    die = Die.for_rules(script.move.before.rules)
    for index, tumble in enumerate(script.throw.tumbles):
        painter.die(die, tumble.side, (box.x + 192 + 76 * index, box.centery), 58)


def draw_prize(painter: Painter, host: Host, director: Director) -> None:
    chips = director.script.counts(director.now)[0][director.state.winner or ""]
    painter.picture("art/crown", (ACTION.centerx, ACTION.y + 80), 170)
    worth = host.stakes.format(host.stakes.worth(chips)) if host.stakes else ""
    box = box_at((ACTION.centerx, ACTION.y + 230), ACTION.w, 100)
    painter.words(worth or phrases.chips(chips), box, 72)


def draw_aim(painter: Painter, target: Guest) -> None:
    """Not like a button: on its way here the pointer would pick someone else."""
    painter.avatar(target, (NEWS.x + 54, NEWS.centery), 92)
    room = FRect(NEWS.x + 112, NEWS.y, NEWS.w - 112, NEWS.h)
    painter.words(_("Take from {name}?").format(name=target.name), room, 42, align="left")


def draw_news(painter: Painter, host: Host, director: Director, complaint: str) -> None:
    colours, state = painter.colours, director.script.state(director.now)
    room = NEWS.inflate(-28, -8)
    if complaint:
        painter.card(NEWS, None, 24, colours.warning)
        painter.words(complaint, room, 34, colours.warning)
    elif director.call_out:
        painter.card(NEWS, colours.accent, 24)
        painter.words(director.call_out, room, 46, colours.on_accent)
    elif stakes := _what_is_at_stake(state):
        painter.card(NEWS, None, 24, colours.accent)
        painter.words(stakes, room, 40, colours.accent)
    elif state.winner is None:
        lines = [
            counted(
                "{count} of {all} has chips",
                "{count} of {all} have chips",
                len(state.holders),
                all=len(state.players),
            )
        ]
        if director.shows_chances:
            lines.append(_("% = chance to win"))
        if host.settings.autoplay:
            lines.append(_("Autoplay is on"))
        painter.block(lettering.Block(tuple(lines), 34), room, colours.soft_text)


def _what_is_at_stake(state: State) -> str:
    if state.is_final_roll:
        return _("Final roll! Keep them all to win")
    if drama.is_tense(state):
        return _("This roll could end it!")
    return _("Showdown!") if drama.is_showdown(state) else ""
