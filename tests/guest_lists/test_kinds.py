"""Each kind of list: who is seated, who is left out and why, and what is doubted."""

import pytest

from lcr_game.guest_lists import read_text
from lcr_game.guest_lists.reading import Doubt, Reason, Way
from lcr_game.guest_lists.review import Person, Review, first_names


def read(text):
    """The names as one string, and the remarks."""
    reading = read_text(text)[0]
    return "|".join(reading.names), list(reading.remarks())


@pytest.mark.parametrize(
    ("text", "seated"),
    [
        ("Ann\nPlayer\nBo\nGuest", "Ann|Player|Bo|Guest"),
        ("Christopher Guest\nBo", "Christopher Guest|Bo"),
        ("Quill Family\nBo", "Quill Family|Bo"),
        ("Ann\nBo\n- Cy\n- Di\n- Ed", "Ann|Bo|Cy|Di|Ed"),
        ("1️⃣ Ann\n✔️ Bo\n3-Cy\nDi ✅\n- **Ed**\n6.", "Ann|Bo|Cy|Di|Ed"),
        ("Ted Marsh, III\nPia Lund, MD", "Ted Marsh, III|Pia Lund, MD"),
        ("Ann, Omar Reyes, Jr., and Pia", "Ann|Omar Reyes, Jr.|Pia"),
        ("Quill, Ann (IT) <a@x.com>; Grandma", "Ann Quill|Grandma"),
        ("Ann, a@x.com\nBo - b@x.com\nCy: c@x.com\nDi", "Ann|Bo|Cy|Di"),
        ("Ann, 34\nBo, 40", "Ann|Bo"),
        ("Name\nAnn\nBo", "Ann|Bo"),
        ("Ann, Bo, Cy\nDi, Ed, Flo", "Ann|Bo|Cy|Di|Ed|Flo"),
        ("Ann: Pie, Cream\nBo: Ham", "Ann|Bo"),
        ("Ann (vegan)\nBo\nCy", "Ann|Bo|Cy"),
        ("Quill, Ann\nReyes, Bo", "Ann Quill|Bo Reyes"),
        ("Ann,pie\nBo,ham", "Ann|Bo"),
        ("IT\tAnn Quill\nIT\tBo Reyes", "Ann Quill|Bo Reyes"),
        ("Name,Vegetarian\nAnn,No\nBo,Yes", "Ann|Bo"),
        ("Name,Plus one\nAnn,No\nBo,Yes", "Ann|Bo"),
        ("Name,Manager name\nAnn,Bo\nCy,Di", "Ann|Cy"),
        ("Team name,Your name\nReds,Ann\nBlues,Bo", "Ann|Bo"),
        ("Name;Vorname\nQuill;Ann\nReyes;Bo", "Ann Quill|Bo Reyes"),
        ("Name,Surname\nAnn Quill,Quill\nBo Reyes,Reyes", "Ann Quill|Bo Reyes"),
        ("Name,First name,Last name\nAnn Quill,Ann,Quill\nBo,,", "Ann Quill|Bo"),
        ("Nombre de personnes,Nom complet\n2,Ann\n1,Bo", "Ann|Bo"),
        ('Name,Note\nAnn,"big\nBo,x', "Ann|Bo"),
        ('Name,Address\nAnn,"1 High St,\nLeeds"\nBo,x', "Ann|Bo"),
    ],
)
def test_what_is_plain_is_seated_without_a_word(text, seated):
    assert read(text) == (seated, [])


@pytest.mark.parametrize(
    ("text", "reason", "left_out"),
    [
        ("Ray's 80th\nGuests\nAnn\nBo", Reason.TITLE, ["Ray's 80th", "Guests"]),
        ("Add your name, please\n1. Ann\n2. Bo", Reason.TITLE, ["Add your name, please"]),
        ("Date: 25 May\nAnn\nBo", Reason.TITLE, ["Date: 25 May"]),
        ("Jméno,Telefon\nAnn,555123\nBo,555124", Reason.TITLE, ["Jméno, Telefon"]),
        ("1. Ann\n2. Bo\nThanks!", Reason.NOT_A_NAME, ["Thanks!"]),
        ("Ann\n07700 900123\nBo", Reason.NOT_A_NAME, ["07700 900123"]),
        ("Name,Age\nAnn,3\nBo,4\nTotal,7", Reason.NOT_A_NAME, ["Total, 7"]),
        ("Name,Age\nAnn,3\nBo,4\n2,ok\nSum,7", Reason.NOT_A_NAME, ["2, ok", "Sum, 7"]),
        ("Ann\nBo\n" + "x" * 200_000, Reason.TOO_LONG, ["x" * 120 + "…"]),
        ("Name,Email\nAnn,a@x.com\n,c@x.com\nBo,", Reason.NO_NAME, ["c@x.com"]),
        ("Ann\nCy - can't come\nBo\n❌ Di", Reason.SAID_NO, ["Cy - can't come", "❌ Di"]),
        ("Coming:\nAnn\nBo\nNot coming:\nCy", Reason.SAID_NO, ["Cy"]),
        ("Yes: Ann, Bo\nNo: Cy", Reason.SAID_NO, ["Cy"]),
        ('Name,Will you come?\nAnn,Y\nCy,"Sorry, can’t make it"\nBo,1', Reason.SAID_NO, ["Cy"]),
        ("Name,Vegan,Going\nAnn,No,TRUE\nCy,Yes,FALSE\nBo,No,TRUE", Reason.SAID_NO, ["Cy"]),
        ("Name,Attendance,Response\nAnn,Required,\nBo,,\nCy,,Declined", Reason.SAID_NO, ["Cy"]),
        ("Name,Not coming\nAnn,\nBo,\nCy,x", Reason.SAID_NO, ["Cy"]),
        ("Ann\n~Cy~\nBo", Reason.CROSSED_OUT, ["Cy"]),
        (
            "1/2/26, 6:00 PM - Ann: me\n1/2/26, 6:01 PM - Bo: me\n1/2/26, 6:02 PM - Ann: yay",
            Reason.REPEAT,
            ["Ann: yay"],
        ),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_is_left_out_has_its_reason(text, reason, left_out):
    reading = read_text(text)[0]
    assert reading.names == ["Ann", "Bo"]
    assert [line.text for line in reading.lines if line.left_out == reason] == left_out


@pytest.mark.parametrize(
    ("text", "doubt", "seated"),
    [
        ('Name,Age\n"Ann\nBo",3', Doubt.COUPLE, "Ann Bo"),
        ("Ann & Bo\nCy", Doubt.COUPLE, "Ann & Bo|Cy"),
        ("Guest, Ann\nvan Dam, Bo Jo", Doubt.COMMA, "Ann Guest|Bo Jo van Dam"),
        ("Ann Quill, Bo Reyes\nCy", Doubt.COMMA, "Ann Quill|Bo Reyes|Cy"),
        ("Ann, Bo, Pie\nDi, Ed, Flo", Doubt.SEVERAL, "Ann|Bo|Pie|Di|Ed|Flo"),
        ("Ann - no nuts\nBo +1", Doubt.NOTE, "Ann|Bo"),
        ("Sam (Dad)\nSam", Doubt.NOTE, "Sam (Dad)|Sam"),
        ("Ann: pie, cream\nBo\nCy", Doubt.NOTE, "Ann|Bo|Cy"),
        ("Table 1: Ann, Bo\nTable 2: Cy and Di", Doubt.NOTE, "Ann|Bo|Cy|Di"),
        ("Office social\nAnn", Doubt.NOT_A_NAME, "Office social|Ann"),
        ("Name,RSVP\nAnn,Maybe\nBo,Yes", Doubt.NO_YES, "Ann|Bo"),
        ("ann.quill@x.com", Doubt.FROM_ADDRESS, "Ann Quill"),
        ("María de los Ángeles Fernández Gil", Doubt.SHORTENED, "María de los Ángeles Fernández"),
        ("Sam\nsam", Doubt.TWICE, "Sam|sam 2"),
        ('Name,Note\nAnn,"\nBo,"\nCy,x', Doubt.RUN_TOGETHER, "Ann|Cy"),
    ],
)
def test_what_is_unsure_is_seated_and_said(text, doubt, seated):
    names, remarks = read(text)
    assert names == seated
    assert doubt.value in remarks[0]


@pytest.mark.parametrize(
    ("text", "likeliest", "another"),
    [
        ("Zog,pie\nKip,ham", ["Zog", "Kip"], ["pie", "ham"]),
        ("IT\tZog Quill\nIT\tBo Reyes", ["Zog Quill", "Bo Reyes"], ["IT", "IT 2"]),
        ("Ann\tQuill\nBo\tReyes", ["Ann Quill", "Bo Reyes"], ["Ann", "Bo"]),
        ("Ann,Bo,Cy\nDi,Ed,Flo", ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"], ["Ann", "Di"]),
        ("Name,Partner\nAnn,Bo\nCy,", ["Ann", "Bo", "Cy"], ["Ann", "Cy"]),
        ("Student name,Parent name\nAnn,Bo\nCy,Di", ["Ann", "Cy"], ["Bo", "Di"]),
    ],
)
def test_an_unsure_column_is_said_and_another_can_be_picked(text, likeliest, another):
    first, *others = read_text(text)
    assert first.names == likeliest
    assert "a column of players?" in first.doubts[0]
    assert another in [reading.names for reading in others]


def test_a_couple_is_split_and_one_of_them_unticked():
    review = Review(read_text("Mr and Mrs Quill\nAnn & Bo"))
    review.take([0, 1], Way.SPLIT)
    review.toggle(Person(1, 0))
    assert review.names() == ["Mr Quill", "Mrs Quill", "Bo"]


@pytest.mark.parametrize(
    ("whole", "short"),
    [
        ("Sam Okafor|Sam Berg|Mia Rossi", "Sam O.|Sam B.|Mia"),
        ("Sam Berg|Sam Brown|Sam Lund|Sam", "Sam Berg|Sam Brown|Sam L.|Sam"),
        ("Uncle Ray Lund|Ray Quill, Jr.|Ludwig van Dam", "Uncle Ray|Ray|Ludwig"),
        (
            "Ann & Bo|The Quills|Guest 2|J. R. Lund|奶奶",
            "Ann & Bo|The Quills|Guest 2|J. R. Lund|奶奶",
        ),
    ],
)
def test_first_names(whole, short):
    assert first_names(whole.split("|")) == short.split("|")
