"""The beats of the ceremony: the awards, the podium from the bottom, and the crown."""

import math
from collections.abc import Collection, Sequence
from itertools import pairwise

from lcr_game.base import formats
from lcr_game.base.language import _
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores.awards import Award
from lcr_game.party.scores.ledger import Standing
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.theatre import confetti
from lcr_game.ui.theatre.timeline import Flourish, Line, Music, Sound, Speech, Timeline
from lcr_game.words.announcer import facts

LEAP = 0.45
AWARD_SECONDS = 2.2
CROWN_RISES, CROWN_LANDS = 0.7, 1.5  # after the champion is named
BEARER_LEAVES = 3.0
_LEAD_IN, _PER_PLACE, _DRUMROLL, _HOLD = 1.2, 2.0, 2.4, 4.0
_PER_NAME = 1.8
_MOST_NAMED = 3  # the podium itself names them all


class RunningOrder:
    """`steps` are those who stand at each place. `holders` had the crown until tonight."""

    def __init__(
        self,
        steps: dict[int, list[Standing]],
        awards: Sequence[Award] = (),
        holders: Collection[Guest] = (),
    ) -> None:
        self.steps = steps
        self.champions = [row.guest for row in steps[1]]
        self._is_kept = any(guest in holders for guest in self.champions)
        self.bearer = None if self._is_kept else next(iter(holders), None)
        self.awards = {_LEAD_IN + AWARD_SECONDS * n: award for n, award in enumerate(awards)}
        self.podium_at = _LEAD_IN + AWARD_SECONDS * len(awards)
        lower = sorted(steps, reverse=True)[:-1]
        self.named_at = {
            place: self.podium_at + 0.8 + _PER_PLACE * n for n, place in enumerate(lower)
        }
        self.drumroll_at = self.podium_at + 0.8 + _PER_PLACE * len(lower)
        self.named_at[1] = self.drumroll_at + _DRUMROLL
        self.crowned_at = self.named_at[1] + CROWN_LANDS

    @property
    def proclamation(self) -> str:
        if len(self.champions) > _MOST_NAMED:
            return _("The champions!")
        names = formats.listed([guest.name for guest in self.champions])
        if len(self.champions) > 1:
            return _("{names} are the champions!").format(names=names)
        told = _("{name} keeps the crown!") if self._is_kept else _("{name} is the champion!")
        return told.format(name=names)

    def timeline(self, known: Collection[str], *, moves: bool) -> Timeline:
        """The announcer can name only those who are `known`."""
        first = self.named_at[1]
        # A click goes on to the next beat. None can pass over the crowning unseen.
        beats = sorted([0, *self.awards, *self.named_at.values(), self.drumroll_at, first + _HOLD])
        timeline = Timeline(
            seconds=self.crowned_at + confetti.SECONDS if moves else first + _HOLD,
            flourishes=[Flourish(*beat) for beat in pairwise(beats)],
            music=[Music(self.podium_at, Piece.SUSPENSE), Music(first, Piece.FANFARE)],
            lines=[
                Line(0, _("What an evening!")),
                Line(self.podium_at, _("The podium")),
                Line(self.drumroll_at, self._suspense()),
                Line(first, self.proclamation),
            ],
            sounds=[
                Sound(0, "applause"),
                Sound(self.drumroll_at, "drumroll"),
                Sound(first, "cheer"),
                Sound(self.crowned_at, "crown"),
                Sound(self.crowned_at, "applause"),
            ],
        )
        for at, award in self.awards.items():
            timeline.lines.append(Line(at, _("The awards")))
            timeline.sounds += [Sound(at, "whoosh"), Sound(at + LEAP, "ta-da")]
            name: facts.Facts = {"award": {"name": award.holder.id}}
            if award.holder.id in known:
                timeline.speeches.append(Speech(at + 0.1, name, at + AWARD_SECONDS))
        if self.bearer:
            defending: facts.Facts = {"opening": {}, "defending": {"name": self.bearer.id}}
            timeline.speeches.append(Speech(self.drumroll_at, defending, first + 0.3))
        else:
            timeline.speeches.append(Speech(self.drumroll_at, {"drumroll": {}}, first))
        for place, at in self.named_at.items():
            rows, end = self.steps[place], at + _PER_PLACE if place > 1 else math.inf
            timeline.hushes.append(at)
            timeline.sounds.append(Sound(at + LEAP, "throne"))
            is_read_out = len(rows) <= (_MOST_NAMED if place == 1 else 1)
            timeline.speeches += [
                Speech(at + _PER_NAME * index, facts.of_podium(rows, index), end)
                for index, row in enumerate(rows)
                if is_read_out and row.guest.id in known
            ]
        if len(self.champions) == 1:  # several are still being named
            # With an end, so that a skip says the champion's name and not this.
            timeline.speeches.append(Speech(first + _HOLD, {"farewell": {}}, first + 3 * _HOLD))
        return timeline

    def _suspense(self) -> str:
        if self.bearer:
            return _("{name} hands on the crown to...").format(name=self.bearer.name)
        return _("And the crown goes to...")
