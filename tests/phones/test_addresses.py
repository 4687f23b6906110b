import pytest

from game.phones.addresses import USUAL_PORT, Address, parse_address, ranked
from game.phones.service import Network, Service
from game.phones.transport import PhonesError
from scenes.input.buttons import Button
from scenes.phones.switch import turn_off, turn_on
from scenes.turn.scene import TurnScene
from tests.phones.wire import Wire, seat_phones
from tests.support.couch import open_lobby


def test_the_home_network_comes_before_tunnels_and_containers():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("vEthernet (WSL)", "192.168.64.1"),
        ("utun3", "10.8.0.2"),
        ("eth1", "203.0.113.9"),
        ("eth0", "10.0.0.7"),
        ("Wi-Fi", "192.168.1.20"),
    ]
    assert ranked(adapters) == [
        "192.168.1.20",
        "10.0.0.7",
        "192.168.64.1",
        "10.8.0.2",
        "172.17.0.1",
    ]


def test_an_address_is_read():
    assert parse_address(" 192.168.1.20:0") == ("192.168.1.20", 0)
    assert parse_address("localhost:80").site == "127.0.0.1"


@pytest.mark.parametrize(
    "text", ["", "7373", "10.0.0.1", "10.0.0.1:70000", "10.0.0.1:-1", "0.0.0.0:1", "203.0.113.9:1"]
)
def test_only_one_private_address_with_a_port_will_do(text):
    with pytest.raises(ValueError, match=r"is not (an address and port|one private address)"):
        parse_address(text)


def pretend_network(hosts, busy=()):
    """Nothing really listens."""

    def listen(address):
        if address in busy or address.host not in hosts:
            raise PhonesError("Not there.")
        return Wire(None), address

    return Network(lambda: hosts, listen)


def test_the_last_address_is_tried_first_then_the_usual_port_then_any():
    hosts, last = ["192.168.1.20", "10.0.0.7"], Address("10.0.0.7", 5000)
    usual = Address(hosts[0], USUAL_PORT)
    assert Service(pretend_network(hosts), last=last).address == last
    assert Service(pretend_network(hosts, [last]), last=last).address == usual
    assert Service(pretend_network(hosts, [usual])).address == (hosts[0], 0)


def test_another_address_can_be_tried_if_there_is_one():
    service = Service(pretend_network(["192.168.1.20", "10.0.0.7"]))
    code = service.qr
    service.try_another_address()
    assert service.url.startswith("http://10.0.0.7:7373/#") and service.qr != code
    with pytest.raises(PhonesError, match="no other address"):
        Service(pretend_network(["10.0.0.7"])).try_another_address()


HOME, ASKED = "192.168.1.20", Address("10.0.0.7", 5000)


def on_network(app, busy=()):
    """Returns every address that the game tries."""
    tried, real = [], pretend_network([HOME, ASKED.host, "127.0.0.1"], busy)
    app.services.network = Network(
        lambda: [HOME, ASKED.host], lambda a: tried.append(a) or real.listen(a)
    )
    return tried


def save_a_party_of_phones(launch):
    app = launch()
    seat_phones(app, ["Sam", "Jo"])
    app.until(TurnScene)


@pytest.mark.parametrize("asked", [ASKED, Address("127.0.0.1", 5000)])
def test_a_busy_address_that_was_asked_for_is_not_swapped_at_continue_or_later(launch, asked):
    save_a_party_of_phones(launch)
    app = launch()
    tried, keys = on_network(app, [asked]), app.keys()
    turn_on(app.services, asked)
    app.choose(keys, "CONTINUE")
    assert app.services.phones is None and turn_on(app.services) and tried == [asked] * 3


def test_nor_after_a_new_launch(launch):
    save_a_party_of_phones(launch)
    app = launch()
    on_network(app)
    turn_on(app.services, ASKED)
    app.step()
    app = launch()
    tried = on_network(app, [ASKED])
    app.choose(app.keys(), "CONTINUE")
    assert app.services.phones is None and tried == [ASKED]


@pytest.mark.parametrize(("last", "moves"), [("127.0.0.1:5000", False), (str(ASKED), True)])
def test_continue_moves_only_from_an_address_that_the_game_could_have_picked(launch, last, moves):
    save_a_party_of_phones(launch)
    app = launch(phone_address=last)
    on_network(app, [parse_address(last)])
    app.choose(app.keys(), "CONTINUE")
    assert bool(app.services.phones) is moves


def test_an_address_that_was_asked_for_outlasts_turning_phones_off(app):
    tried, keys = on_network(app), app.keys()
    turn_on(app.services, ASKED)
    turn_off(app.services)
    open_lobby(app, [keys])
    keys.tap(Button.PEEK)
    assert app.shows(f"listen on {ASKED}")
    app.choose(keys, "ADD PHONES")
    keys.tap(Button.PEEK)
    assert tried == [ASKED] * 2 and "TRY ANOTHER ADDRESS" not in app.labels
