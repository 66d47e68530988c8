"""A domain's example sentences, and the acts that a text is like."""

import logging
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from belief_state.model.variables import USER_UTTERANCE
from belief_state.rules.expressions import Expression
from belief_state.understanding.tokenizer import MAX_WORDS, Language

if TYPE_CHECKING:
    from belief_state.understanding.encoder import Encoder
    from belief_state.understanding.kernel_regression import Resemblance

MAX_EXAMPLES = 5000

_NEGLIGIBLE = 0.15
_GIVING_WAY = 0.1  # fallback examples lie close to real acts, and lower their scores
_CEILING = 0.95  # likeness is never certain

_log = logging.getLogger(__name__)


class Likeness:
    """Each example is a text, its act's number (-1 for other talk) and the rank of its file.

    `encoder` is `auto`, `none`, a repository or a folder; nothing is loaded until it is needed.
    `decisive` are tests on `u_u`, such as for a negation. A text can be an act only if one of the
    act's examples passes just the same tests. The acts numbered in `fallbacks` share what the
    others leave, so that adding one takes little from them.
    """

    def __init__(
        self,
        language: Language | None = None,
        encoder: str = "none",
        examples: Sequence[tuple[str, int, int]] = (),
        decisive: Sequence[Expression] = (),
        fallbacks: Collection[int] = (),
    ) -> None:
        self._language = language or Language()
        self._encoder = encoder
        self._examples = examples
        self._decisive = decisive
        self._fallbacks = sorted(fallbacks)
        self.of = lru_cache(maxsize=256)(self._of)

    @property
    def texts(self) -> list[str]:
        """Those of all the examples."""
        return [text for text, _, _ in self._examples]

    def prepare(self) -> bool:
        """Fetch and load the encoder now. False if patterns alone are used."""
        return self.resemblance is not None and bool(self._allowed)

    @cached_property
    def encoder(self) -> "Encoder | None":
        """The domain's sentence encoder, or None if it has none or that cannot be loaded."""
        if self._encoder == "none":
            return None
        from belief_state.understanding import encoder

        usual = encoder.ENGLISH if self._language.base == "en" else encoder.MULTILINGUAL
        name = usual if self._encoder == "auto" else self._encoder
        try:
            return encoder.shared_encoder(name)
        except encoder.EncoderError as error:
            _log.warning("Only patterns are used: there is no encoder %s, as %s.", name, error)
            return None

    @cached_property
    def resemblance(self) -> "Resemblance | None":
        """The fitted model, or None if there are no examples or no encoder."""
        if all(act < 0 for _, act, _ in self._examples) or self.encoder is None:
            return None
        from belief_state.understanding.kernel_regression import Example, Resemblance

        examples = (
            Example(self._language.plain(text), act, rank, act in self._fallbacks)
            for text, act, rank in self._examples
        )
        return Resemblance(self.encoder, tuple(examples))

    def expect(self, texts: Iterable[str]) -> None:
        """Have another thread begin to encode texts that `of` may be asked about."""
        if self.resemblance and self.encoder:
            self.encoder.expect(map(self._language.plain, filter(self._is_comparable, texts)))

    def _is_comparable(self, text: str) -> bool:
        size = len(self._language.words(text).keys)
        return 0 < size <= MAX_WORDS and any(map(str.isalpha, text))

    def _of(self, text: str) -> dict[int, float]:
        """The probability of each act that the text may be, by its number."""
        if not self._is_comparable(text) or self.resemblance is None:
            return {}
        import numpy as np

        from belief_state.understanding.kernel_regression import probabilities

        scores = self.resemblance.scores(self._language.plain(text))
        allowed = self._allowed.get(self._marks(text), set())
        firm, other = sorted(allowed.difference(self._fallbacks)), [*self._fallbacks, -1]
        giving_way = scores[other].max() - _GIVING_WAY * bool(self._fallbacks)
        chances = _CEILING * probabilities(np.append(scores[firm], giving_way))[:-1]
        rest = _CEILING * probabilities(np.append(scores[firm], scores[other].sum()))[-1]
        rest = min(rest, _CEILING - chances[chances >= _NEGLIGIBLE / 2].sum())
        kinds = rest * probabilities(scores[other])
        found = dict(zip([*firm, *other], [*chances, *kinds], strict=True))
        rounded = {act: round(float(found[act]), 3) for act in sorted(allowed)}
        return {act: chance for act, chance in rounded.items() if chance >= _NEGLIGIBLE}

    @cached_property
    def _allowed(self) -> dict[tuple[bool, ...], set[int]]:
        allowed: dict[tuple[bool, ...], set[int]] = {}
        for text, act, _ in self._examples:
            if act >= 0:
                allowed.setdefault(self._marks(text), set()).add(act)
        return allowed

    def _marks(self, text: str) -> tuple[bool, ...]:
        return tuple(bool(test.evaluate({USER_UTTERANCE: text}, {})) for test in self._decisive)
