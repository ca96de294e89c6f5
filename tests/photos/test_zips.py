"""Albums as phones, Macs and Windows pack them, and what is refused."""

import time
import zipfile

import pytest

from lcr_game.base.mistake import Mistake
from lcr_game.photos import files, owners, pictures
from tests.photos.faces import SAMPLES
from tests.sweeps import swept

JPEG = (SAMPLES / "soren.jpg").read_bytes()


def packed(path, names, data=JPEG, packing=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", packing) as archive:
        for name in names:
            archive.writestr(name, data)
    return path


def test_only_its_photos_are_found_in_any_folder_and_nothing_is_unpacked(tmp_path):
    junk = ["__MACOSX/a/Bo.jpg", "a/._Bo.jpg", "a/Ann.MOV", "a/Ann.AAE", "a.jpg/", "a/b.json"]
    album = packed(tmp_path / "Album.ZIP", [*junk, "a/Ann.JPG", "b\\Bo.jpg", "../Cy.jpg"])
    found = files.pictures_in(album)
    assert sorted(photo.name for photo in found) == ["Ann.JPG", "Bo.jpg", "Cy.jpg"]
    assert {pictures.read(photo).size for photo in found} == {
        pictures.read(SAMPLES / "soren.jpg").size
    }
    assert list(tmp_path.iterdir()) == [album]


@pytest.mark.parametrize("name", ["Zoë".encode(), "Zoe\u0308".encode(), "Zoë".encode("cp850")])
def test_names_are_read_though_the_zip_does_not_say_how_they_are_written(tmp_path, name):
    stand_in = "x" * len(name)
    album = packed(tmp_path / "album.zip", [f"{stand_in}.jpg"])
    album.write_bytes(album.read_bytes().replace(f"{stand_in}.jpg".encode(), name + b".jpg"))
    [photo] = files.pictures_in(album)
    assert (owners.name_in(photo), bool(pictures.read(photo))) == ("Zoë", True)


def with_a_password(data):
    flags = data.rindex(b"PK\1\2") + 8
    return data[:flags] + b"\1" + data[flags + 1 :]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data[: len(data) // 2], "“album.zip” is damaged"),
        (lambda data: b"", "“album.zip” is damaged"),
        (lambda data: data[:200] + bytes(200) + data[400:], "“Ann.jpg” is damaged"),
        (lambda data: data.replace(b".jpg", b".mov"), "no photos in “album.zip”"),
        (with_a_password, "has a password"),
    ],
)
def test_a_refusal_names_its_cause(tmp_path, spoil, message):
    album = packed(tmp_path / "album.zip", ["Ann.jpg"])
    album.write_bytes(spoil(album.read_bytes()))
    with pytest.raises(Mistake, match=message):
        pictures.read(files.pictures_in(album)[0])


def test_a_photo_over_the_limit_is_refused_unread(tmp_path):
    album = packed(tmp_path / "album.zip", ["Ann.jpg"])
    data = bytearray(album.read_bytes())
    size = data.rindex(b"PK\1\2") + 24
    data[size : size + 4] = (100_000_001).to_bytes(4, "little")
    album.write_bytes(data)
    with pytest.raises(Mistake, match="photos stop at 100 MB"):
        pictures.read(files.pictures_in(album)[0])


@pytest.mark.parametrize("count", swept([5001, 120_000]))
def test_too_many_photos_are_refused_quickly(tmp_path, count):
    names = (f"{number}.jpg" for number in range(count))
    album = packed(tmp_path / "album.zip", names, b"", zipfile.ZIP_STORED)
    began = time.process_time()
    with pytest.raises(Mistake, match="the limit is 5,000 photos"):
        files.pictures_in(album)
    assert time.process_time() - began < 0.5


@pytest.mark.sweep
def test_the_most_photos_are_taken_with_all_that_a_phone_and_a_mac_add(tmp_path):
    names = [
        f"{folder}IMG_{number:04}.{ending}"
        for number in range(files.MAX_PHOTOS)
        for folder in ("Our holiday photos 2026/", "__MACOSX/Our holiday photos 2026/._")
        for ending in ("HEIC", "MOV", "AAE")
    ]
    album = packed(tmp_path / "album.zip", names, b"", zipfile.ZIP_STORED)
    assert len(files.pictures_in(album)) == files.MAX_PHOTOS
