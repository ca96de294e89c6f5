"""Curves of time. Each takes a progress from 0 to 1."""

import math


def progress(now: float, start: float, duration: float) -> float:
    if now >= start + duration:
        return 1.0
    return max(0.0, (now - start) / duration) if duration else 0.0


def mix(start: float, end: float, amount: float) -> float:
    return start + (end - start) * amount


def steady(t: float) -> float:
    return t


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def slow_down(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    """Goes a little past 1 and springs back."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def hump(t: float) -> float:
    """Up to 1 and back to exactly 0."""
    return math.sin(math.pi * t) if 0 < t < 1 else 0.0


def on_twos(seconds: float, turn: int, frames: int = 2) -> float:
    """The time in steps of so many `frames`. Each turn takes its step in a different one."""
    rate, offset = 60 / frames, turn % frames / frames
    return max(0, (int(rate * seconds + offset) - offset) / rate)
