"""Photos as phones make them."""

import struct
import zlib
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageOps

from lcr_game.base import assets
from lcr_game.base.mistake import Mistake
from lcr_game.photos import pictures
from lcr_game.photos.oval import Oval
from tests.photos.faces import BLUE, GREEN, RED, colour_of, faces

ENDINGS = ["jpg", "png", "webp", "heic"]


def face_in(path):
    picture = pictures.read(path)
    return picture.face(Oval.first_guess(picture.size))


@pytest.mark.parametrize("ending", ENDINGS)
def test_every_format_is_turned_upright_whatever_it_is_called(tmp_path, ending):
    (path := tmp_path / "Zoë.JPG").write_bytes(assets.read(f"samples/sideways.{ending}"))
    picture = pictures.read(path)
    assert picture.size == (32, 64)
    assert [level > 128 for level in picture.pixels((1, 2))] == [1, 0, 0, 0, 0, 1]


@pytest.mark.parametrize("orientation", range(10))
def test_every_orientation_agrees_with_pillow(tmp_path, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    faces(RED, BLUE).save(path := tmp_path / "a.png", exif=exif)
    with Image.open(path) as image:
        upright = ImageOps.exif_transpose(image)
    assert pictures.read(path).pixels(upright.size) == upright.tobytes()


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("CMYK", {"format": "JPEG"}),
        ("RGB", {"format": "JPEG", "progressive": True}),
        ("RGB", {"format": "JPEG", "exif": b"Exif\0\0not what it should be"}),
        ("RGB", {"format": "PNG", "exif": b"Exif\0\0not what it should be"}),
        ("RGB", {"format": "MPO", "save_all": True, "append_images": [faces(BLUE)]}),
        ("RGB", {"format": "WEBP", "save_all": True, "append_images": [faces(BLUE)]}),
        ("P", {"format": "PNG"}),
        ("RGBA", {"format": "PNG"}),
    ],
)
def test_less_usual_files_keep_their_colour(tmp_path, mode, options):
    image = faces(RED).quantize() if mode == "P" else faces(RED).convert(mode)
    image.save(tmp_path / "a", **options)
    assert colour_of(face_in(tmp_path / "a")) == RED


@pytest.mark.parametrize(
    ("image", "level"),
    [(Image.new("I;16", (9, 9), 0x8080), 128), (Image.new("LA", (1, 1), (0, 0)), 243)],
)
def test_deep_grey_is_not_white_and_clear_is_not_black(tmp_path, image, level):
    image.save(tmp_path / "a.png")
    assert Image.open(BytesIO(face_in(tmp_path / "a.png"))).getpixel((9, 9))[0] == pytest.approx(
        level, abs=3
    )


def test_a_big_photo_is_shrunk_and_any_part_can_be_cut_out(tmp_path):
    faces(RED, GREEN, BLUE).resize((9001, 2001)).save(tmp_path / "a.jpg")
    picture = pictures.read(tmp_path / "a.jpg")
    oval = Oval.first_guess(picture.size)
    assert 2000 < picture.size[0] <= 4096
    assert colour_of(picture.face(oval.scaled(0.1))) == GREEN
    assert colour_of(picture.face(oval.scaled(99).moved_to(1e6, 1e6))) == BLUE


def test_the_crop_is_small_and_has_no_metadata(tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "secret"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitudeRef] = "N"
    faces(RED).save(
        tmp_path / "a.jpg", exif=exif, comment="secret", xmp=b"secret", icc_profile=b"secret"
    )
    jpeg = face_in(tmp_path / "a.jpg")
    kept = Image.open(BytesIO(jpeg))
    assert (kept.size, [marker for marker, _ in kept.applist]) == (pictures.FACE_SIZE, ["APP0"])
    assert b"secret" not in jpeg


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("share", [0, 0.1, 0.6, 0.8])
def test_a_file_that_was_cut_short_is_refused(tmp_path, ending, share):
    whole = assets.read(f"samples/sideways.{ending}")
    (path := tmp_path / f"Ann.{ending}").write_bytes(whole[: int(len(whole) * share)])
    with pytest.raises(Mistake, match=f"“Ann.{ending}” is damaged"):
        pictures.read(path)


def test_too_many_pixels_are_refused_from_the_header_alone(tmp_path):
    png = bytearray(assets.read("samples/sideways.png"))
    png[16:24] = struct.pack(">II", 20_000, 10_001)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    (tmp_path / "a.png").write_bytes(png)
    with pytest.raises(Mistake, match="200 megapixels"):
        pictures.read(tmp_path / "a.png")


def test_too_many_bytes_and_a_missing_file_are_refused(tmp_path):
    with pytest.raises(Mistake, match="Can't open “a"):
        pictures.read(tmp_path / "a.jpg")
    with (tmp_path / "a.jpg").open("wb") as file:
        file.truncate(100_000_001)
    with pytest.raises(Mistake, match="100 MB"):
        pictures.read(tmp_path / "a.jpg")
