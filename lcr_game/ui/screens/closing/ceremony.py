"""The end of an evening climbs: the awards, the last stars, the podium, and the crown."""

from collections.abc import Iterator, Mapping
from typing import Protocol

from pygame import FRect

from lcr_game.base.chore import Steps
from lcr_game.base.language import _
from lcr_game.party.games.evening import Evening
from lcr_game.party.people.guests import Guest
from lcr_game.party.scores import awards, ledger, stars, tab
from lcr_game.party.scores.awards import Award
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.closing import onlookers
from lcr_game.ui.screens.closing.crowning import Crowning
from lcr_game.ui.screens.closing.keepsakes import Keepsake, previewing
from lcr_game.ui.screens.closing.poster import poster_of
from lcr_game.ui.screens.closing.prize_giving import PrizeGiving
from lcr_game.ui.screens.closing.settle_up import SettleUp, has_a_tab
from lcr_game.ui.screens.closing.tallies import LastStars, MatchEnding
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.family import occasion
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.table.world.places import MENU_BUTTON
from lcr_game.ui.theatre import confetti
from lcr_game.ui.theatre.beats import Beat, caption, skip_mark, sound, together, wait
from lcr_game.ui.theatre.parts import GuestPart
from lcr_game.ui.theatre.shot import draw_bare_room
from lcr_game.ui.theatre.tweens import Instant, Track
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import BUTTON_HEIGHT, Form, Style

_ONWARD = FRect(1504, 1010 - BUTTON_HEIGHT, 320, BUTTON_HEIGHT)


class _Part(Protocol):
    """Each part of the ceremony has the middle of the room in its turn."""

    def script(self, parts: Mapping[Guest, GuestPart]) -> Iterator[Beat]: ...

    def draw_behind(self, painter: Painter, now: Instant) -> None: ...

    def draw_in_front(self, painter: Painter, now: Instant) -> None: ...


class Ceremony(Scene):
    stays_for = 8

    def __init__(self, context: Context, evening: Evening) -> None:
        super().__init__(context)
        self._evening, self.title = evening, _("What an evening!")
        self._awards: list[Award] | None = None  # until they are judged
        if context.host.programme.runs_itself:
            self.leads_to = self._by_way_of_payments(To.AFTER_CELEBRATION)
        self.begin()
        self.start_chore(self._judge())
        context.hush()

    def script(self) -> Iterator[Beat]:
        evening, given = self._evening, self._awards or []
        defending = occasion.defending_tonight(self.context.party, evening.day)
        here = defending.intersection(self.guests.seats)
        holders = [guest for guest in evening.guests.values() if guest.id in here]
        self._ending = (
            MatchEnding(evening)
            if awards.is_a_match(evening)
            else Crowning(evening, holders, is_large=self.settings.large_print)
        )
        has_last_stars = evening.grand_final and stars.for_places(evening.grand_final)
        order: list[_Part] = [PrizeGiving(evening, given)]
        order += [LastStars(evening), self._ending] if has_last_stars else [self._ending]
        self._on_stage = Track(order[0])
        # A crowd has more guests than seats, so those who are called up get theirs first.
        called = {guest for award in given if award.feat != "company" for guest in award.holders}
        called |= {*holders, *(row.guest for row in ledger.podium(evening))}
        guests = sorted(evening.guests.values(), key=lambda guest: guest not in called)
        seen = set(guests[: onlookers.MOST_IN_THE_WINGS])
        spots = onlookers.wings([guest for guest in evening.guests.values() if guest in seen])
        parts = onlookers.seated(spots, guests)
        self.parts += parts.values()
        if self._awards is None:
            return  # The room waits in its seats, and the script begins again with the awards.

        yield together(caption(_("What an evening!")), sound("applause"), wait(1.4))
        for part in order:
            yield together(skip_mark(), self._on_stage.to(part))
            yield from part.script(parts)

    @property
    def is_skippable(self) -> bool:
        return self._awards is None or super().is_skippable

    @property
    def can_undo(self) -> bool:
        return not self._evening.ended and self.shown.can_undo

    def _judge(self) -> Steps[None]:
        """The show begins once the awards are known."""
        self._awards = yield from awards.awards(self._evening)
        self.begin()

    def update(self, seconds: float) -> bool:
        has_changed = super().update(seconds)
        self.title = self.headline
        return has_changed

    def handle(self, intent: Intent) -> None:
        on_menu = intent.at is not None and MENU_BUTTON.collidepoint(intent.at)
        if self.can_undo and intent.act == Input.BACK:
            self.go(To.PAUSE)
        elif self.can_undo and on_menu:  # even while a click would skip
            Screen.handle(self, intent)
        else:
            super().handle(intent)

    def back(self) -> None:
        keepsake = routes.Open(Keepsake, self._evening)
        has_payments = has_a_tab(self._evening)
        self.go(routes.Open(SettleUp, self._evening, keepsake) if has_payments else keepsake)

    def _by_way_of_payments(self, onward: To) -> routes.Route:
        is_owed = tab.to_ask_for(self._evening)
        return routes.Open(SettleUp, self._evening, onward) if is_owed else onward

    def paint_what_may_come(self, painter: Painter) -> Steps[None]:
        if self._awards is not None:
            yield from previewing(painter, poster_of(self._evening))

    def draw(self, painter: Painter, form: Form) -> None:
        super().draw(painter, form)
        if self.can_undo:
            form.button(MENU_BUTTON, "", self.to(To.PAUSE), "menu", key="menu")

    def draw_set(self, painter: Painter, now: Instant) -> None:
        draw_bare_room(painter, spotlight=1 - self._ending.glory.at(now))
        effects = self.context.quality.effects
        confetti.draw_confetti(painter, self._ending.confetti_age.at(now), effects)
        self._on_stage.at(now).draw_behind(painter, now)

    def draw_action(self, painter: Painter, now: Instant) -> None:
        super().draw_action(painter, now)
        self._on_stage.at(now).draw_in_front(painter, now)

    def draw_buttons(self, form: Form) -> None:
        label, icon = (
            (_("Settle up"), "scales") if has_a_tab(self._evening) else (_("Keepsake"), "picture")
        )
        form.button(_ONWARD, label, self.back, icon, Style.GO, key=MAIN)
