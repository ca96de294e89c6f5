import json
import re
import sys
from datetime import date

import pytest

from lcr_game.base import assets, formats, language, region
from lcr_game.base.mistake import Mistake
from lcr_game.party.games import currencies
from lcr_game.party.games.amounts import parse_money
from lcr_game.party.games.stakes import StakeKind, Stakes

TABLE = json.loads(assets.read(region.TABLE))


@pytest.mark.parametrize(
    ("place", "typed", "shown"),
    [
        ("es_MX.UTF-8", "240 pesos", "$240.00"),
        ("es-MX", "1,240", "$1,240.00"),
        ("es_ES@euro", "1.240,5 €", "1.240,50 €"),
        ("es_CL", "$500", "$500"),
        ("id_ID", "Rp 5000", "Rp 5.000"),
        ("id_ID", "Rp. 5.000,-", "Rp 5.000"),
        ("en_US", "Rp 5.000", "5,000 Rp"),
        ("en_US", "₩2000", "₩2,000"),
        ("en_US", "₫1.000.000", "₫1,000,000"),
        ("en_US", "5,000 UGX", "5,000 UGX"),
        ("en_US", "1 000", "$1,000.00"),
        ("ja_JP", "￥900", "¥900"),
        ("zh-Hans-CN", "¥9", "¥9.00"),
        ("en_IN", "₹1,00,000", "₹1,00,000.00"),
        ("en_CA", "2.50", "$2.50"),
        ("fr_CA", "1\u202f200,50", "1 200,50 $"),
        ("nl_NL", "€2", "€ 2,00"),
        ("es_PE", "S/ 2", "S/ 2.00"),
        ("en_US@rg=dezzzz", "€2", "2,00 €"),
        ("xx_BR", "R$2", "R$ 2,00"),
        ("C.UTF-8", "¥900", "¥900"),
        ("", "2", "$2.00"),
    ],
)
def test_money_is_read_and_written_as_the_region_does(place, typed, shown):
    with region.following(place):
        stakes = parse_money(typed)
        assert stakes.format(stakes.cents).replace("\xa0", " ") == shown


@pytest.mark.parametrize(("place", "shown"), [("es_MX", "$240.00"), ("C", "240,00\xa0$")])
def test_the_language_decides_only_where_there_is_no_country(place, shown):
    with language.speaking("es"), region.following(place):
        assert parse_money("240").format(240_00) == shown


@pytest.mark.parametrize(
    "typed", ["1.250", "€1.000", "1,000,00", "1,000.000", "0,250", "Rp 5.0000", "₩1,000,001"]
)
def test_unclear_or_huge_amounts_are_refused(typed):
    with region.following("en_US"), pytest.raises(Mistake):
        parse_money(typed)


def test_saved_fractions_of_a_yen_still_add_up():
    quarter, whole = (Stakes(StakeKind.MONEY, cents, "¥") for cents in (25, 100))
    with region.following("ja_JP"):
        assert (quarter.decimals, whole.decimals) == (2, 0)
        shown = [whole.format(net, signed=True) for net in (300, -75, -225)]
    assert shown == ["+¥3", "−¥0.75", "−¥2.25"]


@pytest.mark.sweep
def test_every_region_reads_back_what_it_writes():
    for place in TABLE:
        with region.following(f"xx_{place}" if place.isupper() else place):
            sign = currencies.local_sign()
            for cents in (*currencies.usual_values(sign), 1_000_000_00):
                stakes = Stakes(StakeKind.MONEY, cents, sign)
                assert parse_money(stakes.format(cents)) == stakes, place
                assert stakes.decimals == currencies.decimals(sign), place


@pytest.mark.parametrize(
    ("place", "spoken", "long", "short"),
    [
        ("en_US.UTF-8", "en", "December 25, 2026", "Dec 25, 2026"),
        ("en_GB", "en", "25 December 2026", "25 Dec 2026"),
        ("en_US", "es", "25 de diciembre de 2026", "25 de dic de 2026"),
        ("en_US", "de", "12/25/2026", "12/25/2026"),
        ("pt_BR", "en", "25/12/2026", "25/12/2026"),
        ("en_US@rg=dezzzz", "en", "25 December 2026", "25 Dec 2026"),
        ("C", "de", "25. Dezember 2026", "25. Dez. 2026"),
    ],
)
def test_dates_are_written_as_the_region_does(place, spoken, long, short):
    day = date(2026, 12, 25)
    with language.speaking(spoken), region.following(place):
        assert (formats.long_date(day), formats.short_date(day)) == (long, short)


@pytest.mark.sweep
@pytest.mark.parametrize("spoken", language.NAMES)
def test_every_region_writes_a_whole_date_that_the_font_can_draw(spoken):
    for place in TABLE:
        with (
            language.speaking(spoken),
            region.following(f"xx_{place}" if place.isupper() else place),
        ):
            written = formats.long_date(date(2026, 11, 25))
        assert re.fullmatch(r"[\w ,./-]+", written, re.ASCII), place
        assert {"25", "2026"} <= set(re.findall(r"\d+", written)), place


def test_the_table_has_every_language():
    assert set(language.NAMES) <= set(TABLE)


def test_the_system_is_asked_last(monkeypatch):
    monkeypatch.setenv("LANG", "ja_JP.UTF-8")
    monkeypatch.setenv("LC_MONETARY", "es_MX")
    monkeypatch.setenv("LC_ALL", "de_CH")
    assert region.of_the_system() == "de_CH"
    monkeypatch.delenv("LC_ALL")
    assert region.of_the_system() == "es_MX"
    monkeypatch.delenv("LC_MONETARY")
    if sys.platform == "linux":
        assert region.of_the_system() == "ja_JP.UTF-8"
    else:
        assert region.of_the_system()[:2].islower()
