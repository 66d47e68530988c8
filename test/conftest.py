import gc
from functools import cache

import pytest

from belief_state.formats import loading

gc.set_threshold(100_000)  # with many domains in memory, the default costs a quarter of the time
_load, _load_once = loading.load_domain, cache(loading.load_domain)


def _load_domain(name, language=""):
    """A domain never changes, so all tests share each of the large shipped ones."""
    is_shared = name in ("teach", "quiz", "companion") and not language
    return _load_once(name) if is_shared else _load(name, language)


loading.load_domain = _load_domain


@pytest.fixture
def graph(tmp_path):
    """An empty ROS domain with a probe on it: see graph/harness.py."""
    from graph.harness import Graph

    with Graph(tmp_path) as graph:
        yield graph
