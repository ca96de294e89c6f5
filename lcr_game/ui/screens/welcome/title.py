"""The first screen."""

from datetime import date

from lcr_game.base.chore import Steps
from lcr_game.base.language import _
from lcr_game.party.keeping import BACKUP_ENDING
from lcr_game.ui.platform.intents import Input, Intent
from lcr_game.ui.render.art import shapes
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at, columns
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.host_screen import HostScreen
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.welcome import household, welcoming_party
from lcr_game.ui.theatre.performance import RoomClock
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import PILL_HEIGHT, Form, Style

_FIRST_FRAME_SECONDS = 0.05
_LOGO = (MIDDLE_X, 290)
_PLAY = box_at((MIDDLE_X, 670), 560, 160)
_OTHERS = box_at((MIDDLE_X, 860), 1140, 104)


class Title(HostScreen):
    is_before_play = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._household = household.Welcomers((), ())
        self._as_of: object = None
        self._has_a_room = False

    @property
    def takes_pokes(self) -> bool:
        return True

    def update(self, seconds: float) -> bool:
        before, self.age = self.age, self.age + seconds
        if self.age < _FIRST_FRAME_SECONDS:  # The first frame must come up quickly.
            return True
        has_changed = self._follow_household()
        if not self._has_a_room:
            self._draw_party(painter := self.context.new_painter(), self.context.clock_at(0))
            self._has_a_room = self.context.display.back_end.art.order(painter.sprites)
            if not self._has_a_room:
                self.age = _FIRST_FRAME_SECONDS  # Nobody arrives until the room is drawn.
            return True
        then, now = self._acted(before), self._acted(self.age)
        stirs = welcoming_party.room_tick(then.seconds) != welcoming_party.room_tick(now.seconds)
        arrives = welcoming_party.is_arriving(self._household, then.seconds)
        return has_changed or arrives or stirs or then.frame != now.frame

    def _acted(self, age: float) -> RoomClock:
        """How far the welcoming party has got by then."""
        clock = self.context.clock_at(min(age, welcoming_party.STILL_FROM))
        return clock if clock.moves else clock._replace(seconds=welcoming_party.ARRIVAL_SECONDS)

    def _follow_household(self) -> bool:
        party, before = self.context.party, self._as_of
        party.follow_the_clock()
        as_of = (
            party.revision,
            party.past.revision,
            party.whose_table.history.key,
            self.context.theme.name,
        )
        if as_of != self._as_of:
            self._as_of, self._household = as_of, household.of(party, date.today())
        return as_of != before

    def back(self) -> None:
        """There is nothing before it."""

    def handle(self, intent: Intent) -> None:
        if intent.act == Input.DROP_FILE and intent.text.endswith(BACKUP_ENDING):
            self.go(routes.OpenBackup(intent))
        elif intent.act in (Input.DROP_FILE, Input.DROP_TEXT):
            self.go(routes.OpenList(intent))
        else:
            super().handle(intent)

    def paint_what_may_come(self, painter: Painter) -> Steps[None]:
        while self._as_of is None:
            yield
        for tenth in range(round(10 * welcoming_party.ARRIVAL_SECONDS) + 1):
            self._draw_party(painter, self._acted(tenth / 10))
            yield

    def _draw_party(self, painter: Painter, now: RoomClock) -> None:
        welcoming_party.draw(painter, self._household, now, self.settings.has_arrows)
        painter.put(shapes.shadow(painter.pixels(1300), painter.pixels(620)), _LOGO)

    def draw_room(self, painter: Painter) -> None:
        if self._has_a_room:
            self._draw_party(painter, self._acted(self.age))
        else:
            painter.soft_backdrop()

    def draw(self, painter: Painter, form: Form) -> None:
        painter.picture("art/logo", _LOGO, 1000)
        if self.context.party.to_continue:
            go_on = _PLAY.inflate(0, -24).move(0, -50)
            form.button(
                go_on, _("Continue"), self.to(To.TABLE), "play", Style.GO, key=MAIN, size=68
            )
            # Another party must not have to finish this one's evening before it can play.
            afresh = box_at((MIDDLE_X, go_on.bottom + 58), 420, PILL_HEIGHT)
            form.pill(afresh, _("New game"), self.to(To.SET_UP), "people")
        else:
            form.button(_PLAY, _("Play"), self.to(To.SET_UP), "play", Style.GO, key=MAIN, size=84)
        others = [
            (_("How to play"), To.HOW_TO_PLAY, "help"),
            (_("Album"), To.ALBUM, "picture"),
            (_("Quit"), To.CLOSE_WINDOW, "power"),
        ]
        for (label, route, icon), box in zip(others, columns(_OTHERS, 3, 24), strict=True):
            form.button(box, label, self.to(route), icon, size=42)
