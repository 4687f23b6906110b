import pytest

from game.phones.adapters import Adapter, VirtualHost, ranked
from game.phones.addresses import USUAL_PORT, Address, parse_address
from game.phones.service import Network, Service
from game.phones.transport import PhonesError
from scenes.input.buttons import Button
from scenes.phones.switch import turn_off, turn_on
from scenes.turn.scene import TurnScene
from tests.phones.wire import Wire, seat_phones
from tests.support.couch import open_lobby


def test_wifi_comes_first_then_a_cable_then_a_hotspot_then_tunnels_and_containers():
    adapters = [
        Adapter("lo", "127.0.0.1"),
        Adapter("docker0", "172.17.0.1"),
        Adapter("utun3", "10.8.0.2"),
        Adapter("Local Area Connection* 2", "192.168.137.1"),
        Adapter("eth1", "203.0.113.9"),
        Adapter("wlan1", "100.64.0.9"),
        Adapter("eth0", "192.168.1.20"),
        Adapter("Wi-Fi", "10.0.0.7"),
    ]
    best_first = ["10.0.0.7", "192.168.1.20", "192.168.137.1", "10.8.0.2", "172.17.0.1"]
    assert ranked(adapters) == best_first


@pytest.mark.parametrize(
    "virtual",
    [
        Adapter("Ethernet 2", "192.168.56.1"),
        Adapter("Ethernet 3", "192.168.8.6", "00-FF-12-34-56-78"),
        Adapter("vEthernet (Wi-Fi)", "192.168.64.3", "00-15-5D-12-34-56"),
        Adapter("Mullvad", "10.64.0.2"),
        Adapter("Office", "192.168.9.2"),
        Adapter("feth1234", "192.168.191.5", "66:65:74:12:34:56"),
    ],
    ids=lambda adapter: adapter.name,
)
@pytest.mark.parametrize("name", ["Wi-Fi", "WLAN", "wlp3s0", "en0", "Ethernet", "以太网"])
def test_a_real_adapter_beats_a_virtual_one_whatever_their_names(name, virtual):
    hosts = ranked([virtual, Adapter(name, "172.20.10.2", "3c:22:fb:12:34:56")])
    assert hosts == ["172.20.10.2", virtual.host]
    assert [isinstance(host, VirtualHost) for host in hosts] == [False, True]


def test_an_address_is_read():
    assert parse_address(" 192.168.1.20:0") == ("192.168.1.20", 0)
    assert parse_address("localhost:80").site == "127.0.0.1"
    assert not parse_address("100.101.102.103:7373").is_at_home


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


def test_the_last_port_is_tried_first_then_the_usual_one_then_any():
    hosts, last = ["192.168.1.20", "10.0.0.7"], Address("192.168.1.20", 5000)
    usual = Address(hosts[0], USUAL_PORT)
    assert Service(pretend_network(hosts), last=last).address == last
    assert Service(pretend_network(hosts, [last]), last=last).address == usual
    assert Service(pretend_network(hosts, [usual])).address == (hosts[0], 0)


@pytest.mark.parametrize(
    ("hosts", "awaited", "stays"),
    [
        (["192.168.1.20", "10.0.0.7"], False, False),
        (["192.168.1.20", "10.0.0.7"], True, True),
        (["192.168.1.20"], True, False),
        (["192.168.1.20", VirtualHost("10.0.0.7")], True, False),
        ([VirtualHost("192.168.1.20"), VirtualHost("10.0.0.7")], True, True),
    ],
)
def test_the_last_address_gives_way_unless_pages_may_find_the_game_there(hosts, awaited, stays):
    last = Address("10.0.0.7", 5000)
    service = Service(pretend_network(hosts), last=last, awaited=awaited)
    assert service.address == (last if stays else (hosts[0], USUAL_PORT))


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


def test_a_restart_in_mid_match_stays_where_the_open_pages_are(launch):
    def restart(go_on):
        app = launch(phone_address=str(ASKED))
        on_network(app)
        go_on(app)
        return app.services.phones.service.address

    def by_the_flag(app):
        turn_on(app.services, saves=app.store.load_saves().values())

    assert restart(by_the_flag) == (HOME, USUAL_PORT)
    save_a_party_of_phones(launch)
    assert restart(by_the_flag) == ASKED
    assert restart(lambda app: app.choose(app.keys(), "CONTINUE")) == ASKED


def test_an_address_that_was_asked_for_outlasts_turning_phones_off(app):
    tried, keys = on_network(app), app.keys()
    turn_on(app.services, ASKED)
    turn_off(app.services)
    open_lobby(app, [keys])
    assert app.shows(f"listen on {ASKED}")
    keys.tap(Button.PEEK)
    app.wait(0.5)
    keys.tap(Button.PEEK)
    assert tried == [ASKED] * 2 and "TRY ANOTHER ADDRESS" not in app.labels
