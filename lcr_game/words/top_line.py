"""The one line that tells the turn."""

from collections import Counter
from collections.abc import Mapping, Sequence

from lcr_game.base import formats
from lcr_game.base.language import _, counted, entry
from lcr_game.engine import Face, Rules, State, events
from lcr_game.party.games.played import Move
from lcr_game.party.people.guests import Guest
from lcr_game.party.shown import Shown
from lcr_game.words import drama
from lcr_game.words.devices import PROMPTS, Device

_LETTERS = {Face.LEFT, Face.CENTER, Face.RIGHT}
_PICTURED = {
    Face.LEFT: entry("left"),
    Face.CENTER: entry("pot"),
    Face.RIGHT: entry("right"),
    Face.WILD: entry("star"),
    Face.DOT: entry("dot"),
}


def prompt(shown: Shown, state: State, device: Device, *, rolls_again: bool) -> str:
    """Whose turn it is, and what hangs on it."""
    if state.roller is None:
        return ""
    if drama.is_tense(state):
        return need(state, shown.guests, shown.settings.has_arrows)
    by_hand = sum(not shown.guests[player].plays_itself for player in state.players)
    if state.turns == 0:
        words = _("{name} goes first!")
    elif shown.plays_itself(state):
        words = _("{name} rolls")
    elif by_hand == 1 or rolls_again:
        words = _("{name}, your turn!")
    elif shown.settings.real_dice:
        words = _("Pass the dice to {name}")
    else:
        words = _(PROMPTS[device].hand_over)
    return words.format(name=shown.guests[state.roller].name)


def rolling(state: State, guests: Mapping[str, Guest], arrows: bool) -> str:
    if drama.is_tense(state):
        return need(state, guests, arrows)
    return _("{name} rolls").format(name=guests[state.roller or ""].name)


def need(state: State, guests: Mapping[str, Guest], arrows: bool = False) -> str:
    """Faces that would end the game, where that can be said in a breath."""
    roller = guests[state.roller or ""].name
    if state.is_final_roll:
        return _("Final roll! {roller} must keep them all").format(roller=roller)
    winner, faces = drama.deciding_faces(state)
    if winner is None:
        return _("{roller} rolls, and this could end it!").format(roller=roller)
    if faces == _LETTERS and not (state.rules.pips or state.rules.wild):
        many = _("If {roller} rolls no dot, {name} wins!")
        one = many if arrows else _("If {roller} rolls any letter, {name} wins!")
    else:
        one, many = (
            _("If {roller} rolls {faces}, {name} wins!"),
            _("If {roller} rolls only {faces}, {name} wins!"),
        )
    signs = [sign for face in Face if face in faces for sign in _signs(face, state.rules, arrows)]
    words = one if state.dice_due == 1 else many
    return words.format(roller=roller, name=guests[winner].name, faces=formats.either(signs))


def _signs(face: Face, rules: Rules, arrows: bool) -> Sequence[str]:
    if rules.pips:
        return [str(side + 1) for side, shown in enumerate(rules.sides) if shown == face]
    return [_sign(face, arrows)]


def _sign(face: Face, arrows: bool) -> str:
    if arrows:
        return _(_PICTURED[face])
    return "•" if face == Face.DOT else face.value


def told(move: Move, guests: Mapping[str, Guest]) -> str:
    """Where the chips of a roll go, in the order of its dice."""
    name = guests[move.before.roller or ""].name
    given = Counter(
        event.to if isinstance(event, events.ChipPassed) else None
        for event in move.events
        if isinstance(event, events.ChipPassed | events.ChipPotted)
    )
    if not given:
        kept = sum(isinstance(event, events.ChipKept) for event in move.events)
        if kept < move.before.dice_due:
            return _("{name} is in luck!").format(name=name)
        return counted("{name} keeps it!", "{name} keeps them all!", kept, name=name)
    gifts = [
        counted("{count} to {name}", "{count} to {name}", count, name=guests[to].name)
        if to
        else counted("{count} to the pot", "{count} to the pot", count)
        for to, count in given.items()
    ]
    if len(gifts) == 1:
        return _("{name} gives {gift}").format(name=name, gift=gifts[0])
    return formats.listed(gifts)


def taken(event: events.ChipTaken, guests: Mapping[str, Guest]) -> str:
    words = _("{name} takes one from {other}")
    return words.format(name=guests[event.player].name, other=guests[event.target].name)


def aiming(roller: Guest, device: Device) -> str:
    return _(PROMPTS[device].take).format(name=roller.name)


def hurrying(device: Device) -> str:
    return _("Hurrying up! {stop}").format(stop=_(PROMPTS[device].stop))


def picking(backer: Guest) -> str:
    return _("{name}, who will you cheer for?").format(name=backer.name)


def picked(backer: Guest, pick: Guest) -> str:
    return _("{name} cheers for {other}!").format(name=backer.name, other=pick.name)


def undone(move: Move, guests: Mapping[str, Guest], arrows: bool) -> str:
    first = move.events[0]
    if isinstance(first, events.PlayerLeft):
        return _("{name} is back at the table.").format(name=guests[first.player].name)
    assert isinstance(first, events.DiceRolled)
    signs = map(str, first.pips) if first.pips else (_sign(face, arrows) for face in first.faces)
    faces = (", " if arrows and not first.pips else " ").join(signs)
    return _("Took back {name}'s {faces}").format(name=guests[first.player].name, faces=faces)
