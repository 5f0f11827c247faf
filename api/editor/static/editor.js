// The page: keys and clicks become actions, which run one after another.

import * as act from "./actions.js";
import { generalCommands, itemCommands, movements, options } from "./choices.js";
import { byId, draw, drawFindings, element } from "./screen.js";
import { call, state } from "./state.js";

const queue = [];
let failed = false;

/** Keys may be typed faster than the server answers, so each waits for the one before it. */
async function run(action) {
  if (failed || queue.push(action) > 1) return;
  document.body.ariaBusy = "true";
  while (queue.length && !failed) {
    await perform(queue[0]);
    queue.shift();
  }
  queue.length = 0;
  document.body.ariaBusy = "false";
}

async function perform(action) {
  const { view: before, prefix } = state;
  byId("hint").textContent = "";
  byId("saved").textContent = "Working…";
  try {
    state.prefix = "";
    await action(prefix === "a", prefix);
  } catch (error) {
    if (error instanceof act.Hint) {
      byId("hint").textContent = error.message;
    } else {
      state.prefix = prefix;
      // If an action saved and then could not go on, only the going on is to be tried again.
      fail(error, state.view === before ? action : () => act.go("to-do"));
    }
  }
  byId("saved").textContent = failed ? "Not saved" : "All saved";
  if (state.project) draw(run, dialogs);
  if (state.view !== before) check();
}

/** Stop all work until the person has seen that something was not saved. */
function fail(error, again) {
  failed = true;
  const recover = (label, action) => element("button", {
    onclick() {
      failed = false;
      byId("failure").hidden = true;
      run(action);
    },
  }, label);
  byId("failure").replaceChildren(
    element("b", {}, state.view ? "Not saved: " : "Cannot go on: "),
    `${error.message}.`,
    error.status === 409 ? "" : recover("Try again", again),
    state.view ? recover("Show what is saved", () => act.go("stay")) : "",
  );
  byId("failure").hidden = false;
  byId("failure").focus(); // not a button, which a key typed ahead would press
}

/** Ask which rules the answer breaks. Work does not wait for that. */
async function check() {
  const { view } = state;
  drawFindings([]);
  if (!view || (!view.revision && !view.answer.sense)) return;
  const findings = await call("findings", { item: view.item }).catch((error) => [
    { severity: "warning", message: `The rules were not checked: ${error.message}.`, rule: "" },
  ]);
  if (state.view === view) drawFindings(findings);
}

function ask(question, value, maxLength, action) {
  const dialog = byId("asking");
  byId("question").textContent = question;
  Object.assign(byId("typed"), { value, maxLength });
  dialog.querySelector("form").onsubmit = () => {
    const typed = byId("typed").value;
    run(() => action(typed));
  };
  dialog.showModal();
  byId("typed").select();
}

const dialogs = {
  note: () => ask("A note on this item", state.view.answer.note, 2000, act.setNote),
  lemma: () => ask("The lemma whose senses are offered", state.view.answer.lemma, 300, act.setLemma),
  async team() {
    byId("team").lastElementChild.innerHTML = await call("team");
    byId("team").showModal();
  },
};

/** A key's meaning is looked up only in its turn, since earlier keys may change it. */
function press(key, shift) {
  return (also, prefix) => {
    if (prefix === "t") return key === "Escape" ? undefined : act.take(Number(key) - 1);
    const choice = [...options(), ...itemCommands(dialogs), ...generalCommands(dialogs)].find((each) => each.key === key);
    const action = choice?.run ?? (state.view && !state.step ? movements(shift)[key] : undefined);
    return action?.(also);
  };
}

const NAMED_KEYS = /^(.|Arrow.+|Page.+|Enter|Escape|Delete|Backspace)$/u;

document.addEventListener("keydown", (event) => {
  const isShortcut = (event.ctrlKey && !event.altKey) || event.metaKey || (event.altKey && event.key.length > 1);
  // A dialog that has just closed still has the focus for a moment.
  const pressesButton = event.target.matches(":is(button, a):not(dialog *)") && ["Enter", " "].includes(event.key);
  if (isShortcut || pressesButton || !NAMED_KEYS.test(event.key) || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  if (!event.repeat || event.key.startsWith("Arrow")) run(press(event.key, event.shiftKey));
});

// A click selects a word. Dragging, or a click with Shift, extends the selection.
for (const type of ["pointerdown", "pointerover"]) {
  byId("text").addEventListener(type, (event) => {
    const word = event.target.closest("[data-word]");
    const isDrag = type === "pointerover";
    if (!word || event.buttons !== 1 || (isDrag && event.pointerType !== "mouse")) return;
    const sentence = Number(word.closest("[data-sentence]").dataset.sentence);
    run((also, prefix) => {
      act.select(sentence, Number(word.dataset.word), isDrag || event.shiftKey);
      state.prefix = prefix;
    });
  });
}

byId("team").addEventListener("click", (event) => {
  const item = event.target.closest("[data-item]")?.dataset.item;
  if (!item) return;
  byId("team").close();
  run(() => act.go("stay", item));
});

window.addEventListener("beforeunload", (event) => {
  if (state.view && (failed || queue.length)) event.preventDefault();
});

run(async () => {
  if (location.hash) await call("sign-in", {}, { secret: location.hash.slice(1) });
  state.project = await call("project");
  byId("title").textContent = state.project.title;
  const item = new URLSearchParams(location.search).get("item");
  await (item ? act.go("stay", item) : act.go("to-do"));
});
