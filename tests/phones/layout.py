"""Whether a screen of the page fits, as it is and with the most that the host could put on it."""

import json
import re

SIZES = (320, 520), (390, 844), (568, 320), (802, 293)
_LONGEST = "WWWWWWWWWWWW"
_NAMES = re.compile(r"\b(Sam|Jo|Al|Priya|Vix|Otto|Duchess|Baron|Ana|Ben|Cleo|Dev)\b")
_CHORE = {"value": "", "help": "", "caution": None, "kind": "button", "on": True}
_KNOCK = {
    "words": "Jo typed the code. Let them in only if you know who that is.",
    "nudges": False,
    "chores": [_CHORE | {"id": label, "label": label} for label in ("Let Jo in", "Turn Jo away")],
}
_NUDGE = {"words": "The table is waiting for you!", "nudges": True, "chores": []}
_NOTICES = ["Jo leads now, as the party was waiting.", "You have Al's seat, cards and character."]
_BULLETINS = {
    "quiet": {"call": None, "notices": []},
    "notices": {"call": None, "notices": _NOTICES},
    "knock": {"call": _KNOCK, "notices": []},
    "both": {"call": _KNOCK, "notices": _NOTICES},
    "nudge": {"call": _NUDGE, "notices": []},
}
# Words are measured by their own boxes. What scrolls may pass its list's top and bottom, and only
# what is meant to end in "…" may be cut short.
FAULTS = """() => {
  const top = document.querySelector(".sheet") ?? document.querySelector("main"), faults = [];
  const cutShort = "bdi, .who b, .slot.call p, .slot.notice p, .close small";
  const parts = [...top.querySelectorAll("button, input, .card, canvas, .felt, .pill")]
    .map((each) => ({ each, box: each.getBoundingClientRect(), name: each.className }));
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT), range = new Range();
  while (walker.nextNode()) {
    const each = walker.currentNode.parentElement, name = walker.currentNode.data;
    if (!name.trim() || each.closest(".card, .logo, .marker, .stamp")) continue;
    range.selectNode(walker.currentNode);
    const cut = each.closest(".who b") ?? each.closest(".slot p, .close small") ?? each;
    const isCut = each.closest(cutShort) && getComputedStyle(cut).overflow === "hidden";
    const { x, y, width, height } = (isCut ? cut : range).getBoundingClientRect();
    const lead = isCut ? 1 : 0.25 * parseFloat(getComputedStyle(each).fontSize);
    const box = new DOMRect(x, y + lead, width, height - 2 * lead);
    parts.push({ each, name, box, isText: true });
  }
  const passes = (box, frame, isList) => box.left < frame.left - 1 || box.right > frame.right + 1 ||
    (!isList && (box.top < frame.top - 1 || box.bottom > frame.bottom + 1));
  const frames = "button, .felt, .slot, header, .call, .notice, .claim, .verdict, " +
    ".lit, .speech, .outcome, .count, .place, .plaque, .bill, .list, .panel, body";
  for (const { each, box, name, isText } of parts) {
    const frame = (isText ? each : each.parentElement).closest(frames);
    const list = each.closest(".list");
    if (passes(box, frame.getBoundingClientRect(), frame === list)) faults.push(`spills: ${name}`);
    if (passes(box, document.body.getBoundingClientRect(), list)) faults.push(`is off: ${name}`);
    if (each.matches(".card")) for (const mark of each.children)
      if (passes(mark.getBoundingClientRect(), box)) faults.push(`is not on its card: ${name}`);
    const least = isText ? 0 : each.matches("button, canvas") ? 30 : each.matches(".card") ? 14 : 0;
    if (Math.min(box.width, box.height) < least) faults.push(`is small: ${name}`);
  }
  for (const list of top.querySelectorAll(".list")) {
    if (list.clientHeight < Math.min(list.scrollHeight, 90)) faults.push("a list is squashed");
    parts.push({ each: list, box: list.getBoundingClientRect(), name: "list" });
  }
  const listOf = ({ each }) => each.parentElement.closest(".list");
  parts.forEach((one, place) => parts.slice(0, place).forEach((other) => {
    const [a, b] = [one.box, other.box];
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    const isWithin = one.each.contains(other.each) || other.each.contains(one.each);
    if (Math.min(across, down) > 2 && !isWithin && listOf(one) === listOf(other))
      faults.push(`overlap: ${one.name} and ${other.name}`);
  }));
  return faults;
}"""
_CROWD = f"""async (texts) => {{
  const {{ session, local }} = await import("/main.js"), kept = {{ ...local }};
  const show = (text) => {{
    session.hear(text);
    Object.assign(local, kept);
    dispatchEvent(new Event("resize"));
  }};
  const real = window.seen, seen = Object.entries(texts).map(([name, text]) => {{
    show(text);
    const inUse = document.querySelectorAll("main .thumbs button, main .card, main canvas");
    const places = JSON.stringify([...inUse].map((each) => each.getBoundingClientRect()));
    return [name, ({FAULTS})(), places];
  }});
  show(real);
  return seen;
}}"""


def crowded(shown, bulletin):
    """A host's message, with the longest names."""
    text = json.dumps({"show": shown | _BULLETINS[bulletin], "clock": {"left": 10}})
    return _NAMES.sub(_LONGEST, text)


def faults_at_every_size(phone):
    faults = []
    for size in SIZES:
        phone.resize(size)
        found = phone.layout_faults()
        if phone.guest:
            texts = {name: crowded(phone.shown, name) for name in _BULLETINS}
            seen = phone.page.evaluate(_CROWD, texts)
            found += [f"{name}, {fault}" for name, each, _ in seen for fault in each]
            is_in_use = phone.table["mode"] not in ("", "watch") or "audience" in phone.shown
            if is_in_use and len({places for *_, places in seen}) > 1:
                found.append("a call or a notice moves what is in use")
        faults += [f"{size}: {fault}" for fault in found]
    return faults
