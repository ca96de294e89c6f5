"""Renders whatever assets/voice lacks, and drops whatever it no longer needs."""

import argparse
import shutil
import sys

from build_scripts.voice import archive, vocabulary
from build_scripts.voice.speaker import FIELD
from build_scripts.voice.studio import Studio, recipe
from lcr_game.words.lines import every_line
from lcr_game.words.speech.bank import Index


def main() -> None:
    parser = argparse.ArgumentParser("run.py voice", description=__doc__)
    parser.add_argument("again", nargs="*", help="names or lines to take again")
    parser.add_argument("--names", type=int, default=5000, help="how many of the commonest to hold")
    parser.add_argument("--checked", type=int, default=900, help="how many names to listen to")
    parser.add_argument("--takes", type=int, default=3, help="the most takes; 1 checks nothing")
    options = parser.parse_args()
    if not shutil.which("opusenc"):
        sys.exit("This needs opusenc, from opus-tools.")

    index = Index(
        clips={},
        lines={line: recipe(line) for line in every_line()},
        numbers=vocabulary.numbers(),
        letters=vocabulary.letters(),
        names=vocabulary.names(options.names),
        titles=vocabulary.listed("titles"),
        prefixes=vocabulary.listed("prefixes"),
        figures=vocabulary.figures(),
        ordinary=vocabulary.ordinary(),
        second_names=vocabulary.spellings("second_names"),
        syllables=vocabulary.syllables(),
        ordinals=vocabulary.ordinals(),
    )
    named = index.names | index.titles | index.prefixes
    if unknown := set(options.again) - named.keys() - index.lines.keys():
        sys.exit(f"Not in the bank: {', '.join(sorted(unknown))}")
    tables = [index.letters, named, index.ordinals, *index.figures.values()]
    tables += index.syllables.values()
    words = dict.fromkeys([*index.numbers, *(clip for table in tables for clip in table.values())])
    pieces = {part for parts in index.lines.values() for part in parts if not FIELD.fullmatch(part)}
    again = {clip for each in options.again for clip in index.lines.get(each) or [named[each]]}
    kept = (words.keys() | pieces) - again
    clips = {name: clip for name, clip in archive.load().items() if name in kept}

    studio = Studio(options.takes)
    lacking = pieces - clips.keys()
    if lines := [line for line, parts in index.lines.items() if lacking.intersection(parts)]:
        clips |= studio.lines(lines)
        archive.save(index, clips)  # after each stage, so that a stopped run is not lost
    common = {*list(index.names.values())[: options.checked], *index.numbers[:21], *again}
    for checked in (True, False):
        if new := [word for word in words if word not in clips and (word in common) == checked]:
            clips |= studio.words(new, checked=checked)
            archive.save(index, clips)
    archive.save(index, clips)
    megabytes = sum(len(clip.opus) for clip in clips.values()) / 1e6
    print(
        f"{len(named)} spellings, {len(index.lines)} lines, {len(clips)} clips, {megabytes:.1f} MB"
    )


if __name__ == "__main__":
    main()
