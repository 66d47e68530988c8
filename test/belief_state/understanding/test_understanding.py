"""Examples, self-corrections, courtesies and numbers, in an author's own small domains."""

import pytest
from domains import engine_for, write_domain

from belief_state import load_domain, show
from dialogue_events.errors import InputError

CAFE = """
    import: common
    variables: {open: True}
    understanding:
      - act: Order(N)
        matches: "{N:number} (tea|teas)"
      - act: Look(S)
        matches: look {S:side}
      - act: Sit
        matches: sit down
      - act: Weather
        examples: what is the weather like | will it rain today | is it cold outside
      - act: Bill
        if: open
        examples: [can I have the bill, how much do I owe you, I would like to pay]
      - act: Go(Left)
        examples: head off to the left | bear left | take the left path
      - act: Go(Right)
        examples: head off to the right | bear right | take the right path
    phrases:
      side: {Left: left, Right: right}
"""
SMALL = "understanding: [{act: Bill, matches: pay, examples: can I have the bill}]\n"


@pytest.fixture(scope="module")
def cafe(tmp_path_factory):
    return engine_for(tmp_path_factory.mktemp("cafe"), CAFE)


def acts(engine, heard, **values):
    hypotheses = {heard: 1.0} if isinstance(heard, str) else heard
    state = engine.hear(engine.start(values).state, hypotheses).state
    return {show(act): chance for act, chance in state.marginal("a_u").items() if act}


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("Um, LOOK... left, please!", "Look(Left)"),
        ("NAO, could you look left for me?", "Look(Left)"),
        ("look write", "Look(Right)"),
        ("look left, no, right", "Look(Right)"),
        ("look left, sorry, I mean look right", "Look(Right)"),
        ("look left no right no left", "Look(Left)"),
        ("could you look right, no wait, sit down", "Sit"),
        ("two teas, no, three", "Order(3)"),
        ("two, I mean five teas", "Order(5)"),
        ("to teas", "Order(2)"),
        ("for teas", "Order(4)"),
        ("twenty-one teas", "Order(21)"),
        ("one hundred and five teas", "Order(105)"),
        ("12 teas", "Order(12)"),
        ("my name is Zoë", "Name(Zoë)"),
        ("my name is мария", "Name(Мария)"),
        ("my name is 李明", "Name(李明)"),
        ("my name is प्रिया", "Name(प्रिया)"),
    ],
)
def test_patterns_need_not_mention_how_people_talk(cafe, text, act):
    assert acts(cafe, text) == {act: 1}


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("apple, I mean orange", "Order(Orange)"),
        ("an orange juice, no, apple please", "Order(Apple)"),
        ("apple, no, orange, no, apple", "Order(Apple)"),
        ("apple, no ice", "Order(Apple)"),
        ("apple, no thanks", "Order(Apple)"),
    ],
)
def test_a_pattern_that_fits_anywhere_takes_a_correction(tmp_path, text, act):
    domain = """
        import: common
        likeness: {encoder: none}
        phrases: {fruit: {Apple: apple, Orange: orange}}
        understanding: [{act: Order(F), has: "{F:fruit}"}, {act: Add(Ice), has: ice}]
    """
    assert acts(engine_for(tmp_path, domain), text) == {act: 1}


def test_no_is_a_correction_only_after_words_that_make_sense(cafe):
    assert "Order(2)" not in acts(cafe, "there are no two teas")


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("Could we pay now?", "Bill"),
        ("what's the weather like tomorrow", "Weather"),  # which `common` calls other talk
        ("follow the path on the left", "Go(Left)"),
        ("follow the path on the right", "Go(Right)"),
        ("it was really nice to chat with you", "Goodbye"),
    ],
)
def test_a_text_like_an_example_is_likely_but_not_certain(cafe, text, act):
    assert 0.5 < acts(cafe, text)[act] < 1


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("I would not like to pay", "Bill"),
        ("don't bear left", "Go(Left)"),
        ("head off to the left", "Go(Right)"),
        ("that doesn't work for me", "Yes"),
        ("don't stop", "Stop"),
    ],
)
def test_likeness_never_overrules_a_side_or_a_negation(cafe, text, act):
    assert act not in acts(cafe, text)


@pytest.mark.parametrize("text", ["my aunt keeps bees", "?!", "\ud800", "pay " * 400])
def test_other_talk_is_no_act(cafe, text):
    assert acts(cafe, text) == {}


def test_likeness_and_patterns_add_up_over_a_list(cafe):
    alone = acts(cafe, "that seems quite true to me")["Yes"]
    both = acts(cafe, {"that seems quite true to me": 0.5, "yes": 0.3})["Yes"]
    assert both == pytest.approx(0.3 + 0.5 * alone)


def test_examples_count_only_where_their_condition_holds(cafe):
    assert "Bill" not in acts(cafe, "I would like to pay", open=False)


def test_an_act_can_be_marked_as_only_resembled(tmp_path):
    engine = engine_for(tmp_path, SMALL + "likeness: {unsure: {act: Bill}}")
    assert list(acts(engine, "may I have the bill")) == ["Unsure(Bill)"]
    assert acts(engine, "pay") == {"Bill": 1}


def test_patterns_alone_can_be_chosen(tmp_path):
    engine = engine_for(tmp_path, SMALL + "likeness: {encoder: none}")
    assert (acts(engine, "can I have the bill"), acts(engine, "pay")) == ({}, {"Bill": 1})


def test_without_the_encoder_one_line_says_so_and_patterns_work(tmp_path, caplog):
    (tmp_path / "empty").mkdir()
    engine = engine_for(tmp_path, SMALL + "likeness: {encoder: empty}")
    assert [acts(engine, text) for text in ("the bill", "my bill", "pay")] == [{}, {}, {"Bill": 1}]
    assert len(caplog.messages) == 1 and "Only patterns are used" in caplog.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("understanding: [{act: Name(X), matches: 'i am {X}', examples: me}]", "fill no slots"),
        (SMALL + "language: German", ":2: write the language 'German' as a code"),
        (SMALL + "likeness: {encoder: nothing}", ":2: the encoder 'nothing' is no folder"),
        (SMALL + "voice: {rate: 9}", ":2: rate: expected less than or equal to 2"),
        (SMALL + "likeness: {other: " + "a|" * 5000 + "}", "at most 5,000 example"),
    ],
    ids=["slots", "language", "encoder", "rate", "many"],
)
def test_a_fault_is_named(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        load_domain(write_domain(tmp_path, text))


def test_the_language_chooses_the_number_words(tmp_path):
    text = "language: fr\nunderstanding: [{act: Count(N), matches: '{N:number}'}]"
    engine = engine_for(tmp_path, text)
    assert (acts(engine, "quatre-vingt-douze"), acts(engine, "twelve")) == ({"Count(92)": 1}, {})
