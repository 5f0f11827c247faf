// What a key or a click does. An action that changes the answer saves it, and only then shows it.

import { call, currentSlot, fillingOf, sameSpans, selection, sentenceAt, state } from "./state.js";

/** Thrown where an action makes no sense now. Its message says what to do. */
export class Hint extends Error {}

const marksRoles = () => state.project.task === "roles";
const workingStage = () => (marksRoles() ? "roles" : "slots");
const hasSense = () => state.view.answer.sense || state.view.answer.no_sense;

export function toStage(stage) {
  Object.assign(state, { stage, option: 0, step: "" });
}

export function open(view) {
  Object.assign(state, { view, slot: 0, kept: [], argument: null, prefix: "" });
  history.replaceState(null, "", view ? `?item=${view.item}` : location.pathname);
  if (!view) return;
  const [[start]] = view.answer.target;
  const word = Math.max(0, sentenceAt(view.sentence).words.findIndex(([, end]) => start < end));
  state.cursor = { sentence: view.sentence, word, anchor: word };
  toStage(hasSense() && (!marksRoles() || state.project.adjudicates) ? workingStage() : "senses");
  selectUnlabelled();
}

async function save(changes) {
  const { item, revision, answer } = state.view;
  state.view = await call("save", {}, { item, revision, answer: { ...answer, ...changes } });
  state.slot = Math.max(0, Math.min(state.slot, state.view.slots.length - 1));
  if (changes.arguments) Object.assign(state, { argument: null, kept: [] });
}

// Going from item to item

export async function go(move, item = state.view?.item ?? 0) {
  const view = await call("item", { move, item });
  if (!view && move !== "to-do") throw new Hint(`You have no ${move} item.`);
  open(view);
}

export async function finish() {
  const { answer, senses } = state.view;
  if (answer.is_predicate && marksRoles()) {
    if (!hasSense() && senses.length) throw new Hint("Choose a sense first, or 0 if none fits.");
    if (selectUnlabelled()) {
      toStage("roles");
      throw new Hint("Give the selected words a role, or delete their mark.");
    }
  }
  await save({ done: true });
  await go("to-do");
}

export async function reject() {
  if (!state.view.answer.is_predicate) return save({ is_predicate: true, done: false });
  await save({ is_predicate: false, done: true });
  await go("to-do");
}

export async function undo() {
  const view = await call("undo", {}, {});
  if (!view) throw new Hint("There is nothing to undo.");
  const { stage, view: before } = state;
  open(view);
  if (before?.item === view.item && hasSense()) toStage(stage);
}

export function switchOrder() {
  state.order = state.order === "lemma" ? "document" : "lemma";
  localStorage.setItem("order", state.order);
}

export async function switchContext() {
  state.whole = !state.whole;
  await go("stay");
}

export const switchUnsure = () => save({ unsure: !state.view.answer.unsure });
export const setNote = (note) => save({ note });

export async function setLemma(lemma) {
  await save({ lemma: lemma.trim() });
  toStage("senses");
}

/** For the adjudicator: take over one annotator's answer. */
export async function take(number) {
  const opinion = state.view.opinions[number];
  if (!opinion) throw new Hint("There is no such annotator.");
  await save({ ...opinion.answer, unsure: false, done: state.view.answer.done });
}

// Senses

export const switchStage = () => toStage(state.stage === "senses" ? workingStage() : "senses");

export async function chooseSense(id, also) {
  const { sense, fitting } = state.view.answer;
  if (also) {
    const all = new Set([sense, ...fitting].filter(Boolean));
    if (!all.delete(id)) all.add(id);
    const [first = ""] = all;
    return save({ sense: all.has(sense) ? sense : first, fitting: [...all], no_sense: false });
  }
  // One of several that fit becomes the best. Any other takes the place of them all.
  await save({ sense: id, fitting: fitting.includes(id) ? fitting : [], no_sense: false, is_predicate: true });
  toStage(workingStage());
  selectUnlabelled();
}

export async function noSense() {
  await save({ sense: "", fitting: [], no_sense: true });
  toStage(workingStage());
}

/** Join the selected words to the predicate, or take them out of it again. */
export async function switchParticle() {
  const { target } = state.view.answer;
  const [span] = ownSpans();
  const others = target.filter((each) => !sameSpans(each, span));
  if (!others.length) throw new Hint("Select the particle first.");
  const spans = others.length < target.length ? others : [...target, span].sort((a, b) => a[0] - b[0]);
  await save({ target: spans });
  toStage("senses");
}

// Selecting words

export function select(sentence, word, extend) {
  const staysInSentence = sentence === state.cursor.sentence;
  const anchor = extend && staysInSentence ? state.cursor.anchor : word;
  Object.assign(state, { cursor: { sentence, word, anchor }, argument: null });
  if (!staysInSentence) state.kept = [];
  if (state.stage === "senses" && hasSense()) toStage(workingStage());
}

export function moveCursor(step, extend) {
  const { sentence, word } = state.cursor;
  if (sentenceAt(sentence).words[word + step]) select(sentence, word + step, extend);
  else if (!extend && !marksRoles()) moveSentence(step, step < 0);
}

export function moveSentence(step, toEnd) {
  const { sentences } = state.view;
  const next = sentences[sentences.indexOf(sentenceAt(state.cursor.sentence)) + step];
  if (next) select(next.index, toEnd ? next.words.length - 1 : 0, false);
}

export function keepPart() {
  state.kept = selection().spans;
  state.argument = null;
}

function ownSpans() {
  const { sentence, spans } = selection();
  if (sentence !== state.view.sentence) throw new Hint("Select words of the predicate's own sentence.");
  return spans;
}

function selectUnlabelled() {
  const index = state.view.answer.arguments.findIndex((each) => !each.label);
  if (index >= 0) state.argument = index;
  return index >= 0;
}

/** Go to the next or previous slot, or explicit argument. */
export function moveAmong(step) {
  if (state.stage === "senses") toStage(workingStage());
  const { slots, answer } = state.view;
  if (!marksRoles()) {
    if (slots.length) Object.assign(state, { slot: (state.slot + step + slots.length) % slots.length, option: 0 });
    return;
  }
  const explicit = [...answer.arguments.keys()].filter((index) => answer.arguments[index].spans.length);
  const place = state.argument === null ? (step > 0 ? -1 : 0) : explicit.indexOf(state.argument);
  state.argument = explicit.at((place + step) % explicit.length) ?? null;
}

// Roles

export async function chooseRole(label) {
  const spans = ownSpans();
  const { arguments: before, target } = state.view.answer;
  const index = state.argument ?? before.findIndex((each) => sameSpans(each.spans, spans));
  if (index < 0 && target.some((span) => sameSpans([span], spans))) {
    throw new Hint("Select the argument's words first, with ← and →.");
  }
  const isOneWord = sentenceAt(state.view.sentence).words.some((word) => sameSpans([word], spans));
  const added = { label, spans, head: isOneWord ? spans[0] : null };
  await save({ arguments: index < 0 ? [...before, added] : before.with(index, { ...before[index], label }) });
  state.step = "";
  selectUnlabelled();
}

/** The index of the selected argument, or else of the shortest one that has the cursor's word. */
function argumentAtCursor() {
  if (state.argument !== null) return state.argument;
  const [[start, end]] = ownSpans();
  const all = state.view.answer.arguments;
  const length = ({ spans }) => spans.at(-1)[1] - spans[0][0];
  const around = all.filter(({ spans }) => spans.some(([first, last]) => first <= start && end <= last));
  if (!around.length) throw new Hint("Select a word of an argument first.");
  return all.indexOf(around.sort((a, b) => length(a) - length(b))[0]);
}

export async function setHead() {
  state.argument = null;
  const index = argumentAtCursor();
  const all = state.view.answer.arguments;
  const head = sentenceAt(state.view.sentence).words[state.cursor.word];
  await save({ arguments: all.with(index, { ...all[index], head }) });
}

export async function remove() {
  const index = marksRoles() ? argumentAtCursor() : currentSlot()?.filling;
  if (index === null || index === undefined) throw new Hint("This slot is empty already.");
  await save({ arguments: state.view.answer.arguments.toSpliced(index, 1) });
  selectUnlabelled();
}

export function startGuide() {
  toStage("roles");
  state.step = "?";
}

export async function answerGuide(reply) {
  const next = state.project.guide[state.step][reply];
  if (next && !next.startsWith("?")) return chooseRole(next);
  state.step = next;
  if (!next) throw new Hint("No role fits these answers. It may be no argument of this predicate.");
}

export function switchGuideLanguage() {
  state.guideLanguage = state.guideLanguage === "en" ? "de" : "en";
  localStorage.setItem("guideLanguage", state.guideLanguage);
}

// Slots

async function fill(changes, goOn) {
  const slot = currentSlot();
  if (!slot) throw new Hint("This sense leaves no core role unexpressed.");
  const all = state.view.answer.arguments;
  const filling = { label: slot.labels[0], ...fillingOf(slot), ...changes };
  await save({ arguments: slot.filling === null ? [...all, filling] : all.with(slot.filling, filling) });
  if (goOn && state.slot + 1 < state.view.slots.length) moveAmong(1);
}

export async function chooseEntity(name, also) {
  const filling = fillingOf(currentSlot());
  const names = new Set(also ? filling?.antecedents : []);
  if (!names.delete(name)) names.add(name);
  if (!names.size) return remove();
  if (!also && sameSpans(filling?.antecedents, [name])) return moveAmong(1);
  const label = currentSlot()?.labels.includes(filling?.label) ? filling.label : currentSlot()?.labels[0];
  await fill({ label, antecedents: [...names], resolvable: true }, !also);
}

export function newMention(also) {
  const { sentence, spans } = selection();
  if (sentence === state.view.sentence && sameSpans(spans, state.view.answer.target)) {
    throw new Hint("Select the antecedent's words first, with ← and →.");
  }
  return chooseEntity(`singleton_${sentence}_${spans[0][0]}_${spans.at(-1)[1]}`, also);
}

export function notResolvable() {
  const label = currentSlot()?.labels[0];
  return fill({ label, antecedents: [], resolvable: false }, !state.project.null_types.length);
}

export const setNullType = (kind) => fill({ null_type: kind }, false);

/** In AnCora: give the slot the next of its position's thematic roles. */
export function nextLabel() {
  const slot = currentSlot();
  const filling = fillingOf(slot);
  if (!filling?.antecedents.length) throw new Hint("Choose the antecedent first.");
  return fill({ label: slot.labels[(slot.labels.indexOf(filling.label) + 1) % slot.labels.length] }, false);
}
