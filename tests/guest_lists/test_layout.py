"""What is known by where it stands, in any language, and "no" in the game's four."""

import pytest

from lcr_game.guest_lists import read_text
from lcr_game.guest_lists.reading import Reason

NAMES = "Ann\nBo\nCy"


def outcome(text):
    """Who is seated, the lines left out and the lines doubted."""
    reading = read_text(text)[0]
    left_out = [line.text for line in reading.lines if line.left_out]
    doubted = [line.text for line in reading.lines if line.doubt and not line.left_out]
    return reading.names, left_out, doubted


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        (f"Wigilia Babci\n\n{NAMES}", ["Wigilia Babci"]),
        (f"Hei Kari,\n{NAMES}\nHilsen,\nOla", ["Hei Kari,", "Hilsen,", "Ola"]),
        (f"{NAMES}\n\nBest,\nDi Lund\nManager\nAcme", ["Best,", "Di Lund", "Manager", "Acme"]),
        (f"{NAMES}\n\nSent from my iPhone", ["Sent from my iPhone"]),
        ("Grandi\n- Ann\n- Bo\nPiccoli\n- Cy", ["Grandi", "Piccoli"]),
        ("Mesa 1\nAnn\nBo\nCy\n3 total", ["Mesa 1", "total"]),
        (f"From: Di Lund\n{NAMES}", ["From: Di Lund"]),
        ("Dear Di,\nAnn, Bo and Cy\nLove,\nEd", ["Dear Di,", "Love,", "Ed"]),
        (f"GRANDI\n{NAMES}", ["GRANDI"]),
        ("Winter Social\nTeam:\n- Ann\n- Bo\n- Cy", ["Winter Social", "Team:"]),
    ],
)
def test_what_stands_apart_and_is_unlike_the_names_is_left_out(text, left_out):
    assert outcome(text) == (["Ann", "Bo", "Cy"], left_out, [])


@pytest.mark.parametrize(
    ("text", "doubted"),
    [
        (f"Silvester\n\n{NAMES}", ["Silvester"]),
        (f"Kegelabend\n=====\n{NAMES}", ["Kegelabend"]),
        (f"Cena de Nochebuena\n{NAMES}\nDi no puede venir", ["Cena de Nochebuena"]),
        (f"Grandi\n{NAMES}\n\nPiccoli\nDi", ["Grandi", "Piccoli", "Di"]),
        (f"{NAMES}\n\nLove\nMum", ["Love", "Mum"]),
        ("Vienen Ana, Luis y Eva", ["Vienen Ana"]),
        ("Name,Phone\nAnn,555\n\nBo,556\n\nVenue,Hall\nHost,Di", ["Venue, Hall", "Host, Di"]),
    ],
)
def test_what_could_as_well_be_a_guest_is_seated_and_doubted(text, doubted):
    seated, _left_out, found = outcome(text)
    assert found == doubted
    assert len(seated) >= 3


@pytest.mark.parametrize(
    "text",
    [
        "Ann\n\nBo\n\nUncle Ray\n\nDi\n",
        "Ann\nBo\n\nCy\nDi",
        "NORA\nOMAR\nPIA\nRUTH",
        "Guest 1\nGuest 2\nAnn\nBo",
        "Ann Lund\nBo Lund\nCy Lund\n\nDi Reed\nEd Reed",
        "Ann,\nBo,\nCy,\nDi,\nEd",
        "Ann\nBo\nCy\nDi,\nEd",
        "Uncle Ray, Ann and Bo",
        "Ludwig van Beethoven, Ann Lund and Bo",
    ],
)
def test_spacing_families_and_long_names_raise_nothing(text):
    assert outcome(text)[1:] == ([], [])


@pytest.mark.parametrize(
    ("text", "doubted"),
    [
        ("On aura Ann, Bo et Cy", "On aura Ann"),
        ("Bisher kommen Ann, Bo und Cy", "Bisher kommen Ann"),
        ("Ann, Bo and Cy are in but Di can't come", "Cy are in but Di can't come"),
    ],
)
def test_a_sentence_s_other_words_are_taken_off_and_quoted(text, doubted):
    assert outcome(text) == (["Ann", "Bo", "Cy"], [], [doubted])


@pytest.mark.parametrize(
    "refusal",
    [
        *("Di can't come", "Di no viene", "Di (no puede ir)", "No vienen:\nDi", "Di - no podrá"),
        *("Di ne vient pas", "Di : non", "Absents :\nDi", "Di (ne peut pas venir)"),
        *("Di kommt nicht", "Di - kann leider nicht", "Absagen: Di", "Nein\nDi"),
    ],
)
def test_no_in_four_languages(refusal):
    reading = read_text(f"{NAMES}\n{refusal}")[0]
    assert reading.names == ["Ann", "Bo", "Cy"]
    assert reading.lines[-1].left_out == Reason.SAID_NO


@pytest.mark.parametrize("note", ["no puede comer nueces", "ne peut pas conduire", "can't eat egg"])
def test_another_can_t_is_no_refusal(note):
    assert outcome(f"{NAMES} ({note})")[0] == ["Ann", "Bo", "Cy"]
