"""The real server, on loopback: what it serves, to whom, and its limits."""

import gzip
import http.client
import json
import socket
import time
from contextlib import ExitStack, closing, suppress
from urllib.parse import quote

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from game.phones.addresses import Address
from game.phones.hub import Hub
from game.phones.links import Limits
from game.phones.server import Server
from game.phones.site import site_files
from game.phones.transport import PhonesError
from scenes.phones.art import page_art

ANY_PORT = Address("127.0.0.1", 0)


@pytest.fixture
def serve():
    with ExitStack() as stack:
        files = site_files(page_art())
        yield lambda **limits: stack.enter_context(
            closing(Server(ANY_PORT, files, Limits(**limits)))
        )


@pytest.fixture
def server(serve):
    return serve()


def get(server, path, **headers):
    with closing(http.client.HTTPConnection(*server.address, timeout=10)) as connection:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("GET", path, headers=named)
        reply = connection.getresponse()
        reply.body = reply.read()
        return reply


def dial(server, origin=""):
    origin = origin if origin != "" else f"http://{server.address}"
    return connect(f"ws://{server.address}/socket", origin=origin, proxy=None, close_timeout=1)


def arrivals(server, count):
    found, deadline = [], time.monotonic() + 10
    while len(found) < count:
        assert time.monotonic() < deadline, found
        found += server.receive()
        time.sleep(0.002)
    return found


def last_words(phone):
    """All that is said to a phone until the host hangs up."""
    words = []
    with pytest.raises(ConnectionClosed):
        for _ in range(500):
            words.append(phone.recv(10))
    return words


def test_the_page_comes_with_a_strict_policy(server):
    assert not server.visited
    files = site_files(page_art())
    replies = [get(server, path) for path in files]
    assert server.visited
    assert [reply.body for reply in replies] == [file.body for file in files.values()]
    for reply in replies:
        policy = reply.getheader("Content-Security-Policy")
        assert policy.startswith("default-src 'none'") and "unsafe" not in policy
        assert "media-src data:;" in policy
        assert not [name for name, _ in reply.getheaders() if name.startswith("Access-Control")]


def test_the_whole_page_takes_at_most_200_kb_on_the_wire(server):
    total = 0
    for path, file in site_files(page_art()).items():
        reply = get(server, path, Accept_Encoding="gzip, deflate")
        assert reply.getheader("Content-Encoding") == "gzip"
        assert gzip.decompress(reply.body) == file.body
        total += len(bytes(reply.headers)) + len(reply.body)
    assert total <= 200_000


@pytest.mark.parametrize("accepted", ["identity", "br", "gzip;q=0, br", "gzip; q=0.0"])
def test_a_browser_that_takes_no_gzip_gets_none(server, accepted):
    reply = get(server, "/", Accept_Encoding=accepted)
    assert reply.body.startswith(b"<!doctype") and not reply.getheader("Content-Encoding")


@pytest.mark.parametrize("accepted", ["identity", "gzip, deflate"])
def test_a_picture_is_served_whole_and_only_at_its_own_path(server, accepted):
    hub, picture = Hub(server), bytes(range(256)) * 1000
    hub.hand_out("evening.jpg", picture)
    path = hub.guests.picture
    reply = get(server, path, Accept_Encoding=accepted)
    assert (reply.status, reply.getheader("Content-Type")) == (200, "image/jpeg")
    assert reply.body == picture and not reply.getheader("Content-Encoding")
    _, key, name = path.split("/")
    assert len(key) >= 22 and name == "evening.jpg"
    for wrong in (f"/{name}", f"/{key}", f"/{key}/", f"/{key[:-1]}/{name}", f"/{key}/other.jpg"):
        assert get(server, wrong).status == 404
    hub.hand_out("evening.jpg", b"the next Show's")
    assert get(server, hub.guests.picture).body == b"the next Show's"
    assert [get(server, each).status for each in (path, "/")] == [404, 200]


def test_a_socket_that_never_finishes_asking_is_dropped_but_a_phones_is_not(serve):
    server = serve(seconds_to_ask=1, seconds_to_show_secret=60, seconds_of_silence=60)
    with dial(server) as phone, socket.create_connection(server.address, 10) as idle:
        idle.sendall(b"GET / HT")
        with suppress(ConnectionResetError):
            assert idle.recv(1) == b""
        phone.send(".")
        assert phone.recv(10) == "."


def test_idle_sockets_make_way_for_a_newcomer_and_a_phones_does_not(serve):
    server = serve(sockets=4, seconds_to_ask=60, seconds_to_show_secret=60, seconds_of_silence=60)
    with dial(server) as phone, ExitStack() as stack:
        idle = [stack.enter_context(socket.create_connection(server.address, 10)) for _ in range(3)]
        assert get(server, "/").status == 200
        assert idle[0].recv(1) == b""
        phone.send(".")
        assert phone.recv(10) == "."


@pytest.mark.parametrize("path", ["/../server.py", "/%2e%2e/hub.py", "/snapshot.d.ts", "/open"])
def test_nothing_but_the_page_is_served(server, path):
    assert get(server, path).status == 404


def test_another_host_or_origin_is_refused(server):
    assert get(server, "/", Host=f"other.test:{server.address.port}").status == 403
    assert get(server, "/open", X_Link="new", Origin="http://other.test").status == 403
    for origin in (None, "http://other.test", f"http://{server.address}.other.test", "null"):
        with pytest.raises(InvalidStatus, match="403"):
            dial(server, origin)
    assert server.receive() == []


def test_a_socket_carries_messages_both_ways_uncompressed(server):
    with dial(server) as phone:
        assert phone.protocol.extensions == []
        phone.send(",")
        phone.send("é")
        phone.send(".")
        assert phone.recv(10) == "."
        ((link, text),) = arrivals(server, 1)
        assert text == "é"
        server.send(link, "goodbye")
        server.hang_up(link)
        assert last_words(phone) == ["goodbye"]
    assert arrivals(server, 1) == [(link, None)]


def test_polling_carries_the_same(server):
    key = get(server, "/open", X_Link="new").body.decode()
    get(server, "/say", X_Link=key, X_Say=f"{quote('é 1')} two")
    (link, first), (_, second) = arrivals(server, 2)
    assert (first, second) == ("é 1", "two")
    assert get(server, "/say", X_Link=key[::-1], X_Say="three").status == 410
    server.send(link, "goodbye")
    server.hang_up(link)
    assert arrivals(server, 1) == [(link, None)]
    assert get(server, "/hear", X_Link=key).body == b"goodbye"
    assert get(server, "/hear", X_Link=key).status == 410


def test_a_huge_message_is_refused_by_either_road(server):
    with dial(server) as phone:
        phone.send("x" * 1025)
        last_words(phone)
        assert phone.close_code == 1009
    key = get(server, "/open", X_Link="new").body.decode()
    get(server, "/say", X_Link=key, X_Say="x" * 1025)
    assert json.loads(get(server, "/hear", X_Link=key).body)["refused"] == "huge"
    assert [text for _, text in arrivals(server, 2)] == [None, None]


def test_a_flood_is_cut_off_and_a_frame_takes_only_so_much(server):
    key = get(server, "/open", X_Link="new").body.decode()
    get(server, "/say", X_Link=key, X_Say="x " * 1000)
    assert json.loads(get(server, "/hear", X_Link=key).body)["refused"] == "fast"
    first = server.receive()
    assert len(first) == 32 and 59 <= len(first + server.receive() + server.receive()) < 80


def test_bytes_are_refused(server):
    with dial(server) as phone:
        phone.send(b"\xff")
        assert [json.loads(text)["refused"] for text in last_words(phone)] == ["bad"]


def test_a_link_must_show_the_secret_in_time_and_then_keep_talking(serve):
    with dial(serve(seconds_to_show_secret=0.05)) as stranger:
        assert [json.loads(text)["refused"] for text in last_words(stranger)] == ["late"]
    server = serve(seconds_of_silence=0.05)
    with dial(server) as locked:
        assert last_words(locked) == []
    assert arrivals(server, 1)[0].text is None


def test_strangers_make_way_for_guests_and_guests_for_nobody(serve):
    server = serve(links=2)
    with ExitStack() as stack:
        guest, stranger = (stack.enter_context(dial(server)) for _ in range(2))
        for phone in (guest, stranger):
            phone.send(".")
            phone.recv(10)
        guest.send("hello")
        server.trust(arrivals(server, 1)[0].link)
        newcomer = stack.enter_context(dial(server))
        assert "full" in last_words(stranger)[0]
        newcomer.send("hello")
        server.trust(arrivals(server, 2)[1].link)
        assert "full" in last_words(stack.enter_context(dial(server)))[0]
        guest.send(".")
        assert guest.recv(10) == "."


def test_a_busy_port_gets_one_line_and_a_closed_server_frees_it(server):
    with pytest.raises(PhonesError, match=f"^Port {server.address.port} is in use"):
        Server(server.address, {})
    with dial(server) as phone:
        server.close()
        last_words(phone)
    socket.create_server(server.address).close()
