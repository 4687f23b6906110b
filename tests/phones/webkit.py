"""A phone in real WebKit, Safari's engine, worked through WebDriver with a mouse."""

import http.client
import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from tests.support.virtual_screen import running

_SIZE = "480x900"
_FIND = """
const found = [...document.querySelectorAll(arguments[0])].find((each) => !each.disabled);
if (!found) return null;
found.scrollIntoView({ block: "nearest" });
const box = found.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
return found.contains(document.elementFromPoint(x, y)) ? [Math.round(x), Math.round(y)] : null;
"""
_NOTE_ERRORS = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""


def _mini_browser():
    return next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)


def is_installed():
    programs = "Xvfb", "WebKitWebDriver", "dbus-daemon"
    return all(map(shutil.which, programs)) and bool(_mini_browser())


def _ask(port, method, path, details=None):
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as driver:
        driver.request(method, path, json.dumps(details or {}) if method == "POST" else None)
        reply = driver.getresponse()
        value = json.load(reply)["value"]
        assert reply.status == 200, value
        return value


def _wait_for_driver(port):
    for _ in range(300):
        with suppress(ConnectionError):
            return _ask(port, "GET", "/status")
        time.sleep(0.1)
    raise AssertionError("WebKitWebDriver did not start")


@contextmanager
def opened(home):
    """Gives a ``Page``. Whatever the browser stores goes under ``home``."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    # Nothing else is passed on, so no proxy is used.
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "XDG_RUNTIME_DIR": str(home)}
    env |= {"NO_AT_BRIDGE": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with ExitStack() as stack:

        def start(command):
            quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
            return stack.enter_context(running(command.split(), env=env, **quiet)).stdout

        screen = start(f"Xvfb -displayfd 1 -screen 0 {_SIZE}x24 -nolisten tcp -noreset")
        env["DISPLAY"] = f":{int(screen.readline())}"
        bus = start("dbus-daemon --session --print-address")
        env["DBUS_SESSION_BUS_ADDRESS"] = bus.readline().strip()
        start(f"WebKitWebDriver --host=127.0.0.1 --port={port}")
        _wait_for_driver(port)
        yield stack.enter_context(closing(Page(port)))


class Page:
    def __init__(self, port):
        options = {"binary": str(_mini_browser()), "args": ["--automation", f"--geometry={_SIZE}"]}
        wanted = {"capabilities": {"alwaysMatch": {"webkitgtk:browserOptions": options}}}
        self._port = port
        self._session = "/session/" + _ask(port, "POST", "/session", wanted)["sessionId"]

    def close(self):
        _ask(self._port, "DELETE", self._session)

    def _do(self, command, **details):
        return _ask(self._port, "POST", f"{self._session}/{command}", details)

    def run(self, script, *args):
        return self._do("execute/sync", script=script, args=args)

    def open(self, url):
        self._do("url", url=url)
        self.run(_NOTE_ERRORS)

    def reload(self):
        self._do("refresh")
        self.run(_NOTE_ERRORS)

    @property
    def errors(self):
        return self.run("return window.errors")

    @property
    def text(self):
        return self.run("return document.body.textContent")

    def has(self, selector):
        return self.run("return Boolean(document.querySelector(arguments[0]))", selector)

    def type(self, selector, text):
        (element,) = self._do("element", using="css selector", value=selector).values()
        self._do(f"element/{element}/value", text=text)

    def _mouse(self, *actions):
        self._do("actions", actions=[{"type": "pointer", "id": "thumb", "actions": actions}])

    def press(self, selector):
        """Returns whether there was such a control, enabled and uncovered."""
        if point := self.run(_FIND, selector):
            move = {"type": "pointerMove", "x": point[0], "y": point[1], "duration": 0}
            self._mouse(move, {"type": "pointerDown", "button": 0})
        return bool(point)

    def let_go(self):
        self._mouse({"type": "pointerUp", "button": 0})

    def tap(self, selector):
        if self.press(selector):
            self.let_go()
