// Runs a query without leaving the page, shows that it is running, and stops it. The server kills a
// query as soon as its request is aborted. The form works without this.

const form = document.getElementById("editor");
const editor = form.elements.query;
const [stopButton, state, clock] = ["stop", "state", "clock"].map((id) => document.getElementById(id));
const answer = () => document.getElementById("answer");
let running;

// A query that is too long for a request's address is kept after the #, which is never sent.
function addressOf(query) {
  const encoded = new URLSearchParams({ query }).toString();
  const joiner = form.action.includes("?") ? "&" : "?";
  return `${form.action}${encoded.length > form.dataset.longest ? "#" : joiner}${encoded}`;
}

function queryAfterHash(address) {
  return new URLSearchParams(new URL(address).hash.slice(1)).get("query");
}

function showRunning(isRunning, text) {
  if (!isRunning && document.activeElement === stopButton) editor.focus();
  form.classList.toggle("running", isRunning);
  stopButton.hidden = !isRunning;
  answer().ariaBusy = String(isRunning);
  state.textContent = text;
  clock.textContent = "";
}

// Replaces the answer with that of an address. Any earlier run is stopped.
async function load(address) {
  running?.abort();
  const run = (running = new AbortController());
  const query = queryAfterHash(address);
  const post = query === null ? {} : { method: "POST", body: new URLSearchParams({ query }) };
  const start = performance.now();
  const seconds = (digits) => `${((performance.now() - start) / 1000).toFixed(digits)} s`;
  const ticker = setInterval(() => (clock.textContent = seconds(0)), 1000);
  showRunning(true, "Running…");
  try {
    const response = await fetch(address, { ...post, signal: run.signal, headers: { Accept: "text/html" } });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (!page.getElementById("answer")) throw new Error(page.querySelector(".lead")?.textContent ?? `status ${response.status}`);
    show(page);
    const outcome = answer().querySelector("h2")?.firstChild.data.trim();
    showRunning(false, outcome ? `${outcome} in ${seconds(2)}` : "");
  } catch (error) {
    if (run !== running) return;
    answer().replaceChildren();
    showRunning(false, run.signal.aborted ? `Stopped after ${seconds(1)}` : `The server gave no answer: ${error.message}`);
  } finally {
    clearInterval(ticker);
    if (run === running) running = undefined;
  }
}

function show(page) {
  for (const selector of ["#about", "#answer", "#examples", "footer"]) {
    document.querySelector(selector).replaceWith(page.querySelector(selector));
  }
  document.title = page.title;
  markPlaces();
}

// Puts the cursor on an error, and makes the place of each hint a button that selects it.
function markPlaces() {
  const error = answer().querySelector("#error[data-line]");
  editor.ariaInvalid = error ? "true" : null;
  if (error) editor.setAttribute("aria-describedby", error.id);
  else editor.removeAttribute("aria-describedby");
  if (error) select(error.dataset);
  for (const place of answer().querySelectorAll("span.place")) {
    const button = document.createElement("button");
    Object.assign(button, { className: "place", textContent: place.textContent });
    button.addEventListener("click", () => select(place.dataset));
    place.replaceWith(button);
  }
}

// The server counts code points, and a text area UTF-16 units.
function select({ line, column, length = 1 }) {
  const lineStart = editor.value.split("\n").slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  const rest = [...editor.value.slice(lineStart)];
  const offset = (count) => lineStart + rest.slice(0, count).join("").length;
  editor.focus();
  editor.setSelectionRange(offset(column - 1), offset(column - 1 + Number(length)));
}

// Each query has its entry in the history, and Back brings back what was typed.
function run(query) {
  const address = addressOf(query);
  if (query !== editor.value) {
    history.replaceState({ query: editor.value }, "");
    editor.value = query;
  }
  if (address === location.href) history.replaceState({ query }, "");
  else history.pushState({ query }, "", address);
  shown = address;
  load(address);
}

let shown = location.href;
history.replaceState({ query: history.state?.query ?? queryAfterHash(location.href) ?? editor.value }, "");
editor.value = history.state.query;
if (queryAfterHash(location.href) === null) markPlaces();
else load(location.href);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  run(editor.value.normalize());
});
stopButton.addEventListener("click", () => running?.abort());
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.defaultPrevented) running?.abort();
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && form.contains(event.target)) {
    event.preventDefault();
    form.requestSubmit();
  }
});
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-run]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  run(new URL(link.href).searchParams.get("query"));
  editor.focus();
});
addEventListener("popstate", (event) => {
  const query = event.state?.query ?? queryAfterHash(location.href);
  if (query === null) return; // a jump within the page
  editor.value = query;
  if (location.href !== shown) load((shown = location.href));
});
addEventListener("pagehide", () => running?.abort());
