"""The one owner of the running game. The window and `lcr-game play` both drive it."""

import random
from dataclasses import replace

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.engine import Dice, Game, Roll, State, Take, automatic_command
from lcr_game.party.autoplay import Hurry, is_down_to_two, rolls_itself
from lcr_game.party.games import bracket, line_up, picks
from lcr_game.party.games import records as rec
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.played import Move, PlayedGame
from lcr_game.party.games.stakes import StakeKind, Stakes
from lcr_game.party.party import Party
from lcr_game.party.people.guests import GuestBook
from lcr_game.party.programme import Fixture, Programme, Round
from lcr_game.party.settings import Settings


class Host:
    """A refusal is a Mistake or a GameError, and changes nothing."""

    def __init__(
        self,
        party: Party,
        seed: int | None = None,
        games: int | None = None,
        grand_final: bool = False,
    ) -> None:
        self.party = party
        self.programme = Programme(party, games, grand_final)
        self._dice = Dice(seed)
        self._draw = random.SystemRandom() if seed is None else random.Random(f"first {seed}")
        self.hurry = Hurry.OFF
        self._game: tuple[PlayedGame, Game | None] | None = None
        self._running()

    @property
    def settings(self) -> Settings:
        return self.party.settings

    @property
    def guests(self) -> GuestBook:
        return self.party.guests

    @property
    def evening(self) -> Evening:
        return self.party.evening

    @property
    def played(self) -> PlayedGame:
        return self.evening.games[-1]

    @property
    def game(self) -> Game:
        """The game under way, or the one just won."""
        if (game := self._running()) is None:
            raise Mistake(_("No game has been started."))
        return game

    @property
    def position(self) -> State | None:
        return game.state if (game := self._running()) else None

    def start_game(self, first: str | None = None) -> None:
        """Start with those seated, or deal them to heats. With no `first`, draw one."""
        self.start(self.programme.as_set_up(first))

    def start(self, fixture: Fixture) -> None:
        line_up.require_players(len(fixture.players), fixture.stakes.places * fixture.is_fresh)
        if self.evening.is_finished:  # Its ceremony was never seen out.
            raise Mistake(_("The evening is finished."))
        stakes = line_up.in_tonights_currency(fixture.stakes, self.evening)
        if fixture.is_fresh and stakes.kind == StakeKind.TREATS:
            stakes = replace(stakes, is_cash=True)
        self._start(fixture.with_ids(self.party.recognition.decide_all()), stakes)
        self.programme.goes_first = None
        self.party.note_arrangement()
        if fixture.round == Round.DEAL or not self.evening.won_games:
            self.programme.plan_afresh()
        else:
            self.programme.keep_the_plan()
        goes_on = self.hurry != Hurry.OFF and fixture.is_of_the_heats
        self.hurry = Hurry.ON if goes_on else Hurry.OFF

    def _start(self, fixture: Fixture, stakes: Stakes) -> None:
        guests = [self.guests[each] for each in fixture.players]
        if fixture.round == Round.DEAL:
            tables = bracket.deal(guests, fixture.number, stakes.places)
            self.party.record(rec.Dealt(tables, fixture.rules, stakes, gives_stars=True))
            return
        first = fixture.first or guests[int(self._draw.random() * len(guests))].id
        games, heats = self.evening.games, self.evening.bracket
        is_final = fixture.round == Round.FINAL
        self.party.record(
            rec.Started(
                games[-1].start.number + 1 if games else 1,
                tuple(guests),
                first,
                fixture.rules,
                stakes,
                heat=fixture.number,
                is_final=is_final,
                gives_stars=heats.gives_stars if heats and is_final else fixture.is_fresh,
                is_grand_final=fixture.round == Round.GRAND_FINAL,
                twist=fixture.twist,
                usual_rules=fixture.usual_rules,
            )
        )
        self.party.past.recall(games[-2:-1])

    def shuffle_heats(self) -> None:
        """Deal the same guests again, by lot."""
        heats = self.evening.bracket
        assert heats
        assert heats.can_be_shuffled
        drawn = tuple(self._draw.sample(heats.entered, len(heats.entered)))
        self.start(Fixture(Round.DEAL, drawn, heats.rules, heats.stakes, number=len(heats.numbers)))

    def play(self) -> Move:
        """Roll the on-screen dice, draw a card, or spend a wild as a seat does by itself."""
        state = self.game.state
        if state.draw_due:
            cards = state.draw_due.options
            again = [card for card in self.played.owed_cards[:1] if card in cards]
            return self._move(rec.Drew(again[0] if again else self._dice.draw(cards).option))
        if state.wilds_due:
            choice = automatic_command(state, self._dice)
            assert isinstance(choice, Take)
            return self.take(choice.target)
        owed = self.played.owed_dice[: state.dice_due]
        numbers = tuple(self._dice.number() for _ in range(state.dice_due - len(owed)))
        fresh = Roll.of_numbers(numbers, state.rules)
        faces = "".join([*(face for face, _ in owed), *fresh.faces])
        pips = (*(number for _, number in owed if number), *fresh.pips)
        return self._move(rec.Rolled(state.roller or "", faces, pips))

    def enter_roll(self, roll: Roll) -> Move:
        """What real dice showed."""
        roller = self.game.state.roller or ""
        return self._move(rec.Rolled(roller, "".join(roll.faces), roll.pips, real=True))

    def take(self, target: str) -> Move:
        return self._move(rec.Took(target))

    def backer_to_ask(self) -> str | None:
        """Whoever has just rolled their last chip away, if they may now back someone."""
        if not self.settings.has_picks(len(self.game.state.players)):
            return None
        backer = picks.backer_due(self.played, self.game)
        if backer is None or rolls_itself(self.settings, self.hurry, self.guests[backer]):
            return None
        return backer

    def back(self, pick: str = "") -> None:
        """With no `pick`, they pass."""
        backer = self.backer_to_ask()
        if backer is None or pick not in ("", *self.game.state.holders):
            raise Mistake(_("Choose someone who still has chips."))
        self.party.record(rec.Backed({backer: pick}))

    def join(self, guest_id: str) -> Move:
        """Deal a seated guest into the game under way."""
        if self.evening.bracket or self.played.start.is_grand_final:
            raise Mistake(_("Nobody can join a heat or a final once it has begun."))
        guest_id = self.party.recognised(guest_id)
        seats, players = self.guests.seats, self.game.state.players
        place = seats.index(guest_id)
        to_the_right = (seat for seat in reversed(seats[:place]) if seat in players)
        neighbour = next(to_the_right, None)
        seat = players.index(neighbour) + 1 if neighbour else 0
        return self._move(rec.Joined(self.guests[guest_id], seat))

    def leave(self, guest_id: str) -> Move:
        move = self._move(rec.Left(guest_id))
        self.guests.remove(guest_id)
        return move

    def undo(self) -> Move:
        """Take back the last turn with its choices, or a guest's leaving, and return it."""
        keep = self.evening.undo_keeps if self._running() else None
        earlier, undone = self._since(keep)
        assert keep is not None
        if isinstance(move := self.played.moves[-1], rec.Left):
            self._seat_again(move.player, earlier.state.players)
        self._game, self.hurry = (self.played, earlier), Hurry.OFF
        self.party.record(rec.Undone(keep))
        return undone

    def last_turn(self) -> Move:
        """The last turn again, to look at."""
        return self._since(self.played.last_turn_begins if self._running() else None)[1]

    def _since(self, keep: int | None) -> tuple[Game, Move]:
        """The game after so many moves, and all that has happened since."""
        if keep is None:
            raise Mistake(_("There is no turn to go back to."))
        game = self.game
        earlier = game.replay(game.commands[:keep])
        return earlier, Move(earlier.state, game.events[len(earlier.events) :], game.state)

    def _seat_again(self, guest_id: str, players: tuple[str, ...]) -> None:
        seats = self.guests.seats
        if guest_id not in seats:
            to_the_right = [who for who in players[: players.index(guest_id)] if who in seats]
            seat = seats.index(to_the_right[-1]) + 1 if to_the_right else 0
            plays_itself = self.guests[guest_id].plays_itself
            self.guests.bring_back(guest_id, seat)
            self.guests.set_plays_itself(guest_id, plays_itself)

    def _running(self) -> Game | None:
        """The evening's latest game, replayed whenever that has become another."""
        if not self.evening.games or self.played.is_closed:
            return None
        if self._game is None or self._game[0] is not self.played:
            game, result = self.played.replayed(), self.played.result
            is_whole = result is None or result.winner == game.state.winner
            self._game = (self.played, game if is_whole else None)  # if not, the result stands
            if result is None:
                self._record_any_win()  # the power may have gone between the roll and its result
        return self._game[1]

    def _move(self, record: rec.MoveRecord) -> Move:
        before = self.game.state
        happened = self.game.send(rec.command_of(record))
        self.party.record(record)
        if self.hurry == Hurry.ON and is_down_to_two(before):
            self.hurry = Hurry.HANDED_BACK
        self._record_any_win()
        return Move(before, happened, self.game.state)

    def _record_any_win(self) -> None:
        if self.game.state.winner:
            self.programme.keep_the_plan()
            self.party.record(line_up.result_of(self.game, self.evening))
