"""The bracket: who plays where, who is through, and whose table is up."""

import math
from collections.abc import Sequence

from pygame import FRect

from lcr_game.base.language import _, counted
from lcr_game.party.programme import next_of_the_heats
from lcr_game.planning.estimate import about_minutes
from lcr_game.ui.platform.intents import Intent
from lcr_game.ui.render import lettering
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import box_at, columns
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.play.heat_list import Entrant, cards_across, draw_heat_list
from lcr_game.ui.screens.results.podium import MEDALS, ON_MEDAL
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.table.drawing import corners
from lcr_game.ui.table.world import places
from lcr_game.ui.table.world.seats import SMALL_NAME
from lcr_game.ui.theatre.actor import Actor, Spot
from lcr_game.ui.theatre.timeline import Speech, Timeline
from lcr_game.ui.widgets.controls import MAIN, Action
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.ui.widgets.pages import Pages
from lcr_game.words import notice, prizes
from lcr_game.words.announcer import facts

_TABLES = FRect(96, 148, 1728, 548)
_FINAL = FRect(96, 722, 1728, 184)
_BUTTONS = FRect(96, 926, 1728, 100)
_FINAL_TITLE, _TROPHY, _PRIZES = 300, 240, 460  # widths
_NAMED_FINALISTS = 8
_EACH_NAME_SECONDS, _MOST_CALLED = 0.35, 12
_UNATTENDED_SECONDS, _HURRIED_SECONDS = 9, 4


def _roll_call(heat: int, players: Sequence[str]) -> Timeline:
    """Each name waits for the voice to finish the one before."""
    timeline = Timeline(speeches=[Speech(0, facts.of_call_up(heat))])
    for player in players:
        timeline.seconds += _EACH_NAME_SECONDS
        timeline.rests.append(timeline.seconds)
        timeline.speeches.append(Speech(timeline.seconds, {"name": {"name": player}}))
    timeline.seconds += 2 * _EACH_NAME_SECONDS
    timeline.rests.append(timeline.seconds - _EACH_NAME_SECONDS)
    return timeline


class Heats(Scene):
    routes_when_locked = (To.NEXT,)
    follows_speed = False
    can_undo = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pages = Pages()
        self._picture: object = None
        self._waits: dict[int, int] = {}  # the minutes until each heat, and until 0, the final
        self._games_before = len(self.shown.evening.games)
        self.uncovered()

    @property
    def is_playing(self) -> bool:
        return self.shown.is_on_autoplay

    @property
    def _called(self) -> str | None:
        index = sum(rest < self.playhead.now for rest in self.playhead.timeline.rests) - 1
        return self._to_call[index] if 0 <= index < len(self._to_call) else None

    def uncovered(self) -> None:
        """Guests may have come or gone."""
        evening = self.shown.evening
        assert evening.bracket
        self._heats, fixture = evening.bracket, next_of_the_heats(evening)
        self._next = heat = fixture.number  # 0 is the final
        self.title = (
            _("Heat {heat}, to the table!").format(heat=heat)
            if heat
            else _("Finalists, to the table!")
        )
        self._short = notice.called(self.shown, self._heats)
        self._across = cards_across(max(len(self._heats.table(n)) for n in self._heats.numbers))
        self._pages.page = max(0, heat - 1) // self._across
        self._to_call = fixture.players[:_MOST_CALLED]
        self.playhead.start(_roll_call(heat, self._to_call))
        if self.context.clock.is_finishing:
            self.go_after(_HURRIED_SECONDS, To.NEXT_BY_ITSELF)
        else:
            self.go_after(_UNATTENDED_SECONDS if self.settings.autoplay else math.inf, To.NEXT)

    def leave(self) -> None:
        super().leave()
        has_begun = len(self.shown.evening.games) > self._games_before
        if has_begun and not self.shown.is_on_autoplay:
            self.context.clock.room.changing_tables.note(self.age)

    def update(self, seconds: float) -> bool:
        super().update(seconds)
        clock = self.context.clock
        tables = zip([*self._heats.heats_to_play, 0], clock.starts(), strict=False)
        self._waits = {heat: about_minutes(start) for heat, start in tables}
        if clock.must_warn and not self.is_playing:
            self.go(To.TIME_IS_SHORT)
        picture = (self._called, self.caption, clock.minutes_left, self._waits)
        before, self._picture = self._picture, picture
        return before != picture

    def _shuffle(self) -> None:
        self.context.host.shuffle_heats()
        self.context.hush()
        self.context.play("card")
        self.controls.focus = MAIN  # or the Enter that was to start the heat would shuffle again
        self.uncovered()

    def handle(self, intent: Intent) -> None:
        self._pages.handle(intent)
        super().handle(intent)

    def back(self) -> None:
        self.go(To.PAUSE)

    def draw(self, painter: Painter, form: Form) -> None:
        colours, numbers = painter.colours, self._heats.numbers
        painter.soft_backdrop()
        at_stake = prizes.at_stake(self._heats)
        width = _FINAL.w - _FINAL_TITLE - (_PRIZES if at_stake else _TROPHY)
        seats = FRect(_FINAL.x + _FINAL_TITLE, _FINAL.y + 8, width, _FINAL.h - 16)
        slots = dict(zip(numbers, columns(seats, len(numbers), 0), strict=True))
        cards = self._pages.place(numbers, _TABLES, min(self._across, len(numbers)), 1, 16)
        for heat, card in cards:
            ink = colours.accent if self._heats.through_from(heat) else colours.edge
            painter.polyline(
                [(card.centerx, card.bottom - 4), (slots[heat].centerx, _FINAL.top + 4)], ink, 6
            )
            self._draw_table(painter, heat, card)
        self._draw_final(painter, slots)
        self._draw_prizes(painter, at_stake)
        if self.complaint:
            painter.headline(self.complaint, places.TOP_LINE, 40, colours.warning)
        else:
            painter.headline(self.caption or self.title, places.TOP_LINE.inflate(-220, 0), 72)
        if (minutes := self.context.clock.minutes_left) is not None:
            corners.draw_clock(painter, minutes)
        self._pages.paint(form, places.MENU_BUTTON.right, places.MENU_BUTTON.centery)
        self.draw_buttons(form)

    def _draw_table(self, painter: Painter, heat: int, card: FRect) -> None:
        colours, is_up = painter.colours, heat == self._next
        painter.card(
            card, colours.panel, 26, colours.accent if is_up else colours.edge, 7 if is_up else 2
        )
        title = FRect(card.x, card.y + 8, card.w, 50)
        painter.words(
            _("Heat {heat}").format(heat=heat), title, 44, colours.accent if is_up else None
        )
        when = FRect(card.x + 8, title.bottom - 4, card.w - 16, 38)
        painter.words(self._when(heat), when, 32, colours.accent if is_up else colours.soft_text)
        room = FRect(card.x + 12, when.bottom, card.w - 24, card.bottom - when.bottom - 10)
        table = [Entrant(self.guests[who], self._short[who]) for who in self._heats.table(heat)]
        draw_heat_list(painter, room, table, self._heats.through_from(heat), self._called)

    def _when(self, heat: int) -> str:
        if heat == self._next:
            return _("Now")
        if heat not in self._waits:
            return ""
        return counted("In about {count} min", "In about {count} min", self._waits[heat])

    def _draw_final(self, painter: Painter, slots: dict[int, FRect]) -> None:
        colours, is_up = painter.colours, not self._next
        painter.card(
            _FINAL, colours.panel, 26, colours.accent if is_up else colours.edge, 7 if is_up else 2
        )
        title = FRect(_FINAL.x + 16, _FINAL.y + 40, _FINAL_TITLE - 16, 60)
        painter.words(_("The final"), title, 48, colours.accent)
        painter.words(self._when(0), title.move(0, 54), 32, None if is_up else colours.soft_text)
        for heat, slot in slots.items():
            is_named, height = len(slots) <= _NAMED_FINALISTS, min(122, slot.w * 1.2)
            if through := self._heats.through_from(heat):
                pose = Pose(Mood.CHEERING if through == self._called else Mood.PLEASED)
                spot = Spot(slot.centerx, slot.y + 124, height)
                Actor(self.guests[through], spot, pose).draw(painter)
                if is_named:
                    room = box_at((slot.centerx, slot.y + 146), slot.w - 8, 42)
                    name = lettering.fit(self._short[through], 34, room.w, room.h, SMALL_NAME)
                    painter.block(name, room)
            else:
                painter.disc(slot.center, height * 0.8, colours.raised, colours.edge)
                painter.icon("help", slot.center, height * 0.5, colours.soft_text)

    def _draw_prizes(self, painter: Painter, at_stake: Sequence[str]) -> None:
        if not at_stake:
            painter.picture("art/trophy", (_FINAL.right - 130, _FINAL.centery), 150)
        for rank, prize in enumerate(at_stake):
            y = _FINAL.centery + 54 * (rank - (len(at_stake) - 1) / 2)
            medal = (_FINAL.right - _PRIZES + 28, y)
            painter.disc(medal, 46, MEDALS[rank + 1])
            painter.text(str(rank + 1), medal, 32, ON_MEDAL)
            room = FRect(medal[0] + 36, y - 28, _PRIZES - 80, 56)
            painter.block(lettering.fit(prize, 40, room.w, 1, SMALL_NAME), room, align="left")

    def draw_buttons(self, form: Form) -> None:
        heat = self._next
        play = _("Play heat {heat}").format(heat=heat) if heat else _("Play the final")
        first = FRect(_BUTTONS.topleft, (480, _BUTTONS.h))
        form.button(first, play, self.to(To.NEXT), "play", Style.GO, key=MAIN, size=52)
        itself = FRect(first.right + 16, first.y, 360, first.h)
        form.button(itself, _("Let it play itself"), self.to(To.NEXT_BY_ITSELF), "robot", size=36)
        others: list[tuple[str, Action, str]] = [
            (_("Guests"), self.to(To.PEOPLE), "people"),
            (_("Menu"), self.to(To.PAUSE), "menu"),
        ]
        if self._heats.can_be_shuffled and not self.context.is_locked:
            others.insert(0, (_("Shuffle"), self._shuffle, "shuffle"))
        room = FRect(itself.right + 16, first.y, _BUTTONS.right - itself.right - 16, first.h)
        for (label, action, icon), box in zip(others, columns(room, len(others), 16), strict=True):
            form.button(box, label, action, icon, size=36)
