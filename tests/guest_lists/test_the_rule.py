"""Every line is either seated or shown as left out."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lcr_game.base import names
from lcr_game.base.mistake import Mistake
from lcr_game.guest_lists import read_text
from lcr_game.guest_lists.reading import Reason
from lcr_game.guest_lists.review import Review

quickly = settings(max_examples=300, derandomize=True, deadline=None)

# Each % becomes a word that no other line has, by which the line is traced.
PARTS = st.sampled_from(
    [
        *("%", "%", "% %", "% & %", "% (%)", "% - no", "%: %", "%:", "~%~", '"%"', '"%', "# %"),
        *("1. %", "- %", "% <%@x.com>", "%@x.com", "[18:00] %: me", "% party", "%!"),
        "% is so looking forward to seeing every one of you",
    ]
)
FILLERS = st.sampled_from(["", "Name", "Guest", "Last name", "RSVP", "Yes", "No", "Total", "7"])
ROWS = st.lists(st.lists(PARTS | FILLERS, min_size=1, max_size=3), min_size=1, max_size=7)


def read(text):
    try:
        return read_text(text)
    except Mistake as mistake:
        assert str(mistake).startswith("Can't read names")
        return []


@pytest.mark.sweep
@quickly
@given(ROWS, st.sampled_from([",", ", ", ";", "\t", " | ", " "]))
def test_no_line_vanishes_unreported(rows, separator):
    traces = [f"Zq{letter}x" for letter in "abcdefg"[: len(rows)]]
    lines = [separator.join(row).replace("%", t) for row, t in zip(rows, traces, strict=True)]
    for reading in read("\n".join(lines)):
        said = " ".join(reading.remarks())
        quoted = [x.text for x in reading.lines if x.text in said or x.left_out == Reason.HEADINGS]
        shown = " ".join([*reading.names, *quoted])
        for line, row, trace in zip(lines, rows, traces, strict=True):
            if trace in line and trace not in shown:  # then it is a row, shown by another cell
                assert any(cell in shown for cell in row if cell), line


@quickly
@given(st.text(st.sampled_from('Abo ,;|\t\n"<>()[]@.:1-~&?é\u200b\x1b')) | st.text())
def test_whatever_the_text_and_the_clicks_the_table_takes_the_names(text):
    for reading in read(text):
        assert all(c == " " or names.is_printable(c) for c in "".join(reading.remarks()))
        review = Review([reading])
        for index, line in enumerate(reading.lines):
            review.tick([index], True)
            for way in line.ways:
                review.take([index], way)
                for review.first_names_only in (False, True):
                    found = review.names()
                    assert [names.checked_name(n, found[:i]) for i, n in enumerate(found)] == found
