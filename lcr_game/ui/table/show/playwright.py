"""Writes each script of a game, with what the announcer may say in it."""

from dataclasses import replace

from lcr_game.engine import State
from lcr_game.party.audience import Audience
from lcr_game.party.games.played import Move
from lcr_game.party.host import Host
from lcr_game.party.scores import ledger, news
from lcr_game.party.scores.outlook import Final, Race
from lcr_game.party.settings import Talk
from lcr_game.ui.sound.music import TABLES
from lcr_game.ui.table.show import ceremony, turn
from lcr_game.ui.table.show.cues import Filming, Interest, TurnQuestion
from lcr_game.ui.table.show.script import Cast, Script
from lcr_game.ui.table.show.shots import ShotList
from lcr_game.ui.table.world.throwing import Throw
from lcr_game.words import drama, prizes, showdown, surprises
from lcr_game.words.announcer import facts
from lcr_game.words.announcer.story import Story


class Playwright:
    def __init__(self, host: Host, audience: Audience, crowned: frozenset[str], theme: str) -> None:
        self._host = host
        self._audience = audience
        self._story = Story(host.evening, host.party.past, crowned, theme)
        self.crowned = crowned  # They are the defending champions.
        self.shape = drama.Shape(host.game)
        self._shots = ShotList()
        self._race = None
        if host.played.start.is_grand_final and host.played.counts:
            table = ledger.standings(news.before_latest(host.evening))
            self._race = Race.of(table, host.game.start.players)

    @property
    def cast(self) -> Cast:
        shown = self._audience.knows
        in_heats = shown.evening.bracket is not None
        cast = Cast.of(shown.guests, shown.settings, shown.played.start.is_grand_final, in_heats)
        final = Final(self._race, self._host.game.events) if self._race else None
        return replace(
            cast,
            on_the_right=self.shape.on_the_right,
            final=final,
            tune=TABLES[(len(shown.evening.games) - 1) % len(TABLES)],
            suspense_raised_at=self.shape.suspense_raised_at,
        )

    def opening(self, opening: ceremony.Opening, *, by_hand: bool) -> Script:
        host, state = self._host, self._host.game.state
        welcome = facts.of_opening(state, host.evening, opening.theme)
        welcome |= self._story.family.of_opening()
        is_news = len(host.evening.games) == 1 or host.played.start.heat
        champions = tuple(who for who in state.players if is_news and who in self.crowned)
        return ceremony.opening_script(state, self.cast, opening, welcome, champions, by_hand)

    def turn(
        self,
        move: Move,
        throw: Throw,
        asks: TurnQuestion | None,
        pick: str | None,
        *,
        by_hand: bool,
        films_from: float | None,
        untaught: frozenset[str],
    ) -> Script:
        """With no time that it `films_from`, the camera keeps still."""
        game, talk = self._host.game, turn.Commentary({}, None, {}, by_hand)
        if not move.after.wilds_due:
            story, thrones = self._story, self._audience.knows.thrones_in_this_game
            roller = move.before.roller or ""
            if roll := facts.of_roll(move, game, self._host.evening):
                roll |= story.of_roll(move, game, thrones)
            next_turn: facts.Facts = {}
            if move.after.roller and not asks:
                next_turn = facts.of_turn(move, game) | story.of_guest(move.after.roller, thrones)
                next_turn |= story.of_rivals(move.after.holders)
            backing = story.of_pick(roller, pick) if pick else story.of_guest(roller, thrones)
            headline = None if asks else self.shape.headline(move)
            talk = turn.Commentary(roll, headline, next_turn, by_hand, asks, pick, backing)
        shown = self._audience.knows
        if surprises.roll_of(move).after.draw_due:
            talk = talk._replace(opener=surprises.opener(game, shown.guests))
        talk = talk._replace(
            untaught=untaught, reads_lessons_out=shown.settings.talk == Talk.LIVELY
        )
        filming = None
        if films_from is not None and not showdown.is_due(move.before):
            filming = Filming(self.interest_in(move.before, len(move.events)), films_from)
            self._shots.note(move.before, filming.interest)
        return turn.turn_script(move, throw, self.cast, talk, filming)

    def interest_in(self, state: State, events_since: int = 0) -> Interest | None:
        """It is for the roll that is due in `state`."""
        happened = self._host.game.events
        leads = "leads" in self._story.of_guest(state.roller or "", ())
        return self._shots.due(state, happened[: len(happened) - events_since], leads=leads)

    def crowning(self, rate: float) -> Script:
        game = self._host.game
        win = facts.of_win(game, self._host.evening)
        win |= self._story.of_guest(game.state.winner or "", ())
        win |= self._story.family.of_win(game.state.winner or "")
        played, said = self._host.played, [win]
        if len(played.payouts) == 1 and not prizes.winnings(played).words:  # They take the pot.
            said.append({"winnings": {"count": game.state.total_chips}})
        return ceremony.crowning_script(game.state, self.cast, said, played.places, rate)
