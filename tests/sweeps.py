"""A wide sweep keeps a case or two in the default run. `test -m sweep` runs the rest."""

import pytest


def swept(cases, keep=(0,)):
    """The cases of a `parametrize`, all marked as a sweep but those at the indices in `keep`."""
    return [
        pytest.param(
            *(case if type(case) is tuple else [case]),
            marks=() if index in keep else pytest.mark.sweep,
        )
        for index, case in enumerate(cases)
    ]
