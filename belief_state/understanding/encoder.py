"""Sentence encoders from the Hugging Face hub or a folder: text in, a unit vector out."""

import json
import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dialogue_events.paths import cache_dir

Matrix = NDArray[np.float32]

ENGLISH = "Xenova/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

_MOST_TOKENS = 64
_ONNX = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_CHECKPOINT = ("model.safetensors", "config.json")


class EncoderError(Exception):
    """The text says, in a few words, why there is no encoder."""


class Encoder:
    """BERT with mean pooling, in ONNX or as safetensors. `name` is a folder or a repository."""

    def __init__(self, name: str) -> None:
        try:
            from tokenizers import Tokenizer

            folder = Path(name) if Path(name).is_absolute() else _fetch(name)
            onnx = next((folder / each for each in _ONNX if (folder / each).is_file()), None)
            weights = onnx or folder / _CHECKPOINT[0]
            self.stamp = f"{weights} {weights.stat().st_mtime_ns}"
            loaded: Any = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._tokenizer = loaded.compile() if hasattr(loaded, "compile") else loaded  # from 1.0
            self._run = _onnx(onnx) if onnx else _Bert(folder)
        except EncoderError:
            raise
        except ImportError as error:
            raise EncoderError(f"the package '{error.name}' is not installed") from error
        except Exception as error:  # these libraries raise bare exceptions
            raise EncoderError("its files are missing or damaged") from error

    def encode(self, text: str) -> Matrix:
        """One text at a time: in a batch, a quantised model's result depends on the others."""
        encoded = self._tokenizer.encode(text.encode(errors="ignore").decode())
        tokens = np.array(encoded.ids, np.int64)[np.array(encoded.attention_mask, bool)]
        vector: Matrix = self._run(tokens[:_MOST_TOKENS]).mean(axis=0)
        return vector / np.linalg.norm(vector)


def _fetch(repository: str) -> Path:
    target = cache_dir() / repository.replace("/", "--")
    if target.is_dir():
        return target
    from huggingface_hub import hf_hub_download

    names = ["tokenizer.json", *(_ONNX[:1] if repository == ENGLISH else _CHECKPOINT)]
    try:
        paths = [hf_hub_download(repository, name) for name in names]
    except Exception as error:  # the hub lets its HTTP library's errors through
        raise EncoderError("it cannot be fetched from the Hugging Face hub") from error
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".partial-", dir=target.parent) as scratch:
        folder = Path(scratch, "folder")
        for name, path in zip(names, paths, strict=True):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, folder / name)
        try:
            folder.rename(target)
        except OSError:
            if not target.is_dir():  # else another process was quicker
                raise
    return target


def _onnx(path: Path) -> Callable[[NDArray[np.int64]], Matrix]:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime  # type: ignore[import-untyped, unused-ignore]

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    session = onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"])
    wanted = [each.name for each in session.get_inputs()]

    def run(tokens: NDArray[np.int64]) -> Matrix:
        ids = tokens[None]
        given = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        return np.asarray(session.run(None, {name: given[name] for name in wanted})[0][0])

    return run


class _Bert:
    """The same network in numpy. The table of words, which is most of the file, stays on disk."""

    _WORDS = "embeddings.word_embeddings.weight"

    def __init__(self, folder: Path) -> None:
        import safetensors

        config = json.loads((folder / "config.json").read_bytes())
        if config["model_type"] != "bert":
            raise EncoderError("it is neither a BERT model nor in ONNX")
        self._layers, self._heads = config["num_hidden_layers"], config["num_attention_heads"]
        opener: Any = safetensors.safe_open
        self._file = opener(folder / "model.safetensors", "numpy")
        names = set(self._file.keys()) - {self._WORDS}
        self._weights = {name: self._file.get_tensor(name) for name in names}
        self._words = self._file.get_slice(self._WORDS)

    def __call__(self, tokens: NDArray[np.int64]) -> Matrix:
        x = np.concatenate([self._words[each : each + 1] for each in tokens.tolist()])
        x = x + self._weights["embeddings.position_embeddings.weight"][: len(tokens)]
        x = self._norm(
            x + self._weights["embeddings.token_type_embeddings.weight"][0], "embeddings"
        )
        for layer in range(self._layers):
            at = f"encoder.layer.{layer}"
            mixed = self._linear(self._attend(x, at), f"{at}.attention.output.dense")
            x = self._norm(x + mixed, f"{at}.attention.output")
            y = self._linear(x, f"{at}.intermediate.dense")
            y = 0.5 * y * (1 + np.tanh(0.7978846 * (y + 0.044715 * y * y * y)))
            x = self._norm(x + self._linear(y, f"{at}.output.dense"), f"{at}.output")
        return np.asarray(x, np.float32)

    def _attend(self, x: Matrix, at: str) -> Matrix:
        queries, keys, values = (
            self._linear(x, f"{at}.attention.self.{part}")
            .reshape(len(x), self._heads, -1)
            .transpose(1, 0, 2)
            for part in ("query", "key", "value")
        )
        scores = queries @ keys.transpose(0, 2, 1) * keys.shape[2] ** -0.5
        shares = np.exp(scores - scores.max(axis=2, keepdims=True))
        mixed: Matrix = shares @ values / shares.sum(axis=2, keepdims=True)
        return mixed.transpose(1, 0, 2).reshape(x.shape)

    def _linear(self, x: Matrix, name: str) -> Matrix:
        y: Matrix = x @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]
        return y

    def _norm(self, x: Matrix, at: str) -> Matrix:
        x = (x - x.mean(axis=1, keepdims=True)) / np.sqrt(x.var(axis=1, keepdims=True) + 1e-12)
        y: Matrix = x * self._weights[f"{at}.LayerNorm.weight"]
        return np.asarray(y + self._weights[f"{at}.LayerNorm.bias"])
