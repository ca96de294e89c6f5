"""Finishing the evening: with a grand final, at once, or not yet."""

from pygame import FRect

from lcr_game.base.language import _, counted, entry
from lcr_game.planning import lengths
from lcr_game.planning.estimate import about_minutes
from lcr_game.ui.render.art.poses import Mood, Pose
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import MIDDLE_X, box_at
from lcr_game.ui.screens.closing import finalists
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.theatre.actor import Actor
from lcr_game.ui.theatre.shot import draw_bare_room
from lcr_game.ui.theatre.tweens import AT_THE_END
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style


class GrandFinalOffer(Sheet):
    is_overlay = False
    heading = entry("Finish with a grand final?")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        fixture = context.host.programme.grand_final()
        assert fixture
        self._rules = fixture.rules
        self._thrones = finalists.thrones(self.shown, fixture.players, lit=True)
        context.hush()

    def draw(self, painter: Painter, form: Form) -> None:
        draw_bare_room(painter, 1)
        self.lay_out()
        for throne in self._thrones:
            throne.draw(painter, AT_THE_END)
            Actor(throne.row.guest, throne.spot, Pose(Mood.PLEASED), sitting=1).draw(painter)
        stake = _("One last game. Whoever wins it is the champion!")
        below = box_at((MIDDLE_X, 200), 1600, 56)
        painter.headline(stake, below, 44, painter.colours.text)
        # "Keep playing" is at the right, where a stray second click on "Finish" would land.
        now = FRect(self.footer.x, self.footer.y, 460, self.footer.h)
        form.button(now, self._crowning(), self.to(To.CEREMONY), "crown")
        play, label = box_at((MIDDLE_X, now.centery), 680, 116), _("Play the grand final")
        face = form.button(play, "", self.to(To.GRAND_FINAL), style=Style.GO, key=MAIN)
        self.controls.add(MAIN, play, self.to(To.GRAND_FINAL), label)
        ink, line = painter.colours.on_go, FRect(face.x + 16, face.y + 8, face.w - 32, 56)
        painter.words(label, line, 48, ink)
        painter.words(self._length(), FRect(line.x, line.y + 52, line.w, 44), 32, ink)
        form.button(now.move(self.footer.w - now.w, 0), _("Keep playing"), self.back, "back")

    def _crowning(self) -> str:
        leader, *equals = (row.guest for row in self.shown.standings if row.is_champion)
        if equals:
            return _("Crown the leaders now")
        return _("Crown {name} now").format(name=leader.name)

    def _length(self) -> str:
        seats = len(self._thrones)
        turns = lengths.turns([seats], self._rules)
        by_hand = sum(not throne.row.guest.plays_itself for throne in self._thrones) / seats
        seconds = self.context.clock.room.game_seconds(self.settings, turns, by_hand)
        return counted("About {count} minute", "About {count} minutes", about_minutes(seconds))
