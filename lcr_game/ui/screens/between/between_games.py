"""After each game: its moments, any record, the stars and the thrones, and then the way on."""

from pygame import FRect, Vector2

from lcr_game.base.language import _
from lcr_game.party.scores import moments, news
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render.easing import progress, slow_down, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.between import snapshots
from lcr_game.ui.screens.between.line_up import line_up
from lcr_game.ui.screens.between.running_order import STEPPING_ASIDE, running_order
from lcr_game.ui.screens.between.throne_room import ThroneRoom
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.table.drawing import prompts, spectacle
from lcr_game.ui.table.show.ceremony import CROWNING
from lcr_game.ui.table.show.script import Cast, seating_for
from lcr_game.ui.table.world import places
from lcr_game.ui.theatre import confetti
from lcr_game.ui.theatre.shot import Shot
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words import prizes

_UNATTENDED_SECONDS = 2.0
_SLIDING = 0.35
_ASIDE = Vector2(446, 770)
_SCORES, _NEXT, _FINISH = (
    FRect(216, 926, 440, 92),
    FRect(680, 914, 560, 112),
    FRect(1264, 926, 440, 92),
)


class BetweenGames(Scene):
    routes_when_locked = (To.NEXT_GAME,)
    follows_speed = True

    def __init__(self, context: Context, *, is_news: bool) -> None:
        super().__init__(context)
        evening, played = self.shown.evening, self.shown.played
        self._moments: list[moments.Moment] = []
        self._records: list[news.FallenRecord] = []
        is_news = is_news and played.result is not None
        if is_news:
            self._moments = moments.to_show(played.replayed(), len(evening.won_games) - 1)
            self._records = news.fallen_records(evening, context.party.past)
        self._has_ended = False
        self._stage()
        timeline = self._order.timeline
        self.playhead.start(timeline, 0 if is_news else timeline.seconds)
        if not is_news:
            timeline.music.clear()
            timeline.speeches.clear()

    def _stage(self) -> None:
        shown, result = self.shown, self.shown.played.result
        self._winner = result and shown.guests[result.winner]
        self.title = (
            _("{name} wins!").format(name=self._winner.name) if self._winner else _("Tonight")
        )
        cast = line_up(shown)
        self._order = running_order(
            self.title, len(self._moments), bool(self._records), cast, shown.guests
        )
        self._room = ThroneRoom(
            cast,
            self._order,
            shown.guests,
            shown.evening.currency,
            self.settings.reduced_motion,
        )

    def uncovered(self) -> None:
        """Guests may have come or gone, or the language changed."""
        was, is_over = self.playhead.timeline, self.playhead.is_over
        self._stage()
        timeline = self._order.timeline
        timeline.music = was.music
        if is_over:
            timeline.speeches.clear()
        self.playhead.start(timeline, timeline.seconds if is_over else self.playhead.now)

    def update(self, seconds: float) -> bool:
        has_changed = super().update(seconds)
        if self.playhead.is_over and not self._has_ended:
            self._has_ended = True
            self.go_after(_UNATTENDED_SECONDS, To.AFTER_CELEBRATION)
        return has_changed

    def handle(self, intent: Intent) -> None:
        if intent.act == Act.UNDO:
            self.go(To.UNDO)
        else:
            super().handle(intent)

    def back(self) -> None:
        self.go(To.PAUSE)

    def draw(self, painter: Painter, form: Form) -> None:
        now, order = self.playhead.now, self._order
        if now < order.throne_room:
            self._draw_winner(painter, now)
            self._draw_snapshots(painter, now)
        else:
            self._room.draw_set(painter)
            self._room.draw(painter, now)
        line = order.timeline.line(now)
        # What is said of the picks may not name them all, as the line does.
        words = line.words if line and not self.playhead.is_over else self.caption
        prompts.draw_heading(painter, self.captioned(words), places.TOP_LINE, 72)
        if not self.is_skippable:
            self._draw_buttons(form)

    def _draw_winner(self, painter: Painter, now: float) -> None:
        """It goes on from the table's last picture."""
        assert self._winner
        is_calm = self.settings.reduced_motion
        age = confetti.SECONDS if is_calm else CROWNING + now
        way = 1 if is_calm else smooth(progress(now, 0, STEPPING_ASIDE))
        foot = spectacle.HERO_FOOT.lerp(_ASIDE, way * bool(self._moments or self._records))
        self._draw_table(painter)
        spectacle.draw_rays(painter, foot - (0, 250), 1)
        spectacle.draw_hero(painter, self._winner, foot, 1, age)
        confetti.draw_confetti(painter, age, self.context.quality.effects)
        spectacle.draw_prize(painter, prizes.of_place(self.shown.played, 0), foot + (0, 36), 1)

    def _draw_table(self, painter: Painter) -> None:
        assert self.shown.position
        Shot(painter, seating_for(self.shown.position, Cast(self.shown.guests)).camera).draw_room(1)
        spectacle.dim(painter, 0.6)

    def _draw_snapshots(self, painter: Painter, now: float) -> None:
        guests, order = self.shown.guests, self._order

        def box(index: int, count: int, start: float) -> FRect:
            way = 1 if self.settings.reduced_motion else slow_down(progress(now, start, _SLIDING))
            beyond = painter.stage.bounds.right - snapshots.LEFT
            return snapshots.box_of(index, count).move(round(beyond * (1 - way)), 0)

        if now >= order.records:
            for index, fallen in enumerate(self._records):
                at = box(index, len(self._records), order.records + 0.12 * index)
                snapshots.draw_record(painter, fallen, guests[fallen.best.holder], at)
            return
        for index, (moment, start) in enumerate(zip(self._moments, order.moments, strict=True)):
            if now >= start:
                cast, at = (
                    [guests[who] for who in moment.who],
                    box(index, len(order.moments), start),
                )
                snapshots.draw_moment(painter, moment, cast, self.settings.has_arrows, at, index)

    def _draw_buttons(self, form: Form) -> None:
        form.button(
            _NEXT, _("Next game"), self.to(To.NEXT_GAME), "play", Style.GO, key=MAIN, size=60
        )
        if not self.context.is_locked:
            form.button(_FINISH, _("Finish the evening"), self.to(To.FINISH), "moon")
            form.button(_SCORES, _("Scores"), self.to(To.SCORES), "trophy")
            form.button(places.MENU_BUTTON, "", self.to(To.PAUSE), "menu", key="menu")
