"""The celebration, the story of the game, and the way to the next one."""

from pygame import FRect

from lcr_game.base.language import _, counted
from lcr_game.party import ledger
from lcr_game.ui.platform.intents import Act, Intent
from lcr_game.ui.render import lettering
from lcr_game.ui.render.art.portraits import Mood
from lcr_game.ui.render.easing import hump, overshoot, progress
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.render.stage import columns, rows
from lcr_game.ui.render.still import Still
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.results.standings import draw_standing
from lcr_game.ui.screens.results.story import draw_story, story_of
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.screen import Screen
from lcr_game.ui.table import confetti, pace
from lcr_game.ui.widgets.controls import MAIN
from lcr_game.ui.widgets.form import Form, Style
from lcr_game.words import phrases

UNSKIPPABLE_SECONDS = 3.0
_UNATTENDED_SECONDS = 7.0
_HERO = FRect(96, 54, 760, 820)
_PORTRAIT = (_HERO.centerx, 380.0)
_CARD = FRect(884, 54, 940, 820)
_BUTTONS = FRect(96, 906, 1728, 120)


class Winner(Screen):
    fades_in = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        state = self.host.game.state
        self._winner = self.host.guests[state.winner or ""]
        self.title = _("{name} wins!").format(name=self._winner.name)
        self._prize = phrases.prize(state.total_chips, self.host.stakes)
        self._story = story_of(self.host.game, self.context.chances)
        self._standings = ledger.standings(self.host.evening)
        self._still = Still()
        self._confetti = confetti.Confetti()
        context.play("fanfare", 0.9)

    def update(self, seconds: float) -> bool:
        before, self.age = self.age, self.age + seconds
        if before < max(0.35, _UNATTENDED_SECONDS / pace.rate(self.settings)) <= self.age:
            self.go(To.AFTER_CELEBRATION)
        return before < confetti.SECONDS

    def handle(self, intent: Intent) -> None:
        if intent.act == Act.UNDO:
            self.go(To.UNDO)
        else:
            super().handle(intent)

    def back(self) -> None:
        self.go(To.PAUSE)

    def draw(self, painter: Painter, form: Form) -> None:
        is_calm = self.settings.reduced_motion
        painter.cover(self._still.of(painter, self._draw_cards))
        self._draw_hero(painter, confetti.SECONDS if is_calm else self.age)
        if self.age >= UNSKIPPABLE_SECONDS:
            self._draw_buttons(form)
        if not is_calm:
            self._confetti.draw(painter, self.age, self.context.thrift.effects)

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
        painter.text(_("Tonight"), (inner.x, inner.y + 484), 36, colours.soft_text, "left")
        self._draw_leaders(painter, FRect(inner.x, inner.y + 518, inner.w, inner.h - 518))

    def _draw_leaders(self, painter: Painter, room: FRect) -> None:
        """Where there isn't a row for everyone, nobody is singled out for having no win."""
        boxes, everyone = rows(room, 3, 10), self._standings
        shown = [row for row in everyone if row.wins or len(everyone) <= len(boxes)]
        for standing, box in zip(shown, boxes, strict=False):
            draw_standing(painter, standing, box, self.host.evening.currency)
        if len(shown) < len(boxes):
            rest = boxes[len(shown)].union(boxes[-1])
            hopefuls = counted(
                "{count} more is hoping for the next one",
                "{count} more are hoping for the next one",
                len(everyone) - len(shown),
            )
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
        form.button(
            again, _("Play again"), self.to(To.REMATCH), "replay", Style.GO, key=MAIN, size=60
        )
        scores, players, menu = columns(FRect(_CARD.x, _BUTTONS.y, _CARD.w, _BUTTONS.h), 3, 20)
        form.button(scores, _("Scores"), self.to(To.SCORES), "trophy", size=40)
        form.button(players, _("Players"), self.to(To.SET_UP), "people", size=40)
        form.button(menu, _("Menu"), self.to(To.PAUSE), "menu", size=40)
