"""A robot's address and password."""

from contextlib import closing

import psutil
import pytest

from dialogue_events.errors import InputError
from dialogue_events.settings import PASSWORD_VARIABLE, parse_settings
from dialogue_manager.cli._options import as_arguments
from nao_bridge.naoqi.connection import reach, robot_url


@pytest.fixture
def version():
    return "2.9"


@pytest.mark.parametrize(
    ("robot", "password", "url"),
    [
        ("NAO.local", "", "tcp://nao.local:9559"),
        ("127.0.0.1:1234", "", "tcp://127.0.0.1:1234"),
        ("tcp://[::1]/", "", "tcp://[::1]:9559"),
        ("nao.local", "secret", "tcps://nao.local:9503"),
        ("tcps://[::1]", "secret", "tcps://[::1]:9503"),
        ("127.0.0.1:1234", "secret", "tcps://127.0.0.1:1234"),
        ("nao.local:9559", "secret", "tcp://nao.local:9559"),
        ("tcp://nao.local", "secret", "tcp://nao.local:9559"),
    ],
)
def test_a_robot_is_named_by_host_or_url(monkeypatch, robot, password, url):
    monkeypatch.setenv(PASSWORD_VARIABLE, password)
    assert robot_url(parse_settings([f"robot:={robot}"]).robot) == url


@pytest.mark.parametrize("robot", ["tcps://127.0.0.1", "127.0.0.1:9503"])
def test_tls_without_a_password_says_where_it_goes(monkeypatch, robot):
    monkeypatch.delenv(PASSWORD_VARIABLE, raising=False)
    with pytest.raises(InputError, match=PASSWORD_VARIABLE):
        robot_url(robot)


def test_every_service_is_reached_over_tls(nao):
    def ports():
        return {
            (each.fd, each.raddr.port)
            for each in psutil.Process().net_connections("tcp")
            if each.raddr
        }

    before = ports()
    with closing(reach(nao.url)) as connection:
        assert connection.release == (2, 9)
        assert [f"tcps://127.0.0.1:{port}" for _, port in ports() - before] == [nao.url]


def test_a_wrong_password_is_a_message_that_does_not_hold_it(nao, monkeypatch, capfd):
    monkeypatch.setenv(PASSWORD_VARIABLE, "hunter2")
    with pytest.raises(InputError, match=f"password in {PASSWORD_VARIABLE}") as raised:
        reach(nao.url)
    assert "hunter2" not in str(raised.value) + str(capfd.readouterr())


@pytest.mark.parametrize(
    "word",
    [
        "password:=hunter2",
        "--password=hunter2",
        f"{PASSWORD_VARIABLE}=hunter2",
        "robot:=nao:hunter2@127.0.0.1",
        "robot:=tcps://nao:hunter2@127.0.0.1",
        "tcps://nao:hunter2@127.0.0.1",
    ],
)
@pytest.mark.parametrize("read", [parse_settings, as_arguments])
def test_a_password_typed_as_an_argument_is_refused_and_not_repeated(read, word):
    with pytest.raises(InputError, match=PASSWORD_VARIABLE) as raised:
        read(["domain:=teach", word])
    assert "hunter2" not in str(raised.value)
