"""Guests' names as the host has recorded them."""

import wave
from dataclasses import dataclass
from io import BytesIO

RATE = 24_000
SAMPLE_BYTES = 2
MAX_SECONDS = 3


@dataclass(frozen=True)
class Recording:
    samples: bytes  # one channel, signed 16-bit, little-endian

    def __post_init__(self) -> None:
        if len(self.samples) % SAMPLE_BYTES or not 0 < self.seconds <= MAX_SECONDS:
            raise ValueError("A recording's length is out of range.")

    @property
    def seconds(self) -> float:
        return len(self.samples) / SAMPLE_BYTES / RATE

    def as_wav(self) -> bytes:
        file = BytesIO()
        with wave.open(file, "wb") as wav:
            wav.setparams((1, SAMPLE_BYTES, RATE, 0, "NONE", ""))
            wav.writeframes(self.samples)
        return file.getvalue()
