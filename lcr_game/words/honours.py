"""Awards and family records, in words."""

from lcr_game.base.language import _, counted, entry
from lcr_game.party.scores.awards import Award
from lcr_game.words import phrases, prizes

# None of these claims to be the best, so each is true of whoever gets it.
_PERSONAL = {
    "wins": entry("Golden touch"),
    "jackpots": entry("Pot raider"),
    "runner-up": entry("So close!"),
    "third": entry("In the running"),
    "picks": entry("Crystal ball"),
    "wait": entry("Patience itself"),
    "tower": entry("Tower builder"),
    "perfect": entry("Dot magic"),
    "taken": entry("Quick fingers"),
    "comebacks": entry("Bounces back"),
    "received": entry("Chip magnet"),
    "one-chip": entry("Nerves of steel"),
    "generous": entry("Heart of gold"),
    "kept": entry("Safe hands"),
    "pot": entry("Pot filler"),
    "rolls": entry("Keen roller"),
    "company": entry("Good company"),
}
RECORDS = {
    "pot": entry("Biggest pot"),
    "comeback": entry("Greatest comeback"),
    "length": entry("Longest game"),
}


def personal(award: Award) -> tuple[str, str]:
    return _(_PERSONAL[award.feat]), prizes.won(award.prizes) or _earned(award)


def _earned(award: Award) -> str:
    n = award.score
    return {
        "wins": phrases.wins(n),
        "jackpots": counted("Took the pot {count} time", "Took the pot {count} times", n),
        "runner-up": counted("Second in {count} game", "Second in {count} games", n),
        "third": counted("Third in {count} game", "Third in {count} games", n),
        "picks": counted("{count} right pick", "{count} right picks", n),
        "wait": counted("Back after {count} turn", "Back after {count} turns", n),
        "tower": counted("A stack of {count} chip", "A stack of {count} chips", n),
        "perfect": counted("{count} perfect roll", "{count} perfect rolls", n),
        "taken": counted("{count} chip snatched", "{count} chips snatched", n),
        "comebacks": counted("{count} comeback", "{count} comebacks", n),
        "received": counted("{count} chip received", "{count} chips received", n),
        "one-chip": counted("{count} turn on one chip", "{count} turns on one chip", n),
        "generous": counted("{count} chip passed on", "{count} chips passed on", n),
        "kept": counted("{count} chip kept", "{count} chips kept", n),
        "pot": counted("{count} chip put in", "{count} chips put in", n),
        "rolls": counted("{count} roll", "{count} rolls", n),
        "company": _("Was here with us"),
    }[award.feat]


def record(kind: str, score: int) -> str:
    if kind == "comeback":
        return counted("Back after {count} turn", "Back after {count} turns", score)
    return phrases.chips(score) if kind == "pot" else phrases.turns(score)
