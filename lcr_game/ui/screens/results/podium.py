"""A scene in which a podium fills from third to first, and then makes way."""

from collections.abc import Callable
from dataclasses import replace

from pygame import FRect

from lcr_game.ui.render.easing import mix, progress, smooth
from lcr_game.ui.render.painter import Painter
from lcr_game.ui.screens.context import Context
from lcr_game.ui.screens.results import honours
from lcr_game.ui.screens.results.reveal import Reveal
from lcr_game.ui.screens.scene import Scene
from lcr_game.ui.screens.screen import Sheet
from lcr_game.ui.theatre import confetti
from lcr_game.ui.theatre.camera import ACROSS_THE_TABLE
from lcr_game.ui.theatre.shot import Shot
from lcr_game.words.announcer.facts import Facts


class Podium(Scene, Sheet):
    """With no `facts_of` each rank, it is old news, and stands there complete."""

    is_overlay = False

    def __init__(
        self,
        context: Context,
        honoured: list[honours.Honoured],
        facts_of: Callable[[int], Facts] | None,
    ) -> None:
        super().__init__(context)
        self.honoured, self._reveal = honoured, Reveal()
        if facts_of:
            self._reveal = Reveal(max(1, len(honoured)), not self.settings.reduced_motion)
            self.playhead.start(self._reveal.timeline(facts_of))

    @property
    def reveal(self) -> Reveal:
        return (
            self._reveal if self.playhead.is_over else replace(self._reveal, now=self.playhead.now)
        )

    def draw_podium(self, painter: Painter, room: FRect, width: float, *, makes_way: bool) -> FRect:
        """In the middle of `room`, and then at its left. Returns where it stands."""
        reveal = self.reveal
        Shot(painter, ACROSS_THE_TABLE).draw_room()
        if reveal.is_lively and reveal.since_named(0) > 0:
            confetti.draw_confetti(painter, reveal.since_named(0), self.context.quality.effects)
        aside = smooth(progress(reveal.since_aside, 0, 0.5)) if reveal.moves else 1
        box = FRect(mix(room.centerx - width / 2, room.x, aside * makes_way), room.y, width, room.h)
        honours.draw_podium(painter, self.honoured, box, reveal)
        return box
