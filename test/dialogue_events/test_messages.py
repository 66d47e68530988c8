import math
from dataclasses import astuple, fields, is_dataclass, make_dataclass
from pathlib import Path
from typing import get_args, get_origin, get_type_hints

import pytest
from rclpy.serialization import deserialize_message, serialize_message

from dialogue_events import events
from dialogue_events.errors import InputError
from dialogue_events.messages import from_message, message_type, to_message, to_transform
from dialogue_events.topics import TOPICS

ROOT = Path(__file__).parents[2]
PRIMITIVES = {bool: "bool", bytes: "uint8[]", float: "float64", int: "int64", str: "string"}
SAMPLES = {bool: True, bytes: b"\x00\xff", float: 0.1, int: 2**40, str: "naïve(X)"}
RECORDS = [kind for kind in vars(events).values() if is_dataclass(kind)]
LOCAL = {events.Tick, events.Finished, events.Watched, events.Adjustment}
OWN = [
    kind for kind in RECORDS if kind not in LOCAL and not getattr(TOPICS.get(kind), "standard", 0)
]


def wire_type(hint):
    if get_origin(hint) is tuple:
        return f"{wire_type(get_args(hint)[0])}[]"
    return PRIMITIVES.get(hint, hint.__name__)


def sample(hint):
    if get_origin(hint) is tuple:
        return (sample(get_args(hint)[0]),) * 2
    if is_dataclass(hint):
        return hint(**{name: sample(each) for name, each in get_type_hints(hint).items()})
    return SAMPLES[hint]


def across(event):
    data = serialize_message(to_message(event))
    return from_message(type(event), deserialize_message(data, message_type(type(event))))


def test_every_event_has_a_topic_of_its_own():
    assert set(TOPICS) == {kind for kind in RECORDS if issubclass(kind, events.Event)} - LOCAL
    assert len({topic.name for topic in TOPICS.values()}) == len(TOPICS)


def test_every_message_file_has_a_record():
    assert {path.stem for path in ROOT.glob("msg/*")} == {kind.__name__ for kind in OWN}


@pytest.mark.parametrize("kind", OWN)
def test_a_message_file_has_its_records_fields(kind):
    lines = (ROOT / "msg" / f"{kind.__name__}.msg").read_text().splitlines()
    declared = [words[:2] for line in lines if (words := line.partition("#")[0].split())]
    assert declared == [
        [wire_type(hint), "case_number" if name == "case" else name]
        for name, hint in get_type_hints(kind).items()
    ]


@pytest.mark.parametrize("kind", OWN)
def test_a_message_has_its_records_defaults(kind):
    blank = from_message(kind, message_type(kind)())
    for each in fields(kind):
        if isinstance(each.default, get_origin(each.type) or each.type):
            assert getattr(blank, each.name) == each.default, each.name


@pytest.mark.parametrize("kind", [k for k in TOPICS if k not in (events.Odometry, events.Image)])
def test_an_event_survives_the_wire(kind):
    assert across(sample(kind)) == sample(kind)


def test_odometry_is_a_standard_pose():
    event = events.Odometry(1, -2, 0.3, 0.4, -2.5)
    assert astuple(across(event)) == pytest.approx(astuple(event))
    turn = to_message(events.Odometry(0, 0, 0, 0, math.pi / 2)).pose.pose.orientation
    assert (turn.x, turn.y, turn.z, turn.w) == pytest.approx((0, 0, 0.5**0.5, 0.5**0.5))


def test_the_transform_is_the_odometry_for_base_link():
    odometry = to_message(events.Odometry(1, -2, 0.3, 0.4, -2.5))
    stamped = to_transform(odometry)
    way = stamped.transform.translation
    assert (stamped.header, stamped.child_frame_id) == (odometry.header, "base_link")
    assert (stamped.header.frame_id, way.x, way.y, way.z) == ("odom", 1, -2, 0.3)
    assert stamped.transform.rotation == odometry.pose.pose.orientation


def test_a_picture_is_a_standard_image():
    image = events.Image(4, 2, "bgr8", bytes(range(24)))
    assert across(image) == image
    assert to_message(image).step == 12


def test_odd_values_cross_unharmed():
    odd = events.NBest((events.Hypothesis("a\0b\udc80", 1), events.Hypothesis("", math.nan)))
    first, second = across(odd).hypotheses
    assert first == events.Hypothesis("a b?", 1.0)
    assert math.isnan(second.probability)


def test_the_manual_lists_every_topic():
    manual = (ROOT / "docs/reference/topics.md").read_text()
    assert [topic.name for topic in TOPICS.values() if f"| `{topic.name}` |" not in manual] == []


def test_a_message_that_was_built_before_a_field_was_added_says_so():
    newer = make_dataclass("Step", [("moves", tuple[str, ...]), ("speed", float)])
    with pytest.raises(InputError, match="Step is out of date; use scripts/run"):
        to_message(newer((), 1.0))
