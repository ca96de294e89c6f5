"""Drawn faces, for tests and benchmarks."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

from lcr_game.party.people.photos import Photo
from lcr_game.photos.oval import Oval
from lcr_game.photos.pictures import Picture

SAMPLES = Path(__file__).with_name("samples")
RED, GREEN, BLUE = (220, 30, 30), (30, 200, 30), (30, 30, 220)


def faces(*colours):
    """A row of them, each in a cell of 300 by 400."""
    image = Image.new("RGB", (300 * len(colours), 400), "white")
    pen = ImageDraw.Draw(image)
    for place, colour in enumerate(colours):
        x = 300 * place + 150
        pen.ellipse((x - 110, 45, x + 110, 300), colour)
        for eye in (x - 45, x + 45):
            pen.ellipse((eye - 12, 128, eye + 12, 152), "black")
        pen.arc((x - 50, 200, x + 50, 260), 20, 160, "black", 6)
    return image


def photo(number=0):
    picture = Picture(faces((230 - 9 * number, 170 - 7 * number, 130 - 5 * number)))
    return Photo(picture.face(Oval.first_guess(picture.size)))


def colour_of(jpeg):
    """Which of the three colours its nose is, if any."""
    image = Image.open(BytesIO(jpeg))
    nose = image.getpixel((image.width // 2, image.height // 2))
    near = (
        c for c in (RED, GREEN, BLUE) if all(abs(a - b) < 30 for a, b in zip(c, nose, strict=True))
    )
    return next(near, None)
