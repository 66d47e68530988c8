import pytest
from pytest import approx


def put(variable, value, more=""):
    return f'<set var="{variable}" value="{value}" {more}/>'


def effect(*settings, **amount):
    attributes = " ".join(f'{name}="{value}"' for name, value in amount.items())
    return f"<effect {attributes}>{''.join(settings)}</effect>"


def when(variable, value, relation="="):
    return f'<if var="{variable}" value="{value}" relation="{relation}"/>'


def rule(*effects, condition="", more=""):
    return f"<rule {more}><case><condition>{condition}</condition>{''.join(effects)}</case></rule>"


def model(trigger, *rules, more=""):
    return f'<model trigger="{trigger}" {more}>{"".join(rules)}</model>'


def initial(**variables):
    def table(values):
        pairs = values.items() if isinstance(values, dict) else [(values, 1)]
        return "".join(f'<value prob="{p}">{value}</value>' for value, p in pairs)

    listed = (f'<variable id="{name}">{table(v)}</variable>' for name, v in variables.items())
    return f"<initialstate>{''.join(listed)}</initialstate>"


@pytest.mark.parametrize(
    ("actual", "relation", "value", "holds"),
    [
        ("Oslo", "=", "oslo", True),
        ("Oslo", "unequal", "O*", False),
        ("a big dog", "contains", "big", True),
        ("a big dog", "contains", "Big", False),
        ("a big dog", "!contains", "(cat|cow)", True),
        ("[a,b]", "contains", "B", True),
        ("[1,2]", "contains", "2", True),
        ("b", "in", "[a,b]", True),
        ("c", "!in", "[a,b]", True),
        ("10", "&gt;", "9", True),
        ("apple", "&lt;", "pear", True),
        ("apple", "&gt;", "3", False),
        ("[a]", "length", "3", True),
        ("[a,b,c]", "length", "(2|3)", True),
        ("a", "!=", "{unset}", False),
    ],
)
def test_relations(talk, actual, relation, value, holds):
    rules = rule(effect(put("y", "yes")), condition=when("x", value, relation))
    assert ("y" in talk(initial(x=actual) + model("x", rules)).opening.belief) == holds


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (
            [rule(effect(put("y", "a"), prob=0.8)), rule(effect(put("y", "b"), prob=0.5))],
            {"a": 0.6, "b": 0.3, "None": 0.1},
        ),
        (
            [
                rule(effect(put("y", "a"), prob=0.8)),
                rule(effect(put("y", "b")), more='priority="2"'),
            ],
            {"a": 0.8, "b": 0.2},
        ),
        (
            [
                rule(effect(put("y", "a")), more='priority="1"'),
                rule(effect(put("y", "A", 'relation="!="'), prob=0.3), more='priority="5"'),
            ],
            {"a": 0.7, "None": 0.3},
        ),
        (
            [
                rule(effect(put("y", "a", 'exclusive="false"'))),
                rule(effect(put("y", "b", 'exclusive="false"'), prob=0.4)),
            ],
            {"[a]": 0.6, "[a, b]": 0.4},
        ),
        ([rule(effect(put("y", "[a,b]"), put("y", "b", 'relation="!="')))], {"[a]": 1}),
        ([rule(effect(put("y", "a"), prob=0.3))], {"a": 0.3, "None": 0.7}),
        ([rule(effect(put("y", "a")), condition=when("x", "other"))], {"old": 1}),
        ([rule(effect(put("y", "{unset}")))], {"old": 1}),
        ([rule(effect(put("y", "a"), prob="{x}/4"))], {"a": 0.25, "None": 0.75}),
        ([rule(effect(put("y", v)), more='id="twice"') for v in "ab"], {"b": 1}),
    ],
)
def test_effects_combine_and_nothing_persists(talk, rules, expected):
    assert talk(initial(x=1, y="old") + model("x", *rules)).opening.belief["y"] == approx(expected)


def test_slots_in_names_range_over_variables(talk):
    state = initial(**{"colour(a)": {"red": 0.8}, "colour(b)": "red", "colour(c)": "blue"})
    reds = rule(
        effect(put("reds", "{O}", 'exclusive="false"')), condition=when("colour({O})", "red")
    )
    conversation = talk(state + model("colour(*)", reds))
    assert conversation.opening.belief["reds"] == approx({"[a, b]": 0.8, "[b]": 0.2})
    assert "[a, b, d]" in conversation.observe("colour(d)", {"red": 1}).belief["reds"]


def test_each_binding_draws_for_itself(talk):
    seen = rule(
        effect(put("seen({X})", "true"), prob=0.5), condition=when("all", "{X}", "contains")
    )
    belief = talk(initial(all="[a,b]") + model("all", seen)).opening.belief
    assert belief["seen(a)"] == belief["seen(b)"] == approx({"true": 0.5, "None": 0.5})


def test_a_blocking_model_stops_later_ones_only_if_it_writes(talk):
    first = model(
        "u_u", rule(effect(put("a", "1")), condition=when("u_u", "x")), more='blocking="true"'
    )
    conversation = talk(first + model("u_u", rule(effect(put("b", "1")))))
    assert "b" not in conversation.say("x").belief
    assert "b" in conversation.say("y").belief


def test_a_prediction_is_a_prior_and_is_used_up(talk):
    belief = talk(initial(**{"u_u^p": {"a": 0.5}})).hear({"a": 0.4, "b": 0.6}).belief
    a, b = 0.4 * (0.5 + 0.5 * 0.02), 0.6 * 0.5 * 0.02
    assert belief == {"u_u": approx({"a": a / (a + b), "b": b / (a + b)})}


def test_temporaries_and_unlikely_values_are_dropped(talk):
    copy = model("u_u", rule(effect(put("x^t", "{u_u}")))) + model(
        "x^t", rule(effect(put("y", "{x^t}")))
    )
    belief = talk(copy).hear({"a": 0.6, "A": 0.395, "b": 0.005}).belief
    assert belief == {"u_u": {"a": 1.0}, "y": {"a": 1.0}}


def test_two_variables_that_one_effect_sets_lose_their_correlation(talk):
    both = model("x", rule(effect(put("a", "1"), put("b", "1"), prob=0.5)))
    meet = model("a", rule(effect(put("c", "1")), condition=when("a", "1") + when("b", "1")))
    assert talk(initial(x=1) + both + meet).opening.belief["c"]["1"] == approx(0.25)


def test_a_decision_on_several_variables(talk):
    rules = [
        rule(
            effect(put("a_m", "Go"), put("speed", "fast"), util=2),
            effect(put("a_m", "Stay"), util=1),
        ),
        rule(effect(put("speed", "slow"), util=0.5)),
    ]
    turn = talk(model("u_u", *rules)).say("now")
    assert (turn.acts, turn.belief["speed"]) == (["Go"], {"fast": 1.0})
    assert {c.act: c.utility for c in turn.candidates if c.act in ("Go", "Stay")} == {
        "Go": 2,
        "Stay": 1.5,
    }


def test_a_decision_that_is_not_worthwhile_erases_the_last(talk):
    rules = (
        rule(effect(put("a_m", "Go"), util=1), condition=when("u_u", "go")),
        rule(effect(put("a_m", "Stay", 'relation="!="'), util=-0.6)),
    )
    conversation = talk(model("u_u", *rules))
    assert conversation.say("go").acts == ["Go"]
    turn = conversation.hear({"go": 0.5})
    assert (turn.acts, "a_m" in turn.belief) == ([], False)


def test_no_decision_is_made_while_the_user_has_the_floor(talk):
    conversation = talk(
        initial(floor="user") + model("u_u", rule(effect(put("a_m", "Go"), util=1)))
    )
    assert conversation.say("so").acts == []
    conversation.observe("floor", {"free": 1})
    assert conversation.say("so").acts == ["Go"]


def test_settings_name_the_ears_and_the_voice(talk):
    settings = "<settings><user>heard</user><system>reply</system></settings>"
    turn = talk(
        settings + model("heard", rule(effect(put("reply", "You said: {heard}, (twice)"))))
    ).say("hi")
    assert turn.say == "You said: hi, (twice)"


def test_ties_vary_the_wording(talk):
    conversation = talk(
        model("u_u", rule(*(effect(put("u_m", t), util=1) for t in ("Yes", "Sure"))))
    )
    assert {conversation.say(f"hello {n}").say for n in range(20)} == {"Yes", "Sure"}


def test_random_slots_are_fresh(talk):
    conversation = talk(model("u_u", rule(effect(put("id", "{random}")))))
    assert len({next(iter(conversation.say("again").belief["id"])) for _ in range(5)}) == 5


def test_a_loop_of_triggers_is_stopped(talk, caplog):
    belief = talk(initial(n=0) + model("n", rule(effect(put("n", "{n}+1"))))).opening.belief
    assert belief == {"n": {"10": 1.0}}
    assert "keep updating n" in caplog.text


def test_a_condition_reads_a_continuous_variable_in_steps(talk):
    uniform = '<distrib type="uniform"><min>0</min><max>10</max></distrib>'
    state = f'<initialstate><variable id="x">{uniform}</variable></initialstate>'
    belief = talk(
        state + model("x", rule(effect(put("y", "big")), condition=when("x", "7", "&gt;")))
    ).opening.belief
    assert belief["y"]["big"] == approx(0.3)


def test_finished_is_a_variable_like_any_other(talk):
    conversation = talk(initial(finished="no", n=0) + model("u_u", rule(effect(put("n", "{n}+1")))))
    assert [conversation.say("a").belief["n"] for _ in range(2)] == [{"1": 1}, {"2": 1}]
