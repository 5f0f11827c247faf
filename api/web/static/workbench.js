// Every page works without this. It adds suggestions while typing, dialogs, keys, and
// bringing a page up to date once a decision has been applied.

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function suggestWhileTyping(form) {
  const input = form.elements.q;
  const list = element("ul", { id: "suggestions", role: "listbox", ariaLabel: "Suggestions", hidden: true });
  form.append(list);
  Object.assign(input, { role: "combobox", ariaAutoComplete: "list", ariaExpanded: "false" });
  input.setAttribute("aria-controls", list.id);
  let pending, timer, active = -1;

  function show(options) {
    list.replaceChildren(...options);
    list.hidden = !options.length;
    input.ariaExpanded = String(!list.hidden);
    activate(-1);
  }

  function activate(index) {
    active = index;
    [...list.children].forEach((option, n) => (option.ariaSelected = String(n === index)));
    list.children[index]?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  }

  function option({ id, lemma = "", language = "", description = "" }, n) {
    const address = new URL("show", form.action);
    address.searchParams.set("id", id);
    if (form.elements.all) address.searchParams.set("all", "1");
    const made = element("li", { id: `suggestion-${n}`, role: "option" });
    if (lemma) {
      made.append(element("b", { lang: language }, lemma), element("span", { className: "language" }, language));
    }
    made.append(element("span", { className: "id" }, id), element("span", { className: "gloss" }, description));
    made.addEventListener("click", () => location.assign(address));
    return made;
  }

  async function suggest() {
    const parameters = new URLSearchParams({ q: input.value, format: "json" });
    const { signal } = (pending = new AbortController());
    try {
      const response = await fetch(`${form.action}?${parameters}`, { signal });
      const { results = [], named = [], nearest = [], glosses = {} } = await response.json();
      // Names go first unless a lemma is spelt just so.
      const others = [...named, ...nearest].filter((id) => !results.some((hit) => hit.id === id)).map((id) => ({ id }));
      const hits = results.map((hit) => ({ ...hit, description: glosses[hit.id] }));
      const exact = hits.filter((hit) => hit.match === "exact");
      show([...exact, ...others.slice(0, 4), ...hits.slice(exact.length)].slice(0, 30).map(option));
    } catch {
      if (!signal.aborted) show([]);
    }
  }

  function cancel() {
    clearTimeout(timer);
    pending?.abort();
  }

  input.addEventListener("input", () => {
    cancel();
    activate(-1);
    if (input.value.trim()) timer = setTimeout(suggest, 80);
    else show([]);
  });
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (list.hidden || event.isComposing) return;
    if (step) activate(Math.min(Math.max(active + step, -1), list.children.length - 1));
    else if (event.key === "Enter" && active >= 0) list.children[active].click();
    else if (event.key === "Escape") cancel(), show([]);
    else return;
    event.preventDefault();
  });
  input.addEventListener("blur", () => (cancel(), show([])));
  list.addEventListener("mousedown", (event) => event.preventDefault()); // the field keeps the focus
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("input, textarea, select")) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
}

async function fetchPage(address) {
  const text = await fetch(address).then((response) => response.text(), () => "");
  return new DOMParser().parseFromString(text, "text/html");
}

// A dialog has the address of its own page, so it can be shared and reloaded, and Back closes it.
const withoutHash = (address) => address.split("#")[0];
const pageAddress = withoutHash(location.href);
const pageTitle = document.title;
const wasADialog = Boolean(history.state?.over); // before it was reloaded as a page

function openDialog(event) {
  const link = event.target.closest("a.path, a.edit");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (document.querySelector("dialog")) return;
  const label = link.matches(".path") ? "Path" : "Decide";
  history.pushState({ over: pageAddress, label }, "", link.href);
  showDialog(label);
}

async function showDialog(ariaLabel) {
  const address = location.href;
  const close = element("button", { onclick: () => dialog.close() }, "Close");
  const own = element("a", { href: address }, "Open as a page");
  const loading = element("p", { role: "status" }, element("progress"), " Loading…");
  const dialog = element("dialog", { ariaLabel }, element("p", { className: "links" }, own, close), loading);
  dialog.addEventListener("close", () => history.back());
  // The second click of a double click lands beside the dialog, and must not close it.
  dialog.addEventListener("click", ({ target, detail, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const beside = clientX < left || clientX > right || clientY < top || clientY > bottom;
    if (target === dialog && beside && detail === 1) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  const page = await fetchPage(address);
  if (!dialog.open || !dialog.isConnected) return;
  const content = page.querySelector("[data-dialog]");
  if (!content) return location.reload(); // the error is a page of its own
  document.title = page.title;
  loading.replaceWith(content);
  (content.querySelector("[autofocus]") ?? close).focus();
}

function followHistory({ state }) {
  const dialog = document.querySelector("dialog");
  if (dialog) dialog.remove(), (document.title = pageTitle);
  if (withoutHash(location.href) === pageAddress) return;
  if (state?.over === pageAddress) showDialog(state.label);
  else if (wasADialog || state?.over) location.reload(); // the browser takes both for one document
}

// A letter stands for the control that has it as data-key. Enter and Escape leave a decision's fields.
function pressKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.target.matches("textarea, select, input:not([type=radio], [type=checkbox])")) {
    const leaves = ["Enter", "Escape"].includes(event.key) && event.target.closest(".verdicts, .choices");
    if (leaves) event.preventDefault(), event.target.blur();
    return;
  }
  const scope = document.querySelector("dialog") ?? document;
  const control = [...scope.querySelectorAll("[data-key]")].find((one) => one.dataset.key === event.key);
  if (!control || (event.repeat && !control.matches("a"))) return; // a held key must not decide twice
  event.preventDefault();
  if (control.matches(".comment")) control.focus();
  else control.click();
}

// Typing a counterpart unticks the listed one, and ticking one clears what was typed.
function keepOneChoice({ target }) {
  const choices = target.closest(".choices");
  if (!choices) return;
  if (target.type === "radio") choices.querySelector("[name=other]").value = "";
  else choices.querySelectorAll("[type=radio]").forEach((radio) => (radio.checked = false));
}

function showPreviewing({ target: form }) {
  if (!form.elements.preview?.checked || form.querySelector(".previewing")) return;
  form.append(element("p", { className: "hint previewing", role: "status" }, "Working out what would change…"));
}

async function followDecisions() {
  const notice = document.getElementById("notice");
  while (notice?.dataset.progress) {
    await new Promise((resolve) => setTimeout(resolve, 400));
    const progress = await fetch(notice.dataset.progress).then((response) => response.json(), () => null);
    if (!progress || progress.busy) continue;
    const page = await fetchPage(pageAddress);
    const fresh = page.getElementById("notice");
    if (!fresh) return;
    notice.replaceChildren(...fresh.childNodes);
    notice.dataset.progress = fresh.dataset.progress ?? "";
    // Only what a decision changes is replaced, and never a form that is being filled in.
    for (const selector of ["[aria-labelledby=alignment]", "table.log"]) {
      const part = page.querySelector(selector);
      if (part) document.querySelector(selector)?.replaceWith(part);
    }
  }
}

suggestWhileTyping(document.querySelector("form.search"));
document.addEventListener("click", openDialog);
window.addEventListener("popstate", followHistory);
document.addEventListener("keydown", pressKey);
document.addEventListener("input", keepOneChoice);
document.addEventListener("submit", showPreviewing);
followDecisions();
// A page in preparation reloads itself, which would wipe what is being typed.
if (document.querySelector("progress")) document.addEventListener("input", () => window.stop(), { once: true });
