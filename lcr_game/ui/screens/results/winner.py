"""The celebration, the story of the game, and the way to the next one."""

from typing import TYPE_CHECKING

from pygame import FRect

from lcr_game.party import ledger
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render import lettering
from lcr_game.ui.render.art.portraits import Mood
from lcr_game.ui.render.easing import hump, overshoot, progress
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns, rows
from lcr_game.ui.render.still import Still
from lcr_game.ui.screens.results.standings import draw_standing
from lcr_game.ui.screens.results.story import draw_story, story_of
from lcr_game.ui.screens.screen import Scene
from lcr_game.ui.table import confetti, pace
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words import phrases

if TYPE_CHECKING:
    from lcr_game.ui.app import App

UNSKIPPABLE_SECONDS = 3.0
_UNATTENDED_SECONDS = 7.0
_HERO = FRect(96, 54, 760, 820)
_PORTRAIT = (_HERO.centerx, 380.0)
_CARD = FRect(884, 54, 940, 820)
_BUTTONS = FRect(96, 906, 1728, 120)


class Winner(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        state = self.host.game.state
        self._winner = self.host.guests[state.winner or ""]
        self.title = f"{self._winner.name} wins!"
        stakes = self.host.stakes
        worth = f": {stakes.format(stakes.worth(state.total_chips))}" if stakes else ""
        self._prize = phrases.count(state.total_chips, "chip") + worth
        self._story = story_of(self.host.game, self.flow.chances)
        self._standings = ledger.standings(self.host.evening)
        self._still = Still()
        self._confetti = confetti.Confetti()
        self.controls.focus = "Play again"
        app.play("fanfare", 0.9)

    def update(self, seconds: float) -> bool:
        before, self.age = self.age, self.age + seconds
        if before < max(0.35, _UNATTENDED_SECONDS / pace.rate(self.app.settings)) <= self.age:
            self.flow.game_celebrated()
        return before < confetti.SECONDS

    def handle(self, intent: Intent) -> None:
        if intent.act == Act.UNDO:
            self.flow.undo()
        else:
            super().handle(intent)

    def back(self) -> None:
        self.flow.pause()

    def draw(self, painter: Painter, form: Form) -> None:
        is_calm = self.app.settings.reduced_motion
        painter.cover(self._still.of(painter, self._draw_cards))
        self._draw_hero(painter, confetti.SECONDS if is_calm else self.age)
        if self.age >= UNSKIPPABLE_SECONDS:
            self._draw_buttons(form)
        if not is_calm:
            self._confetti.draw(painter, self.age, self.app.thrift.effects)

    def _draw_cards(self, painter: Painter) -> None:
        colours = painter.colours
        painter.backdrop()
        painter.glow(_PORTRAIT, 660, colours.accent + "88")
        plaque = FRect(_HERO.x, 600, _HERO.w, _HERO.bottom - 600)
        painter.panel(plaque)
        name = FRect(plaque.x + 24, plaque.y + 16, plaque.w - 48, 170)
        painter.block(lettering.fit(self.title, 112, name.w, name.h, 40), name, colours.accent)
        painter.words(self._prize, FRect(name.x, name.bottom, name.w, 64), 52)
        painter.panel(_CARD)
        inner = _CARD.inflate(-64, -56)
        draw_story(painter, self._story, FRect(inner.topleft, (inner.w, 440)))
        painter.text("Tonight", (inner.x, inner.y + 484), 36, colours.soft_text, "left")
        self._draw_leaders(painter, FRect(inner.x, inner.y + 518, inner.w, inner.h - 518))

    def _draw_leaders(self, painter: Painter, room: FRect) -> None:
        """Where there isn't a row for everyone, nobody is singled out for having no win."""
        boxes, everyone = rows(room, 3, 10), self._standings
        shown = [row for row in everyone if row.wins or len(everyone) <= len(boxes)]
        for standing, box in zip(shown, boxes, strict=False):
            draw_standing(painter, standing, box, self.host.evening.currency)
        if len(shown) < len(boxes):
            rest = boxes[len(shown)].union(boxes[-1])
            hopefuls = f"{len(everyone) - len(shown)} more are hoping for the next one"
            painter.words(hopefuls, rest, 36, painter.colours.soft_text)

    def _draw_hero(self, painter: Painter, now: float) -> None:
        x, y = _PORTRAIT
        y -= 18 * hump((now - 0.5) / 0.6 % 1) if 0.5 < now < 3.5 else 0
        arriving = overshoot(progress(now, 0, 0.45))
        painter.avatar(self._winner, (x, y + 70 * (1 - arriving)), 400, Mood.CHEERING)
        landing = progress(now, 0.3, 0.4)
        painter.picture("art/crown", (x, y - 214 - 90 * (1 - landing) ** 2), 210, landing)

    def _draw_buttons(self, form: Form) -> None:
        again = FRect(_BUTTONS.topleft, (_HERO.w, _BUTTONS.h))
        form.button(again, "Play again", self.flow.rematch, "replay", Style.GO, size=60)
        scores, players, menu = columns(FRect(_CARD.x, _BUTTONS.y, _CARD.w, _BUTTONS.h), 3, 20)
        form.button(scores, "Scores", self.flow.open_scores, "trophy", size=40)
        form.button(players, "Players", self.flow.show_set_up, "people", size=40)
        form.button(menu, "Menu", self.flow.pause, "menu", size=40)
