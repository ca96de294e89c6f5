"""After each game: its moments, any record, the stars and the thrones, and then the way on."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from pygame import FRect

from lcr_game.base.language import _
from lcr_game.party import scene_order
from lcr_game.party.scene_order import Due
from lcr_game.party.scores import moments, news
from lcr_game.planning import timetable
from lcr_game.ui.render.easing import slow_down, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.text_styles import TITLE
from lcr_game.ui.screens.between import snapshots
from lcr_game.ui.screens.between.throne_room import ThroneRoom
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.family import occasion
from lcr_game.ui.screens.routes import Route, To
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.table.drawing.win import scene as win
from lcr_game.ui.table.show import celebration
from lcr_game.ui.table.show.script import Cast, seating_for
from lcr_game.ui.table.world import places
from lcr_game.ui.theatre import life
from lcr_game.ui.theatre.beats import (
    Beat,
    after,
    caption,
    music,
    skip_mark,
    sound,
    together,
    wait,
)
from lcr_game.ui.theatre.shot import Shot
from lcr_game.ui.theatre.tweens import Instant, Track, Tween
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words import prizes

_BEFORE_EARLY_BUTTONS, _CLEAR_OF_THE_BUTTONS = 0.4, 2  # The second is a number of cards.
_STAYS_FOR = 2.0
_SCORES, _NEXT, _FINISH = (
    FRect(216, 926, 440, 92),
    FRect(680, 914, 560, 112),
    FRect(1264, 926, 440, 92),
)
_BEFORE_THE_FINAL = (
    FRect(96, 926, 290, 92),
    FRect(406, 926, 390, 92),
    FRect(816, 914, 548, 112),
    FRect(1384, 926, 440, 92),
)


class BetweenGames(Scene):
    routes_when_locked = (To.NEXT_GAME,)
    can_undo = True
    headline_style = TITLE
    leads_to: Route = To.AFTER_CELEBRATION
    stays_for = _STAYS_FOR

    def __init__(self, context: Context, *, is_news: bool) -> None:
        super().__init__(context)
        evening, played = self.shown.evening, self.shown.played
        self._moments: list[moments.Highlight] = []
        self._records: list[news.FallenRecord] = []
        self.is_news = is_news = is_news and played.result is not None
        position = self.shown.position
        self._is_brief = bool(position and celebration.is_brief(position))
        if is_news:
            self._records = news.fallen_records(evening, context.party.past)
        if self._is_brief:
            del self._records[_CLEAR_OF_THE_BUTTONS:]
        elif is_news:
            self._moments = context.retelling().to_show(len(evening.won_games) - 1)
        self._ends_before_the_stars = is_news and scene_order.is_the_only_game(self.shown)
        if self._ends_before_the_stars and (self._moments or self._records):
            self.leads_to, self.stays_for = Due.STANDINGS, 0
        elif self._ends_before_the_stars:
            self.is_news = self._ends_before_the_stars = False
        self._progress, self._has_time = self.shown.progress, self._would_a_game_fit()
        self.begin()
        self._guard_the_finish()
        if self._is_brief and not self._ends_before_the_stars:
            self.stays_for += self.playhead.timeline.seconds - self.playhead.now

    @property
    def is_skippable(self) -> bool:
        """After a brief game nobody has to wait: the stars land behind the buttons."""
        is_early = self._is_brief and self.playhead.now >= _BEFORE_EARLY_BUTTONS
        return super().is_skippable and not is_early

    @property
    def _is_time_to_finish(self) -> bool:
        return self._progress.games_left == 0 or not self._has_time

    def _would_a_game_fit(self) -> bool:
        return timetable.has_time_for(1, self.context.host, self.context.clock)

    def update(self, seconds: float) -> bool:
        """Time runs on while the room talks, and may bring the final or the end."""
        has_changed = super().update(seconds)
        now = (self.shown.progress, self._would_a_game_fit())
        if now != (self._progress, self._has_time):
            self._progress, self._has_time = now
            self.uncovered()
            self.ignore_second_click()
            has_changed = True
        self._guard_the_finish()
        return has_changed

    def _guard_the_finish(self) -> None:
        """Drumming through the show must not end the evening."""
        self.is_a_question = self._is_time_to_finish and not self.is_skippable

    def script(self) -> Iterator[Beat]:
        guests, result = self.shown.guests, self.shown.played.result
        winner = result and guests[result.winner]
        self.title = _("{name} wins!").format(name=winner.name) if winner else _("Tonight")
        self._room, self._is_in_throne_room = ThroneRoom(self.shown), Track(False)
        self.parts += self._room.parts.values()
        self._aside = Tween()
        self._win = self._win_so_far() if self._moments or self._records else None
        self._snapshots: list[tuple[Tween, Callable[[Painter], None]]] = []

        yield music(Piece.FANFARE)
        if self._win:
            yield together(caption(self.title), self._aside.to(1, 0.6, smooth))
        for index, moment in enumerate(self._moments):
            box = snapshots.box_of(index, len(self._moments))
            cast, has_arrows = [guests[who] for who in moment.who], self.settings.has_arrows
            draw = partial(snapshots.draw_moment, moment, cast, has_arrows, box, index)
            yield together(sound("card", 1300), self._slide_in(draw), wait(2))
            yield skip_mark()
        yield skip_mark()
        if self._records:
            yield from [slid.to(0) for slid, _draw in self._snapshots]
            yield together(caption(_("A new family record!")), sound("ta-da"))
            for index, fallen in enumerate(self._records):
                box = snapshots.box_of(index, len(self._records))
                draw = partial(snapshots.draw_record, fallen, guests[fallen.best.holder], box)
                yield after(0.12 * index, self._slide_in(draw))
            yield wait(2.2)
        if self._ends_before_the_stars:
            return
        yield skip_mark()
        yield self._is_in_throne_room.to(True)
        yield from self._room.script()

    def _win_so_far(self) -> win.Win:
        shown, state = self.shown, self.shown.position
        assert state
        seating = seating_for(state, Cast.of(shown.guests, shown.settings))
        return win.Win(
            celebration.celebration_of(state, seating, shown.guests, shown.played.places),
            prizes.winnings(shown.played),
            occasion.defending_tonight(self.context.party, date.today()),
        )

    def _slide_in(self, draw: Callable[[Painter], None]) -> Beat:
        self._snapshots.append((slid := Tween(), draw))
        return slid.to(1, 0.35, slow_down)

    @property
    def headline(self) -> str:
        """What is said of the picks may not name them all, so it waits for the end."""
        return self.caption if self.playhead.is_over else super().headline

    def uncovered(self) -> None:
        """Guests may have come or gone, or the language changed."""
        self.begin(self.now.seconds)

    def back(self) -> None:
        self.go(To.PAUSE)

    def _seconds_at(self, now: Instant) -> float:
        """A skip goes to infinity, where the win has no picture."""
        return min(now.seconds, self.playhead.timeline.seconds)

    def draw_set(self, painter: Painter, now: Instant) -> None:
        if self._is_in_throne_room.at(now):
            self._room.draw_set(painter, now)
            return
        assert self._win
        seconds = self._seconds_at(now)
        Shot(painter, self._win.celebration.camera).draw_room(0, life.tick(now.motion(seconds)))

    def draw_action(self, painter: Painter, now: Instant) -> None:
        if self._is_in_throne_room.at(now):
            super().draw_action(painter, now)
            self._room.draw_scores(painter, now)
            return
        self._draw_winner(painter, now)
        beyond = painter.stage.bounds.right - snapshots.LEFT
        for slid, draw in self._snapshots:
            if way := slid.at(now):
                with painter.moved(beyond * (1 - way), 0):
                    draw(painter)

    def draw_headline(self, painter: Painter, words: str) -> None:
        """In the throne room it makes way for the plan."""
        with painter.moved(0, -8 * self._is_in_throne_room.at(self.now)):
            super().draw_headline(painter, words)

    def _draw_winner(self, painter: Painter, now: Instant) -> None:
        """It goes on from the table's last picture."""
        assert self._win
        assert self.shown.position
        age = celebration.seconds_for(self.shown.position) + self._seconds_at(now)
        effects, aside = self.context.quality.effects, self._aside.at(now)
        win.draw_party(painter, self._win, now.clock._replace(seconds=age), effects, aside)

    def draw_buttons(self, form: Form) -> None:
        if self._ends_before_the_stars:
            return
        progress, play, finish = self._progress, self.to(To.NEXT_GAME), _("Finish the evening")
        game = _("Another game") if progress.games_left == 0 else _("Next game")
        game = _("Grand final") if progress.is_final else game
        if self.context.is_locked:
            style = Style.PLAIN if self._is_time_to_finish else Style.GO
            form.button(_NEXT, game, play, "play", style, key=MAIN, size=60)
            return
        scores, green, other = _SCORES, _NEXT, _FINISH
        if self._is_time_to_finish and self.shown.evening.won_games:
            form.button(green, finish, self.to(To.CEREMONY), "crown", Style.GO, key=MAIN, size=48)
            form.button(other, game, play, "play")
        else:
            if progress.is_final:
                scores, add, green, other = _BEFORE_THE_FINAL
                form.button(add, _("Add a game"), self._add_a_game, "plus")
            form.button(green, game, play, "play", Style.GO, key=MAIN, size=60)
            form.button(other, finish, self.to(To.FINISH), "moon")
        form.button(scores, _("Scores"), self.to(To.SCORES), "trophy")
        form.button(places.MENU_BUTTON, "", self.to(To.PAUSE), "menu", key="menu")

    def _add_a_game(self) -> None:
        self.context.host.programme.plan_for(self._progress.number + 1)
        self.controls.focus = MAIN
