// What can be chosen now: the options of the panel, and the commands. Each has its key.

import * as act from "./actions.js";
import { currentSlot, fillingOf, sameSpans, selection, state } from "./state.js";

const KEYS = [..."123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

export const entityNamed = (name) => state.view.entities.find((each) => each.name === name);

/** The different words by which an entity is mentioned. */
export function wordings(name) {
  const texts = entityNamed(name)?.mentions.map((mention) => mention.text).filter(Boolean);
  if (!texts) return [name];
  return texts.length ? [...new Set(texts)] : ["∅"];
}

function senses() {
  const { senses, answer } = state.view;
  return senses.map((sense) => {
    const fits = answer.fitting.includes(sense.id);
    const roles = sense.roles.filter((role) => role.group === "Core").map((role) => role.label);
    return {
      name: sense.name,
      beside: sense.gloss,
      lines: [roles.join(", "), ...sense.examples.map((text) => `“${text}”`)],
      badge: sense.id === answer.sense ? ["stated", "best"] : fits && ["stated", "fits"],
      chosen: sense.id === answer.sense || fits,
      run: (also) => act.chooseSense(sense.id, also),
    };
  });
}

function roles() {
  const { spans } = selection();
  const selected = state.view.answer.arguments.find((each) => sameSpans(each.spans, spans));
  return state.view.roles.map((role) => ({
    name: role.label,
    beside: role.description,
    group: role.group,
    depth: role.depth,
    chosen: selected?.label === role.label,
    run: () => act.chooseRole(role.label),
  }));
}

function entities() {
  const slot = currentSlot();
  return (slot?.offered ?? []).map((name) => {
    const [first, ...others] = wordings(name);
    const proposal = slot.proposals.find((each) => each.entity === name);
    const mentions = entityNamed(name)?.mentions ?? [];
    return {
      name: first,
      entity: name,
      beside: mentions.length > 1 ? `${mentions.length} mentions` : "",
      lines: [others.slice(0, 4).join(" · ")],
      group: slot.proposals.length ? (proposal ? "A model’s proposals" : "Other entities, the nearest first") : "",
      badge: proposal && ["suggested", `model ${proposal.score.toFixed(2)}`],
      chosen: Boolean(fillingOf(slot)?.antecedents.includes(name)),
      run: (also) => act.chooseEntity(name, also),
    };
  });
}

export function options() {
  if (!state.view || state.step) return [];
  const listed = { senses, roles, slots: entities }[state.stage]();
  return listed.map((option, index) => ({ ...option, key: KEYS[index] }));
}

const command = (key, label, run, when = true) => (when ? [{ key, label, run }] : []);

/** Those of the page's header. `dialogs` opens the ones that need a dialog. */
export function generalCommands(dialogs) {
  const { view, order } = state;
  return [
    command(",", "Previous", () => act.go("previous"), Boolean(view)),
    command(".", "Next", () => act.go("next"), Boolean(view)),
    command("u", "Undo", act.undo),
    command("b", order === "lemma" ? "By lemma" : "By document", act.switchOrder),
    command("o", "Team", dialogs.team),
  ].flat();
}

/** Those below the item. */
export function itemCommands(dialogs) {
  const { view, stage, project, step } = state;
  if (!view) return [];
  if (step) {
    return [
      command("y", "Yes", () => act.answerGuide("yes")),
      command("n", "No", () => act.answerGuide("no")),
      command("l", state.guideLanguage === "en" ? "Deutsch" : "English", act.switchGuideLanguage),
      command("Escape", "Leave the guide", () => act.toStage("roles")),
    ].flat();
  }
  const [inSenses, inRoles, inSlots] = ["senses", "roles", "slots"].map((name) => stage === name);
  const wait = (key) => () => (state.prefix = key);
  const other = project.task === "roles" ? "Roles" : "Slots";
  return [
    command("Enter", "Done", act.finish),
    command("0", "No sense fits", act.noSense, inSenses),
    command("0", "Not resolvable", act.notResolvable, inSlots),
    command("a", inSenses ? "Also fits…" : "Together with…", wait("a"), !inRoles),
    command("m", "Selected words", act.newMention, inSlots),
    command("r", "Thematic role", act.nextLabel, inSlots && currentSlot()?.labels.length > 1),
    project.null_types.flatMap((kind) => command(kind[0].toLowerCase(), kind, () => act.setNullType(kind), inSlots)),
    command("g", "Guide", act.startGuide, inRoles && "?" in project.guide),
    command("+", "Keep this part", act.keepPart, inRoles),
    command("h", "Head", act.setHead, inRoles),
    command("]", inSlots ? "Next slot" : "Next argument", () => act.moveAmong(1), !inSenses),
    command("Delete", "Remove", act.remove, !inSenses),
    command("s", inSenses ? other : "Senses", act.switchStage),
    command("p", "Particle", act.switchParticle, !inSlots),
    command("l", "Lemma", dialogs.lemma, inSenses),
    command("t", "Take…", wait("t"), view.opinions.length > 0),
    command("x", view.answer.is_predicate ? "Not a predicate" : "A predicate after all", act.reject),
    command("?", view.answer.unsure ? "Sure" : "Unsure", act.switchUnsure),
    command("n", "Note", dialogs.note),
    command("w", state.whole ? "Less text" : "Whole text", act.switchContext, state.whole || view.sentences.length < view.sentences_in_all),
  ].flat();
}

/** Keys that have no button, since a pointer does the same directly. */
export function movements(shift) {
  const listed = options();
  const reach = (step) => () => (state.option = Math.max(0, Math.min(state.option + step, listed.length - 1)));
  return {
    ArrowLeft: () => act.moveCursor(-1, shift),
    ArrowRight: () => act.moveCursor(1, shift),
    PageUp: () => act.moveSentence(-1, false),
    PageDown: () => act.moveSentence(1, false),
    ArrowUp: reach(-1),
    ArrowDown: reach(1),
    " ": (also) => listed[state.option]?.run(also),
    "[": () => act.moveAmong(-1),
    Backspace: act.remove,
    Escape: () => Object.assign(state, { kept: [], argument: null }),
  };
}
