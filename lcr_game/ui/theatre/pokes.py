"""A figure that is clicked giggles or waves."""

from pygame import FRect

from lcr_game.ui.render.sprites import Pair, Role, Sprite
from lcr_game.ui.theatre.performance import POKE_SECONDS, Poke


class Pokes:
    def __init__(self) -> None:
        self.under_way: tuple[Poke, ...] = ()
        self._count = 0

    def update(self, seconds: float) -> bool:
        """True if any figure has moved."""
        before = self.under_way
        older = (poke._replace(age=poke.age + seconds) for poke in before)
        self.under_way = tuple(poke for poke in older if poke.age < POKE_SECONDS)
        return bool(before)

    def poke(self, sprites: list[Sprite], pixel: Pair) -> bool:
        """True if there is a figure there that is not answering already."""
        guest_id = next(filter(None, (_whose(sprite, pixel) for sprite in reversed(sprites))), "")
        if not guest_id or any(poke.guest_id == guest_id for poke in self.under_way):
            return False
        self._count += 1
        self.under_way += (Poke(guest_id, giggles=self._count % 2 == 1),)
        return True


def _whose(sprite: Sprite, pixel: Pair) -> str:
    if sprite.role not in (Role.FIGURE, Role.GESTURE) or not sprite.cell:
        return ""
    width, height = sprite.cell[2] * sprite.scale[0], sprite.cell[3] * sprite.scale[1]
    left, top = sprite.x - sprite.anchor[0] * width, sprite.y - sprite.anchor[1] * height
    assert isinstance(sprite.about, tuple)
    return str(sprite.about[0]) if FRect(left, top, width, height).collidepoint(pixel) else ""
