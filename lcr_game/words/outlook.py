"""What the standings say of the race for the crown."""

from itertools import groupby
from typing import NamedTuple

from lcr_game.base import formats
from lcr_game.base.language import _, counted, entry
from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party.scores.outlook import Need, Race
from lcr_game.party.shown import Shown

_MOST_GROUPS, _MOST_RIVALS = 4, 3
_PLACES = {1: entry("Any win"), 2: entry("1st or 2nd"), 3: entry("1st, 2nd or 3rd")}
_BELOW = {3: entry("{names} 3rd or lower"), 4: entry("{names} 4th or lower")}


class Contenders(NamedTuple):
    guests: tuple[str, ...]
    words: str = ""  # They say what each of them needs.
    in_short: str = ""  # This is for when names make those too long.


class Outlook(NamedTuple):
    heading: str
    groups: tuple[Contenders, ...]


def of_the_evening(shown: Shown) -> Outlook:
    progress, race = shown.progress, Race.of(shown.standings, shown.seats)
    leader = next(iter(race.scores))
    name = shown.guests[leader].name
    words = _("If the evening ends now, {name} takes the crown")
    as_it_stands = Outlook(words.format(name=name), (Contenders((leader,)),))
    if progress.games_left == 0 or len(shown.seats) < MIN_PLAYERS:
        return as_it_stands
    if needed := progress.wins_needed:
        left = {who: needed - race.scores[who].wins for who in race.scores}
        groups = (
            Contenders((who,), counted("{count} more win", "{count} more wins", wins))
            for who, wins in left.items()
        )
        return Outlook(_("What would take the crown:"), tuple(groups))
    # With a plan to a time, only one more game is sure, so nobody can be ruled out.
    in_reach = race.contenders(progress.games_left or 1, has_final=progress.has_final)
    contenders = tuple(row.guest.id for row in shown.standings_to_list if row.guest.id in in_reach)
    chasers = tuple(who for who in contenders if who != leader)
    if progress.games_left is None and len(contenders) < len(shown.seats):
        return as_it_stands
    if not chasers:
        return Outlook(_("Nobody can catch {name}!").format(name=name), (Contenders((leader,)),))
    if progress.is_final:
        needs = _by_need(shown, race)
        if [(len(group.guests), group.words) for group in needs] == [
            (len(shown.seats), _(_PLACES[1]))
        ]:
            return Outlook(_("Whoever wins the final takes the crown!"), (Contenders(contenders),))
        return Outlook(_("What would take the crown in the final:"), needs)
    if len(contenders) == len(shown.seats):
        return Outlook(_("Everyone can still take the crown!"), (Contenders(contenders),))
    return Outlook(_("Who can still catch {name}:").format(name=name), (Contenders(chasers),))


def tie_break(shown: Shown) -> str:
    """It says why whoever has the first throne is ahead of those with as many stars."""
    leader = next(row for row in shown.standings if row.guest.id == shown.thrones[0])
    level = [row for row in shown.standings if row.stars == leader.stars and row.rank > leader.rank]
    if all(row.wins < leader.wins for row in level):
        words = _("Level on stars, but {name} has more wins!")
    else:
        words = _("Level on stars, but {name} finished higher!")
    return words.format(name=leader.guest.name)


def _by_need(shown: Shown, race: Race) -> tuple[Contenders, ...]:
    """The longest odds share the last group, if there are too many."""
    needs, lucky = race.needs(), _("A win and some luck")
    said = {who: _need(shown, need) or lucky for who, need in needs.items()}
    kept = [*dict.fromkeys(said.values())]
    most = _MOST_GROUPS - shown.settings.large_print
    kept = kept if len(kept) <= most else kept[: most - 1]
    groups: dict[str, list[str]] = {}
    for who, words in said.items():
        groups.setdefault(words if words in kept else lucky, []).append(who)
    return tuple(
        Contenders(tuple(guests), words, lucky if needs[guests[0]].rivals else words)
        for words, guests in groups.items()
    )


def _need(shown: Shown, need: Need) -> str:
    """It is empty if there is too much to say."""
    if not need.rivals:
        return _(_PLACES[min(need.place, len(_PLACES))])
    if len(need.rivals) > _MOST_RIVALS:
        return ""
    terms = []
    for place, alike in groupby(need.rivals, key=lambda rival: rival[1]):
        names = (shown.guests[who].name.replace(" ", "\N{NO-BREAK SPACE}") for who, _place in alike)
        words = _(_BELOW[place]) if place < len(shown.seats) else _("{names} last")
        terms.append(words.format(names=formats.listed([*names])))
    return _("A win, with {rivals}").format(rivals=formats.listed(terms))
