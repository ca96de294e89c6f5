import os
import shutil

import pytest


def need(is_present, what):
    """Skips without it, except in `.ci/run`, which installs everything."""
    if not is_present:
        (pytest.fail if os.environ.get("LCR_NO_SKIPS") else pytest.skip)(f"This needs {what}.")


def need_programs(*programs):
    for program in programs:
        need(shutil.which(program), program)
