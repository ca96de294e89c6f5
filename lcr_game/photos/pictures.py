"""Opens a photo as a phone made it, and cuts a face out of it."""

import logging
import math
import re
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from PIL import (
    ExifTags,
    Image,
    ImageCms,
    JpegImagePlugin,
    PngImagePlugin,
    UnidentifiedImageError,
    WebPImagePlugin,
)

from lcr_game.base.language import _
from lcr_game.base.mistake import Mistake
from lcr_game.photos import coded_colours, files
from lcr_game.photos.oval import SHAPE, Oval

MAX_MEGAPIXELS = 200
THUMBNAIL_SIDE = 640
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
)
_HEIC_START = re.compile(rb"....ftyp(hei[cxms]|hev[cxms]|mif1|msf1)", re.DOTALL)
_JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")  # any that ends the pixels
_JPEG_READ_AHEAD = bytes(8)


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
        return _jpeg(face)

    def thumbnail(self) -> bytes:
        """As a JPEG."""
        return _jpeg(self._small.reduce(math.ceil(max(self._small.size) / THUMBNAIL_SIDE)))


def _jpeg(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", quality=90)
    return file.getvalue()


def reads_heic() -> bool:
    """pi-heif has no wheels for the newest Pythons."""
    return find_spec("pi_heif") is not None


def read(source: files.File, longest: int = _LONGEST_SIDE) -> Picture:
    """Slow, so it belongs on a thread. A refusal is a Mistake."""
    with files.opened(source) as file:
        formats = _formats_for(file, source)
        with _refusing(source):
            image = Image.open(file, formats=formats)
            profile = _profile_of(image)
            return _developed(_loaded(image, file, longest), profile, longest)


def copied() -> Picture | list[Path]:
    """The picture on the clipboard or, on Windows, any files. SDL's clipboard has only text."""
    from PIL import ImageGrab

    with _refusing(Path(_("The copied picture"))):
        try:
            image = ImageGrab.grabclipboard()
        except NotImplementedError:
            refusal = _("No text was copied. To paste pictures, install xclip or wl-clipboard.")
            raise Mistake(refusal) from None
        except (ChildProcessError, UnidentifiedImageError):  # Whatever was copied is no picture.
            return []
        if not isinstance(image, Image.Image):
            return [Path(name) for name in image or ()]
        return _developed(image, _profile_of(image), _LONGEST_SIDE)


def _developed(image: Image.Image, profile: bytes | None, longest: int) -> Picture:
    return Picture(_on_paper(_in_srgb(_upright(_shrunk(image, longest)), profile)))


@contextmanager
def _refusing(source: files.File) -> Iterator[None]:
    Image.MAX_IMAGE_PIXELS = MAX_MEGAPIXELS * 1_000_000  # Pillow's own is below a phone's largest.
    warnings.simplefilter("error", Image.DecompressionBombWarning)
    try:
        yield
    except Mistake:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        refusal = _("“{file}” is too big: photos stop at {limit} megapixels.")
        raise Mistake(refusal.format(file=files.label(source), limit=MAX_MEGAPIXELS)) from None
    except UnidentifiedImageError:
        raise files.not_a_photo(source) from None
    except MemoryError:
        refusal = _("“{file}” is too big for this computer's memory.")
        raise Mistake(refusal.format(file=files.label(source))) from None
    except Exception:  # on damage, the decoders raise errors of a dozen kinds
        logging.getLogger(__name__).info("Could not decode a photo.", exc_info=True)
        raise files.damaged(source) from None


def _formats_for(file: BinaryIO, source: files.File) -> list[str]:
    if not _HEIC_START.match(file.read(12)):
        return [name for name in _FORMATS if name]
    if not reads_heic():
        refusal = _("“{file}” is a HEIC photo, which this copy of the game can't open. Use a JPEG.")
        raise Mistake(refusal.format(file=files.label(source)))
    import pi_heif

    pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return ["HEIF"]


def _loaded(image: Image.Image, file: BinaryIO, longest: int) -> Image.Image:
    """Samsung's panoramas have no end marker, and other data may follow their last pixel."""
    header_length = file.tell()  # opening a JPEG reads as far as its pixels
    try:
        return _drafted(image, longest)
    except OSError:
        if not isinstance(image, JpegImagePlugin.JpegImageFile):
            raise
    file.seek(0)
    data = file.read()
    marker = _JPEG_MARKER.search(data, header_length)
    # Given an end marker, the decoder would fill a photo that really is cut short with grey.
    pixels = data[: marker.start() if marker else None] + _JPEG_READ_AHEAD
    return _drafted(JpegImagePlugin.JpegImageFile(BytesIO(pixels)), longest)


def _drafted(image: Image.Image, longest: int) -> Image.Image:
    halvings = max(0, math.ceil(math.log2(max(image.size) / longest)))
    # A JPEG can be decoded straight to a fraction of its size.
    image.draft("RGB", (max(1, image.width >> halvings), max(1, image.height >> halvings)))
    image.load()
    return image


def _shrunk(image: Image.Image, longest: int) -> Image.Image:
    if image.mode == "I;16":  # converting would clip its greys to white
        image = image.point(lambda grey: grey / 257)
    opaque = image.mode if image.mode in ("L", "CMYK") else "RGB"  # as its profile expects
    mode = "RGBA" if image.has_transparency_data else opaque
    image = image if image.mode == mode else image.convert(mode)
    shrink = math.ceil(max(image.size) / longest)
    return image.reduce(shrink) if shrink > 1 else image


def _upright(image: Image.Image) -> Image.Image:
    # ImageOps.exif_transpose also rewrites the metadata, and fails on some cameras' odd tags.
    with suppress(KeyError, SyntaxError, ValueError, struct.error):
        image = image.transpose(_TURNS[image.getexif()[ExifTags.Base.Orientation]])
    return image


def _profile_of(image: Image.Image) -> bytes | None:
    profile: bytes | None = image.info.get("icc_profile")
    if not profile and (codes := image.info.get("nclx_profile")):
        primaries, transfer = codes["color_primaries"], codes["transfer_characteristics"]
        return coded_colours.icc_profile(primaries, transfer)
    return profile


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):  # a damaged profile is no reason to refuse a photo
            srgb = ImageCms.createProfile("sRGB")
            transform = ImageCms.buildTransform(BytesIO(profile), srgb, image.mode, mode)
            return transform.apply(image)
    return image if image.mode == mode else image.convert(mode)


def _on_paper(image: Image.Image) -> Image.Image:
    if image.mode == "RGB":
        return image
    paper = Image.new("RGB", image.size, _PAPER)
    paper.paste(image, mask=image)
    return paper
