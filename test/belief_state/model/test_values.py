import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from belief_state import Term, parse_value, show
from dialogue_events.errors import InputError

atoms = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-(10**17), 10**17),
    st.floats(allow_nan=False, allow_infinity=False),
    st.text(),
    st.sampled_from(["None", "True", "3", "1e5", "007", "a, b", "Name(x)", " padded ", '"']),
)
values = st.recursive(
    atoms,
    lambda inner: st.one_of(
        st.lists(inner, max_size=3).map(tuple),
        st.frozensets(inner, max_size=3),
        st.lists(inner, min_size=1, max_size=3).map(lambda parts: Term("Act", *parts)),
    ),
    max_leaves=8,
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(values)
def test_every_value_survives_its_written_form(value):
    assert parse_value(show(value)) == value


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text('ab1.-e ,()[]{}"\\', max_size=20))
def test_any_text_is_a_value_or_a_clear_error(text):
    try:
        value = parse_value(text)
    except InputError as error:
        assert "cannot read the value" in str(error)
    else:
        assert parse_value(show(value)) == value


def test_plain_words_are_written_without_quotes():
    assert show(Term("Name", "Zoë Lee")) == "Name(Zoë Lee)"
    assert show(Term("Name", "None")) == 'Name("None")'
    assert show((1.0, frozenset("ba"))) == "[1, {a, b}]"


@pytest.mark.parametrize("written", ["", "A(", "a, b", "[" * 1000, "1e999"])
def test_what_is_no_value_is_refused(written):
    with pytest.raises(InputError):
        parse_value(written)
