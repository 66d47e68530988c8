"""How far a ratio of two timings can be trusted."""

import random
import statistics
from collections.abc import Sequence

RESAMPLES = 1000


def ratio_of_medians(blocks: Sequence[Sequence[tuple[float, float]]]) -> str:
    """The first of each pair to the second, with a 95% interval from resampling whole blocks."""

    def ratio(chosen: Sequence[Sequence[tuple[float, float]]]) -> float:
        first, second = zip(*(pair for block in chosen for pair in block), strict=True)
        return float(statistics.median(first) / statistics.median(second))

    rng = random.Random(0)
    drawn = [ratio(rng.choices(blocks, k=len(blocks))) for _ in range(RESAMPLES)]
    low, *_, high = statistics.quantiles(drawn, n=40)
    return f"{ratio(blocks):.1f} ({low:.1f} to {high:.1f})"
