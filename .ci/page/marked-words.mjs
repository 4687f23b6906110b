// An ESLint rule: what a player reads is marked for translation, in a way that both Babel and the
// host can find.

const MARKS = ["_", "pgettext"];
const LIKE_WORDS = /(?<![\w#])([A-Z][a-z]+|[A-Z]{2,})(?!\w)|(?<![\w.-])[a-z]{2,}[,.:]? [a-z]{2,}/;
const ANY_WORD = /[a-z]{2}/i;
// For each of these functions, the arguments that are shown.
const SHOWS = { button: [1], explained: [0, 1], note: [0], title: [0], tool: [1], naming: [0], fill: [0] };
const SHOWN_PROPERTIES = ["aria-label", "alt", "placeholder", "label", "help"];
const QUIET_CALLS = ["Error", "matches", "closest", "querySelector", "querySelectorAll"];
const PASSES_ON = ["ConditionalExpression", "LogicalExpression", "ArrayExpression"];

const nameOf = (call) => call.callee?.name ?? call.callee?.property?.name;
const keyOf = ({ key }) => key.name ?? key.value;

/** Whether it is put on the page as it is, so that even one small word must be marked. */
function isShown(node) {
  const { parent } = node;
  if (PASSES_ON.includes(parent.type)) return isShown(parent);
  if (parent.type === "Property") return SHOWN_PROPERTIES.includes(keyOf(parent));
  const place = parent.arguments?.indexOf(node);
  return nameOf(parent) === "h" ? place > 1 : Boolean(Object.hasOwn(SHOWS, nameOf(parent)) && SHOWS[nameOf(parent)].includes(place));
}

function isQuiet(node) {
  const { parent } = node;
  if (parent.key === node || ["===", "!=="].includes(parent.operator)) return true;
  return [...MARKS, ...QUIET_CALLS].includes(nameOf(parent));
}

export default {
  create(context) {
    const { sourceCode } = context;
    const check = (node, words) => {
      if (isQuiet(node) || !(isShown(node) ? ANY_WORD : LIKE_WORDS).test(words)) return;
      context.report({ node, message: "Mark this with _() or pgettext()." });
    };
    return {
      Literal: (node) => typeof node.value === "string" && check(node, node.value),
      TemplateLiteral: (node) => check(node, node.quasis.map(({ value }) => value.cooked).join("0")),
      CallExpression(node) {
        if (!MARKS.includes(node.callee.name)) return;
        const report = (message) => context.report({ node, message });
        const around = sourceCode.getAncestors(node).map(({ type }) => type);
        const literals = node.arguments.map(({ value }) => JSON.stringify(value)).join(", ");
        if (sourceCode.getText(node) !== `${node.callee.name}(${literals})`) report("Mark plain literals, on one line.");
        if (around.includes("TemplateLiteral")) report("Babel does not look inside a template.");
        if (!around.some((type) => type.includes("Function"))) report("The language may change after this has run.");
      },
    };
  },
};
