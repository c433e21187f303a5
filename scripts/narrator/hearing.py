"""Whisper, which writes down what it hears in a clip. It is not told what to expect."""

from io import BytesIO

import soundfile
import torch
from scipy.signal import resample_poly
from transformers import WhisperForConditionalGeneration, WhisperProcessor, logging

MODEL = "openai/whisper-base"
RATE = 16_000
#: Whisper may repeat itself for ever.
MOST_TOKENS = 80


class Listener:
    def __init__(self, threads: int) -> None:
        logging.set_verbosity_error()
        torch.set_num_threads(threads)
        self._processor = WhisperProcessor.from_pretrained(MODEL)
        self._model = WhisperForConditionalGeneration.from_pretrained(MODEL)

    def hear(self, clip: bytes, language: str) -> str:
        audio, rate = soundfile.read(BytesIO(clip), dtype="float32")
        heard = self._processor(
            resample_poly(audio, RATE, rate), sampling_rate=RATE, return_tensors="pt"
        )
        tokens = self._model.generate(
            heard.input_features, language=language, task="transcribe", max_new_tokens=MOST_TOKENS
        )
        return str(self._processor.batch_decode(tokens, skip_special_tokens=True)[0]).strip()
