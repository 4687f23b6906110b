import re
import socket

import pytest

from scenes.lobby.seats_page import LobbyScene
from tests.test_main import launch, python, run

__all__ = ["launch"]


def lobby_of(loop):
    scene = loop.app.manager.top
    return isinstance(scene, LobbyScene), len(scene.guests.people), bool(loop.app.services.phones)


def test_phones_opens_the_lobby_and_prints_the_url(launch, capsys):
    assert launch(lobby_of, "--phones", "127.0.0.1:0") == (True, 0, True)
    out, err = capsys.readouterr()
    url = re.fullmatch(r"http://127\.0\.0\.1:(\d+)/#[\w-]{22}\n", out)
    assert url and not err
    socket.create_server(("127.0.0.1", int(url[1]))).close()  # quitting freed the port


def test_a_busy_port_gets_one_line_and_the_lobby_opens_without_phones(launch, capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert launch(lobby_of, "--phones", f"127.0.0.1:{port}") == (True, 1, False)
    out, err = capsys.readouterr()
    assert not out and err.count("\n") == 1 and f"Port {port} is in use" in err


@pytest.mark.parametrize("words", [["--phones", "7373"], ["--phones", "127.0.0.1:0", "--demo"]])
def test_a_bad_flag_gets_one_line(words, capsys):
    assert run(*words) == 2 and capsys.readouterr().err.count("\n") == 1


def test_without_phones_their_libraries_are_never_imported(tmp_path):
    script = (
        "import sys, main; from scenes.window import loop as window\n"
        "window.Loop.run = lambda loop: (loop.frame([], 0), [*iter(loop.app.paint_ahead, False)])\n"
        f"main.main(['--size', '480x270', '--mute', '--data-dir', {str(tmp_path)!r}])\n"
        "print({'websockets', 'segno', 'psutil', 'game.phones.server'} & set(sys.modules))"
    )
    assert python("-c", script).stdout == "set()\n"
