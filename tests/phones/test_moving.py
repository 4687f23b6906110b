"""The network changes under a running game. Every address is made up, and nothing listens."""

import socket
import threading

import pytest

from game.phones.adapters import VirtualHost
from game.phones.addresses import USUAL_PORT, Address
from game.phones.lookout import SECONDS_BETWEEN_LOOKS, only_after_changes
from game.phones.service import Network, Service
from game.phones.transport import PhonesError
from tests.phones.wire import Wire

WIFI, NEW_LEASE, CABLE, ELSEWHERE = "192.168.1.9", "192.168.1.77", "192.168.1.10", "10.0.0.7"
DOCKER, VPN = VirtualHost("172.17.0.1"), VirtualHost("10.8.0.2")
LOST = "This computer has lost the phones' address."


def end_looks():
    for thread in threading.enumerate():
        if thread.name == "lookout":
            thread.join(10)


class Computer:
    def __init__(self, *hosts, **details):
        self.hosts, self.refuses = hosts, False
        self.service = Service(Network(lambda: list(self.hosts), self._listen), **details)

    def _listen(self, address):
        if self.refuses:
            raise PhonesError("Not now.")
        return Wire(None), address

    @property
    def host(self):
        return self.service.address.host

    def with_a_guest(self):
        self.service.hub.transport.visited = True
        self.service.hub.guests.admit("sam")
        return self

    def has(self, *hosts, looks=5):
        """Returns what the host is told meanwhile."""
        self.hosts, news = hosts, []
        for _ in range(looks):
            news.append(self.service.update(SECONDS_BETWEEN_LOOKS))
            end_looks()
            news.append(self.service.update(0))
        return [line for line in news if line]


def test_wifi_that_comes_up_takes_over_from_a_container_that_nobody_came_to():
    computer = Computer(DOCKER)
    old, code = computer.service.hub.transport, computer.service.qr
    assert computer.has(DOCKER, VPN) == []
    assert computer.has(WIFI, DOCKER) == [f"The game has moved to {WIFI}:7373. The code is new."]
    assert computer.service.hub.transport is not old and computer.service.qr != code


def test_a_saved_game_goes_back_to_its_pages_when_the_wifi_comes_up():
    last = Address(CABLE, 5000)
    computer = Computer(DOCKER, last=last, awaited=True)
    computer.service.hub.guests.admit("sam")
    computer.has(WIFI, CABLE, DOCKER)
    assert computer.service.address == last


def test_an_address_that_works_or_that_the_host_chose_is_kept():
    chosen = Computer(WIFI, DOCKER)
    chosen.service.try_another_address()
    kept = [(chosen, DOCKER), (Computer(DOCKER).with_a_guest(), DOCKER), (Computer(CABLE), CABLE)]
    for computer, host in kept:
        assert computer.has(WIFI, CABLE, DOCKER) == [] and computer.host == host


def test_a_blink_is_no_news():
    computer = Computer(WIFI, CABLE)
    for _ in range(3):
        assert computer.has(CABLE, looks=1) + computer.has(WIFI, CABLE, looks=1) == []
    assert computer.host == WIFI


def test_before_anyone_comes_the_game_leaves_a_lost_address_but_never_for_a_tunnel():
    computer = Computer(WIFI, VPN)
    assert computer.has(VPN) == [f"{LOST} Check its Wi-Fi."] and computer.host == WIFI
    assert len(computer.has(ELSEWHERE, VPN)) == 1 and computer.host == ELSEWHERE


@pytest.mark.parametrize("has_come", [True, False])
@pytest.mark.parametrize("meanwhile", [[CABLE], [ELSEWHERE, CABLE]])
def test_with_guests_the_game_waits_for_the_wifi_to_come_back(meanwhile, has_come):
    computer = Computer(WIFI, CABLE).with_a_guest()
    transport = computer.service.hub.transport
    transport.visited = has_come  # a saved game's phones may still be locked
    assert computer.has(*meanwhile) == [f"{LOST} Reconnect, or try another in Phones."]
    assert computer.has(WIFI, CABLE) == ["The phones' address works again."]
    assert computer.service.hub.transport is transport


def test_a_new_lease_is_followed_and_the_guests_are_kept():
    computer = Computer(WIFI).with_a_guest()
    computer.has()
    news = f"The game has moved to {NEW_LEASE}:7373. Phones must scan the new code."
    assert computer.has(NEW_LEASE) == [news] and list(computer.service.hub.guests) == ["sam"]


def test_a_move_that_fails_is_tried_again():
    computer = Computer(WIFI)
    computer.refuses = True
    assert len(computer.has(NEW_LEASE)) == 1 and computer.host == WIFI
    computer.refuses = False
    assert len(computer.has(NEW_LEASE)) == 1 and computer.host == NEW_LEASE


@pytest.mark.parametrize(
    ("host", "lines"), [(WIFI, 1), (DOCKER, 1), ("127.0.0.1", 0), ("100.64.0.9", 0)]
)
def test_an_address_that_was_asked_for_is_never_left(host, lines):
    computer = Computer(wanted=Address(host, USUAL_PORT))
    assert computer.has(WIFI, DOCKER) == []
    assert computer.has(NEW_LEASE) == [f"{LOST} Check its Wi-Fi."] * lines
    assert computer.host == host


def test_frames_go_on_while_one_look_is_stuck():
    free, lookers = threading.Event(), []

    def hosts():
        lookers.append(threading.current_thread())
        free.wait(10)
        return []

    service = Service(Network(hosts, lambda a: (Wire(None), a)), Address(WIFI, USUAL_PORT))
    assert [service.update(SECONDS_BETWEEN_LOOKS) for _ in range(3)] == [""] * 3
    free.set()
    end_looks()
    assert len(lookers) == 1 and lookers != [threading.current_thread()]


def test_windows_is_asked_for_its_adapters_only_when_its_addresses_change(monkeypatch):
    own, looks = [WIFI], []
    monkeypatch.setattr(socket, "gethostbyname_ex", lambda name: (name, [], own))
    hosts = only_after_changes(lambda: looks.append(own[0]) or list(own))
    for host in (WIFI, NEW_LEASE):
        own[0] = host
        assert [hosts() for _ in range(5)] == [[host]] * 5
    assert looks == [WIFI, WIFI, NEW_LEASE, NEW_LEASE]
