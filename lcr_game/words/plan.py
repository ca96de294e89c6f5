"""The evening's plan in words: as it opens, at the table and between games."""

from lcr_game.base.language import _, counted, entry
from lcr_game.party.plan import Progress
from lcr_game.party.shown import Shown

_FIRST_TO = {2: entry("First to two"), 3: entry("First to three")}
_GAMES = {3: entry("Three games tonight!"), 5: entry("Five games tonight!")}


def first_to(wins: int) -> str:
    if wins in _FIRST_TO:
        return _(_FIRST_TO[wins])
    return counted("First to {count} win", "First to {count} wins", wins)


def is_a_match(shown: Shown) -> bool:
    """Two players go by wins, even if they play to a time."""
    return len({*shown.evening.guests, *shown.seats}) == 2


def opening(shown: Shown) -> tuple[str, str]:
    """A heading, and the sentence under it."""
    progress, heats = shown.progress, shown.evening.bracket
    if heats:
        count = len(heats.numbers)
        heading = counted("{count} heat and a final!", "{count} heats and a final!", count)
        return heading, _("Win your heat to reach the final. Its winner takes the crown!")
    if progress.games == 1:
        return _("One game tonight!"), _("The last one with chips takes the crown!")
    if progress.wins_needed:
        return first_to(progress.wins_needed), _("Whoever gets there first takes the crown!")
    if progress.games is None:
        heading = _("We play until time is up!")
    elif progress.games in _GAMES:
        heading = _(_GAMES[progress.games])
    else:
        heading = counted("{count} game tonight!", "{count} games tonight!", progress.games)
    if is_a_match(shown):
        return heading, _("Most wins takes the crown")
    if not progress.has_final:
        return heading, _("Most stars takes the crown")
    if len(shown.seats) == 3:  # Last place gets none.
        return heading, _(
            "Stars for the top two places, double in the last game. Most stars takes the crown!"
        )
    return heading, _(
        "Stars for the top three places, double in the last game. Most stars takes the crown!"
    )


def at_the_table(shown: Shown) -> str:
    """It names the latest game, even once that is won. A game that stands alone needs no name."""
    evening, start, progress = shown.evening, shown.played.start, shown.progress
    if start.heat and evening.bracket:
        heats = len(evening.bracket.numbers)
        return _("Heat {heat} of {heats}").format(heat=start.heat, heats=heats)
    if start.is_final:
        return _("The final")
    if start.is_grand_final:
        return _("Grand final: double stars") if start.gives_stars else _("Grand final")
    if progress.wins_needed:
        return first_to(progress.wins_needed)
    number = len(evening.won_games) + (shown.played.result is None)
    if progress.games and (progress.has_final or number < progress.games):
        return _("Game {number} of {games}").format(number=number, games=progress.games)
    is_alone = number == 1 and progress.games
    return "" if is_alone else _("Game {number}").format(number=number)


def next_up(progress: Progress) -> str:
    if progress.games_left == 0:
        return ""
    if progress.is_final:
        return _("Next: the grand final")
    if progress.games is None or progress.wins_needed:
        return _("Next: game {number}").format(number=progress.number)
    return _("Next: game {number} of {games}").format(number=progress.number, games=progress.games)
