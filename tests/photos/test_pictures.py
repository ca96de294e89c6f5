"""Photos as phones make them."""

import struct
import subprocess
import sys
import zlib
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from PIL import ExifTags, Image, ImageOps

from lcr_game.base import assets
from lcr_game.base.mistake import Mistake
from lcr_game.photos import coded_colours, pictures
from lcr_game.photos.oval import Oval
from tests.needs import need
from tests.photos.faces import BLUE, GREEN, RED, SAMPLES, colour_of, faces


@pytest.fixture(params=["jpg", "png", "webp", "heic"])
def ending(request):
    need(request.param != "heic" or pictures.reads_heic(), "pi-heif")
    return request.param


def face_in(path):
    picture = pictures.read(path)
    return picture.face(Oval.first_guess(picture.size))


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


@pytest.mark.parametrize("share", [0, 0.1, 0.6, 0.8])
def test_a_file_that_was_cut_short_is_refused(tmp_path, ending, share):
    whole = assets.read(f"samples/sideways.{ending}")
    (path := tmp_path / f"Ann.{ending}").write_bytes(whole[: int(len(whole) * share)])
    with pytest.raises(Mistake, match=f"“Ann.{ending}” is damaged"):
        pictures.read(path)


def panorama(**options):
    """Without its end marker. Noise makes every part of it take up room in the file."""
    file = BytesIO()
    Image.frombytes("RGB", (320, 64), Random(1).randbytes(61_440)).save(file, "JPEG", **options)
    return file.getvalue().removesuffix(b"\xff\xd9")


@pytest.mark.parametrize("options", [{}, {"restart_marker_rows": 1}, {"comment": b"\xff\xd9"}])
@pytest.mark.parametrize("after", [b"", b"\0\0Motion_Panorama" + b"\xff\x5a\xff\xd8" * 9 + b"SEFT"])
def test_a_panorama_with_no_end_marker_opens_whole(tmp_path, options, after):
    # Samsung also leaves the scan's range of frequencies at nought.
    odd = panorama(**options).replace(b"\x03\x11\x00\x3f\x00", b"\x03\x11\x00\x00\x00", 1)
    (tmp_path / "a.jpg").write_bytes(odd + after)
    whole = Image.open(BytesIO(panorama(**options) + b"\xff\xd9"))
    assert pictures.read(tmp_path / "a.jpg").pixels(whole.size) == whole.tobytes()


@pytest.mark.parametrize("options", [{}, {"progressive": True}])
@pytest.mark.parametrize("missing", [100, 5000])
def test_a_panorama_that_lacks_pixels_too_is_refused(tmp_path, options, missing):
    (tmp_path / "a.jpg").write_bytes(panorama(**options)[:-missing])
    with pytest.raises(Mistake, match="Try another copy"):
        pictures.read(tmp_path / "a.jpg")


@pytest.mark.parametrize("profile", ["p3", "prophoto"])
@pytest.mark.parametrize("copy", [None, ("RGBA", "PNG"), ("RGB", "WEBP")])
def test_a_colour_profile_is_honoured(tmp_path, profile, copy):
    path = SAMPLES / f"colour-{profile}.jpg"
    if copy:
        with Image.open(path) as image:
            options = {"icc_profile": image.info["icc_profile"], "lossless": True}
            image.convert(copy[0]).save(path := tmp_path / "a", copy[1], **options)
    picture = pictures.read(path)
    seen = Image.frombytes("RGB", picture.size, picture.pixels(picture.size))
    assert seen.getpixel((180, 240)) == pytest.approx((224, 160, 128), abs=6)
    assert seen.getpixel((4, 4)) == pytest.approx((200, 30, 40), abs=6)


@pytest.mark.parametrize(
    ("primaries", "transfer", "stored", "seen"),
    [
        (12, 13, (234, 51, 35), (255, 0, 0)),  # sRGB's red, in Display P3
        (9, 13, (208, 74, 34), (255, 0, 0)),  # and in BT.2020
        (9, 16, (97, 97, 97), (100, 100, 100)),  # HDR's grey card is 26 of white's 203 nits
        (9, 18, (97, 97, 97), (100, 100, 100)),
    ],
)
def test_a_cameras_colour_codes_become_a_profile(tmp_path, primaries, transfer, stored, seen):
    profile = coded_colours.icc_profile(primaries, transfer)
    Image.new("RGB", (1, 1), stored).save(tmp_path / "a.png", icc_profile=profile)
    assert tuple(pictures.read(tmp_path / "a.png").pixels((1, 1))) == pytest.approx(seen, abs=4)


@pytest.mark.parametrize(("primaries", "face"), [(1, (224, 160, 128)), (12, (235, 156, 122))])
def test_a_hif_is_shown_in_the_colours_that_it_names(tmp_path, primaries, face):
    need(pictures.reads_heic(), "pi-heif")
    hif = (SAMPLES / "Nora.HIF").read_bytes().replace(b"nclx\0\1", b"nclx\0%c" % primaries)
    (tmp_path / "a.hif").write_bytes(hif)
    picture = pictures.read(tmp_path / "a.hif")
    seen = Image.frombytes("RGB", picture.size, picture.pixels(picture.size))
    assert seen.getpixel((180, 240)) == pytest.approx(face, abs=3)


@pytest.mark.parametrize("mode", ["L", "CMYK"])
def test_a_profile_for_another_kind_of_picture_is_ignored(tmp_path, mode):
    with Image.open(SAMPLES / "colour-p3.jpg") as image:
        profile = image.info["icc_profile"]
    Image.new("RGB", (8, 8), "grey").convert(mode).save(tmp_path / "a.jpg", icc_profile=profile)
    assert list(pictures.read(tmp_path / "a.jpg").pixels((1, 1))) == [128] * 3


WITHOUT_PI_HEIF = """
import pathlib, sys
sys.modules["pi_heif"] = None
from lcr_game.photos import pictures
print(pictures.read(pathlib.Path(sys.argv[1])).size)
pictures.read(pathlib.Path(sys.argv[2]))
"""


def test_without_pi_heif_only_heic_is_refused_whatever_it_is_called(tmp_path):
    (heic := tmp_path / "Nora.jpg").write_bytes((SAMPLES / "Nora.HIF").read_bytes())
    command = [sys.executable, "-c", WITHOUT_PI_HEIF, SAMPLES / "colour-p3.jpg", heic]
    root = Path(__file__).parents[2]
    ran = subprocess.run(command, cwd=root, input=b"", capture_output=True, check=False)
    assert ran.stdout.strip() == b"(360, 480)"
    assert b"is a HEIC photo, which this copy of the game can't open" in ran.stderr.splitlines()[-1]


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
