import re

import pytest

from build_scripts import catalogue

# Each is a second word for a thing in build_scripts/glossary.toml, or is Spain's alone.
RIVALS = {
    "es": r"botes?|veladas?|ratón|palmarés|sitios?|puls(a|ar)|tiradas?|ordenador|vosotros",
    "fr": r"cagnottes?|brelans?|palmarès|hôte",
    "de": r"Pott|Drillinge?|Gastgeber|Süßes",
}


@pytest.mark.sweep
@pytest.mark.parametrize("code", RIVALS)
def test_the_screens_in_a_catalogue_keep_to_the_glossary(code):
    on_screens = {
        message.id
        for message in catalogue.template()
        if any(file.endswith(".py") for file, _line in message.locations)
    }
    assert len(on_screens) > 500
    assert not [
        words
        for message in catalogue.read(catalogue.FOLDER / f"{code}.po")
        if message.id in on_screens
        for words in catalogue.forms(message.string)
        if re.search(rf"\b({RIVALS[code]})\b", words, re.IGNORECASE)
    ]
