"""Whisper's probability for given phrases.

CTranslate2 searches, but it cannot do this. Its `align` scores each phrase apart, and gives neither
the chance that the phrase ends there nor that of any other token, which choosing among phrases
needs. This is the same decoder in numpy. It takes all phrases in one pass, as a tree of tokens in
which each attends to its ancestors, so a shared beginning is paid for once.
"""

from collections.abc import Iterable
from copy import copy
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

Matrix = NDArray[np.float32]
Tokens = tuple[int, ...]
Memory = list[tuple[Matrix, Matrix]]

_HEAD_WIDTH = 64
_LARGEST = np.iinfo(np.int16).max
_BLOCK = 256  # rows, which as floats still fit in the processor's cache


def prefixes(sequences: Iterable[Tokens]) -> set[Tokens]:
    """The nodes of the sequences' tree, whose number is the cost of scoring them."""
    return {tokens[:length] for tokens in sequences for length in range(len(tokens) + 1)}


class _Packed:
    """A matrix in half the memory: whole numbers of 16 bits, with a scale for each row.

    Unlike floats of 16 bits, numpy widens these faster than it could fetch wide ones. Eight bits
    would shift the log probability of a phrase by tenths, and these do by under a thousandth.
    """

    def __init__(self, matrix: NDArray[np.float16]) -> None:
        self._blocks = [slice(at, at + _BLOCK) for at in range(0, len(matrix), _BLOCK)]
        self._whole = np.empty(matrix.shape, np.int16)
        self._scales = np.empty(len(matrix), np.float32)
        for block in self._blocks:
            rows = matrix[block].astype(np.float32)
            self._scales[block] = np.abs(rows).max(axis=1, initial=1e-9) / _LARGEST
            self._whole[block] = np.rint(rows / self._scales[block, None])

    def rows(self, numbers: list[int]) -> Matrix:
        found: Matrix = self._whole[numbers] * self._scales[numbers, None]
        return found

    def apply(self, x: Matrix) -> Matrix:
        """The product of each row of `x` with each of its own."""
        y = np.empty((len(x), len(self._whole)), np.float32)
        for block in self._blocks:
            y[:, block] = (self._whole[block].astype(np.float32) @ x.T).T
        y *= self._scales
        return y


class Scorer:
    """Whisper's decoder, run on given tokens after `prompt`."""

    def __init__(self, weights: Path, prompt: Tokens) -> None:
        self._weights: dict[str, Matrix] = {}
        self._matrices: dict[str, _Packed] = {}
        with safe_open(weights, "numpy") as file:
            for name in file.keys():  # noqa: SIM118
                if (tensor := file.get_tensor(name)).ndim == 2:
                    self._matrices[name.removesuffix(".weight")] = _Packed(tensor)
                else:
                    self._weights[name] = tensor.astype(np.float32)
        self._layers = sorted(
            {int(name.split(".")[1]) for name in self._weights if name.startswith("layers.")}
        )
        self._prompt = prompt

    def after(self, earlier: Tokens) -> "Scorer":
        """The same decoder, having read other tokens first."""
        other = copy(self)
        other._prompt = earlier + self._prompt
        return other

    def remember(self, encoded: Matrix) -> Memory:
        """What each layer attends to in an utterance, from the encoder's output."""
        return [self._keys_and_values(encoded, f"layers.{n}.encoder_attn") for n in self._layers]

    def next_tokens(self, memory: Memory, sequences: Iterable[Tokens]) -> dict[Tokens, Matrix]:
        """The log probability of every token after each of the sequences' prefixes."""
        wanted = sorted(prefixes([(), *sequences]))
        paths = sorted(prefixes(self._prompt + each for each in wanted) - {()})
        unseen, rows = np.full((len(paths), len(paths)), -np.inf, np.float32), dict[Tokens, int]()
        for row, path in enumerate(paths):  # a path sees what its parent does, and itself
            unseen[row] = unseen[rows.get(path[:-1], row)]
            unseen[row, row], rows[path] = 0, row
        embeddings = self._matrices["embed_tokens"]
        x = embeddings.rows([path[-1] for path in paths])
        x = x + self._matrices["embed_positions"].rows([len(path) - 1 for path in paths])
        for layer, heard in zip(self._layers, memory, strict=True):
            at = f"layers.{layer}"
            normed = self._norm(x, f"{at}.self_attn_layer_norm")
            said = self._keys_and_values(normed, f"{at}.self_attn")
            x += self._attend(normed, said, f"{at}.self_attn", unseen)
            normed = self._norm(x, f"{at}.encoder_attn_layer_norm")
            x += self._attend(normed, heard, f"{at}.encoder_attn", np.zeros(1, np.float32))
            normed = self._norm(x, f"{at}.final_layer_norm")
            x += self._linear(_gelu(self._linear(normed, f"{at}.fc1")), f"{at}.fc2")
        logits = embeddings.apply(self._norm(x[len(self._prompt) - 1 :], "layer_norm"))
        logits -= logits.max(axis=1, keepdims=True)
        logits -= np.log(np.exp(logits).sum(axis=1, keepdims=True))
        return dict(zip(wanted, logits, strict=True))

    def _keys_and_values(self, x: Matrix, at: str) -> tuple[Matrix, Matrix]:
        return _heads(self._linear(x, f"{at}.k_proj")), _heads(self._linear(x, f"{at}.v_proj"))

    def _attend(self, x: Matrix, source: tuple[Matrix, Matrix], at: str, mask: Matrix) -> Matrix:
        keys, values = source
        queries = _heads(self._linear(x, f"{at}.q_proj")) * np.float32(_HEAD_WIDTH**-0.5)
        scores = queries @ keys.transpose(0, 2, 1) + mask
        shares = np.exp(scores - scores.max(axis=2, keepdims=True))
        mixed = (shares @ values) / shares.sum(axis=2, keepdims=True)
        return self._linear(mixed.transpose(1, 0, 2).reshape(x.shape), f"{at}.out_proj")

    def _linear(self, x: Matrix, name: str) -> Matrix:
        y: Matrix = self._matrices[name].apply(x) + self._weights.get(f"{name}.bias", 0)
        return y

    def _norm(self, x: Matrix, name: str) -> Matrix:
        x = (x - x.mean(axis=1, keepdims=True)) / np.sqrt(x.var(axis=1, keepdims=True) + 1e-5)
        y: Matrix = x * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]
        return y


def _heads(x: Matrix) -> Matrix:
    return x.reshape(len(x), -1, _HEAD_WIDTH).transpose(1, 0, 2)


def _gelu(x: Matrix) -> Matrix:
    y: Matrix = 0.5 * x * (1 + np.tanh(0.7978846 * (x + 0.044715 * x * x * x)))
    return y
