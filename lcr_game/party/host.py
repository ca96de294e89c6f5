"""The one owner of the running game. The window and `lcr-game play` both drive it."""

import random
import time
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lcr_game.base import names
from lcr_game.base.chore import Steps
from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.engine import Dice, Event, Game, Roll, Rules, State, Take, automatic_command
from lcr_game.engine.rules import MIN_PLAYERS
from lcr_game.party.games import bracket, line_up, picks
from lcr_game.party.games import records as rec
from lcr_game.party.games.evening import Evening
from lcr_game.party.games.played import PlayedGame
from lcr_game.party.games.stakes import Stakes
from lcr_game.party.people.guests import MAX_SEATS, Guest, GuestBook
from lcr_game.party.people.photos import Album, Photo
from lcr_game.party.people.recordings import Recording
from lcr_game.party.preferences import Preferences
from lcr_game.party.scores.past import Past
from lcr_game.party.settings import Settings
from lcr_game.party.storage import Storage

LAST_FEW = 3


@dataclass(frozen=True)
class Move:
    """Something decided and saved, for the screen to act out."""

    before: State
    events: tuple[Event, ...]
    after: State


class Host:
    """A refusal is a Mistake or a GameError, and changes nothing."""

    def __init__(
        self,
        store: Storage,
        *,
        seed: int | None = None,
        flags: Mapping[str, Any] | None = None,
        pictures: Sequence[str] = (),
        max_seats: int = MAX_SEATS,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.store = store
        self.preferences = Preferences(store, flags or {})
        self._clock = clock
        self._dice = Dice(seed)
        self._draw = random.SystemRandom() if seed is None else random.Random(f"first {seed}")
        self.game_plays_itself = False  # autoplay, for this game only
        self._load(pictures, max_seats)

    def reload(self) -> None:
        """After the files have been changed."""
        self.store.wait()
        self.preferences.reload()
        self._load(self.guests.pictures, self.guests.max_seats)

    def _load(self, pictures: Sequence[str], max_seats: int) -> None:
        latest = self.store.load_evening()
        self.guests = GuestBook(
            *self.store.load_guests(latest),
            pictures=pictures,
            max_seats=max_seats,
            on_change=self._save_guests,
            tonight=lambda: self.evening.guests,
        )
        self.evening = Evening(self.guests) if latest.ended else latest
        self.last_evening = latest if latest.ended else None
        self.past = Past(self.store.load_recaps)
        self._game: Game | None = None
        self._recordings: dict[str, Recording | None] = {}
        self.album = Album(self.store.load_photo)
        self._share_guest_book()
        self.guests.tell_apart(list(self.evening.guests))
        self._resume()
        self.past.recall(self.evening.games[:-1])

    @property
    def settings(self) -> Settings:
        return self.preferences.current

    @property
    def game(self) -> Game:
        """The game under way, or the one just won."""
        if self._game is None:
            raise Mistake(_("No game has been started."))
        return self._game

    @property
    def under_way(self) -> bool:
        return self._game is not None and self._game.state.winner is None

    @property
    def is_between_heats(self) -> bool:
        heats = self.evening.bracket
        return heats is not None and not (heats.is_over or self.under_way)

    @property
    def is_unfinished(self) -> bool:
        return self.under_way or self.is_between_heats

    @property
    def present(self) -> list[str]:
        """Those at the table, those still in the heats, and those seated for the next game.

        Set-up can take away the seat of someone whose game is still under way.
        """
        heats = self.evening.bracket if self.is_unfinished else None
        playing = self.game.state.players if self.under_way else ()
        entered = [who for heat in heats.numbers for who in heats.table(heat)] if heats else []
        return list(dict.fromkeys([*playing, *self.guests.seats, *entered]))

    @property
    def played(self) -> PlayedGame:
        return self.evening.games[-1]

    @property
    def stakes(self) -> Stakes:
        return self.played.start.stakes

    @property
    def chip_stakes(self) -> Stakes:
        """What the chips on the table are worth. In heats and their final, nothing."""
        return Stakes() if self.evening.bracket else self.stakes

    @property
    def evening_is_stale(self) -> bool:
        return self.evening.is_stale(self._clock())

    @property
    def is_saved(self) -> bool:
        """All that has happened is on the disk, or the host has been told that it isn't."""
        return self.store.is_saved

    def would_lose_anything(self) -> bool:
        """If the game closed now."""
        return self.store.would_lose_anything()

    @property
    def notices(self) -> list[str]:
        """Trouble with saving that is yet to be told. Whoever tells one removes it."""
        return self.store.notices

    def wait_until_saved(self) -> None:
        self.store.wait()

    def save_keepsake(self, name: str, data: bytes) -> Path:
        return self.store.save_keepsake(name, data)

    def load_past_evening(self, number: int) -> Steps[Evening]:
        return self.store.load_past_evening(number)

    def all_time_wins(self) -> Counter[str] | None:
        """None until the past has been read."""
        return self.past.wins + self.evening.wins if self.past.is_known else None

    def rehearsal(self, rules: Rules) -> "Host":
        """For a game that is only shown, and counts for nothing."""
        flags = {
            "rules": rules,
            "show_chances": False,
            "reduced_motion": self.settings.reduced_motion,
            "arrow_dice": self.settings.has_arrows,
            "large_print": self.settings.large_print,
        }
        return Host(self.store.detached(), flags=flags, pictures=self.guests.pictures)

    def start_game(self, first: str | None = None) -> None:
        """Start with those seated, or deal them to heats. With no `first`, draw one."""
        self._start(first, self.settings.rules, self.settings.stakes, self.settings.heats)

    def rematch(self) -> bool:
        """The same rules and stakes again. True if the first roller was drawn."""
        played, seats = self.played, self.guests.seats
        first = heats = None
        if self.evening.bracket:
            heats = min(len(self.evening.bracket.numbers), len(seats) // MIN_PLAYERS)
            heats = heats if heats >= bracket.FEWEST_HEATS else None
        elif self.settings.winner_goes_last and played.result and played.result.winner in seats:
            first = seats[(seats.index(played.result.winner) + 1) % len(seats)]
        self._start(first, played.start.rules, played.start.stakes, heats)
        return first is None

    def start_next_heat(self) -> None:
        """Or the final, after the last."""
        heats = self.evening.bracket
        assert heats and self.is_between_heats
        heat = next(iter(heats.heats_to_play), 0)
        players = heats.table(heat) if heat else heats.finalists()
        line_up.require_players(len(players))
        self._open(
            [self.guests[each] for each in players], None, heats.rules, heats.stakes, heat, not heat
        )

    def enter_heat(self, guest_id: str, heat: int) -> None:
        heats, guest = self.evening.bracket, self.guests[guest_id]
        assert heats and heat in heats.open_heats
        if heats.has_had(guest_id):
            raise Mistake(
                _("{name} has had a heat already, and can only watch.").format(name=guest.name)
            )
        self._record(rec.Entered(guest, heat))

    def unseat(self, guest_id: str) -> None:
        """Someone who is not in the game under way goes home."""
        if self.is_unfinished and self.evening.bracket and self.evening.bracket.heat_of(guest_id):
            self._record(rec.Withdrew(guest_id))
        self.guests.remove(guest_id)

    def backers_to_ask(self) -> list[str]:
        """Nobody, unless this is the moment to pick a winner."""
        state, settings = self.game.state, self.settings
        is_wanted = settings.picks and not (settings.autoplay or self.game_plays_itself)
        if not is_wanted or self.played.picks is not None or not picks.has_just_narrowed(self.game):
            return []
        return [
            who
            for who in state.players
            if not (state.chips_of(who) or self.guests[who].plays_itself)
        ]

    def back(self, picked: Mapping[str, str]) -> None:
        self._record(rec.Backed(dict(picked)))

    def plays_itself(self, state: State) -> bool:
        """Whether the roller's next move is made without a click."""
        if state.roller is None:
            return False
        handed_back = self.settings.last_few_roll and len(state.holders) <= LAST_FEW
        autoplay = self.game_plays_itself or (self.settings.autoplay and not handed_back)
        return autoplay or self.guests[state.roller].plays_itself

    def play(self) -> Move:
        """Roll the on-screen dice or, when a wild is due, choose as a seat does by itself."""
        state = self.game.state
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

    def arrive(self, name: str, after: str) -> Guest:
        """Give a latecomer a seat for the next game, on the left of the player `after`."""
        seats = self.guests.seats
        return self.guests.add(name, seats.index(after) + 1 if after in seats else None)

    def join(self, guest_id: str) -> Move:
        """Deal a seated guest into the game under way."""
        if self.evening.bracket:
            raise Mistake(_("Nobody can join a heat or a final once it has begun."))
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

    def rename(self, guest_id: str, name: str) -> str:
        """Returns their id. It is another if a ready-made player took a remembered name."""
        before, seats = self.guests[guest_id].name, self.guests.seats
        self.guests.rename(guest_id, name)
        if not names.is_variant(before, self.guests[guest_id].name):
            self.say_as(guest_id, "")
        return next((seat for seat in self.guests.seats if seat not in seats), guest_id)

    def say_as(self, guest_id: str, name: str) -> None:
        """Have the announcer use another name or, with none, the guest's own."""
        self.keep_recording(guest_id, None)
        self.guests.set_said_as(guest_id, name)

    def recording_of(self, guest_id: str) -> Recording | None:
        if guest_id not in self._recordings:
            self._recordings[guest_id] = self.store.load_recording(guest_id)
        return self._recordings[guest_id]

    def keep_recording(self, guest_id: str, recording: Recording | None) -> None:
        if recording != self.recording_of(guest_id):
            self._recordings[guest_id] = recording
            self.store.save_recording(guest_id, recording)

    def photo_of(self, guest_id: str) -> Photo | None:
        return self.album.of(guest_id)

    def keep_photo(self, guest_id: str, photo: Photo | None) -> None:
        """With None its file is deleted, even one that can't be read."""
        if photo != self.photo_of(guest_id):
            self.album = self.album.changed(guest_id, photo)
        self.store.save_photo(guest_id, photo)

    @property
    def can_undo(self) -> bool:
        return self._game is not None and self.played.last_turn_begins is not None

    def undo(self) -> Move:
        """Take back the last turn with its choices, and return it."""
        keep, (earlier, turn) = self._last_turn_begins(), self._before_last_turn()
        self._game = earlier
        self._record(rec.Undone(keep))
        return turn

    def last_turn(self) -> Move:
        """The last turn again, to look at."""
        return self._before_last_turn()[1]

    def _before_last_turn(self) -> tuple[Game, Move]:
        game = self.game
        earlier = game.replay(game.commands[: self._last_turn_begins()])
        return earlier, Move(earlier.state, game.events[len(earlier.events) :], game.state)

    def continue_evening(self) -> None:
        self._record(rec.Continued())

    def end_evening(self) -> None:
        if self.evening.has_begun:
            self._seat_those_who_went_home()
            self._record(rec.Ended())
            self.past.add(self.evening, self.store.evening_number)
            self.last_evening = self.evening
            self.preferences.end_evening()
        self.evening, self._game = Evening(self.guests), None
        self.guests.stop_playing_themselves()

    def _seat_those_who_went_home(self) -> None:
        """Beside their old neighbours, for the next evening. Not if another party has the table."""
        guests, tonight = self.guests, self.evening.guests
        if guests.has_real_names and tonight.keys().isdisjoint(guests.seats):
            return
        seat = 0
        for guest in list(tonight.values()):
            if guest in guests.absent and len(guests.seats) < guests.max_seats:
                guests.add(guest.name, seat)
            if guest.id in guests.seats:
                seat = guests.seats.index(guest.id) + 1

    def _last_turn_begins(self) -> int:
        index = self.played.last_turn_begins if self._game else None
        if index is None:
            raise Mistake(_("There is no turn to go back to."))
        return index

    def _share_guest_book(self) -> None:
        """A loaded evening gives up its own book. A power cut may have left that one behind."""
        journalled = self.evening.guests.values()
        outdated = {guest.id for guest in journalled if guest != self.guests[guest.id]}
        self.evening.book = self.guests
        self._record_changes(outdated)

    def _resume(self) -> None:
        if self.evening.games and not self.played.is_closed:
            played = self.played
            self._game = played.replayed()
            if played.result is None:
                self._record_any_win()  # the power may have gone between the roll and its result
            elif played.result.winner != self._game.state.winner:
                self._game = None  # moves were lost, but the result stands

    def _start(self, first: str | None, rules: Rules, stakes: Stakes, heats: int | None) -> None:
        seated = self.guests.seated
        line_up.require_players(len(seated), stakes.places)
        stakes = line_up.in_tonights_currency(stakes, self.evening)
        if heats is None:
            self._open(seated, first, rules, stakes)
        else:
            self._record(rec.Dealt(bracket.deal(seated, heats, stakes.places), rules, stakes))
            self._game = None

    def _open(
        self,
        guests: Sequence[Guest],
        first: str | None,
        rules: Rules,
        stakes: Stakes,
        heat: int = 0,
        is_final: bool = False,
    ) -> None:
        first = first or guests[int(self._draw.random() * len(guests))].id
        games = self.evening.games
        number = games[-1].start.number + 1 if games else 1
        self._record(rec.Started(number, tuple(guests), first, rules, stakes, heat, is_final))
        self._game, self.game_plays_itself = games[-1].opening(), False
        self.past.recall(games[-2:-1])

    def _move(self, record: rec.MoveRecord) -> Move:
        before = self.game.state
        happened = self.game.send(rec.command_of(record))
        self._record(record)
        self._record_any_win()
        return Move(before, happened, self.game.state)

    def _record_any_win(self) -> None:
        if self.game.state.winner:
            self._record(line_up.result_of(self.game, self.evening))

    def _record(self, record: rec.Record) -> None:
        now = self._clock()
        self.evening.apply(record, now)
        self.store.save_record(record, now)

    def _save_guests(self, altered: Collection[str]) -> None:
        self.store.save_guests(self.guests)
        self._record_changes(altered)

    def _record_changes(self, altered: Collection[str]) -> None:
        """The journal must tell the evening without the guest book."""
        for guest_id in self.evening.guests:
            if guest_id in altered:
                self._record(rec.Changed(self.guests[guest_id]))
