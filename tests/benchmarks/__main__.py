"""`python build_scripts/run.py bench NAME`. The exit status is 1 if a target is missed."""

import importlib
import os
import sys

NAMES = [
    "coverage",
    "frames",
    "freshness",
    "loudness",
    "mix",
    "odds",
    "office",
    "resources",
    "speech",
    "stalls",
    "startup",
]

if __name__ == "__main__":
    name, *arguments = sys.argv[1:] or [""]
    if name not in NAMES:
        sys.exit(f"Name a benchmark: {', '.join(NAMES)}.")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    sys.exit(importlib.import_module(f"tests.benchmarks.{name}").main(*arguments))
