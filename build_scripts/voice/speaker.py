"""Piper, made to say a sentence in pieces that can be cut apart."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from piper.config import PiperConfig
from piper.patch_voice_with_alignment import add_alignment_output
from piper.phoneme_ids import phonemes_to_ids

from build_scripts.voice.phonemes import of_text

Samples = Any  # a numpy array; the type checker runs without numpy

MODEL = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
RATE, FRAME = 22050, 256
_PAUSE_FRAMES = 13
_WORD_PACE, _LINE_PACE = 0.97, 0.92  # less is quicker
_CARRIER = "ðə nˈɛkst ˈɪz"
# These start with a closed mouth, which leaves a silence to cut in.
_STAND_INS = {"{name}": "kˈeɪt", "{other}": "pˈiːt", "{count}": "tˈɛn"}
FIELD = re.compile(r"(\{\w+\})")


class Speaker:
    def __init__(self) -> None:
        settings = Path(hf_hub_download("rhasspy/piper-voices", f"{MODEL}.json"))
        self._config = PiperConfig.from_dict(json.loads(settings.read_bytes()))
        model = onnx.load(hf_hub_download("rhasspy/piper-voices", MODEL))
        _add_least_lengths(model, add_alignment_output(model))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(model.SerializeToString(), options)

    def words(self, words: Sequence[str]) -> list[Samples]:
        """From their phonemes. A word said alone comes out badly, so they are said as a list."""
        phrases = [f"{phrase};" for phrase in (_CARRIER, *words)]
        return self._pieces([*phrases[:-1], f"{words[-1]}."], _WORD_PACE)[1:]

    def line(self, parts: Sequence[str]) -> list[Samples]:
        """The parts that are not fields, cut from the whole line."""
        phrases = []
        for part, following in zip(parts, [*parts[1:], ""], strict=True):
            if FIELD.fullmatch(part):
                phrases.append(
                    _STAND_INS.get(part, _STAND_INS["{name}"]) + (";" if following else ".")
                )
            else:  # with a word after it, so that "to" and "for" keep their weak forms
                phrases.append(
                    of_text(f"{part} Kate").rpartition(" ")[0] if following else of_text(part)
                )
        pieces = self._pieces(phrases, _LINE_PACE)
        return [piece for part, piece in zip(parts, pieces, strict=True) if not FIELD.match(part)]

    def _pieces(self, phrases: Sequence[str], pace: float) -> list[Samples]:
        ids = phonemes_to_ids(list(" ".join(phrases)), self._config.phoneme_id_map)
        # Two ids open the sentence, and then each phoneme has its own and a blank.
        spaces = 2 * np.cumsum([len(phrase) + 1 for phrase in phrases[:-1]], dtype=int)
        pauses = [phrase[-1] in ",;:.!?" for phrase in phrases[:-1]]
        least = np.zeros((1, 1, len(ids)), np.float32)
        least[0, 0, spaces[pauses] - 1] = _PAUSE_FRAMES
        inputs = {
            "input": np.array([ids]),
            "input_lengths": np.array([len(ids)]),
            "scales": np.array([0.55, pace, self._config.noise_w_scale], np.float32),
            "least": least,
        }
        sound, lengths = (output.squeeze() for output in self._session.run(None, inputs))
        starts = FRAME * np.concatenate([[0], np.cumsum(lengths)]).astype(int)
        loudness = np.convolve(sound**2, np.ones(FRAME), "same")
        cuts = []
        for space, pause in zip(spaces, pauses, strict=True):
            first = starts[space - 1] + 3 * FRAME if pause else starts[space] - FRAME
            last = starts[space] if pause else starts[space + 3]
            cuts.append(first + loudness[first:last].argmin())
        return list(np.split(sound, cuts))


def _add_least_lengths(model: Any, lengths: str) -> None:
    """Piper runs words together even at a comma. This input lets a pause be held open."""
    graph = model.graph
    at, node = next((at, node) for at, node in enumerate(graph.node) if lengths in node.output)
    node.output[0] = "predicted"
    graph.node.insert(at + 1, onnx.helper.make_node("Max", ["predicted", "least"], [lengths]))
    shape = [1, 1, "phonemes"]
    graph.input.append(onnx.helper.make_tensor_value_info("least", onnx.TensorProto.FLOAT, shape))
