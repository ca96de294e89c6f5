import subprocess
import sys
import unicodedata
from itertools import pairwise

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lcr_game.ui.render import lettering, text
from lcr_game.ui.render.text.runs import runs_of
from tests.needs import need
from tests.sweeps import swept


def pixels(words):
    return pygame.image.tobytes(text.render(words, 40, "#ffffff"), "RGBA")


@pytest.mark.sweep
@pytest.mark.skipif(sys.platform != "linux", reason="It reads Linux's count of a process's pages.")
def test_measuring_letters_keeps_no_large_pictures_of_them():
    program = """
import string
from lcr_game.ui.render import text
pages = lambda: int(open("/proc/self/statm").read().split()[1])
text.width("a", 40)
before = pages()
text.width(string.ascii_letters + string.digits, 40)
print(pages() - before)
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert int(printed.split()[-1]) * 4096 < 5_000_000


@pytest.fixture
def system_fonts():
    if sys.platform == "linux":
        need(all(map(text.can_show, "奶סद🎄")), "the Noto fonts")


@pytest.mark.parametrize(
    "name", ["Nguyễn", "Бабушка", "Γιαγιά", "奶爸", "할머니", "סבתא", "جدتي", "दाम", "🎄🎁"]
)
def test_every_script_has_letters_of_its_own(system_fonts, name):
    if "🎄" in name and sys.platform == "win32" and not pygame.font.match_font("segoeuiemoji"):
        pytest.skip("Wine lacks Windows' emoji font, and SDL for Windows can't draw Linux's.")
    assert text.can_show(name)
    assert pixels(name[0]) != pixels(name[-1])  # two boxes would be alike
    assert text.render(name, 40, "#ffffff").get_bounding_rect().w > 0.7 * text.width(name, 40)


def test_right_to_left_words_keep_their_order_inside_a_sentence(system_fonts):
    assert [run.text for run in runs_of("to סבתא רבה!")] == ["to ", "רבה", " ", "סבתא", "!"]
    assert text.caret_x("סבתא", 40, 0) > text.caret_x("סבתא", 40, 4)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("to דוד 12 שרה!", ["to ", "שרה", " ", "12", " ", "דוד", "!"]),
        ("to דוד 2", ["to ", "2", " ", "דוד"]),
        ("דוד (שרה)", ["(", "שרה", " )", "דוד"]),  # each run as typed, but for its brackets
    ],
)
def test_numbers_and_brackets_among_right_to_left_words(system_fonts, typed, shown):
    assert [run.text for run in runs_of(typed)] == shown


@pytest.mark.parametrize(
    "letters",
    [
        ["น้ำ", "ช", "า"],
        [unicodedata.normalize("NFD", syllable) for syllable in "할머니"],
        ["e\u0301", "🇫🇷", "🇯🇵", "👩🏽\u200d🚀"],
    ],
)
def test_the_caret_steps_over_whole_letters(letters):
    words = "".join(letters)
    assert [words[a:b] for a, b in pairwise(text.boundaries(words))] == letters


@pytest.mark.parametrize(
    "words",
    swept(
        [
            "さくらさんが「チップ」を三枚、ちょっと取りました。次はTheoの番です！",
            "奶奶赢了（三个筹码），下一个轮到谁？",
            "คุณยายได้เหรียญทั้งหมดและชนะเกมนี้",
        ],
        keep=(0, 1),
    ),
)
def test_text_without_spaces_wraps(system_fonts, words):
    for room in range(140, 400, 10):
        lines = text.wrap(words, 40, room)
        assert len(lines) > 1 and "".join(lines) == words
        assert all(text.width(line, 40) <= room for line in lines)
        assert not any(
            line[0] in "、。」！），？ッょっาะ้ั" or line[-1] in "「（เแไ" for line in lines
        )


def test_words_among_unspaced_text_stay_whole(system_fonts):
    assert text.wrap("次はChristopherの番 할머니", 40, 1) == [
        "次",
        "は",
        "Christopher",
        "の",
        "番",
        "할머니",
    ]


def test_shortening_adds_no_spaces(system_fonts):
    block = lettering.fit("次はChristopherの番です、どうぞ", 32, 150, 40)
    assert not block.whole and block.lines[0].startswith("次はC")


def test_plain_text_needs_no_slow_import():
    script = (
        "import sys; from lcr_game.ui.render import lettering, text;"
        "text.render(lettering.fit('Zoë’s turn · roll…', 40, 90, 40).lines[0], 40, 'red');"
        "sys.exit(bool({'regex', 'bidi'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_arabic_letters_join(system_fonts):
    assert text.width("ببب", 40) < 0.8 * 3 * text.width("ب", 40)


@given(st.text(st.sampled_from("a \0\u200d\u0301\ufe0f\ud800\u202eסب奶🎄🏽🇫-"), max_size=8))
def test_any_text_can_be_drawn_and_fitted(words):
    assert text.render(words, 32, "#ffffff").width >= text.width(words, 32)
    assert lettering.fit(words, 40, 90, 40).width <= 90
    assert all(text.caret_x(words, 32, index) >= 0 for index in text.boundaries(words))


def test_long_names_shrink_a_little_and_then_shorten():
    assert lettering.fit("Christopher", 40, 190, 40) == lettering.Block(("Christopher",), 32)
    assert lettering.fit("Christopher", 40, 120, 40).lines == ("Christ…",)


def test_wrapped_lines_are_even():
    assert lettering.fit("This roll could end it!", 40, 380, 100).lines == (
        "This roll",
        "could end it!",
    )
