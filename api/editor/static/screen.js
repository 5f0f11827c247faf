// Drawing the state. Text goes in as text; the only HTML is what the server's templates escaped.

import * as act from "./actions.js";
import { entityNamed, generalCommands, itemCommands, options, wordings } from "./choices.js";
import { currentSlot, cut, fillingOf, selection, sentenceAt, state } from "./state.js";

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter(Boolean));
  return made;
}

const span = (className, ...children) => element("span", { className }, ...children);
const status = (kind, text) => span(`status ${kind}`, text);
const key = (name) => element("kbd", {}, { Enter: "↵", Delete: "Del", Escape: "Esc" }[name] ?? name);
const replace = (id, ...children) => byId(id).replaceChildren(...children.flat(2).filter(Boolean));

/** `run` puts an action in the queue, and `dialogs` opens the page's dialogs. */
export function draw(run, dialogs) {
  const { view } = state;
  const button = ({ key: name, label, run: action }) =>
    element("button", { onclick: () => run(action), className: name === "Enter" ? "primary" : "" }, key(name), " ", label);
  replace("commands", generalCommands(dialogs).map(button));
  byId("item").hidden = !view;
  byId("finished").hidden = Boolean(view);
  if (!view) return drawFinished();
  const { done, total } = view.progress;
  replace("progress", element("progress", { value: done, max: total || 1, ariaLabel: "Progress" }), `${done} of ${total}`);
  drawHeading();
  drawText();
  drawOpinions(run);
  drawDecided(run);
  const commands = itemCommands(dialogs).map(button);
  replace("actions", state.step ? [] : commands);
  if (state.step) drawGuide(commands);
  else drawOptions(run);
}

function drawFinished() {
  const advice = state.project.adjudicates
    ? "Items come here when their annotators have finished and differ, or are unsure."
    : "Undo opens your last item again. Team lists your notes and doubts.";
  replace("progress");
  replace("finished", element("h1", {}, "Nothing is left to do"), element("p", {}, advice));
}

function drawHeading() {
  const { answer, document, sentence, item } = state.view;
  replace("where", `${document}, sentence ${sentence + 1} · item ${item}`);
  const marks = [
    answer.done && status("stated", "done"),
    answer.unsure && status("warning", "unsure"),
    !answer.is_predicate && status("rejected", "not a predicate"),
  ];
  replace("lemma", answer.lemma || wordsOf(answer.target), marks.filter(Boolean).map((mark) => [" ", mark]));
}

function wordsOf(spans) {
  const { text } = sentenceAt(state.view.sentence);
  return spans.map(([start, end]) => cut(text, start, end) || "∅").join(" … ");
}

function plainWords({ text, words }) {
  const letters = [...text];
  return words.flatMap(([start, end], index) => {
    const word = element("span", {}, letters.slice(start, end).join(""));
    word.dataset.word = index;
    return [letters.slice(words[index - 1]?.[1] ?? 0, start).join(""), word];
  });
}

let drawnView, shownPlace;

function drawText() {
  const { view } = state;
  const text = byId("text");
  if (drawnView !== view) {
    drawnView = view;
    text.lang = view.language;
    replace("text", view.sentences.map((sentence, index) => {
      const isOwn = sentence.index === view.sentence;
      const row = isOwn ? element("p", { className: "own", innerHTML: view.drawn }) : element("p", {}, plainWords(sentence));
      row.classList.toggle("apart", index > 0 && view.sentences[index - 1].index < sentence.index - 1);
      row.dataset.sentence = sentence.index;
      return row;
    }));
  }
  const { sentence, spans } = selection();
  const mentions = (names) => (state.stage === "slots" ? names.flatMap((name) => entityNamed(name)?.mentions ?? []) : []);
  light("selected", spans.map((each) => ({ sentence, span: each })));
  light("chosen", mentions(fillingOf(currentSlot())?.antecedents ?? []));
  light("mentioned", mentions([options()[state.option]?.entity]));
  const place = `${view.item} ${sentence} ${view.sentences.length}`;
  if (shownPlace !== place) {
    shownPlace = place;
    const row = text.querySelector(`[data-sentence="${sentence}"]`);
    text.scrollTop = row.offsetTop - Math.max(0, text.clientHeight - row.offsetHeight) * 0.7;
  }
}

/** Give a class to the words at these places, and to no others. */
function light(name, places) {
  for (const word of byId("text").querySelectorAll(`.${name}`)) word.classList.remove(name);
  for (const { sentence, span: [start, end] } of places) {
    const { words } = sentenceAt(sentence);
    for (const word of byId("text").querySelectorAll(`[data-sentence="${sentence}"] [data-word]`)) {
      const [first, last] = words[word.dataset.word];
      if (first < end && start < last) word.classList.add(name);
    }
  }
}

function senseText(answer) {
  const name = (id) => state.view.senses.find((sense) => sense.id === id).name;
  if (!answer.is_predicate) return "not a predicate";
  if (!answer.sense) return answer.no_sense ? "no sense fits" : "no sense yet";
  const others = answer.fitting.filter((id) => id !== answer.sense).map(name).sort();
  return name(answer.sense) + (others.length ? `, also ${others.join(", ")}` : "");
}

function fillingText({ spans, antecedents, resolvable, null_type: kind, head }) {
  if (spans.length) {
    const words = wordsOf(spans);
    return head && wordsOf([head]) !== words ? `${words} (head: ${wordsOf([head])})` : words;
  }
  const linked = antecedents.map((name) => wordings(name)[0]).join(" + ");
  return (linked || (resolvable === false ? "not resolvable" : "implicit")) + (kind ? ` (${kind})` : "");
}

function drawOpinions(run) {
  const { opinions, drawn_opinions: drawn, language } = state.view;
  const said = opinions.map(({ answer }) => [
    senseText(answer),
    ...answer.arguments.filter((each) => state.project.task === "roles" || !each.spans.length)
      .map((each) => `${each.label}: ${fillingText(each)}`),
  ]);
  replace("opinions", opinions.map(({ annotator, answer }, index) => element("article", {},
    element("div", { className: "bar" },
      element("h2", {}, annotator, " ", answer.unsure && status("warning", "unsure")),
      element("button", { onclick: () => run(() => act.take(index)) }, key(`t ${index + 1}`), " Take")),
    state.project.task === "roles" && element("p", { className: "sentence", lang: language, innerHTML: drawn[index] }),
    said[index].map((line) => {
      const differs = said.some((lines) => !lines.includes(line));
      return element("p", { className: differs ? "differs" : "" }, differs && "≠ ", line);
    }),
    answer.note && element("p", { className: "hint" }, `Note: ${answer.note}`),
  )));
}

function drawDecided(run) {
  const { answer, slots, senses } = state.view;
  const row = (isCurrent, action, label, ...rest) =>
    element("button", { className: `option ${isCurrent ? "current" : ""}`, onclick: () => run(action) },
      span("role cx", label), span("", ...rest));
  const reach = (stage, changes) => () => {
    act.toStage(stage);
    Object.assign(state, changes);
  };
  const gloss = senses.find((sense) => sense.id === answer.sense)?.gloss;
  const rows = [row(state.stage === "senses", reach("senses"), "sense", senseText(answer), " ", span("gloss", gloss))];
  slots.forEach((slot, index) => {
    const filling = fillingOf(slot);
    const isCurrent = state.stage === "slots" && index === state.slot;
    rows.push(row(isCurrent, reach("slots", { slot: index }), filling?.label ?? slot.labels[0],
      filling ? fillingText(filling) : "—", " ", span("gloss", slot.description)));
  });
  answer.arguments.forEach((each, index) => {
    if (state.project.task !== "roles" || !each.spans.length) return;
    rows.push(row(index === state.argument, reach("roles", { argument: index }), each.label || "?", fillingText(each)));
  });
  replace("decided", rows, answer.note && element("p", { className: "hint" }, `Note: ${answer.note}`));
}

function drawGuide(commands) {
  const lang = state.guideLanguage;
  replace("panel",
    element("h2", {}, `Which role has “${wordsOf(selection().spans)}”? `, status("model-labelled", "model-labelled")),
    element("p", { className: "guide", lang }, state.project.guide[state.step].text[lang]),
    element("div", { className: "chips" }, commands));
}

function panelTitle() {
  const slot = currentSlot();
  if (state.prefix === "t") return "Whose answer? Press 1 or 2";
  if (state.prefix) return state.stage === "senses" ? "Which sense fits too?" : "Together with which entity?";
  if (state.stage === "senses") return "Which sense fits best?";
  if (state.stage === "roles") return "Select words with ← →, then their role";
  return slot ? `What is the ${fillingOf(slot)?.label ?? slot.labels[0]}?` : "No core role is left unexpressed";
}

/** Only the option that the arrow keys have reached is shown in full. */
function brief(text, index) {
  const letters = [...text];
  return index === state.option || letters.length <= 110 ? text : `${letters.slice(0, 100).join("")}…`;
}

function drawOptions(run) {
  const listed = options();
  const rows = listed.flatMap((option, index) => [
    option.group && option.group !== listed[index - 1]?.group && element("h3", {}, option.group),
    element("button",
      {
        className: `option depth-${option.depth ?? 0} ${index === state.option ? "current" : ""}`,
        ariaPressed: String(option.chosen),
        onclick: () => run(option.run),
      },
      key(option.key ?? "·"),
      span("", element("b", {}, brief(option.name, index)), " ", option.badge && status(...option.badge), " ",
        span("gloss", brief(option.beside, index)),
        (option.lines ?? []).filter(Boolean).map((line) => span("line gloss", line)))),
  ]);
  const none = {
    senses: "The lexicon has no sense of this lemma.",
    roles: "Roles come with a sense.",
    slots: currentSlot() && "No entities are marked. Select words, and press m.",
  }[state.stage];
  const list = element("div", { className: "options" }, rows.length ? rows : element("p", { className: "hint" }, none));
  replace("panel", element("h2", {}, panelTitle()), list);
  const current = list.querySelector(".current");
  if (current) list.scrollTop = current.offsetTop + current.offsetHeight - list.clientHeight;
}

export function drawFindings(findings) {
  replace("findings", findings.map(({ severity, message, rule }) =>
    element("li", {}, status(severity, severity), " ", message, " ", span("gloss", rule))));
}
