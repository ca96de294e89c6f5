"""When a point that moves in a straight line crosses a circle."""

import math

from pygame import Vector2


def meeting(way: Vector2, velocity: Vector2, reach: float) -> float:
    """When a point that is `way` from a circle's middle comes into the circle."""
    closing = -way.dot(velocity)
    if closing <= 1e-6:
        return math.inf
    gap = way.length_squared() - reach * reach
    square = closing * closing - velocity.length_squared() * gap
    return math.inf if square < 0 else max(0, gap / (closing + math.sqrt(square)))


def leaving(way: Vector2, velocity: Vector2, reach: float) -> float:
    """When it goes out."""
    outward, pace = way.dot(velocity), velocity.length_squared()
    gap = max(0, reach * reach - way.length_squared())
    return (math.sqrt(outward * outward + pace * gap) - outward) / pace
