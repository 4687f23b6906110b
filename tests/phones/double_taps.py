"""Taps each control of a screen twice, and leaves the page and the game as they were.

The page's line to the host is tapped, and a forked copy of the real game answers in its place.
"""

import json
import os
import signal
import traceback
from unittest.mock import Mock

from game.phones.transport import Arrival
from game.storage.folder import Folder
from tests.phones.wire import Wire

_FRAMES_OF_ANSWER = 3
_MOST_SECONDS = 20
# Events are made in the page, since thousands of real touches would take minutes.
_SWEEP = """async (gap) => {
  const { session, local } = await import("/main.js"), kept = { ...local }, real = window.seen;
  const said = [], faults = [], { standing, why } = session;
  session.report = (message) => message.n && said.push(message);
  session.connect = () => said.push({ do: "hello" });
  session.speak = (language) => said.push({ do: "language", language });
  const controls = () => [...document.querySelectorAll("button:enabled:not(.aside)")]
    .filter((each) => !each.closest("[inert]"));
  const state = () => JSON.stringify([said, { ...local, told: 0 }, localStorage.awake]);
  const tap = (clientX, clientY) => {
    const at = { clientX, clientY, bubbles: true, cancelable: true, isPrimary: true, detail: 1 };
    const first = document.elementFromPoint(clientX, clientY);
    for (const kind of ["pointerdown", "pointerup", "click"])
      document.elementFromPoint(clientX, clientY).dispatchEvent(new PointerEvent(kind, at));
    return first.closest("button");
  };
  const answer = async () => {
    if (!said.length || !said[0].n) return;
    const heard = said.at(-1).n, plain = JSON.stringify(said.map(({ n, ...rest }) => rest));
    for (const { show, ...rest } of await window.answerAside(plain))
      session.hear(JSON.stringify(show ? { ...rest, show: { ...show, heard } } : rest));
  };
  const restore = () => {
    said.length = 0;
    session.keep([]);
    if (real) session.hear(real);
    Object.assign(local, kept);
    session.become(standing, why);
    window.clock += 5000;
  };
  const count = controls().length;
  for (let place = 0; place < count; place++) {
    restore();
    const control = controls()[place], name = control.ariaLabel ?? control.textContent;
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2], before = state();
    const isIdle = control.matches(".tab[aria-pressed=true], .lever, .door button, .act");
    if (tap(...point) !== control) faults.push(`${name} is covered`);
    if (state() === before && !isIdle) faults.push(`${name} did nothing`);
    window.clock += gap / 2;
    await answer();
    window.clock += gap / 2;
    const once = state(), sent = said.length, second = tap(...point);
    const mayRepeat = second === control && control.matches(".card, .naming, .less, .more, " +
      "[data-means=true], [data-means=junk]") && said.length === sent + 1 &&
      said.at(-1).do === said[0].do && said.at(-1).at === said[0].at;
    if (state() !== once && !mayRepeat) faults.push(`${name}, then ${second?.textContent}`);
  }
  restore();
  delete session.report;
  delete session.connect;
  delete session.speak;
  localStorage.removeItem("language");
  return [count, faults];
}"""


class DoubleTaps:
    def __init__(self, phone):
        self._phone, self._answers = phone, {}
        phone.page.expose_function("answerAside", self._answer)

    def sweep(self, gap=300):
        """How many controls there are, and what a second tap did, ``gap`` ms after the first."""
        return self._phone.page.evaluate(_SWEEP, gap)

    def _answer(self, commands):
        key = commands, json.dumps(self._phone.shown)
        if key not in self._answers:
            self._answers[key] = _in_a_copy(lambda: self._play(json.loads(commands)))
        return self._answers[key]

    def _play(self, commands):
        phone, heard = self._phone, []
        guest, wire = phone.guest, Wire(phone.rig)
        phone.hub.transport = wire
        wire.listeners[guest.link] = lambda text: heard.append(json.loads(text))
        for number, command in enumerate(commands, guest.heard + 1):
            wire.arrivals.append(Arrival(guest.link, json.dumps(command | {"n": number})))
        Folder.locked = Mock(side_effect=PermissionError("the files are the real game's"))
        for _ in range(_FRAMES_OF_ANSWER):
            phone.rig.app.step([], phone.rig.dt)
        return heard


def _in_a_copy(work):
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            signal.alarm(_MOST_SECONDS)
            with os.fdopen(writing, "w") as pipe:
                json.dump(work(), pipe)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        text = pipe.read()
    os.waitpid(child, 0)
    return json.loads(text)
