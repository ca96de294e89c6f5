"""The celebration, the story of the game, and the way to the next one."""

from pygame import FRect, Vector2

from lcr_game.base.language import _, counted
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render.easing import progress, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns, rows
from lcr_game.ui.render.still import Kept, Still
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.results.standings import draw_standing
from lcr_game.ui.screens.results.story import draw_story, story_of
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.table.drawing import spectacle
from lcr_game.ui.table.show.ceremony import CROWNING
from lcr_game.ui.table.show.script import Cast, seating_for
from lcr_game.ui.table.world import places
from lcr_game.ui.theatre import confetti
from lcr_game.ui.theatre.shot import Shot
from lcr_game.ui.theatre.timeline import Music, Speech, Timeline
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words import prizes
from lcr_game.words.announcer import facts

UNSKIPPABLE_SECONDS = 3.0
_UNATTENDED_SECONDS = 3.2
_ARRIVING = 0.4
_STANDINGS_AT = 1.5
_HERO_FOOT = Vector2(476, 770)
_CARD = FRect(884, 150, 940, 732)
_BUTTONS = FRect(96, 906, 1728, 120)


class BetweenGames(Scene):
    routes_when_locked = (To.NEXT,)

    def __init__(self, context: Context, *, is_news: bool) -> None:
        super().__init__(context)
        shown = self.shown
        assert shown.position
        self._winner = shown.guests[shown.position.winner or ""]
        self.title = _("{name} wins!").format(name=self._winner.name)
        self._prize = prizes.of_place(shown.played, 0)
        self._story = story_of(shown.played.replayed(), self.context.chances)
        self._standings = shown.standings
        self._still = Still()
        self._card = Kept()
        self._camera = seating_for(shown.position, Cast(shown.guests)).camera
        self.playhead.start(
            Timeline(
                seconds=confetti.SECONDS - CROWNING,
                music=[Music(0, Piece.FANFARE)],
                speeches=[Speech(_STANDINGS_AT, facts.of_standings(shown.evening))],
            )
        )
        self.go_after(_UNATTENDED_SECONDS, To.AFTER_CELEBRATION)

    def handle(self, intent: Intent) -> None:
        if intent.act == Act.UNDO:
            self.go(To.UNDO)
        else:
            super().handle(intent)

    def back(self) -> None:
        self.go(To.PAUSE)

    def draw(self, painter: Painter, form: Form) -> None:
        is_calm = self.settings.reduced_motion
        age = confetti.SECONDS if is_calm else CROWNING + self.age
        way = 1 if is_calm else smooth(progress(self.age, 0, _ARRIVING))
        foot = spectacle.HERO_FOOT.lerp(_HERO_FOOT, way)
        painter.cover(self._still.of(painter, self._draw_room))
        spectacle.draw_hero(painter, self._winner, foot, 1, age)
        confetti.draw_confetti(painter, age, self.context.thrift.effects)
        spectacle.draw_prize(painter, self._prize, foot + (0, 36), 1)
        painter.headline(self.caption or self.title, places.TOP_LINE, 72)
        if way == 1:
            self._card.repeat(painter, self._draw_card)
        else:
            painter.panel(_CARD.move(1100 * (1 - way), 0))
        if self.age >= UNSKIPPABLE_SECONDS:
            self._draw_buttons(form)

    def _draw_room(self, painter: Painter) -> None:
        Shot(painter, self._camera).draw_room(1)
        spectacle.dim(painter, 0.6)
        spectacle.draw_rays(painter, _HERO_FOOT - (0, 250), 1)

    def _draw_card(self, painter: Painter) -> None:
        painter.panel(_CARD)
        inner = _CARD.inflate(-64, -44)
        draw_story(
            painter, self._story, FRect(inner.topleft, (inner.w, 400)), self.shown.evening.guests
        )
        painter.text(_("Tonight"), (inner.x, inner.y + 428), 36, painter.colours.soft_text, "left")
        self._draw_leaders(painter, FRect(inner.x, inner.y + 458, inner.w, inner.h - 458))

    def _draw_leaders(self, painter: Painter, room: FRect) -> None:
        """Where there isn't a row for everyone, nobody is singled out for having no win."""
        boxes, everyone = rows(room, 3, 10), self._standings
        shown = [row for row in everyone if row.wins or len(everyone) <= len(boxes)]
        for standing, box in zip(shown, boxes, strict=False):
            draw_standing(painter, standing, box, self.shown.evening.currency)
        if len(shown) < min(len(boxes), len(everyone)):
            rest = boxes[len(shown)].union(boxes[-1])
            hopefuls = counted(
                "{count} more is hoping for the next one",
                "{count} more are hoping for the next one",
                len(everyone) - len(shown),
            )
            painter.words(hopefuls, rest, 36, painter.colours.soft_text)

    def _draw_buttons(self, form: Form) -> None:
        again = FRect(_BUTTONS.topleft, (520, _BUTTONS.h))
        form.button(again, _("Play again"), self.to(To.NEXT), "replay", Style.GO, key=MAIN, size=60)
        if self.context.is_locked:
            return
        rest = FRect(again.right + 20, again.y, _BUTTONS.right - again.right - 20, again.h)
        order, scores, players, menu = columns(rest, 4, 16)
        form.button(order, _("Places"), self.to(To.PLACES), "list", size=40)
        form.button(scores, _("Scores"), self.to(To.SCORES), "trophy", size=40)
        form.button(players, _("Players"), self.to(To.SET_UP), "people", size=40)
        form.button(menu, _("Menu"), self.to(To.PAUSE), "menu", size=40)
