"""Someone who presses anything, and now and then sets out to do something, and gets distracted."""

from collections import Counter
from itertools import cycle

import pygame

from lcr_game.base.language import _
from lcr_game.party.games.stakes import StakeKind
from tests.photos.faces import GREEN, faces
from tests.ui.fumbling.draws import JUMPS
from tests.ui.fumbling.hands import HANDS

_ANY, _PAUSE, _DAWDLE = "any", "pause", "dawdle"
_TO_SET_UP = (_PAUSE, "People", "New game", "Play")
_TO_A_CARD = (*_TO_SET_UP, "All from last time", "a guest")
# Each is a run of labels or keys, and any that is not on the screen is passed over.
_ERRANDS = (
    (_PAUSE, "People", "a guest", "Leaves", _DAWDLE, "forward", "Goodbye"),
    (_PAUSE, "People", "add", _ANY, _ANY, "Carry on"),
    (_PAUSE, "Undo", "Undo last turn", _ANY),
    (_PAUSE, "Finish", "Finish it", _ANY),
    (_PAUSE, "gear", "Lock"),
    (_PAUSE, "gear", _ANY, _ANY, "Done", "Carry on"),
    (_PAUSE, "Scores", "Payments", _ANY, _ANY),
    (*_TO_SET_UP, "tonight", _ANY, _ANY, "Done", "close", "Continue"),
    (*_TO_SET_UP, "All from last time", "Start", "Start a new game"),
    (*_TO_A_CARD, _ANY, _ANY, _ANY),
    (*_TO_A_CARD, "Name", _ANY, _ANY, "Replace the recording", _ANY),
    (*_TO_A_CARD, "Look", "Remove the photo", _ANY, _ANY),
    (*_TO_SET_UP, "tonight", "our rules", _ANY, _ANY, _ANY),
    (*_TO_SET_UP, "tonight", "Money", "amount", _ANY, _ANY, "Done"),
    (*_TO_SET_UP, "close", "Album", "a past guest", "Forget", _ANY),
    (*_TO_SET_UP, "close", "Album", "a past guest", "Merge", "a past guest", "Merge"),
    (_PAUSE, "Scores", "Payments", "Who pays for whom", _ANY, _ANY),
)
_BETWEEN_GAMES = (
    (*_TO_SET_UP, "tonight", "another stake", "Done", "close", "Continue"),
    (_PAUSE, "Undo", "Undo last turn", _ANY),
    ("Finish the evening", "Finish it", _ANY),
)
_STAKES = {
    StakeKind.NONE: "Fun",
    StakeKind.MONEY: "Money",
    StakeKind.PRIZES: "Prizes",
    StakeKind.GIFTS: "Gifts",
}
_WAITS = (0, 0, 0.1, 0.4, 0.8, 0.8, 0.8, 2.4)
_MOST_MOVES_UNSEEN = 400


class Fumbler:
    def __init__(self, game, source, hand, files):
        self._game, self._source, self._tried = game, source, Counter()
        self._hands = [kind(game, source) for kind in (*[hand] * 12, *HANDS)]
        self._errands = cycle(source.sample(_ERRANDS, len(_ERRANDS)))
        self._intervals = cycle(source.sample(_BETWEEN_GAMES, len(_BETWEEN_GAMES)))
        self._files = [files / "Ann.png", files / "guests.txt", files]
        faces(GREEN).save(self._files[0])
        self._files[1].write_text("Ann\nBo\nCy\nKim\n", "utf-8")

    def fumble(self):
        game, source = self._game, self._source
        hand = source.choice(self._hands)
        match source.randrange(40):
            case 0:
                game.restart(source.choice([0, 0, *JUMPS]))
            case 1:
                game.clock.jump(source.choice(JUMPS))
            case 2:
                game.post(pygame.DROPFILE, file=str(source.choice(self._files)))
                game.step()
            case 3:
                game.post(source.choice([pygame.QUIT, pygame.WINDOWFOCUSLOST]))
                game.step()
            case 4 | 5 if game.screen.field:
                game.type(source.choice(["Ann\n", "Bo\n", "Kim\n", "2\n"]))
            case 6 | 7:
                self.run_an_errand()
            case number if number < 26 and game.showing != "Table":
                self._choose_anything(hand)
            case _:
                hand.slip()
        self._wait(source.choice(_WAITS))

    def _wait(self, seconds):
        if self._game.app.is_running:
            self._game.wait(seconds)
        if not self._game.app.is_running:
            self._game.restart(self._source.choice([0, *JUMPS]))

    def _choose_anything(self, hand):
        """What has been tried least is the likeliest, so that few presses reach far."""
        game = self._game
        if keys := list(game.screen.controls.all):
            weights = [(1 + self._tried[game.showing, key]) ** -2 for key in keys]
            [key] = self._source.choices(keys, weights)
            self._tried[game.showing, key] += 1
            hand.choose(key)

    def run_an_errand(self):
        """They come in a shuffled round, so that a short run has many kinds."""
        game, hand = self._game, self._source.choice(self._hands)
        for step in next(self._intervals if game.showing == "BetweenGames" else self._errands):
            names = self._names_for(step)
            found = [c for c in game.screen.controls.all.values() if {c.key, c.label} & {*names}]
            if step == _PAUSE:
                hand.pause()
            elif step == _DAWDLE:
                game.wait(15)
            elif step == _ANY:
                self._choose_anything(hand)
            elif found:
                hand.choose(self._source.choice(found).key)
            else:
                continue
            self._wait(0.8)

    def _names_for(self, step):
        host = self._game.host
        if step == "another stake":
            return [
                _(label) for kind, label in _STAKES.items() if kind != host.settings.stakes.kind
            ]
        if step == "a past guest":
            return [guest.id for guest in host.guests.everyone]
        return (*host.guests.seats, *self._game.names) if step == "a guest" else (step, _(step))

    def play_on_unseen(self):
        """Random presses would take too long to win a game."""
        host = self._game.host
        for _move in range(_MOST_MOVES_UNSEEN):
            if host.evening.under_way:
                host.play()
        self._game.app.navigation.show_table()
