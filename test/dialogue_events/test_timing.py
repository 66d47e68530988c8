from dialogue_events.events import Behaviour, NBest, Stop, Tick, Typed
from dialogue_events.timing import Timing


def test_input_is_dated_by_its_publisher_and_gets_the_same_id_everywhere():
    prompt, late = (Timing().dated(NBest(), 100.25, now) for now in (100.26, 103))
    assert (prompt.asked, late.asked) == (100.25, 100.25)
    assert prompt.id == late.id != ""
    assert Timing().dated(NBest(id="a", asked=99), 100, 100) == NBest(id="a")
    assert Timing().dated(NBest(id="a", asked=99), 100, 100).asked == 99


def test_a_clock_that_is_out_of_step_is_not_believed():
    assert [Timing().dated(Stop(), at, 100).asked for at in (40, 160)] == [0, 0]
    assert Timing().dated(NBest(asked=39), 40, 100).asked == 0


def test_after_a_stall_old_input_keeps_its_age():
    timing = Timing()
    timing.stood_still(70, 100)
    assert timing.dated(Typed("wave"), 71, 100).asked == 71
    assert [timing.tick(now) for now in (100, 101, 103)] == [
        Tick(100, 70, 30),
        Tick(101, 70),
        Tick(103, 103),
    ]


def test_a_behaviour_with_no_time_was_issued_when_it_was_published():
    assert Timing().dated(Behaviour(text="Hi."), 99.5, 100).issued == 99.5
    assert Timing().dated(Behaviour(text="Hi."), 0, 100).issued == 100
    assert Timing().dated(Behaviour(issued=7), 99.5, 100).issued == 7


def test_simulated_time_passes_only_while_its_clock_goes_forward():
    timing = Timing()
    ticks = [timing.tick(100, clock) for clock in (0, 0, 500, 502, 502, 1, 4)]
    assert [each.simulated for each in ticks] == [0, 0, 0, 2, 0, 0, 3]
    assert {each.now for each in ticks} == {100}
