"""As the evening opens, the room is shown what it plays for. Nobody has to click."""

from collections.abc import Iterator

from pygame import FRect

from lcr_game.ui.render.art.poses import Mood
from lcr_game.ui.render.easing import overshoot
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.between import plan_cards
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.routes import To
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.sound.music import Piece
from lcr_game.ui.theatre.beats import Beat, meanwhile, music, say, sound, together, wait
from lcr_game.ui.theatre.company import company
from lcr_game.ui.theatre.tweens import Instant, Tween
from lcr_game.words import plan
from lcr_game.words.announcer import facts

_SENTENCE, _CARDS = FRect(96, 172, 1728, 124), FRect(96, 322, 1728, 372)
_FRONT, _TALLEST = 1010, 260
_DEALING, _ONE_CARD, _READING = 1.8, 0.6, 3.6


class ThePlan(Scene):
    leads_to = To.OPENING

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title, self._sentence = plan.opening(self.shown)
        self.begin()

    def script(self) -> Iterator[Beat]:
        shown, cards = self.shown, plan_cards.of_the_plan(self.shown)
        boxes = plan_cards.boxes_for(cards, _CARDS)
        self._cards = [(card, box, Tween()) for card, box in zip(cards, boxes, strict=True)]
        guests = [shown.guests[who] for who in shown.seats]
        self.parts, springs_up = company(guests, _FRONT, _TALLEST, Mood.PLEASED)

        yield together(music(Piece.TABLE), meanwhile(springs_up), wait(0.3))
        yield say(facts.of_plan(shown), within=_READING + _ONE_CARD)
        *games, (_crown, _box, crowned) = self._cards
        for _card, box, dealt in games:
            yield together(sound("card", box.centerx), meanwhile(dealt.to(1, 0.35, overshoot)))
            yield wait(min(_ONE_CARD, _DEALING / len(games)))
        yield together(sound("ta-da"), *(part.looks(Mood.CHEERING) for part in self.parts))
        yield together(crowned.to(1, 0.35, overshoot), wait(_READING))

    def draw_set(self, painter: Painter, now: Instant) -> None:
        super().draw_set(painter, now)
        painter.headline(self._sentence, _SENTENCE, 52, painter.colours.text)
        for card, box, dealt in self._cards:
            with painter.scaled((dealt.at(now),) * 2, box.center):
                painter.reuse(plan_cards.draw_card, card, tuple(box))
        _crown, box, crowned = self._cards[-1]
        arrow, zoom = (box.x - 38, box.centery), crowned.at(now)
        painter.icon("forward", arrow, 64, painter.colours.accent, zoom=zoom)
