from dialogue_events.peers import Peers


def hearing(*nodes, at):
    peers = Peers()
    for node in nodes:
        peers.note(node, at)
    return peers


def test_a_node_alone_or_with_one_peer_left_is_not_cut_off():
    assert not Peers().are_lost(100)
    peers = hearing("asr", "vision", at=10)
    peers.note("asr", 99)
    assert not peers.are_lost(100)


def test_a_node_that_no_longer_hears_anyone_is():
    peers = hearing("asr", "vision", at=10)
    assert [peers.are_lost(now) for now in (13, 15)] == [False, True]


def test_after_a_stall_it_must_hear_again_all_that_it_heard_before():
    peers = hearing("asr", "vision", at=10)
    peers.note("long gone", 2)
    peers.stood_still(10.2, 30)
    assert not peers.are_lost(31)
    peers.note("asr", 34)
    assert peers.are_lost(35)
    peers.note("vision", 35)
    assert not peers.are_lost(35)


def test_a_node_that_others_hear_must_be_heard_here_too():
    peers = hearing("asr", "dialogue_manager", at=10)
    for half in range(21, 32):
        assert peers.are_lost(half / 2) == (half == 31)
        peers.note("asr", half / 2, ["dialogue_manager", "never heard here"])
    assert peers.heard(15.5) == ["asr"]
    peers.note("dialogue_manager", 16)
    assert not peers.are_lost(16)


def test_a_node_that_others_hear_again_first_is_not_missed():
    peers = hearing("asr", "vision", at=10)
    for now, hears in (10.5, ["vision"]), (13, []), (16, ["vision"]):
        peers.note("asr", now, hears)
    assert not peers.are_lost(16)
