"""Whether a screen of the page fits, as it is and with the most that the host could put on it.

Other languages and help are tried on the page alone, so that no game is played again for them.
"""

import json
import re
from contextlib import contextmanager

from game.table.aids import SECONDS_TO_HOLD_A_DOUBT
from game.table.seating import Aid
from game.words import Text, _, said, translated
from tests.words import made_up
from tests.words.names import NAMES

SIZES = (320, 520), (390, 844), (568, 320), (802, 293)
_LONGEST = "WWWWWWWWWWWW"
_NAMES = re.compile(r"\b(Sam|Jo|Al|Priya|Vix|Otto|Duchess|Baron|Ana|Ben|Cleo|Dev)\b")
_AS_THEY_ARE = (*NAMES, "phone.test")
_CHORE = {"value": "", "help": "", "caution": None, "kind": "button", "on": True}
_KNOCK = {
    "words": _("{name} typed the code. Let them in only if you know who that is.").format(
        name="Jo"
    ),
    "nudges": False,
    "chores": [
        _CHORE | {"id": "admit", "label": _("Let {name} in").format(name="Jo")},
        _CHORE | {"id": "refuse", "label": _("Turn {name} away").format(name="Jo")},
    ],
}
_NUDGE = {"words": _("The table is waiting for you!"), "nudges": True, "chores": []}
_NOTICES = [
    _("The lead passed to {name}, as the party was waiting.").format(name="Jo"),
    _("You have {name}'s seat, cards and character.").format(name="Al"),
]
_BULLETINS = {
    "quiet": {"call": None, "notices": []},
    "notice": {"call": None, "notices": _NOTICES[:1]},
    "notices": {"call": None, "notices": _NOTICES},
    "knock": {"call": _KNOCK, "notices": []},
    "both": {"call": _KNOCK, "notices": _NOTICES},
    "nudge": {"call": _NUDGE, "notices": []},
}
_LONGEST_HINT = _("No card of yours fits. Pass, or pick any card and fib.")
# Words are measured by their own boxes. What scrolls may pass its list's top and bottom, and only
# what is meant to end in "…" may be cut short.
FAULTS = """() => {
  const top = document.querySelector(".sheet") ?? document.querySelector("main"), faults = [];
  const scrolls = document.body.matches(".scrolls"), scrollers = scrolls ? "main, .panel" : ".list";
  const cutShort = `bdi, .who b, .close small${scrolls ? "" : ", .abridged p"}`;
  if (scrolls) {
    const column = top.querySelector(".panel") ?? top;
    column.scrollTop = 0;
    const pinned = [...top.querySelectorAll("section > *, .panel > *")]
      .filter((each) => getComputedStyle(each).position === "sticky");
    const fold = Math.min(...pinned.map((each) => each.getBoundingClientRect().top));
    if (fold < 0.4 * innerHeight && column.scrollHeight > column.clientHeight)
      faults.push("too little is left to scroll in");
    for (const each of top.querySelectorAll(".worded, canvas"))
      if (each.getBoundingClientRect().bottom > fold + 1) faults.push("the play is out of sight");
    column.scrollTop = column.scrollHeight;
  }
  const parts = [...top.querySelectorAll("button, input, .card, canvas, .felt, .pill, .index")]
    .filter((each) => !each.matches(".aside"))
    .map((each) => ({ each, box: each.getBoundingClientRect(), name: each.className }));
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT), range = new Range();
  while (walker.nextNode()) {
    const each = walker.currentNode.parentElement, name = walker.currentNode.data;
    if (!name.trim() || each.closest(".card, .logo, .marker, .stamp, .aside")) continue;
    range.selectNode(walker.currentNode);
    const cut = each.closest(".who b") ?? each.closest(".abridged p, .close small") ?? each;
    const isCut = each.closest(cutShort) && getComputedStyle(cut).overflow === "hidden";
    const { x, y, width, height } = (isCut ? cut : range).getBoundingClientRect();
    const lead = isCut ? 1 : 0.25 * parseFloat(getComputedStyle(each).fontSize);
    const box = new DOMRect(x, y + lead, width, height - 2 * lead);
    parts.push({ each, name, box, isText: true });
  }
  const passes = (box, frame, isList) => box.left < frame.left - 1 || box.right > frame.right + 1 ||
    (!isList && (box.top < frame.top - 1 || box.bottom > frame.bottom + 1));
  const frames = "button, .felt, .slot, header, .call, .notice, .claim, .verdict, " +
    ".lit, .speech, .outcome, .count, .place, .plaque, .bill, .choice, li, .panel, " +
    `body, ${scrollers}`;
  for (const { each, box, name, isText } of parts) {
    const frame = (isText ? each : each.parentElement).closest(frames);
    const list = each.closest(scrollers);
    if (passes(box, frame.getBoundingClientRect(), frame === list)) faults.push(`spills: ${name}`);
    if (passes(box, document.body.getBoundingClientRect(), list)) faults.push(`is off: ${name}`);
    if (each.matches(".card")) for (const mark of each.children)
      if (passes(mark.getBoundingClientRect(), box)) faults.push(`is not on its card: ${name}`);
    const least = isText ? 0 : each.matches("button, canvas") ? 30 : each.matches(".card") ? 14 : 0;
    if (Math.min(box.width, box.height) < least) faults.push(`is small: ${name}`);
  }
  for (const list of scrolls ? [] : top.querySelectorAll(".list")) {
    if (list.clientHeight < Math.min(list.scrollHeight, 90)) faults.push("a list is squashed");
    parts.push({ each: list, box: list.getBoundingClientRect(), name: "list" });
  }
  const listOf = ({ each }) => each.parentElement.closest(scrollers);
  parts.forEach((one, place) => parts.slice(0, place).forEach((other) => {
    const [a, b] = [one.box, other.box];
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    const isWithin = one.each.contains(other.each) || other.each.contains(one.each);
    if (Math.min(across, down) > 2 && !isWithin && listOf(one) === listOf(other))
      faults.push(`overlap: ${one.name} and ${other.name}`);
  }));
  if (scrolls) (top.querySelector(".panel") ?? top).scrollTop = 0;
  return faults;
}"""
_WORDS = """() => [...document.querySelectorAll("#app :not([lang])")].flatMap((each) => [
  ...[...each.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
  ...["aria-label", "placeholder", "alt"].map((name) => each.getAttribute(name) ?? ""),
  ...["::before", "::after"].map((part) => getComputedStyle(each, part).content)
    .filter((content) => content.startsWith('"')),
]).join("\\n")"""
# The page's own question and earlier notices are kept in the words in which they came.
_DRESS = """async () => {
  const { session, local } = await import("/main.js"), kept = { ...local }, real = window.seen;
  const large = localStorage.large ?? "no";
  window.dress = ({ text = real, language = kept.language, isLarge, glossary } = {}) => {
    const turned = (all) => (glossary ? all.flatMap((each) => glossary[each] ?? []) : all);
    if (text) session.hear(text);
    localStorage.large = isLarge ? "yes" : large;
    const question = kept.question && { ...kept.question, caution: turned(kept.question.caution) };
    Object.assign(local, kept, { language, question, told: turned(kept.told) });
    dispatchEvent(new Event("resize"));
  };
}"""
_TRY_ON = f"""async (guises) => {{
  await ({_DRESS})();
  const seen = Object.entries(guises).map(([name, guise]) => {{
    dress(guise);
    const inUse = document.querySelectorAll("main .thumbs button, main .card, main canvas");
    const places = JSON.stringify([...inUse].map((each) => each.getBoundingClientRect()));
    return [name, ({FAULTS})(), places, guise.isRead ? ({_WORDS})() : ""];
  }});
  dress();
  return seen;
}}"""


def _texts_in(document):
    if isinstance(document, dict | list | tuple):
        for each in document.values() if isinstance(document, dict) else document:
            yield from _texts_in(each)
    elif isinstance(document, Text):
        yield document


def _with_aids(shown, aids):
    shown = shown | {"aids": sorted(aids), "doubt_hold": SECONDS_TO_HOLD_A_DOUBT}
    table = shown.get("table", {})
    if table.get("mode") in ("play", "doubt") and "drill" not in table:
        tip = {"words": _LONGEST_HINT, "tone": "", "fibs": []}
        shown["table"] = {"tip": tip} | table
    return shown


def guise(shown, language="en", aids=(), bulletin=None):
    """The same screen in a language, or with help. A ``bulletin`` brings the longest names too."""
    dressed = {"language": language, "isLarge": Aid.LARGE_TYPE in aids}
    if not shown:
        return dressed
    dressed["glossary"] = {str(text): said(text, language) for text in _texts_in(shown)}
    shown = (_with_aids(shown, aids) if aids else shown) | _BULLETINS.get(bulletin, {})
    show = translated(shown | {"language": language}, language)
    text = json.dumps({"show": show, "clock": {"left": 10}})
    return dressed | {"text": _NAMES.sub(_LONGEST, text) if bulletin else text}


def _guises(shown, language):
    every_aid = set(Aid) - {Aid.SCREEN_READER}  # which changes some of the controls
    guises = {
        language: guise(shown, language),
        "large": guise(shown, aids=set(Aid)),
        f"large {language}": guise(shown, language, every_aid, "knock"),
    }
    if shown:
        guises |= {name: guise(shown, bulletin=name) for name in _BULLETINS if name != "notice"}
        guises[f"{language} notice"] = guise(shown, language, bulletin="notice")
        guises[f"{language} help"] = guise(shown, language, every_aid - {Aid.LARGE_TYPE}, "quiet")
        guises[f"{language} by ear"] = guise(shown, language, {Aid.SCREEN_READER}, "quiet")
    return guises


def faults_at_every_size(phone, language=made_up.CODE):
    shown, faults = phone.shown if phone.guest else {}, []
    is_in_use = shown.get("table", {}).get("mode", "watch") != "watch" or "audience" in shown
    guises = _guises(shown, language)
    for size in SIZES:
        phone.resize(size)
        for name in guises.keys() & {language, f"{language} by ear"}:
            guises[name]["isRead"] = language == made_up.CODE and size == SIZES[0]
        found, seen = phone.layout_faults(), phone.page.evaluate(_TRY_ON, guises)
        for name, own, _places, words in seen:
            english = made_up.english_in(words, _AS_THEY_ARE)
            found += [f"{name}, {fault}" for fault in own]
            found += [f"English is left: {' '.join(english)}"] * bool(english)
        if (
            is_in_use
            and len({places for name, _own, places, _words in seen if name in _BULLETINS}) > 1
        ):
            found.append("a call or a notice moves what is in use")
        faults += [f"{size}: {fault}" for fault in found]
    return faults


@contextmanager
def dressed(phone, language, aids):
    if language == "en" and not aids:
        yield
        return
    phone.page.evaluate(_DRESS)
    phone.page.evaluate(
        "(guise) => dress(guise)", guise(phone.shown if phone.guest else {}, language, aids)
    )
    yield
    phone.page.evaluate("dress()")
