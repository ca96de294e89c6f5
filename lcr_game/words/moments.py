"""A game's moments, its fallen records and its changes of throne, in words."""

from collections.abc import Mapping, Sequence

from lcr_game.base import formats
from lcr_game.base.language import _, counted
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores.moments import Highlight, HighlightKind
from lcr_game.party.scores.news import FallenRecord
from lcr_game.words import honours


def told(moment: Highlight, guests: Mapping[str, Guest]) -> str:
    count = moment.count
    names = {"name": guests[moment.who[0]].name, "other": guests[moment.who[-1]].name}
    match moment.kind:
        case HighlightKind.COMEBACK:
            return counted(
                "{name} came back after {count} turn with no chips",
                "{name} came back after {count} turns with no chips",
                count,
                **names,
            )
        case HighlightKind.JOURNEY:
            return counted(
                "One chip went through {count} hand", "One chip went through {count} hands", count
            )
        case HighlightKind.LAST_DIE:
            return _("The last die won it for {name}").format(name=names["other"])
        case HighlightKind.TOWER:
            return counted(
                "{name} piled up {count} chip", "{name} piled up {count} chips", count, **names
            )
        case HighlightKind.LAST_CHIP:
            return counted(
                "{name} kept one last chip for {count} roll",
                "{name} kept one last chip for {count} rolls",
                count,
                **names,
            )
        case HighlightKind.PRESENTS:
            return counted(
                "{name} passed {count} chip to {other}",
                "{name} passed {count} chips to {other}",
                count,
                **names,
            )
        case HighlightKind.RETURNS:
            return counted(
                "{name} bounced back {count} time",
                "{name} bounced back {count} times",
                count,
                **names,
            )
        case HighlightKind.THREE_DOTS:
            return counted(
                "{name} rolled three dots",
                "{name} rolled three dots {count} times",
                count,
                **names,
            )
        case HighlightKind.DUEL:
            return counted(
                "{name} and {other} fought it out for {count} turn",
                "{name} and {other} fought it out for {count} turns",
                count,
                **names,
            )
        case HighlightKind.JACKPOT:
            return counted(
                "{name} scooped {count} chip from the pot",
                "{name} scooped {count} chips from the pot",
                count,
                **names,
            )


def record(fallen: FallenRecord) -> tuple[str, str, str]:
    """Its title, the new mark and the old."""
    best = fallen.best
    was = _("The old record was {count}").format(count=fallen.was)
    return _(honours.RECORDS[best.kind]), honours.record(best.kind, best.score), was


def stars_for(name: str, count: int) -> str:
    return counted("{count} star for {name}!", "{count} stars for {name}!", count, name=name)


def right_picks(names: Sequence[str]) -> str:
    return counted(
        "{names} picked the winner!",
        "{names} each picked the winner!",
        len(names),
        names=formats.listed(names),
    )


def of_thrones(before: Sequence[str], after: Sequence[str], guests: Mapping[str, Guest]) -> str:
    """The biggest news. It names whoever went up, and nobody who went down."""
    if not after:
        return _("Ready for the next game?")
    leader, risen = guests[after[0]].name, [guests[who].name for who in after if who not in before]
    if not before:
        return _("{name} leads the evening!").format(name=leader)
    if after[0] != before[0]:
        return _("{name} takes the lead!").format(name=leader)
    if risen:
        return counted(
            "{names} wins a throne!",
            "{names} win thrones!",
            len(risen),
            names=formats.listed(risen),
        )
    return _("{name} stays in the lead!").format(name=leader)
