"""A camera's HEIF names its colours by the codes of ITU-T H.273. This makes a profile of them."""

import math
import struct
from collections.abc import Callable

# Red, green and blue as XYZ, under the D50 light that every ICC profile assumes.
_D50 = (0.9642, 1.0, 0.8249)
_BT_709 = ((0.4361, 0.2225, 0.0139), (0.3851, 0.7169, 0.0971), (0.1430, 0.0606, 0.7139))
_BT_2020 = ((0.6734, 0.2790, -0.0019), (0.1657, 0.6753, 0.0300), (0.1251, 0.0457, 0.7968))
_P3 = ((0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841))
_WIDE_PRIMARIES = {9: _BT_2020, 12: _P3}
_KNEE = 0.6  # of white; a brighter light is eased in, so that highlights keep some shape
_HEADER_LENGTH = 128


def _srgb(signal: float) -> float:
    return signal / 12.92 if signal <= 0.04045 else math.pow((signal + 0.055) / 1.055, 2.4)


def _pq(signal: float) -> float:
    root = math.pow(signal, 1 / 78.84375)
    share = max(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root)
    nits = 10_000 * math.pow(share, 1 / 0.1593017578125)
    return _eased(nits / 203)  # where HDR puts white paper


def _hlg(signal: float) -> float:
    bright = (math.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
    scene = signal**2 / 3 if signal <= 0.5 else bright
    return _eased(math.pow(scene / 0.265, 1.2))  # white paper's signal is 0.75


def _eased(light: float) -> float:
    room = 1 - _KNEE
    return light if light <= _KNEE else _KNEE + room * math.tanh((light - _KNEE) / room)


_HDR_CURVES: dict[int, Callable[[float], float]] = {16: _pq, 18: _hlg}


def icc_profile(primaries: int, transfer: int) -> bytes | None:
    """None for an ordinary picture, which needs none."""
    if primaries not in _WIDE_PRIMARIES and transfer not in _HDR_CURVES:
        return None
    light = _HDR_CURVES.get(transfer, _srgb)
    levels = [round(0xFFFF * light(level / 255)) for level in range(256)]
    tags = {b"wtpt": b"XYZ \0\0\0\0" + _fixed(_D50)}
    colours = _WIDE_PRIMARIES.get(primaries, _BT_709)
    for channel, colour in zip((b"r", b"g", b"b"), colours, strict=True):
        tags[channel + b"XYZ"] = b"XYZ \0\0\0\0" + _fixed(colour)
        tags[channel + b"TRC"] = struct.pack(">4s4xI256H", b"curv", len(levels), *levels)
    index, end = struct.pack(">I", len(tags)), _HEADER_LENGTH + 4 + 12 * len(tags)
    for name, data in tags.items():
        index += struct.pack(">4sII", name, end, len(data))
        end += len(data)
    header = struct.pack(">I4xB3x12s12x4s28x", end, 2, b"mntrRGB XYZ ", b"acsp") + _fixed(_D50)
    return header.ljust(_HEADER_LENGTH, b"\0") + index + b"".join(tags.values())


def _fixed(xyz: tuple[float, float, float]) -> bytes:
    return struct.pack(">3i", *(round(part * 0x10000) for part in xyz))
