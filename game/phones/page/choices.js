// What each guest chooses for themselves: their language, and their help.

import { h } from "./dom.js";
import { tool } from "./header.js";
import { button, explained, opening, title } from "./parts.js";
import { _, fill, LANGUAGES, pgettext, phrases, tagOf } from "./words.js";

const globeProps = () => ({
  "aria-label": fill(_("Language: {language}"), { language: phrases().name }),
  "aria-haspopup": "dialog",
});

// Translators: under an icon, so very short. It opens the switches for larger type, hints and so on.
const helpLabel = () => pgettext("for one player", "Help");

/** @param {Door} page */
export const globe = (page) => tool("globe", phrases().name, opening(page, "language"), globeProps());

/** @param {Page} page */
export const helper = (page) => tool("helper", helpLabel(), opening(page, "help"), { "aria-haspopup": "dialog" });

/** @param {Page} page */
export const ownChoices = (page) =>
  h(
    ".links",
    {},
    button(".quiet.signed.globe", phrases().name, opening(page, "language"), globeProps()),
    button(".quiet.signed.helper", helpLabel(), opening(page, "help"), { "aria-haspopup": "dialog" }),
  );

/** @param {Door} page */
export function languageSheet(page) {
  const languages = LANGUAGES.map(({ code, name }) => {
    const props = { lang: tagOf(code), translate: "no", "aria-pressed": String(code === page.local.language) };
    return button(".language", name, () => page.choose(code), props);
  });
  return [title(_("Language")), h(".list", {}, languages), button(".main", _("Close"), opening(page, ""))];
}

/** @param {Page} page */
export function helpSheet(page) {
  const switches = phrases().aids.map(({ id, name, about }) => {
    const isOn = page.shown.aids.includes(id);
    const [label, help] = [h("span", { id: `${id}-name` }, name), h("span", { id: `${id}-about` }, about)];
    const names = { "aria-labelledby": `${id}-name`, "aria-describedby": `${id}-about` };
    const props = { role: "switch", "aria-checked": String(isOn), "data-means": id, ...names };
    return button(".quiet.aid", explained(label, help), () => page.say("aid", { aid: id, on: !isOn }), props);
  });
  return [title(_("Help for you")), h(".list", {}, switches), button(".main", _("Close"), opening(page, ""))];
}
