"""What axe-core finds wrong with a screen of the page. ``npm ci --prefix .ci/page`` installs it."""

import os
from pathlib import Path

import pytest

from game.table.seating import Aid
from tests.phones.layout import dressed

_SOURCE = Path(__file__).parents[2] / ".ci/page/node_modules/axe-core/axe.min.js"
# It cannot judge contrast over a gradient or under the rim's glow. So the wall is painted in its
# lightest colour, which is the worst for pale words, and decorations are looked through.
_RUN = """async () => {
  axe.configure({ checks: [{ id: "color-contrast", options: { ...axe._audit.checks[
    "color-contrast"].options, ignorePseudo: true } }] });
  document.body.style.background = document.body.matches(".avert") ? "#7a0f3c" : "#2d0f55";
  const butMadeUp = { exclude: "button[lang=qq]" };
  const { violations } = await axe.run(butMadeUp, { resultTypes: ["violations"], preload: false });
  document.body.style.background = "";
  return violations.flatMap(({ id, impact, nodes }) => nodes.map((node) =>
    [impact, id, `${node.target} ${node.any[0]?.message ?? ""}`]));
}"""
# It calls a page that forbids zooming only moderate.
_ALSO = ("meta-viewport", "meta-viewport-large")


def skip_without_it():
    if not _SOURCE.exists():
        is_needed = os.environ.get("CI") == "true"
        (pytest.fail if is_needed else pytest.skip)("run npm ci --prefix .ci/page")


def violations(phone):
    """The serious and the critical."""
    if not phone.page.evaluate("'axe' in window"):
        phone.page.evaluate(f"() => {{ {_SOURCE.read_text(encoding='utf-8')} }}")
    found = phone.page.evaluate(_RUN)
    return [
        f"{rule}: {where}"
        for impact, rule, where in found
        if impact in ("serious", "critical") or rule in _ALSO
    ]


def violations_by_eye_and_by_ear(phone):
    found = violations(phone)
    if phone.guest:
        with dressed(phone, "en", {Aid.SCREEN_READER}):
            found += [f"by ear, {each}" for each in violations(phone) if each not in found]
    return found
