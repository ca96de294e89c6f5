"""The bracket: who plays where, who is through, and whose table is up."""

import math
from collections.abc import Sequence

from pygame import FRect

from lcr_game.base.language import _, counted
from lcr_game.party.games.stakes import MAX_PLACES
from lcr_game.party.programme import next_of_the_heats
from lcr_game.planning.estimate import about_minutes
from lcr_game.ui.platform.intents import Intent
from lcr_game.ui.render import lettering
from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import SAFE, columns
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.host_screen import BODY, FOOTER, HEADING
from lcr_game.ui.screens.play.heat_list import (
    Entrant,
    draw_card,
    draw_entrants,
    lines_for,
    width_for,
)
from lcr_game.ui.screens.results.podium import MEDALS, ON_MEDAL
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.table.drawing import corners
from lcr_game.ui.table.world.seats import SMALL_NAME
from lcr_game.ui.theatre.timeline import Speech, Timeline
from lcr_game.ui.widgets.controls import MAIN, Action
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.ui.widgets.pages import PAGER_WIDTH, Pages
from lcr_game.words import notice, prizes
from lcr_game.words.announcer import facts

_HEADLINE = HEADING.inflate(-2 * (PAGER_WIDTH - 90), 0)
_LINES_ON_A_PAGE, _LEAST_FINAL, _GAP = 4, 140, 12
_MOST_SIDE_BY_SIDE = 4  # Heats of so few go two to a line.
_MOST_JOINTED = 24
_TROPHY, _PRIZES = 200, 440  # widths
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
        largest = max(len(self._heats.table(n)) for n in self._heats.numbers)
        count, self._lines = len(self._heats.numbers), lines_for(largest)
        self._across = 2 if largest <= _MOST_SIDE_BY_SIDE and count != 3 else 1
        self._width = min(BODY.w, self._across * width_for(largest))
        down = math.ceil(count / self._across)
        pages = math.ceil(down / max(1, _LINES_ON_A_PAGE // self._lines))
        self._down = math.ceil(down / pages)
        self._pages.page = max(0, heat - 1) // (self._across * self._down)
        self._to_call = fixture.players[:_MOST_CALLED]
        self.playhead.start(_roll_call(heat, self._to_call))
        if self.shown.is_hurrying:
            self.go_after(_HURRIED_SECONDS, To.NEXT)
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
        self.draw_set(painter, self.now)
        # The final has one line, beside all those of the heats.
        line = (BODY.h - _GAP * self._down) / (self._down * self._lines + 1)
        final = BODY.move_to(height=max(line, _LEAST_FINAL), bottom=BODY.bottom)
        tables = FRect(BODY.centerx - self._width / 2, BODY.y, self._width, final.y - _GAP - BODY.y)
        for heat, card in self._pages.place(
            self._heats.numbers, tables, self._across, self._down, _GAP
        ):
            self._draw_heat(painter, heat, card)
        self._draw_final(painter, final)
        if self.complaint:
            painter.headline(self.complaint, _HEADLINE, 40, painter.colours.warning)
        else:
            painter.headline(self.caption or self.title, _HEADLINE, 72)
        if (minutes := self.context.clock.minutes_left) is not None:
            corners.draw_clock(painter, minutes)
        self._pages.paint(form, SAFE.right, HEADING.centery)
        self.draw_buttons(form)

    def _entrant(self, who: str, through: str | None = None) -> Entrant:
        mood = Mood.CHEERING if who in (through, self._called) else Mood.PLEASED
        is_out = through not in (None, who)
        return Entrant(self.guests[who], self._short[who], mood, who == through, is_out)

    def _draw_heat(self, painter: Painter, heat: int, card: FRect) -> None:
        heats, is_up = self._heats, heat == self._next
        title = _("Heat {heat}").format(heat=heat)
        room = draw_card(painter, card, title, self._when(heat), is_up=is_up)
        table = [self._entrant(who, heats.through_from(heat)) for who in heats.table(heat)]
        is_one_of_a_few = is_up and len(table) <= _MOST_JOINTED
        are_still = len(self._short) > _MOST_JOINTED and not is_one_of_a_few
        draw_entrants(painter, room, table, are_still=are_still)

    def _when(self, heat: int) -> str:
        if heat == self._next:
            return _("Now")
        if heat not in self._waits:
            return ""
        return counted("In about {count} min", "In about {count} min", self._waits[heat])

    def _draw_final(self, painter: Painter, card: FRect) -> None:
        heats, at_stake = self._heats, prizes.at_stake(self._heats)
        beside = _PRIZES if at_stake else _TROPHY
        card = card.inflate(min(0, width_for(len(heats.numbers)) + beside - card.w), 0)
        room = draw_card(painter, card, _("The final"), self._when(0), is_up=not self._next)
        finalists = [
            self._entrant(through)
            if (through := heats.through_from(heat))
            else Entrant(None, _("Heat {heat}").format(heat=heat))
            for heat in heats.numbers
        ]
        room.w -= beside
        draw_entrants(painter, room, finalists, are_still=len(finalists) > _MOST_JOINTED)
        if not at_stake:
            painter.picture(
                "art/trophy", (room.right + _TROPHY / 2, room.centery), min(_TROPHY, room.h) - 12
            )
        pitch = min(60, room.h / MAX_PLACES)
        for rank, prize in enumerate(at_stake):
            medal = (room.right + 40, room.centery + pitch * (rank - (len(at_stake) - 1) / 2))
            painter.disc(medal, pitch - 2, MEDALS[rank + 1], ON_MEDAL, 2)
            painter.text(str(rank + 1), medal, 32, ON_MEDAL)
            line = FRect(medal[0] + 36, medal[1] - pitch / 2, _PRIZES - 80, pitch)
            name = lettering.fit(prize, min(40, int(pitch) - 6), line.w, 1, SMALL_NAME)
            painter.block(name, line, painter.colours.ink, "left")

    def draw_buttons(self, form: Form) -> None:
        heat = self._next
        play = _("Play heat {heat}").format(heat=heat) if heat else _("Play the final")
        first = FRect(FOOTER.topleft, (480, FOOTER.h))
        form.button(first, play, self.to(To.NEXT), "play", Style.GO, key=MAIN, size=48)
        itself = FRect(first.right + 16, first.y, 360, first.h)
        form.button(itself, _("Hurry up"), self.to(To.HURRY_UP), "hurry", size=36)
        others: list[tuple[str, Action, str]] = [
            (_("Guests"), self.to(To.PEOPLE), "people"),
            (_("Menu"), self.to(To.PAUSE), "menu"),
        ]
        if self._heats.can_be_shuffled and not self.context.is_locked:
            others.insert(0, (_("Shuffle"), self._shuffle, "shuffle"))
        room = FRect(itself.right + 16, first.y, FOOTER.right - itself.right - 16, first.h)
        for (label, action, icon), box in zip(others, columns(room, len(others), 16), strict=True):
            form.button(box, label, action, icon, size=36)
