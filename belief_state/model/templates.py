"""Text to say, with `{expression}` slots and `(one|other)` alternatives."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from belief_state.rules.expressions import Expression


@dataclass(frozen=True)
class Template:
    """Pieces to join. A tuple of templates is a choice of one."""

    pieces: tuple["str | Expression | tuple[Template, ...]", ...]

    def fill(self, speak: Callable[[Expression], str], rng: random.Random) -> str:
        """One wording. What `speak` returns for a slot is never read as a template."""
        return "".join(
            piece
            if isinstance(piece, str)
            else speak(piece)
            if isinstance(piece, Expression)
            else rng.choice(piece).fill(speak, rng)
            for piece in self.pieces
        )

    def slots(self) -> Iterator[Expression]:
        """The expressions in it, in every alternative."""
        for piece in self.pieces:
            if isinstance(piece, Expression):
                yield piece
            elif isinstance(piece, tuple):
                for option in piece:
                    yield from option.slots()
