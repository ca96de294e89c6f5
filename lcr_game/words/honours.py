"""Awards, the crown and family records, in words."""

from lcr_game.base import formats
from lcr_game.base.language import _, counted, entry
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.played import PlayedGame
from lcr_game.party.scores import awards, ledger
from lcr_game.party.scores.awards import Award
from lcr_game.words import phrases

# None of these claims to be the best, so each is true of whoever gets it.
_TITLES = {
    "jackpots": entry("Jackpot!"),
    "wait": entry("Patience itself"),
    "tower": entry("Tower builder"),
    "picks": entry("Crystal ball"),
    "comebacks": entry("Never gives up"),
    "one-chip": entry("Nerves of steel"),
    "runner-up": entry("Right to the finish"),
    "perfect": entry("Dice magic"),
    "taken": entry("Quick as a flash"),
    "generous": entry("Heart of gold"),
    "received": entry("The lucky spot"),
    "pot": entry("Prize maker"),
    "company": entry("Wonderful company"),
    "heats": entry("Won a heat"),
    "winners": entry("Tonight's winners"),
}
RECORDS = {
    "pot": entry("Biggest pot"),
    "comeback": entry("Greatest comeback"),
    "length": entry("Longest game"),
}
_MOST_GAMES_LISTED, _MOST_NAMED = 3, 3


def of_award(award: Award, evening: Evening) -> tuple[str, str]:
    """Its title, and what earned it."""
    if award.games:
        return _games_won(award.games, evening), _how_won(award)
    return _(_TITLES[award.feat]), _earned(award.feat, award.score)


def game_number(played: PlayedGame, evening: Evening) -> int:
    """A heat has the number of its final."""
    earlier = evening.games[: evening.games.index(played)]
    return 1 + sum(bool(game.result and game.counts) for game in earlier)


def game_name(played: PlayedGame, evening: Evening) -> str:
    start, number = played.start, game_number(played, evening)
    if start.is_grand_final:
        return _("Grand final")
    is_the_only = awards.is_one_game(evening) and number == 1
    if start.heat:
        told = _("Heat {heat}") if is_the_only else _("Game {number}, heat {heat}")
        return told.format(number=number, heat=start.heat)
    if start.is_final and is_the_only:
        return _("The final")
    return _("Game {number}").format(number=number)


def _games_won(games: tuple[PlayedGame, ...], evening: Evening) -> str:
    numbers = [str(game_number(game, evening)) for game in games]
    if len(games) > _MOST_GAMES_LISTED:
        return counted("Won {count} game", "Won {count} games", len(games))
    if not games[-1].start.is_grand_final:
        return counted(
            "Won game {numbers}", "Won games {numbers}", len(games), numbers=formats.listed(numbers)
        )
    if len(games) == 1:
        return _("Won the grand final")
    return counted(
        "Won game {numbers}, and the grand final",
        "Won games {numbers}, and the grand final",
        len(games) - 1,
        numbers=formats.listed(numbers[:-1]),
    )


def _how_won(award: Award) -> str:
    (who,), latest = (guest.id for guest in award.holders), award.games[-1]
    if len(award.games) > 1:
        return _("{wins} in one evening").format(wins=phrases.wins(award.score))
    assert latest.feats is not None  # They were counted to judge the awards.
    if (waited := latest.feats["wait"][who]) >= awards.STORIES["wait"]:
        told = _("Waited {turns} with no chips, and still won")
        return told.format(turns=phrases.turns(waited))
    if latest.feats["comebacks"][who] or latest.feats["fresh-starts"][who]:
        return _("Ran out of chips, came back and won")
    return _("Never once ran out of chips")


def _earned(feat: str, n: int) -> str:
    match feat:
        case "jackpots" | "picks" | "runner-up" | "perfect":
            deed = {
                "jackpots": _("Took the whole pot with one roll"),
                "picks": _("Picked the winner"),
                "runner-up": _("Came second in a game"),
                "perfect": _("Rolled three dice and kept every chip"),
            }[feat]
            if n <= 2:
                return deed if n == 1 else _("{deed}, twice").format(deed=deed)
            return counted("{deed}, {count} time", "{deed}, {count} times", n, deed=deed)
        case "wait":
            return _("Came back after {turns} with no chips").format(turns=phrases.turns(n))
        case "one-chip":
            return _("Held on to a last chip for {turns}").format(turns=phrases.turns(n))
        case "comebacks":
            return counted(
                "Ran out and came back {count} time", "Ran out and came back {count} times", n
            )
    return {
        "tower": _("Built a stack of {chips}"),
        "taken": _("Snatched {chips}"),
        "generous": _("Gave {chips} to the neighbours"),
        "received": _("Was given {chips} by the neighbours"),
        "pot": _("Added {chips} to the pot"),
        "company": _("It wouldn't be a party without you"),
        "heats": _("First at a whole table"),
        "winners": _("Each of them won a game"),
    }[feat].format(chips=phrases.chips(n))


def proclamation(evening: Evening, *, is_kept: bool = False) -> str:
    names = [row.guest.name for row in ledger.standings(evening) if row.is_champion]
    if len(names) > _MOST_NAMED:
        return _("The champions!")
    if len(names) > 1:
        return _("{names} are the champions!").format(names=formats.listed(names))
    if awards.is_a_match(evening):
        return _("{name} wins the match!").format(name=names[0])
    told = _("{name} keeps the crown!") if is_kept else _("{name} is the champion!")
    return told.format(name=names[0])


def why_champion(evening: Evening) -> str:
    """It gives the step of the ranking that put them ahead of second place."""
    first, second, *_rest = ledger.standings(evening)
    latest = evening.won_games[-1][1]
    if evening.play_off:
        return _("Won the grand final")
    if awards.is_one_game(evening):
        return _("Won a heat, and then the final") if _won_a_heat(evening) else _("Won the game")
    if not ledger.has_stars(evening):
        return _("The most wins: {count}").format(count=first.wins)
    if awards.is_a_match(evening):
        told = (
            _("Won {won} to {lost}")
            if first.wins > second.wins
            else _("Level at {won} to {lost}, and won the last game")
        )
        return told.format(won=first.wins, lost=second.wins)
    if first.stars > second.stars:
        told = _("The most stars of the evening: {stars}")
        return told.format(stars=first.stars)
    if first.wins > second.wins:
        told = _("Level on {stars}, and won more games")
    elif first.guest.id in latest.places:
        told = _("Level on {stars}, and finished higher in the last game")
    else:
        told = _("Level on {stars}, and finished higher in an earlier game")
    return told.format(stars=phrases.stars(first.stars))


def _won_a_heat(evening: Evening) -> bool:
    """A runner-up may have gone through in a leaver's stead."""
    heats = (game.result for game in evening.games if game.start.heat)
    return any(result and result.winner in evening.wins for result in heats)


def record(kind: str, score: int) -> str:
    if kind == "comeback":
        return counted("Back after {count} turn", "Back after {count} turns", score)
    return phrases.chips(score) if kind == "pot" else phrases.turns(score)
