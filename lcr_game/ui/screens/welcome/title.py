"""The first screen."""

from lcr_game.base.language import _
from lcr_game.party.guests import Guest
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render.art.portraits import Mood
from lcr_game.ui.render.easing import overshoot, progress
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at, columns
from lcr_game.ui.screens import routes
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style

# The faces that pop up beside the buttons: distance from the middle, height and size.
_CROWD = [(400, 670, 170), (562, 690, 132), (690, 706, 104)]
_ARRIVAL_SECONDS = 1.1


class Title(Screen):
    def update(self, seconds: float) -> bool:
        self.age += seconds
        return self.age - seconds < _ARRIVAL_SECONDS

    def handle(self, intent: Intent) -> None:
        if intent.act in (Act.DROP_FILE, Act.DROP_TEXT):  # a guest list
            self.go(To.SET_UP)
            self.go(routes.HandOn(intent))
        else:
            super().handle(intent)

    def draw(self, painter: Painter, form: Form) -> None:
        painter.backdrop()
        painter.picture("art/logo", (MIDDLE_X, 290), 1000)
        self._draw_crowd(painter)
        first = box_at((MIDDLE_X, 620), 560, 140)
        second = box_at((MIDDLE_X, 764), 560, 96)
        if self.host.under_way:
            form.button(
                first, _("Continue"), self.to(To.TABLE), "play", Style.GO, key=MAIN, size=68
            )
            form.button(second, _("New game"), self.to(To.SET_UP), "people", size=44)
        else:
            form.button(
                first.move(0, 40),
                _("Play"),
                self.to(To.SET_UP),
                "play",
                Style.GO,
                key=MAIN,
                size=72,
            )
        extras = [
            (_("How to play"), self.to(To.HOW_TO_PLAY), "help"),
            (_("Settings"), self.to(To.SETTINGS), "gear"),
            (_("Quit"), self.to(To.CLOSE_WINDOW), "power"),
        ]
        if self.host.evening.won_games:
            extras.insert(1, (_("Scores"), self.to(To.SCORES), "trophy"))
        elif self.host.last_evening and self.host.last_evening.won_games:
            extras.insert(1, (_("Last evening"), self.to(To.FINALE), "trophy"))
        row = box_at((MIDDLE_X, 900), 350 * len(extras), 92)
        for (label, action, icon), box in zip(extras, columns(row, len(extras), 24), strict=True):
            form.button(box, label, action, icon, size=38)

    def _draw_crowd(self, painter: Painter) -> None:
        places = [(MIDDLE_X + side * x, y, size) for x, y, size in _CROWD for side in (-1, 1)]
        for index, (picture, (x, y, size)) in enumerate(
            zip(self.host.guests.pictures, places, strict=False)
        ):
            arrival = progress(self.age, 0.1 + 0.1 * index, 0.4)
            if self.settings.reduced_motion:
                arrival = 1
            if arrival:
                mood = Mood.CHEERING if index % 3 == 0 else Mood.IDLE
                painter.avatar(Guest("", "", picture), (x, y), size, mood, zoom=overshoot(arrival))
