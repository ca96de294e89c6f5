"""Who can still take the crown, and how. It holds for as long as the same guests stay seated."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

from lcr_game.engine import Event, Face, Roll, State, Take, events, step
from lcr_game.engine.places import order_at
from lcr_game.party.scores import stars
from lcr_game.party.scores.ledger import Standing


class Score(NamedTuple):
    stars: int = 0
    wins: int = 0


class Need(NamedTuple):
    """A result in the grand final that makes a guest the champion, whatever else happens."""

    place: int  # They finish here or higher.
    rivals: tuple[tuple[str, int], ...] = ()  # Each of these finishes in that place or lower.


@dataclass(frozen=True, eq=False)
class Race:
    """Whoever is level on stars and wins is parted by the last game, so older places matter only
    between guests who have gone."""

    scores: Mapping[str, Score]  # in order of rank, with those who have gone
    seated: Collection[str]

    @staticmethod
    def of(table: Sequence[Standing], seated: Collection[str]) -> "Race":
        scores = {row.guest.id: Score(row.stars, row.wins) for row in table}
        return Race(scores | {who: Score() for who in seated if who not in scores}, seated)

    def contenders(self, games_left: int, *, has_final: bool) -> list[str]:
        """The seated who would be champion if they won every game left and the rest fell right.

        Picks never help: a win is worth as much as second place with a right pick.
        """
        usual = stars.by_place(len(self.seated))
        last = stars.by_place(len(self.seated), is_final=has_final)
        earlier = games_left - 1

        def can_win(who: str) -> bool:
            score = self.scores[who]
            best = Score(score.stars + earlier * usual[0] + last[0], score.wins + games_left)
            room = self._room_under(best, who)
            seated = [room[other] for other in self.seated if other != who]
            return min(room.values(), default=0) >= 0 and any(
                _can_share(rest, earlier, len(usual) - 1) for rest in _taking(seated, last[1:])
            )

        alike = {self.scores[who]: who for who in self.seated}
        can = {score for score, who in alike.items() if can_win(who)}
        return [who for who, score in self.scores.items() if who in self.seated and score in can]

    def needs(self) -> dict[str, Need]:
        """It is the least that is enough, for each contender before the grand final."""
        contenders = self.contenders(1, has_final=True)
        alike = {self.scores[who]: who for who in contenders}
        by_score = {score: self._need(who) for score, who in alike.items()}
        return {who: by_score[self.scores[who]] for who in contenders}

    def champion_after(self, places: Sequence[str]) -> str:
        """`places` is the grand final's finishing order."""
        won = dict(zip(places, stars.by_place(len(places), is_final=True), strict=False))
        order = {who: place for place, who in enumerate(places)}

        def rank(who: str) -> tuple[int, int, int]:
            score, place = self.scores[who], order.get(who, len(places))
            return -score.stars - won.get(who, 0), -score.wins - (place == 0), place

        return min(self.scores, key=rank)

    def _room_under(self, best: Score, who: str) -> dict[str, int]:
        """The stars that each of the others may gain, and stay behind the last game's winner."""
        return {
            other: best.stars - score.stars - (score.wins > best.wins)
            for other, score in self.scores.items()
            if other != who
        }

    def _need(self, who: str) -> Need:
        score, count = self.scores[who], len(self.seated)
        prizes = stars.by_place(count, is_final=True)
        room = self._room_under(Score(score.stars + prizes[0], score.wins + 1), who)
        rivals = tuple(
            (other, 2 + barred)
            for other in room
            if other in self.seated and (barred := sum(won > room[other] for won in prizes[1:]))
        )
        if rivals:
            return Need(1, rivals)
        # The worst that can happen is that the best of the others wins.
        others = [other for other in room if other in self.seated]
        for place in range(1, len(prizes) + 1):
            if self.champion_after([*others[:place], who, *others[place:]]) != who:
                return Need(place)
        return Need(count)


def _taking(room: list[int], prizes: Sequence[int]) -> Iterator[list[int]]:
    """What room is left, for each way in which different guests can take these stars."""
    roomiest = sorted(room, reverse=True)
    unlike = [n for n, each in enumerate(roomiest) if n < 2 or each != roomiest[n - 2]]
    for takers in permutations(unlike, len(prizes)):
        taken = dict(zip(takers, prizes, strict=True))
        if all(roomiest[taker] >= won for taker, won in taken.items()):
            yield [each - taken.get(n, 0) for n, each in enumerate(roomiest)]


def _can_share(room: list[int], games: int, places: int) -> bool:
    """Whether there is room for second place's two stars in every game, and for third's one."""
    has_seconds = sum(each // 2 for each in room) >= games
    has_places = sum(min(each, games) for each in room) >= 2 * games
    has_stars = sum(min(each, 2 * games) for each in room) >= 3 * games
    return (places < 1 or has_seconds) and (places < 2 or (has_places and has_stars))


@dataclass(frozen=True, eq=False)
class Final:
    """A grand final under way. `happened` may run ahead of the position that is asked about."""

    race: Race  # as it began
    happened: Sequence[Event]

    def champions(self, state: State, faces: tuple[Face, ...]) -> set[str]:
        """Who is champion if this roll ends the game. Its wilds can leave more than one way."""
        rolls = [n for n, event in enumerate(self.happened) if isinstance(event, events.DiceRolled)]
        before = self.happened[: rolls[state.turns]] if rolls[state.turns :] else self.happened
        return {
            self.race.champion_after(order_at(end, [*before, *since]))
            for end, since in _endings(*step(state, Roll(faces)))
        }


def _endings(state: State, since: tuple[Event, ...]) -> Iterator[tuple[State, tuple[Event, ...]]]:
    if state.winner:
        yield state, since
    elif state.wilds_due:
        for target in state.candidates:
            after, taken = step(state, Take(target))
            yield from _endings(after, since + taken)
