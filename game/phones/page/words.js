// The page's own words, in this phone's language. The host finds the marks in these scripts, and
// puts their translations in the page. It also words whatever is counted, since plurals differ.

/** @type {Phrasebook} */
const book = JSON.parse(document.getElementById("phrasebook")?.textContent ?? "");
const known = new Map(Object.entries(book.tags));
let spoken = "en";

export const LANGUAGES = Object.entries(book.languages).map(([code, { name }]) => ({ code, name }));

/** @param {string} code such as "pt_BR" */
export const tagOf = (code) => code.replace("_", "-");

/** @param {readonly string[]} wishes of which the first that is known is taken */
export function languageFor(wishes) {
  const tags = wishes.map((wish) => tagOf(wish).toLowerCase());
  return tags.map((tag) => known.get(tag) ?? known.get(tag.split("-")[0])).find(Boolean) ?? "en";
}

/** @param {string} code */
export function speak(code) {
  spoken = code;
  if (document.documentElement.lang !== tagOf(code)) document.documentElement.lang = tagOf(code);
}

export const phrases = () => book.languages[spoken];

/** @param {string} message */
export const _ = (message) => phrases().messages[message];

/** @type {(context: string, message: string) => string} */
export const pgettext = (context, message) => phrases().messages[`${context}|${message}`];

/** @param {Translations | null} words */
export const said = (words) => words?.[spoken] ?? words?.en ?? "";

/**
 * @param {string} words
 * @param {Record<string, string | number | undefined>} values for its {placeholders}
 */
export const fill = (words, values) => words.replace(/\{(\w+)\}/g, (place, name) => String(values[name] ?? place));

/** @param {number} value */
export function figure(value, decimals = 0) {
  const [whole, ...rest] = value.toFixed(decimals).split(".");
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, pgettext("between thousands", ","));
  return [grouped, ...rest].join(pgettext("decimal point", "."));
}
