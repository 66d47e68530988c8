"""To whoever reads it, a deferred event is like any other."""

import copy
import pickle
from dataclasses import FrozenInstanceError, replace

import pytest

from dialogue_events.deferred import deferred
from dialogue_events.events import Candidate, Reason
from dialogue_events.records import to_record

WHOLE = Candidate("Greet", 1.0, (Reason("greeting", contribution=1.0),))


def later(calls):
    def source():
        calls.append(1)
        return {"reasons": WHOLE.reasons}

    return deferred(Candidate, source, act="Greet", utility=1.0, assignments=())


@pytest.mark.parametrize(
    "read", [repr, hash, to_record, replace, copy.copy, lambda c: pickle.loads(pickle.dumps(c))]
)
def test_it_reads_as_the_whole_event(read):
    assert read(later([])) == read(WHOLE)


def test_its_source_is_asked_once_and_only_for_what_is_missing():
    candidate = later(calls := [])
    assert (candidate.act, hasattr(candidate, "nonsense"), calls) == ("Greet", False, [])
    assert (candidate.reasons, candidate.reasons, calls) == (WHOLE.reasons, WHOLE.reasons, [1])
    with pytest.raises(FrozenInstanceError):
        candidate.act = "Wave"
