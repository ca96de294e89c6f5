"""Nothing stored goes without a question, which was on show for long enough to be read."""

import os
from pathlib import Path

from lcr_game.base.language import _, counted
from lcr_game.party.games import records as rec
from lcr_game.party.people.guests import Guess
from lcr_game.saving import journal
from lcr_game.ui.widgets.controls import Controls

_SECONDS_TO_READ = 0.6
_ERASING = ("Forget for good", "Merge")
_GIVING_UP = ("Start a new game", "Finish it")
_ANSWERS = {  # These are the answers that may cost each kind of thing.
    "guest": _ERASING,
    "photos": (*_ERASING, "Remove"),
    "recordings": _ERASING,
    "win": ("Undo",),
    "game": _GIVING_UP,
    "heats": _GIVING_UP,
    "player": ("Goodbye", "Merge", *_GIVING_UP),
    "payment": ("payment", *_ERASING),
}


def _replacing(kind):
    """These ask nothing more, because the button says what it does, and another takes it back."""
    if kind == "recordings":
        return {_("Replace the recording"), _("Bring back the old recording")}
    dropped = {
        counted("Replace {count} photo", "Replace {count} photos", 1),
        counted("Bring back {count} old photo", "Bring back {count} old photos", 1),
    }
    labels = {_("Replace the photo"), _("Bring back the old photo"), *dropped}
    return labels if kind == "photos" else set()


class Losses:
    def __init__(self, game, folder, monkeypatch):
        self._game, self._folder = game, folder
        self._kept, self._evenings, self._files = set(), {}, {}
        self._answers, self._clicks = [], []
        self._book, self._screen, self._on_show_for = None, None, 0
        handle = Controls.handle

        def note_a_choice(controls, intent):
            pressed = controls.all.get(controls.pressed)
            if (action := handle(controls, intent)) and pressed:
                self._note(pressed)
            return action

        monkeypatch.setattr(Controls, "handle", note_a_choice)

    def _note(self, control):
        screen = self._game.screen
        print(
            f"{self._game.showing}: {control.label or control.key}"
        )  # A failure shows this trail.
        self._clicks.append(control.label)
        is_read = screen is self._screen and self._on_show_for >= _SECONDS_TO_READ - 0.05
        if screen.is_a_question and is_read:
            is_a_payment = isinstance(control.key, tuple) and control.key[0] == "payment"
            self._answers.append("payment" if is_a_payment else control.label)

    def after_opening(self):
        """Every evening is read again from its file, which must have all that was played."""
        self._answers.clear()
        self._read_the_evenings()
        self.after_frame(0)

    def _read_the_evenings(self):
        self._game.host.party.store.wait()
        self._book = self._game.host.guests
        for path in journal.evening_files(self._folder):
            saved = journal.read(path)
            assert not saved.damaged
            if played := self._evenings.get(saved.evening.number):
                assert _moves(saved.evening) == _moves(played)
            self._evenings[saved.evening.number] = saved.evening

    def after_frame(self, seconds):
        game = self._game
        game.host.party.store.wait()
        if game.host.guests is not self._book:  # Merging and forgetting rewrite the files.
            self._read_the_evenings()
        kept = {*self._people(), *self._likenesses(), *self._play()}
        for kind, *which in self._kept - kept:
            is_asked = any(_(answer) in self._answers for answer in _ANSWERS[kind])
            is_replaced = _replacing(kind).intersection(self._clicks)
            assert is_asked or is_replaced, f"Gone unasked: {kind} {str(which)[:60]}"
        self._kept = kept
        self._clicks.clear()
        if not (game.screen.is_a_question or game.showing == "Working"):
            self._answers.clear()
        self._on_show_for = self._on_show_for + seconds if game.screen is self._screen else 0
        self._screen = game.screen

    def _people(self):
        for guest in self._game.host.guests.everyone:
            if not guest.ready_made and guest.guess != Guess.NEW:
                yield "guest", guest.id

    def _likenesses(self):
        """They are known by their contents, since one can pass from a stand-in to the guest."""
        for kind in ("photos", "recordings"):
            for entry in os.scandir(self._folder / kind):
                version = (entry.path, entry.inode(), entry.stat().st_mtime_ns)
                if version not in self._files:
                    self._files[version] = hash(Path(entry.path).read_bytes())
                yield kind, self._files[version]

    def _play(self):
        party = self._game.host.party
        for evening in filter(None, (party.last_evening, party.evening)):
            if evening.has_begun:
                self._evenings[evening.number] = evening
        # A winning roll that has not landed is no win yet, and a question would give it away.
        is_unseen = self._game.app.context.audience.knows.has_dice_in_the_air
        unseen = party.evening.games[-1] if is_unseen else None
        for number, evening in self._evenings.items():
            is_open = evening.is_unfinished and not evening.ended
            for played in evening.games:
                win = ("win", number, played.start.number)
                if played.result and (played is not unseen or win in self._kept):
                    yield win
                if played.result or (is_open and played is evening.games[-1] and evening.under_way):
                    yield "game", number, played.start.number
                    for who in _still_playing(played):
                        yield "player", number, played.start.number, who
            finals = sum(bool(game.start.is_final and game.result) for game in evening.games)
            for index in range(finals + bool(is_open and evening.bracket)):
                yield "heats", number, index
            payments = evening.payments
            for index, payment in enumerate(payments):
                yield "payment", number, payment, payments[:index].count(payment)


def _moves(evening):
    return [(len(played.moves), played.result is None) for played in evening.games]


def _still_playing(played):
    players = {guest.id for guest in played.start.guests}
    for move in played.moves:
        if isinstance(move, rec.Joined):
            players.add(move.guest.id)
        elif isinstance(move, rec.Left):
            players.remove(move.player)
    return players
