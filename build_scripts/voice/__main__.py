"""Renders whatever assets/voice lacks, and drops whatever it no longer needs."""

import argparse
import shutil
import sys
from collections.abc import Sequence

from tqdm import tqdm

from build_scripts.voice import archive, phonemes, speaker, studio, vocabulary
from lcr_game.base import language

_WORDS_CHECKED = 1000
_SAVED_EVERY = 240  # so that a stopped run is not lost


def render(code: str, again: Sequence[str], most_takes: int) -> None:
    index = vocabulary.index(code)
    words = vocabulary.words(code, index)
    pieces = {p for parts in index.lines.values() for p in parts if not vocabulary.FIELD.match(p)}
    named = {word: [clip] for word, clip in (index.names | index.titles).items()} | index.lines
    redone = {clip for each in again for clip in named.get(each, ())}
    kept = {*words, *pieces} - redone
    clips = {name: clip for name, clip in archive.load(code).items() if name in kept}

    lacking = pieces - clips.keys()
    lines = [line for line, parts in index.lines.items() if lacking.intersection(parts)]
    for some in tqdm(list(studio.batches(lines, _SAVED_EVERY)), f"{code}: lines"):
        clips |= studio.lines(code, index, some, most_takes)
        archive.save(code, index, clips)
    checked = {*words[:_WORDS_CHECKED], *redone} if code in phonemes.ACCENTS else set()
    for takes in (most_takes, 1):
        new = [word for word in words if word not in clips and (takes == 1 or word in checked)]
        for some in tqdm(list(studio.batches(new, _SAVED_EVERY)), f"{code}: words"):
            clips |= studio.words(code, some, takes)
            archive.save(code, index, clips)
    archive.save(code, index, clips)
    size = sum(len(clip.opus) for clip in clips.values()) / 1e6
    print(f"{code}: {len(index.names)} names, {len(index.lines)} lines, {size:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser("run.py voice", description=__doc__)
    parser.add_argument("again", nargs="*", help="names or lines to take again")
    parser.add_argument("--language", choices=language.NAMES, help="only this one's bank")
    parser.add_argument(
        "--takes", type=int, default=len(speaker.SPEEDS), help="the most takes; 1 checks nothing"
    )
    options = parser.parse_args()
    if not (shutil.which("opusenc") and shutil.which("npm")):
        sys.exit("This needs opusenc, from opus-tools, and npm.")
    for code in [options.language] if options.language else language.NAMES:
        render(code, options.again, options.takes)


if __name__ == "__main__":
    main()
