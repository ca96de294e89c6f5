"""What is asked, and what the voice's bank of names or the list's shape settles."""

import pytest

from lcr_game.base.mistake import Mistake
from lcr_game.guest_lists import read_file, read_text
from lcr_game.guest_lists.reading import Doubt
from tests.guest_lists.test_guest_lists import EXPECTED, ROSTERS

FIVE = ["Tessa", "Ravi", "Zogbert", "Jo", "Marcus"]  # the bank lacks one
LISTED = "\n".join(FIVE)


def read(text):
    return read_text(text)[0]


def doubted(text):
    return {line.text: line.doubt for line in read(text).lines if line.doubt and not line.left_out}


@pytest.mark.parametrize(
    "line",
    [
        *("{} 555-010{}", "{} - 07700 90012{}", "{}: (555) 123-456{}", "{} (555) 123-456{}"),
        *("{}, 555-010{}", "{} +1 555 123 456{}", "{} 555.123.456{}", "{} – cell 555-010{}"),
        *("{} (1{})", "{} $1{}", "{} 2,{}0 €"),
    ],
)
def test_phone_numbers_ages_and_amounts_raise_nothing(line):
    reading = read("\n".join(line.format(name, digit) for digit, name in enumerate(FIVE)))
    assert (reading.names, [*reading.remarks()]) == (FIVE, [])


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Ann - in\nBo - out\nCy - in", ["Ann - in", "Bo - out", "Cy - in"]),
        ("Ann\nBo - away\nCy", ["Bo - away"]),
        ("Ann\nBo (out of town)\nCy", ["Bo (out of town)"]),
        ("Ann +1\nBo +1", ["Ann +1", "Bo +1"]),
        ("Ann (and Bo)\nCy", ["Ann (and Bo)"]),
        ("Ann\nBo\nCost: 5", ["Cost: 5"]),
    ],
)
def test_a_note_that_may_change_who_plays_is_still_asked_about(text, lines):
    assert doubted(text) == dict.fromkeys(lines, Doubt.NOTE)


@pytest.mark.parametrize("title", ["Boxing Day", "Kegelabend", "Summer Social", "Jo's 40th"])
def test_a_first_line_that_is_no_known_name_is_doubted(title):
    assert doubted(f"{title}\n{LISTED}") == {title: Doubt.NOT_A_NAME}


@pytest.mark.parametrize(
    "text",
    [
        *("Name\nZogbert\nAnn\nBo", "1. Zogbert\n2. Ann\n3. Bo", "Zogbert, Ann, Bo", "PK\nAnn\nBo"),
        *("张伟\n王芳\n李娜", "Guðrún\nAnn\nBo", "Ann\nBo\nCy\n\nDi\nEd\nFlo\n\nGus"),
    ],
)
def test_a_first_name_that_something_vouches_for_is_not(text):
    assert [*read(text).remarks()] == []


@pytest.mark.parametrize("name", ["Pawe³", "£ukasz", "JosЋ", "AndrŽ", "Bego–a", "Fran腔is", "Zo�"])
def test_symbols_and_mixed_alphabets_are_doubted(name):
    assert doubted(f"Ann\n{name}\nBo") == {name: Doubt.GARBLED}


def test_real_names_are_not_taken_for_garbled():
    names = "Ann|McElroy-Ó Sé|O’Neil|Kaʻiulani|佐々木さくら|Wei 伟|दादी|Theo 🎄|R2D2|Nguyễn|Jo ❤️"
    assert doubted(names.replace("|", "\n")) == {}


@pytest.mark.parametrize(
    "text",
    [
        f"{LISTED}\nWarteliste:\nAnn\nBo",
        f"{LISTED}\n\nReserves\nAnn\nBo\nCy",
        "Name,Age\nTessa,9\nRavi,8\nJo,7\n\nReserves,\nAnn,6\nBo,5",
    ],
)
def test_one_question_covers_a_last_section(text):
    (question,) = read(text).doubts
    assert "playing: Ann, Bo" in question


@pytest.mark.parametrize(
    ("heading", "yes", "no"), [("Będzie", "Tak", "Nie"), ("Playing?", "Yes", "No")]
)
def test_one_question_covers_a_column_of_two_answers(heading, yes, no):
    assert read(f"Name,{heading}\nAnn,{yes}\nBo,{no}\nCy,{yes}").doubts == [
        f"Are those with “{no}” under “{heading}” playing: Bo?"
    ]


@pytest.mark.parametrize(
    "file", ["groups-in-columns.xlsx", "partner-columns.csv", "spreadsheet-total.csv"]
)
def test_groups_partners_and_sums_give_exactly_the_players(file):
    assert read_file(ROSTERS / "silent" / file)[0].names == EXPECTED[f"silent/{file}"]["unsure"]


def test_a_link_is_no_player_and_alone_is_no_list():
    assert read(f"Sign up: https://example.com/a/b\n{LISTED}\nwww.example.com").names == FIVE
    with pytest.raises(Mistake, match="no names"):
        read("https://example.com/a/b")
