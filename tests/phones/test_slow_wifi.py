"""The page over slow Wi-Fi: readers that take their time, with buffers too small to hide it."""

import gzip
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from game.phones.addresses import Address
from game.phones.links import Limits
from game.phones.server import Server
from game.phones.site import site_files
from scenes.phones.art import page_art

pytestmark = pytest.mark.long

BYTES_A_SECOND = 25_000
SOCKETS = 6  # as many as a browser opens
BUFFER = 2048


def slow_server(files, limits=None):
    server = Server(Address("127.0.0.1", 0), files, limits)
    # Loopback would otherwise take any file whole, at once. Its connections inherit this.
    server._socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, BUFFER)
    return server


def ask(address, path, encoding):
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, BUFFER)
    line.settimeout(20)
    line.connect(address)
    words = f"GET {path} HTTP/1.1\r\nHost: {address}\r\nAccept-Encoding: {encoding}\r\n\r\n"
    line.sendall(words.encode())
    return line


def load(address, paths, encoding):
    """One phone, whose sockets share its Wi-Fi. Returns the body that came for each path."""
    waiting, lines, replies = list(paths), {}, dict.fromkeys(paths, b"")
    deadline = time.monotonic() + 180
    while waiting or lines:
        assert time.monotonic() < deadline
        while waiting and len(lines) < SOCKETS:
            path = waiting.pop()
            lines[path] = ask(address, path, encoding)
        for path, line in list(lines.items()):
            piece = b""
            with suppress(ConnectionResetError):
                piece = line.recv(1400)
            replies[path] += piece
            time.sleep(len(piece) / BYTES_A_SECOND)
            if not piece:
                lines.pop(path).close()
    return {path: reply.partition(b"\r\n\r\n")[2] for path, reply in replies.items()}


@pytest.mark.parametrize(("encoding", "unpack"), [("gzip", gzip.decompress), ("identity", bytes)])
def test_eight_phones_at_once_get_the_whole_page(encoding, unpack):
    files = site_files(page_art())
    with closing(slow_server(files)) as server, ThreadPoolExecutor(8) as phones:
        loads = list(phones.map(lambda _: load(server.address, files, encoding), range(8)))
    for bodies in loads:
        assert [path for path, file in files.items() if unpack(bodies[path]) != file.body] == []


def test_a_reader_who_takes_too_long_is_still_cut_off():
    files = site_files(page_art())
    with closing(slow_server(files, Limits(seconds_to_load=1))) as server:
        bodies = load(server.address, ["/art.css"], "identity")
    assert 0 < len(bodies["/art.css"]) < len(files["/art.css"].body)
