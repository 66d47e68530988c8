"""What `learn` and `evaluate` share."""

import gc
import os
from enum import Enum
from typing import Annotated

import typer


class Method(str, Enum):
    """Whether to learn from all examples at once, or from one after another."""

    batch = "batch"
    online = "online"


MethodOption = Annotated[
    Method,
    typer.Option(case_sensitive=False, help="Fit all examples at once, or one at a time."),
]
Uniform = Annotated[bool, typer.Option("--uniform", help="Give the utilities uniform priors.")]


def tune_process() -> None:
    """Call it before numpy loads."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # on small matrices, more only wait
    gc.set_threshold(200_000)  # examples are many small objects, with no cycles to collect
