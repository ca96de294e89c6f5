"""Opens a photo as a phone made it, and cuts a face out of it."""

import logging
import math
import stat
import struct
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

import pi_heif
from PIL import (
    ExifTags,
    Image,
    JpegImagePlugin,
    PngImagePlugin,
    UnidentifiedImageError,
    WebPImagePlugin,
)

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.photos import files
from lcr_game.photos.oval import SHAPE, Oval

MAX_MEGAPIXELS = 200
MAX_MEGABYTES = 100
FACE_SIZE = (round(416 * SHAPE), 416)

_LONGEST_SIDE = 4096  # enough for one face among forty
_SMALL_SIDE = 1400  # enough for the screen
_PAPER = "#f3ead8"  # behind a picture that has been cut out
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_FORMATS = (
    JpegImagePlugin.JpegImageFile.format,
    PngImagePlugin.PngImageFile.format,
    WebPImagePlugin.WebPImageFile.format,
    "HEIF",
)


class Picture:
    """Upright, in plain RGB, and with no metadata."""

    def __init__(self, image: Image.Image) -> None:
        image.info = {}
        self._image = image
        self._shrink = math.ceil(max(image.size) / _SMALL_SIDE)
        self._small = image.reduce(self._shrink)
        self.size = image.size

    @staticmethod
    def of_pixels(rgb: bytes, size: tuple[int, int]) -> "Picture":
        return Picture(Image.frombytes("RGB", size, rgb))

    def pixels(self, size: tuple[int, int]) -> bytes:
        """All of it at that size, as RGB."""
        return self._small.resize(size, Image.Resampling.BILINEAR).tobytes()

    def turned(self) -> "Picture":
        return Picture(self._image.transpose(Image.Transpose.ROTATE_270))

    def face(self, oval: Oval) -> bytes:
        """As a JPEG."""
        is_large = oval.height >= FACE_SIZE[1] * self._shrink
        source, shrink = (self._small, self._shrink) if is_large else (self._image, 1)
        left, top, right, bottom = (edge / shrink for edge in oval.box)
        face = source.resize(FACE_SIZE, Image.Resampling.BICUBIC, (left, top, right, bottom))
        file = BytesIO()
        face.save(file, "JPEG", quality=90)
        return file.getvalue()


def read(path: Path) -> Picture:
    """Slow, so it belongs on a thread. A refusal is a Mistake."""
    try:
        details = path.stat()
        if not stat.S_ISREG(details.st_mode):
            raise _not_a_photo(path)
        if details.st_size > MAX_MEGABYTES * 1_000_000:
            refusal = _("“{file}” is too big: photos stop at {limit} MB.")
            raise Mistake(refusal.format(file=files.label(path), limit=MAX_MEGABYTES))
        with path.open("rb") as file:
            return _decoded(file, path)
    except OSError as error:
        raise files.unreadable(path, error) from None


def _decoded(file: BinaryIO, path: Path) -> Picture:
    pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    Image.MAX_IMAGE_PIXELS = None  # Pillow's own limit is below a phone's largest
    try:
        image = Image.open(file, formats=[name for name in _FORMATS if name])
        if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
            refusal = _("“{file}” is too big: photos stop at {limit} megapixels.")
            raise Mistake(refusal.format(file=files.label(path), limit=MAX_MEGAPIXELS))
        return Picture(_upright(_shrunk(image)))
    except Mistake:
        raise
    except UnidentifiedImageError:
        raise _not_a_photo(path) from None
    except MemoryError:
        refusal = _("“{file}” is too big for this computer's memory.")
        raise Mistake(refusal.format(file=files.label(path))) from None
    except Exception:  # on damage, the decoders raise errors of a dozen kinds
        logging.getLogger(__name__).info("Could not decode a photo.", exc_info=True)
        refusal = _("“{file}” is damaged. Try another copy of it.")
        raise Mistake(refusal.format(file=files.label(path))) from None


def _not_a_photo(path: Path) -> Mistake:
    refusal = _("“{file}” is damaged, or is not a JPEG, PNG, WebP or HEIC photo.")
    return Mistake(refusal.format(file=files.label(path)))


def _shrunk(image: Image.Image) -> Image.Image:
    halvings = max(0, math.ceil(math.log2(max(image.size) / _LONGEST_SIDE)))
    # A JPEG can be decoded straight to a fraction of its size.
    image.draft("RGB", (max(1, image.width >> halvings), max(1, image.height >> halvings)))
    image.load()
    if image.mode == "I;16":  # converting would clip its greys to white
        image = image.point(lambda grey: grey / 257)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    image = image if image.mode == mode else image.convert(mode)
    shrink = math.ceil(max(image.size) / _LONGEST_SIDE)
    return image.reduce(shrink) if shrink > 1 else image


def _upright(image: Image.Image) -> Image.Image:
    # ImageOps.exif_transpose also rewrites the metadata, and fails on some cameras' odd tags.
    with suppress(KeyError, SyntaxError, ValueError, struct.error):
        image = image.transpose(_TURNS[image.getexif()[ExifTags.Base.Orientation]])
    if image.mode == "RGB":
        return image
    paper = Image.new("RGB", image.size, _PAPER)
    paper.paste(image, mask=image)
    return paper
