from pathlib import Path

import pytest

from lcr_game.base.mistake import Mistake
from lcr_game.photos import files, owners


@pytest.mark.parametrize(
    ("guests", "stems", "expected"),
    [
        ("Uncle Ray,Zoë", "uncle_ray,ZOE", "uncle_ray,ZOE"),
        ("Uncle Ray,Mary-Jo", "UncleRay,mary jo", "UncleRay,mary jo"),
        ("Zoë,Zoe", "Zoe,Zoe\u0308", "Zoe\u0308,Zoe"),
        ("Uncle Ray,Ann", "Ray,Ann Quill (2)", "Ray,Ann Quill (2)"),
        ("Sam,Sam 2", "sam2,sam", "sam,sam2"),
        ("奶奶,Theo 🎄,🎅", "奶奶,theo,🎅", "奶奶,theo,🎅"),
        ("Ann Lee,Ann Quill", "Ann", "-,-"),
        ("Ann", "Ann Lee,Ann Quill", "-"),
        ("Ann", "Annie,IMG_0042", "-"),
        ("Ann,Bo", "Ann and Bo", "-,-"),
        ("Player 1,🎅", "1,⛄", "-,-"),
        ("Ann,Aunt Ann", "Ann,ann", "Ann,-"),
        ("Søren,Işıl,İpek,Łukasz", "soren,isil,IPEK,lukasz", "soren,isil,IPEK,lukasz"),
        ("Đức,Strauß,Ægir,Œdipe", "duc,strauss,aegir,oedipe", "duc,strauss,aegir,oedipe"),
        ("Þórður,Ħanna,Kɔfi,Kaʻiu", "thordur,hanna,kofi,kaiu", "thordur,hanna,kofi,kaiu"),
        ("Søren,Onkel Jörg,Åse,Đoko", "soeren,joerg,aase,djoko", "soeren,joerg,aase,djoko"),
        ("Soren,Joerg", "Søren,Jo\u0308rg", "Søren,Jo\u0308rg"),
        ("Søren,Soren", "soren", "-,soren"),
        ("Søren,Sören", "soren", "-,-"),
        ("Jol,Manul", "Joel,Manuel", "-,-"),
    ],
)
def test_files_go_to_their_guests_and_doubts_to_nobody(guests, stems, expected):
    names = guests.split(",")
    found = owners.matched(
        [Path(f"{stem}.jpg") for stem in stems.split(",")], {n: n for n in names}
    )
    assert ",".join(found[name].stem if name in found else "-" for name in names) == expected


def test_a_folder_gives_only_its_pictures(tmp_path):
    for name in ("._Ann.jpg", "Thumbs.db", "Ann.mov"):
        (tmp_path / name).touch()
    with pytest.raises(Mistake, match="no photos"):
        files.pictures_in(tmp_path)
    (tmp_path / "Ann.HEIC").touch()
    assert files.pictures_in(tmp_path) == [tmp_path / "Ann.HEIC"]


def test_only_a_new_person_s_name_is_offered_a_seat():
    stems = [
        "IMG_1",
        "image-2",
        "Photo",
        "7",
        "DSC_0042",
        "Sam",
        "sam_b",
        "Aunt_Ann",
        "Pico",
        "Sam_2",
        "sam_2",
    ]
    files = [Path(f"{stem}.jpg") for stem in stems]
    assert owners.new_names(files, ["Sam O.", "Sam B.", "Ann"]) == ["Aunt Ann", "Pico", "Sam 2"]
