"""What the evening so far adds to the facts of a moment: who is who, and what they did before."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cached_property

from lcr_game.engine import Event, Game, events
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.played import Move
from lcr_game.party.games.stakes import StakeKind
from lcr_game.party.scores import ledger, stars
from lcr_game.party.scores.past import Past
from lcr_game.words import surprises
from lcr_game.words.announcer.facts import Facts, holding
from lcr_game.words.announcer.family import Family
from lcr_game.words.announcer.relatives import GRANDMA, relative

_FEATS = {"gave_most": "generous", "fed_pot_most": "pot", "bounced_most": "comebacks"}
_FEEDING, _FED_LAST_GAME, _BANDWAGON = 5, 4, 3
_MOST_REPLAYED = 30  # players; going through a crowd's game would hold up a frame


class Story:
    """For the evening's latest game. `defending` are the champions of the evening before."""

    def __init__(
        self, evening: Evening, past: Past, defending: Collection[str], theme: str
    ) -> None:
        self.family = Family(past, evening)
        self._evening = evening
        self._defending = defending
        self._played = played = evening.games[-1]
        self._earlier = [game for _result, game in evening.won_games if game is not played]
        self._last = self._earlier[-1] if self._earlier else None
        self._places = self._last.places if self._last else []
        self._stars = stars.of_games(self._earlier)
        kind = played.start.stakes.kind if not evening.bracket else None
        self._setting: Facts = {theme: {}} | holding(
            money=kind == StakeKind.MONEY,
            treats=kind == StakeKind.TREATS,
            grand_final=played.start.is_grand_final,
            second_game=len(self._earlier) >= 1,
            third_game=len(self._earlier) >= 2,
        )

    def of_guest(self, who: str, thrones: Collection[str]) -> Facts:
        """Of whoever the moment is about."""
        facts = (
            self._setting | self.family.of_guest(who) | holding(defending=who in self._defending)
        )
        if title := relative(self._evening.guests[who].name):
            facts[title] = {}
        if self._last is None:
            return facts
        own, feats = self._stars[who], self._last.feats
        facts |= {"has_stars": {"count": own}} if own > 1 else {}
        if feats is not None:
            facts |= {fact: {} for fact, feat in _FEATS.items() if _is_top(feats[feat], who)}
        return facts | holding(
            won_last=who in self._places[:1],
            won_earlier=any(who in game.places[:1] for game in self._earlier[:-1]),
            was_second=who in self._places[:-1][1:2],
            was_third=who in self._places[:-1][2:3],
            leads=_is_top(self._stars, who),
            throned=who in thrones,
            starless=self._stars and not own and self._played.counts and who in self._places,
            picked_well=who in self._last.right_pickers,
            in_profit=who in self._in_profit,
        )

    def of_roll(self, move: Move, game: Game, thrones: Collection[str]) -> Facts:
        roller = move.before.roller or ""
        facts, happened = self.of_guest(roller, thrones), surprises.roll_of(move).events
        gifts = _gifts(happened)
        if len(gifts) != 1:
            return facts
        ((_, to),) = gifts
        facts["gift"] = {"other": to}
        facts |= holding(
            feeding=_gifts(game.events)[roller, to] >= _FEEDING,
            fed_last_game=self._gifts_last_game[roller, to] >= _FED_LAST_GAME,
            to_backer=self._played.picks.get(to) == roller,
            from_throne=roller in thrones,
            from_grandma=GRANDMA in facts,
        )
        return facts | self._toward(to, thrones)

    def of_rivals(self, holders: Collection[str]) -> Facts:
        """Whether these two fought out the last game, or the last evening."""
        met_last_game = len(self._places) > 2 and set(holders) == set(self._places[:2])
        return holding(old_rivals=met_last_game or self.family.were_the_top_two(holders))

    def of_pick(self, backer: str, pick: str) -> Facts:
        facts: Facts = {"picked": {"name": backer, "other": pick}}
        if (fans := [*self._played.picks.values()].count(pick)) >= _BANDWAGON:
            facts["bandwagon"] = {"count": fans}
        before = self._last.picks if self._last else {}
        facts |= holding(
            same_pick=before.get(backer) == pick, returns_pick=before.get(pick) == backer
        )
        return facts | self._toward(pick, ())

    def _toward(self, who: str, thrones: Collection[str]) -> Facts:
        return holding(
            to_last_winner=who in self._places[:1],
            to_runner_up=who in self._places[:-1][1:2],
            to_throne=who in thrones,
        )

    @cached_property
    def _gifts_last_game(self) -> Counter[tuple[str, str]]:
        last = self._last
        is_small = last and len(last.start.guests) <= _MOST_REPLAYED
        return _gifts(last.replayed().events if last and is_small else ())

    @cached_property
    def _in_profit(self) -> set[str]:
        if "money" not in self._setting:
            return set()
        return {row.guest.id for row in ledger.standings(self._evening) if row.net > 0}


def _gifts(happened: Iterable[Event]) -> Counter[tuple[str, str]]:
    return Counter((e.player, e.to) for e in happened if isinstance(e, events.ChipPassed))


def _is_top(scores: Counter[str], who: str) -> bool:
    return scores[who] > max([0, *(score for other, score in scores.items() if other != who)])
