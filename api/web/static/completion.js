// Completes the word before the cursor, and defines the term that the cursor is in.
// Variables and keywords are known here; prefixes, terms and ids come from the server.

const KEYWORDS = `SELECT DISTINCT WHERE FILTER OPTIONAL UNION MINUS VALUES BIND NOT EXISTS GROUP ORDER HAVING
  LIMIT OFFSET DESC ASK CONSTRUCT DESCRIBE PREFIX COUNT SUM AVG MIN MAX SAMPLE GROUP_CONCAT COALESCE BOUND STR
  STRSTARTS STRENDS STRAFTER STRLEN CONTAINS REGEX REPLACE CONCAT LCASE UCASE LANG`.split(/\s+/);
const WORD_BEFORE = /(?:[?$][\p{L}\p{N}_]*|\p{L}[\p{L}\p{M}\p{N}_.:%-]*)$/u;
const WORD_AFTER = /^(?:\.*[\p{L}\p{M}\p{N}_:%-])*/u;
const CLOSED = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|<[^\s<>]*>/g;
const OPEN = /["'#]|<\w+:\S*$|@[\w-]*$/;

const form = document.getElementById("editor");
const editor = form.elements.query;
const [list, definition, template] = ["completions", "definition", "completion"].map((id) => document.getElementById(id));
const answers = new Map();
let offered = [], active = 0, isChosen = false, turn = 0, offering;

// The word at the cursor, unless that is in a string, an IRI, a language tag or a comment.
function wordAtCursor() {
  const { value, selectionStart: cursor, selectionEnd } = editor;
  const line = value.slice(value.lastIndexOf("\n", cursor - 1) + 1, cursor);
  if (cursor !== selectionEnd || OPEN.test(line.replace(CLOSED, " "))) return null;
  const typed = line.slice(-200).match(WORD_BEFORE)?.[0] ?? "";
  const rest = value.slice(cursor, cursor + 200).match(WORD_AFTER)[0];
  return { typed, whole: typed + rest, start: cursor - typed.length, end: cursor + rest.length };
}

function ask(text) {
  if (!answers.has(text)) {
    const answer = fetch(`${form.dataset.completions}?${new URLSearchParams({ text })}`)
      .then((response) => (response.ok ? response.json() : Promise.reject()))
      .catch(() => (answers.delete(text), null));
    answers.set(text, answer);
  }
  return answers.get(text);
}

async function completionsOf({ typed, start, end }) {
  const own = (texts, kind) => texts
    .filter((text) => text.toLowerCase().startsWith(typed.toLowerCase()))
    .map((text) => ({ text, kind, definition: "" }));
  if (/^[?$]/.test(typed)) {
    const elsewhere = `${editor.value.slice(0, start)} ${editor.value.slice(end)}`;
    return { completions: own([...new Set(elsewhere.match(/[?$][\p{L}\p{N}_]+/gu))], "variable"), more: 0 };
  }
  const { completions, total } = (await ask(typed)) ?? { completions: [], total: 0 };
  const keywords = typed ? own(KEYWORDS, "keyword") : [];
  const isPrefix = (one) => one.kind === "prefix" && typed === typed.toLowerCase();
  return {
    completions: [...completions.filter(isPrefix), ...keywords, ...completions.filter((one) => !isPrefix(one))],
    more: total - completions.length,
  };
}

// Unless it is asked for, the list waits for two letters, and stays away from a finished word.
async function offer(isAskedFor = false) {
  const word = wordAtCursor(), thisTurn = ++turn;
  if (!word || (!isAskedFor && word.typed.length < 2 && word.typed !== "?")) return close();
  const { completions, more } = await completionsOf(word);
  if (thisTurn !== turn) return;
  const isFinished = completions.length === 1 && completions[0].text === word.whole;
  if (!completions.length || (isFinished && !isAskedFor)) return close(), define();
  offered = completions;
  isChosen = isAskedFor;
  list.replaceChildren(...completions.map(option));
  if (more) list.append(Object.assign(document.createElement("li"), {
    className: "gloss", role: "none", textContent: `${more.toLocaleString("en")} more: type on to narrow them.`,
  }));
  list.hidden = false;
  placeList(word.start);
  activate(0);
}

function option({ text, kind, definition }, index) {
  const item = template.content.firstElementChild.cloneNode(true);
  [text, kind, definition].forEach((part, n) => (item.children[n].textContent = part));
  item.id = `completion-${index}`;
  item.addEventListener("click", () => accept(index));
  return item;
}

// Below the start of the word. The text does not wrap, so that is a matter of lines and of width.
function placeList(start) {
  const style = getComputedStyle(editor), lines = editor.value.slice(0, start).split("\n");
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = `${style.fontSize} ${style.fontFamily}`;
  const left = pen.measureText(lines.at(-1)).width - editor.scrollLeft;
  const top = parseFloat(style.paddingTop) + lines.length * parseFloat(style.lineHeight) - editor.scrollTop;
  list.style.left = `${Math.max(Math.min(left, form.clientWidth - list.offsetWidth), 0)}px`;
  list.style.top = `${editor.offsetTop + top + 2}px`;
}

function activate(index) {
  active = (index + offered.length) % offered.length;
  offered.forEach((_, n) => (list.children[n].ariaSelected = String(n === active)));
  list.children[active].scrollIntoView({ block: "nearest" });
  editor.setAttribute("aria-activedescendant", list.children[active].id);
}

function close() {
  turn++;
  list.hidden = true;
  editor.removeAttribute("aria-activedescendant");
}

// execCommand, unlike setting the value, leaves the browser's undo working.
function accept(index) {
  const { text } = offered[index], word = wordAtCursor();
  if (!word) return close();
  editor.setSelectionRange(word.start, word.end);
  document.execCommand("insertText", false, text);
  if (!text.endsWith(":")) close(), define();
}

async function define() {
  const name = wordAtCursor()?.whole.replace(/\.+$/, "") ?? "";
  const [first] = (/:./.test(name) && (await ask(name))?.completions) || [];
  if (name !== (wordAtCursor()?.whole.replace(/\.+$/, "") ?? "")) return;
  definition.textContent = definition.title = first?.text === name ? `${name}, ${first.kind}. ${first.definition}` : "";
}

// Enter starts a new line, unless a completion was chosen with the arrows. A list that is
// about to be replaced is never accepted from.
editor.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.isComposing) return;
  if (event.key === " " && event.ctrlKey) offering = offer(true);
  else if (list.hidden || event.ctrlKey || event.metaKey || event.shiftKey) {
    if (event.key === "Enter") close();
    return;
  } else if (step) (isChosen = true), activate(active + step);
  else if (event.key === "Tab" || (event.key === "Enter" && isChosen)) offering.then(() => list.hidden || accept(active));
  else if (event.key === "Escape") close();
  else return;
  event.preventDefault();
});
editor.addEventListener("input", () => (offering = offer()));
editor.addEventListener("focus", () => ["sr:", "ri:"].forEach(ask), { once: true }); // the server sorts its ids
editor.addEventListener("keyup", (event) => {
  if (["ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown"].includes(event.key)) close();
  if (list.hidden) define();
});
editor.addEventListener("click", () => (close(), define()));
editor.addEventListener("blur", close);
list.addEventListener("mousedown", (event) => event.preventDefault()); // the editor keeps the focus
editor.ariaAutoComplete = "list";
editor.setAttribute("aria-controls", list.id);
