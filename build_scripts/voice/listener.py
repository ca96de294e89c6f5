"""A speech recogniser, which stands in for ears."""

import numpy as np
import torch
import transformers

from build_scripts.voice.kokoro import Samples

CHOOSER, JUDGE = "openai/whisper-base", "openai/whisper-small"
_RATE = 16000


class Listener:
    def __init__(self, model: str) -> None:
        torch.set_num_threads(1)
        transformers.logging.set_verbosity_error()
        self._processor = transformers.WhisperProcessor.from_pretrained(model)
        self._model = transformers.WhisperForConditionalGeneration.from_pretrained(model)

    def hear(self, takes: list[Samples], rate: int, language: str) -> str:
        """One after another, with pauses. They must fit in 30 seconds."""
        pause = np.zeros(int(rate * 0.45))
        sound = np.concatenate([part for take in takes for part in (pause, take)])
        sound = np.pad(sound, (0, -len(sound) % rate))
        length = len(sound) * _RATE // rate
        sound = np.fft.irfft(np.fft.rfft(sound)[: length // 2 + 1], length) * _RATE / rate
        features = self._processor(sound, sampling_rate=_RATE, return_tensors="pt").input_features
        tokens = self._model.generate(features, language=language, max_new_tokens=length // 2000)
        return str(self._processor.batch_decode(tokens, skip_special_tokens=True)[0])
