"""The part of a picture that is to be a face, in the picture's pixels."""

from dataclasses import dataclass

SHAPE = 22 / 26  # its width, for a height of 1
_SMALLEST = 0.03  # of the tallest that fits


@dataclass(frozen=True)
class Oval:
    """It never leaves the picture."""

    within: tuple[int, int]
    x: float
    y: float
    height: float

    @staticmethod
    def first_guess(within: tuple[int, int], share: float = 0.62) -> "Oval":
        """Where a portrait usually has its face: a little above the middle."""
        whole = Oval(within, within[0] / 2, within[1] * 0.43, min(within[0] / SHAPE, within[1]))
        return whole.scaled(share)

    @property
    def box(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        across, down = self.height * SHAPE / 2, self.height / 2
        right, bottom = min(self.x + across, self.within[0]), min(self.y + down, self.within[1])
        return max(0, self.x - across), max(0, self.y - down), right, bottom

    def holds(self, x: float, y: float) -> bool:
        return ((x - self.x) / SHAPE) ** 2 + (y - self.y) ** 2 <= (self.height / 2) ** 2

    def moved_to(self, x: float, y: float) -> "Oval":
        across, down = self.height * SHAPE / 2, self.height / 2
        x = min(max(x, across), self.within[0] - across)
        y = min(max(y, down), self.within[1] - down)
        return Oval(self.within, x, y, self.height)

    def scaled(self, factor: float) -> "Oval":
        tallest = min(self.within[0] / SHAPE, self.within[1])
        height = min(max(self.height * factor, tallest * _SMALLEST), tallest)
        return Oval(self.within, self.x, self.y, height).moved_to(self.x, self.y)
