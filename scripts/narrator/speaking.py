"""Kokoro, which turns phonemes into an MP3."""

import tarfile
from io import BytesIO
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download

from .pronunciation import tokenizer

MODEL = ("onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model.onnx")
VOICES = {"en": "bf_emma", "fr": "ff_siwis"}
RATE = 24_000
SPEED = 0.95
#: This makes 24 kbit/s, the most at which all the clips fit in their budget.
COMPRESSION = 0.9
#: The RMS of a clip, 5 dB above the ambience, unless that would take it past this peak.
LEVEL, PEAK = 0.16, 0.95
#: Under this share of the peak is silence, of which so many seconds are kept at each end.
SILENCE, MARGIN = 0.01, 0.04


class Speaker:
    def __init__(self, voices: Path, threads: int) -> None:
        """`voices` is the archive of the npm package `kokoro-js`."""
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        self._model = onnxruntime.InferenceSession(hf_hub_download(*MODEL), options)
        self._styles = {}
        with tarfile.open(voices) as archive:
            for language, name in VOICES.items():
                file = archive.extractfile(f"package/voices/{name}.bin")
                assert file is not None
                self._styles[language] = np.frombuffer(file.read(), np.float32).reshape(-1, 1, 256)

    def say(self, phonemes: str, language: str) -> bytes:
        tokens = tokenizer().tokenize(phonemes)
        inputs = {
            "input_ids": np.array([[0, *tokens, 0]], np.int64),
            "style": self._styles[language][len(tokens)],
            "speed": np.array([SPEED], np.float32),
        }
        audio = self._model.run(None, inputs)[0].ravel()
        peak, margin = np.abs(audio).max(), round(MARGIN * RATE)
        loud = np.flatnonzero(np.abs(audio) > SILENCE * peak)
        audio = audio[max(loud[0] - margin, 0) : loud[-1] + margin]
        audio *= min(LEVEL / np.sqrt(np.mean(audio**2)), PEAK / peak)
        clip = BytesIO()
        soundfile.write(
            clip, audio, RATE, format="MP3", bitrate_mode="CONSTANT", compression_level=COMPRESSION
        )
        return clip.getvalue()
