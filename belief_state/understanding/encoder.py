"""Sentence encoders from the Hugging Face hub or a folder: text in, a unit vector out."""

import hashlib
import json
import os
import shutil
import tempfile
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dialogue_events.paths import cache_dir

Matrix = NDArray[np.float32]
_Network = Callable[[NDArray[np.int64]], Matrix]  # from tokens to a vector for each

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
        self.encode = lru_cache(maxsize=256)(self._encode)  # several stages read one utterance
        self._expected: dict[str, Future[Matrix]] = {}
        try:
            from tokenizers import Tokenizer

            if not (folder := Path(name)).is_absolute():
                folder = _cached(cache_dir() / name.replace("/", "--"), partial(_download, name))
            onnx = next((folder / each for each in _ONNX if (folder / each).is_file()), None)
            weights = onnx or folder / _CHECKPOINT[0]
            self.stamp = f"{weights} {weights.stat().st_mtime_ns}"
            loaded: Any = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._tokenizer = loaded.compile() if hasattr(loaded, "compile") else loaded  # from 1.0
            self._run = _onnx(onnx) if onnx else _ctranslate2(folder, self.stamp)
        except EncoderError:
            raise
        except ImportError as error:
            raise EncoderError(f"the package '{error.name}' is not installed") from error
        except Exception as error:  # these libraries raise bare exceptions
            raise EncoderError("its files are missing or damaged") from error

    def expect(self, texts: Iterable[str]) -> None:
        """Start on texts that may soon be asked for. The network leaves the interpreter free."""
        self._expected = {text: Future() for text in texts}
        if jobs := [(self._tokens(text), each) for text, each in self._expected.items()]:
            threading.Thread(target=self._work_ahead, args=(jobs,), name="encoder").start()

    def _work_ahead(self, jobs: Iterable[tuple[NDArray[np.int64], Future[Matrix]]]) -> None:
        for tokens, future in jobs:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(self._run(tokens))
                except Exception as error:  # for whoever asks
                    future.set_exception(error)

    def _encode(self, text: str) -> Matrix:
        """One text at a time: in a batch, a quantised model's result depends on the others."""
        ahead = self._expected.get(text)
        states = ahead.result() if ahead and not ahead.cancel() else self._run(self._tokens(text))
        vector: Matrix = states.mean(axis=0)
        return vector / np.linalg.norm(vector)

    def _tokens(self, text: str) -> NDArray[np.int64]:
        encoded = self._tokenizer.encode(text.encode(errors="ignore").decode())
        tokens = np.array(encoded.ids, np.int64)[np.array(encoded.attention_mask, bool)]
        return np.asarray(tokens[:_MOST_TOKENS])


shared_encoder = lru_cache(maxsize=4)(Encoder)
"""The encoder of that name, loaded once for all stages."""


def _download(repository: str, folder: Path) -> None:
    from huggingface_hub import hf_hub_download

    for name in ["tokenizer.json", *(_ONNX[:1] if repository == ENGLISH else _CHECKPOINT)]:
        try:
            path = hf_hub_download(repository, name)
        except Exception as error:  # the hub lets its HTTP library's errors through
            raise EncoderError("it cannot be fetched from the Hugging Face hub") from error
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copyfile(path, folder / name)


def _cached(target: Path, fill: Callable[[Path], None]) -> Path:
    """The folder `target`, which appears whole or not at all."""
    if not target.is_dir():
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".partial-", dir=target.parent) as scratch:
            (folder := Path(scratch, "folder")).mkdir()
            fill(folder)
            try:
                folder.rename(target)
            except OSError:
                if not target.is_dir():  # else another process was quicker
                    raise
    return target


def _onnx(path: Path) -> _Network:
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


def _ctranslate2(checkpoint: Path, stamp: str) -> _Network:
    """CTranslate2 reads a format of its own, so a checkpoint is converted once."""
    import ctranslate2

    def load(folder: Path) -> Any:
        return ctranslate2.Encoder(str(folder), compute_type="float32", intra_threads=1)

    target = cache_dir() / f"encoder--{hashlib.sha256(os.fsencode(stamp)).hexdigest()[:16]}.v1"
    try:
        model = load(_cached(target, partial(_convert, checkpoint)))
    except OSError:  # without a cache it is converted each time
        with tempfile.TemporaryDirectory() as scratch:
            _convert(checkpoint, Path(scratch))
            model = load(Path(scratch))
    return lambda tokens: np.array(model.forward_batch([tokens.tolist()]).last_hidden_state)[0]


def _convert(checkpoint: Path, target: Path) -> None:
    """Hand each tensor to its place. CTranslate2's own converter would need torch."""
    from ctranslate2 import specs
    from safetensors.numpy import load_file

    config = json.loads((checkpoint / "config.json").read_bytes())
    if config["model_type"] != "bert":
        raise EncoderError("it is neither a BERT model nor in ONNX")
    tensors = load_file(checkpoint / "model.safetensors")

    def take(name: str) -> Any:
        return tensors.pop(name).astype(np.float32, copy=False)

    def both(*layers: str) -> list[Any]:
        parts = ("weight", "bias")
        return [np.concatenate([take(f"{each}.{part}") for each in layers]) for part in parts]

    bert = specs.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=specs.Activation.GELUTanh,
        layernorm_embedding=True,
    )
    bert.scale_embeddings = False
    bert.embeddings[0].weight = words = take("embeddings.word_embeddings.weight")
    first_segment = take("embeddings.token_type_embeddings.weight")[0]
    bert.position_encodings.encodings = (
        take("embeddings.position_embeddings.weight") + first_segment
    )
    bert.layernorm_embedding.gamma, bert.layernorm_embedding.beta = both("embeddings.LayerNorm")
    for number, layer in enumerate(bert.layer):
        at, attention, ffn = f"encoder.layer.{number}", layer.self_attention, layer.ffn
        for linear, names in (
            (attention.linear[0], [f"attention.self.{each}" for each in ("query", "key", "value")]),
            (attention.linear[1], ["attention.output.dense"]),
            (ffn.linear_0, ["intermediate.dense"]),
            (ffn.linear_1, ["output.dense"]),
        ):
            linear.weight, linear.bias = both(*(f"{at}.{name}" for name in names))
        for norm, name in (attention.layer_norm, "attention.output"), (ffn.layer_norm, "output"):
            norm.gamma, norm.beta = both(f"{at}.{name}.LayerNorm")
    spec = specs.TransformerEncoderModelSpec(bert)
    spec.config.layer_norm_epsilon = 1e-12
    spec.register_vocabulary(map(str, range(len(words))))  # it is only ever given numbers
    spec.validate()
    spec.save(str(target))
