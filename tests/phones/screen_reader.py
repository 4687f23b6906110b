"""A guest who knows a page as a screen reader does: by roles, names, focus and live regions."""

import re
from itertools import cycle

from tests.phones.browser import SMALL, Handset
from tests.phones.listener import WORDS_A_SECOND

# Timers keep the test's time, as the date does. Whatever is added to a live region is heard.
_LISTEN = """
const timers = new Map();
let timer = 0;
window.setTimeout = (deed, wait) => (timers.set(++timer, [clock + wait, deed]), timer);
window.clearTimeout = (id) => timers.delete(id);
window.pass = (time) => {
  window.clock += time;
  for (const [id, [at, deed]] of [...timers]) if (at <= clock && timers.delete(id)) deed();
};
window.spoken = [];
window.moves = [];
const LIVE = "[aria-live=polite], [aria-live=assertive], [role=log], [role=status], [role=alert]";
new MutationObserver((changes) => {
  for (const { target, addedNodes, type } of changes) {
    const place = target instanceof Element ? target : target.parentElement;
    if (!place?.closest(LIVE) || place.closest("[inert], [aria-hidden=true]")) continue;
    for (const node of type === "childList" ? addedNodes : [target])
      spoken.push([clock, node.textContent]);
  }
}).observe(document, { subtree: true, childList: true, characterData: true });
addEventListener("focusin", ({ relatedTarget }) => moves.push([clock, Boolean(relatedTarget)]));
"""
_ACTIVATE = """(control, [pointer, detail]) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  const at = pointer?.width ? { clientX: x + width / 2, clientY: y + height / 2 } : {};
  const all = { bubbles: true, cancelable: true, isPrimary: true, ...at, ...pointer };
  for (const kind of pointer ? ["pointerdown", "mousedown", "pointerup", "mouseup"] : [])
    if (!control.dispatchEvent(new PointerEvent(kind, all))) return false;
  return control.dispatchEvent(new PointerEvent("click", { ...all, detail }));
}"""
# The pointer events of each, and its click's count, as other people report them.
DOUBLE_TAPS = {
    "a bare click": (None, 0),
    "VoiceOver": ({"width": 0, "height": 0, "pressure": 0, "pointerType": "touch"}, 1),
    "TalkBack": ({"width": 1, "height": 1, "pressure": 0, "pointerType": "mouse"}, 1),
}
_TO_FIND_A_CONTROL = 1.1
_FRAMES_A_GLANCE = 3


class ScreenReader:
    """``meanwhile`` is called before each frame. The handset only keeps the page in step."""

    def __init__(self, chromium, rig):
        self.handset, self.rig = Handset(chromium, rig, SMALL), rig
        self.handset.context.add_init_script(_LISTEN)
        self.page, self.meanwhile = self.handset.page, lambda: None
        self.page.set_default_timeout(10_000)
        self.heard, self.cut_short = [], []
        self._styles, self._shown = cycle(DOUBLE_TAPS), None
        self._now = self._quiet_at = self._tapped_at = 0

    def control(self, name, role="button"):
        return self.page.get_by_role(role, name=re.compile(name, re.IGNORECASE)).first

    def has(self, name, role="button"):
        return self.control(name, role).count() > 0

    @property
    def focus(self):
        """As it is spoken, such as ``button "Doubt" [disabled]``."""
        focused = self.page.locator(":focus")
        found = focused.count() and re.search(r'\w+ ".*?"( \[\w+\])*', focused.aria_snapshot())
        return found[0] if found else ""

    def is_on(self, name, role="button"):
        return re.match(f'{role} "({name})', self.focus, re.IGNORECASE) is not None

    def double_tap(self, control=None, style=None):
        """On a control that they have swiped to, or else on whatever has focus."""
        control, phone = control or self.page.locator(":focus"), self.handset
        said = len(phone.said)
        assert control.evaluate(_ACTIVATE, DOUBLE_TAPS[style or next(self._styles)])
        self._tapped_at, self._quiet_at = self._now, self._now
        if commands := phone.said[said:]:
            last = self.page.evaluate("import('/main.js').then(({ session }) => session.count)")
            phone.until(lambda: phone.guest.heard >= last)
        self._listen(0)
        return commands

    def use(self, name=None, role="button"):
        self.wait(_TO_FIND_A_CONTROL)
        return self.double_tap(name and self.control(name, role))

    def wait(self, seconds):
        for _ in range(0, round(seconds / self.rig.dt), _FRAMES_A_GLANCE):
            for _ in range(_FRAMES_A_GLANCE):
                self.meanwhile()
                self.rig.step()
            self._listen(_FRAMES_A_GLANCE * self.rig.dt)

    def hear_out(self):
        """Until there is silence, and any move of focus that waited for it."""
        self.wait(0.3)
        while self._now < self._quiet_at + 400:
            self.wait(0.3)

    def until_it_says(self, words, seconds=60):
        start, deadline = len(self.heard), self._now + 1000 * seconds
        while not any(re.search(words, each) for each in self.heard[start:]):
            assert self._now < deadline, f"never heard {words}, after {self.heard[-3:]}"
            self.wait(0.3)

    def _listen(self, seconds):
        phone = self.handset
        if phone.guest and phone.shown is not self._shown:
            phone.catch_up()
            self._shown = phone.shown
        self._now, spoken, moves = self.page.evaluate(
            """async (time) => {
              await pass(time);
              return [clock, spoken.splice(0), moves.splice(0)];
            }""",
            round(1000 * seconds),
        )
        for at, had_focus in moves:
            # A control that has gone takes its focus with it, and that cannot wait.
            if had_focus and self._tapped_at < at < self._quiet_at - 1:
                self.cut_short.append(self.heard[-1])
            self._quiet_at = min(self._quiet_at, at)
        for at, words in spoken:
            self.heard.append(words)
            self._quiet_at = max(self._quiet_at, at) + 1000 * len(words.split()) / WORDS_A_SECOND
