"""A BERT in safetensors, small enough to be made here."""

import json

import numpy as np
import pytest
from safetensors.numpy import save_file

from belief_state.understanding.encoder import Encoder, EncoderError

WORDS = ["[UNK]", "lift", "your", "arm"]
RELEASED = [-0.325574, 0.506005, 0.230714, -0.273287, 0.002948, 0.122027, -0.383415, 0.590034]
"""What the released version's encoder made of "lift your left arm"."""


def write_bert(folder, model_type="bert"):
    tables = {"word": len(WORDS), "position": 64, "token_type": 2}
    shapes = {f"embeddings.{name}_embeddings.weight": (rows, 8) for name, rows in tables.items()}
    layers = {"embeddings.LayerNorm": (8,)}
    for at in "encoder.layer.0", "encoder.layer.1":
        square = ("self.query", "self.key", "self.value", "output.dense")
        layers |= {f"{at}.attention.{name}": (8, 8) for name in square}
        layers |= {f"{at}.intermediate.dense": (16, 8), f"{at}.output.dense": (8, 16)}
        layers |= {f"{at}.{name}.LayerNorm": (8,) for name in ("attention.output", "output")}
    for name, shape in layers.items():
        shapes |= {f"{name}.weight": shape, f"{name}.bias": shape[:1]}
    random = np.random.RandomState(0)
    tensors = {name: random.randn(*shape).astype(np.float32) for name, shape in shapes.items()}
    save_file(tensors, folder / "model.safetensors")
    config = {"model_type": model_type, "num_hidden_layers": 2, "num_attention_heads": 2}
    (folder / "config.json").write_text(json.dumps(config))
    vocabulary = {word: number for number, word in enumerate(WORDS)}
    model = {"type": "WordLevel", "vocab": vocabulary, "unk_token": "[UNK]"}
    tokenizer = {"version": "1.0", "pre_tokenizer": {"type": "Whitespace"}, "model": model}
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    return str(folder)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("belief_state.understanding.encoder.cache_dir", lambda: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.mark.parametrize("has_cache", [True, False])
def test_it_gives_the_vectors_that_it_gave_before(tmp_path, cache, has_cache):
    if not has_cache:
        cache.touch()
    folder = write_bert(tmp_path)
    for _ in range(2):
        assert Encoder(folder).encode("lift your left arm") == pytest.approx(RELEASED, abs=1e-5)
    assert len(list(cache.glob("*"))) == has_cache


def test_texts_that_were_expected_get_the_same_vectors(tmp_path):
    texts = ["lift your left arm", "your arm", "lift"]
    plain, ahead = Encoder(folder := write_bert(tmp_path)), Encoder(folder)
    ahead.expect(texts[:2])
    for text in reversed(texts):
        assert ahead.encode(text).tolist() == plain.encode(text).tolist()


def test_another_network_or_a_damaged_file_is_refused_and_leaves_nothing(tmp_path, cache):
    with pytest.raises(EncoderError, match="neither a BERT"):
        Encoder(write_bert(tmp_path, "mpnet"))
    write_bert(tmp_path)
    (tmp_path / "model.safetensors").write_bytes(b"cut")
    with pytest.raises(EncoderError, match="damaged"):
        Encoder(str(tmp_path))
    assert not list(cache.iterdir())
