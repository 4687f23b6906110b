"""The web server, on a thread of its own: the page, WebSockets, and polling where they fail."""

from __future__ import annotations

import asyncio
import errno
import logging
import os
import re
import socket
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import unquote

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from game.phones.addresses import Address
from game.phones.links import Limits, Link, Links
from game.phones.messages import MOST_BYTES, Refusal, RefusalError
from game.phones.site import File
from game.phones.transport import Arrival, PhonesError
from game.words import _

_POLL_SECONDS = 2.0
_SWEEP_SECONDS = 0.25
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)
# The game's own page shows none of these.
_ELSEWHERE = "Open http://{site} instead."  # not translated
_FOREIGN = "Only the game's own page may connect."  # not translated
_NO_PAGE = "There is no such page."  # not translated
_NO_LINK = "There is no such link, or no room for one."  # not translated
# What strangers send is no news for the host's terminal.
_SILENT = logging.Logger("phones", logging.CRITICAL + 1)


def _bind(address: Address) -> socket.socket:
    try:
        return socket.create_server(address)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            words = _("Port {port} is in use by another program.")
            raise PhonesError(words.format(port=address.port)) from None
        if error.errno == errno.EADDRNOTAVAIL:
            words = _("{address} is not an address of this computer.")
            raise PhonesError(words.format(address=address.host)) from None
        reason = os.strerror(error.errno) if error.errno else error
        words = _("Cannot listen on {address}: {reason}.")
        raise PhonesError(words.format(address=address, reason=reason)) from None


def _is_websocket(connection: ServerConnection) -> bool:
    reply = connection.response
    return reply is not None and reply.status_code == HTTPStatus.SWITCHING_PROTOCOLS


class Server:
    """A ``Transport``. It listens from the moment that it is made, until ``close``."""

    def __init__(
        self, address: Address, files: Mapping[str, File], limits: Limits | None = None
    ) -> None:
        self._socket = _bind(address)
        self.address = Address(*self._socket.getsockname())
        self.visited = False
        self._site, self._files = files, files
        self._limits = limits or Limits()
        self._links = Links(self._limits)
        self._sockets: dict[ServerConnection, float] = {}  # when each opened, oldest first
        self._loop = asyncio.SelectorEventLoop()
        self._loop.set_exception_handler(lambda _loop, _context: None)  # resets, and the like
        self._stopping = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def receive(self) -> list[Arrival]:
        return self._links.take_arrivals()

    def send(self, link: int, text: str) -> None:
        self._on_thread(self._links.send, link, text)

    def trust(self, link: int) -> None:
        self._on_thread(self._links.trust, link)

    def hang_up(self, link: int) -> None:
        self._on_thread(self._links.close, link)

    def serve(self, path: str, file: File) -> None:
        """Beside the page, and in place of the file that was last given."""
        self._files = {**self._site, path: file}

    def close(self) -> None:
        self._on_thread(self._stopping.set)
        self._thread.join(2.0)

    def _on_thread(self, work: Callable[..., None], *args: object) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(work, *args)

    def _run(self) -> None:
        with self._socket, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        sockets, most = self._sockets, self._limits.sockets

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                sockets[self] = time.monotonic()
                if len(sockets) > most:  # those that linger must not keep a newcomer out
                    oldest = next(each for each in sockets if not _is_websocket(each))
                    del sockets[oldest]
                    oldest.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                sockets.pop(self, None)
                super().connection_lost(exc)

        server = await serve(
            self._talk,
            sock=self._socket,
            process_request=self._answer,
            create_connection=Counted,
            compression=None,
            max_size=MOST_BYTES,
            open_timeout=None,  # it would count the reply too: see _drop_overdue
            close_timeout=1,
            ping_interval=None,
            server_header=None,
            logger=_SILENT,
        )
        while not self._stopping.is_set():
            self._links.close_overdue()
            self._drop_overdue()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), _SWEEP_SECONDS)
        server.server.close()
        for connection in list(sockets):
            connection.transport.close()
        await asyncio.sleep(0)

    def _drop_overdue(self) -> None:
        """What has been handed to the system is still delivered."""
        now, limits = time.monotonic(), self._limits
        for connection, opened in list(self._sockets.items()):
            is_loading = connection.transport.get_write_buffer_size() > 0
            allowed = limits.seconds_to_load if is_loading else limits.seconds_to_ask
            if now - opened > allowed and not _is_websocket(connection):
                connection.transport.abort()

    async def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets a WebSocket open."""
        self.visited = True
        path, headers, site = request.path.partition("?")[0], request.headers, self.address.site
        origins = headers.get_all("origin")
        if headers.get_all("host") != [site]:
            return self._reply(HTTPStatus.FORBIDDEN, _ELSEWHERE.format(site=site))
        if (origins or path == "/socket") and origins != [f"http://{site}"]:
            return self._reply(HTTPStatus.FORBIDDEN, _FOREIGN)
        if path == "/socket":
            return None
        if file := self._files.get(path):
            connection.close_timeout = None  # it starts before the file has been sent
            takes_gzip = _TAKES_GZIP.search(",".join(headers.get_all("accept-encoding")))
            return self._reply(HTTPStatus.OK, file, packed=bool(takes_gzip and file.packed))
        # Another site's page cannot add a header without leave, which is never given.
        if path in ("/open", "/say", "/hear") and len(keys := headers.get_all("x-link")) == 1:
            return await self._poll(path, keys[0], headers.get_all("x-say"))
        return self._reply(HTTPStatus.NOT_FOUND, _NO_PAGE)

    async def _poll(self, path: str, key: str, said: list[str]) -> Response:
        """A request has no body here, so messages come in a header, with a space between."""
        link = self._links.open() if path == "/open" else self._links.find(key)
        if link is None or (link.closed and not link.unsent):
            return self._reply(HTTPStatus.GONE, _NO_LINK)
        if path == "/open":
            return self._reply(HTTPStatus.OK, link.key)
        if path == "/hear":
            return self._reply(HTTPStatus.OK, "\n".join(await link.outgoing(_POLL_SECONDS)))
        for word in " ".join(said).split():
            self._links.hear(link, unquote(word))
        return self._reply(HTTPStatus.OK, "")

    def _reply(self, status: HTTPStatus, content: File | str, packed: bool = False) -> Response:
        if isinstance(content, str):
            content = File("text/plain; charset=utf-8", content.encode())
        body = content.packed if packed else content.body
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
            f"img-src 'self' data:; media-src data:; connect-src 'self' ws://{self.address.site}; "
            "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"  # not translated
        )
        headers = {
            "content-type": content.kind,
            "content-length": str(len(body)),
            "content-security-policy": policy,
            "x-content-type-options": "nosniff",
            "referrer-policy": "no-referrer",
            "cache-control": "no-store",
            "connection": "close",
        }
        if packed:
            headers["content-encoding"] = "gzip"
        return Response(status, status.phrase, Headers(headers), body)

    async def _talk(self, connection: ServerConnection) -> None:
        link = self._links.open()
        if link is None:
            await connection.send(RefusalError(Refusal.FULL).text)
            return
        listening = asyncio.create_task(self._listen(connection, link))
        try:
            with suppress(ConnectionClosed, TimeoutError):
                while link.unsent or not link.closed:
                    for text in await link.outgoing():
                        async with asyncio.timeout(self._limits.seconds_of_silence):
                            await connection.send(text)
        finally:
            self._links.close(link.number)
            listening.cancel()

    async def _listen(self, connection: ServerConnection, link: Link) -> None:
        with suppress(ConnectionClosed):
            async for text in connection:
                if isinstance(text, str):
                    self._links.hear(link, text)
                else:
                    self._links.close(link.number, Refusal.BAD)
        self._links.close(link.number)
