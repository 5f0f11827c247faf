// What the page knows, and how it talks to the server.

export const person = document.getElementById("who").dataset.name;

export const state = {
  project: null,
  view: null, // the item, as the server last sent it
  order: localStorage.getItem("order") ?? "lemma",
  whole: false,
  stage: "senses", // which list is offered: senses, roles or slots
  option: 0, // the option that the arrow keys have reached
  slot: 0,
  cursor: null, // {sentence, word, anchor}: the selected words run from anchor to word
  kept: [], // earlier parts of a discontinuous selection
  argument: null, // the index of a selected argument, which takes the place of the cursor
  prefix: "", // a key that waits for a second one
  step: "", // the guide's present question
  guideLanguage: localStorage.getItem("guideLanguage") ?? "en",
};

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** Ask the server; with a body, by POST. Anything but success throws a Refusal. */
export async function call(path, parameters = {}, body = undefined) {
  const query = new URLSearchParams({ order: state.order, whole: state.whole, ...parameters });
  const options = body ? { method: "POST", body: JSON.stringify(body) } : {};
  if (path !== "team") options.signal = AbortSignal.timeout(15000);
  let response;
  try {
    response = await fetch(`/api/${encodeURIComponent(person)}/${path}?${query}`, options);
    if (response.ok) return await response.json();
  } catch {
    throw new Refusal("the server does not answer", 0);
  }
  if (response.status === 401) throw new Refusal("open your secret link", 401);
  const { detail } = await response.json().catch(() => ({}));
  throw new Refusal(typeof detail === "string" ? detail : `error ${response.status}`, response.status);
}

export const sentenceAt = (index) => state.view.sentences.find((each) => each.index === index);

/** Offsets count code points, which JavaScript's own do not. */
export const cut = (text, start, end) => [...text].slice(start, end).join("");

export const sameSpans = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** The selected words, as {sentence, spans}. */
export function selection() {
  const { view, cursor, argument, kept } = state;
  if (argument !== null) return { sentence: view.sentence, spans: view.answer.arguments[argument].spans };
  const words = sentenceAt(cursor.sentence).words;
  const first = words[Math.min(cursor.word, cursor.anchor)];
  const last = words[Math.max(cursor.word, cursor.anchor)];
  if (!first) return { sentence: cursor.sentence, spans: [] };
  const apart = kept.filter(([start, end]) => end <= first[0] || last[1] <= start);
  return { sentence: cursor.sentence, spans: [...apart, [first[0], last[1]]].sort((a, b) => a[0] - b[0]) };
}

export const currentSlot = () => state.view.slots[state.slot];

export const fillingOf = (slot) => state.view.answer.arguments[slot?.filling];
