// Putting a question together, or a guess. The computer words it and says whom it fits.

import { frames } from "./cards.js";
import { h } from "./dom.js";
import { play, send } from "./line.js";
import { chip, field, form, gold } from "./parts.js";
import { freshTurn, set, state } from "./state.js";

/** @type {Record<Way, string>} */
const WAYS = { Traits: "Looks", Name: "Name", Point: "Point", Words: "My words", Guess: "Guess" };

/**
 * @param {AskStep} step
 * @returns {FaceQuestion | null}
 */
function question({ scopes }) {
  const { way, picked, join, words } = state.turn;
  const scope = scopes.includes(state.scope) ? state.scope : scopes[0];
  if (way === "Words") return { topic: { OwnWords: words }, scope };
  if (way === "Guess" || picked.length === 0) return null;
  if (way === "Traits") return { topic: { Traits: [join ?? "Any", picked] }, scope };
  if (way === "Name") return { topic: { NameBefore: picked[0] }, scope };
  return { topic: { Among: [...picked].sort((a, b) => a - b) }, scope };
}

export function previewQuestion() {
  const scene = state.view?.scene;
  const draft = scene?.kind === "Board" && scene.step.kind === "Ask" && question(scene.step);
  if (draft && state.turn.way !== "Words") send({ Preview: draft });
}

/** @param {Partial<typeof state.turn>} changes */
function change(changes) {
  Object.assign(state.turn, changes);
  previewQuestion();
  set();
}

/**
 * Picks or unpicks. Past `most`, the oldest pick gives way.
 * @param {number} item
 * @param {number} most
 */
function toggle(item, most) {
  const others = state.turn.picked.filter((other) => other !== item);
  const isNew = others.length === state.turn.picked.length;
  change({ picked: isNew ? [...others, item].slice(-most) : others });
}

/** @param {AskStep} step */
function ways(step) {
  const all = /** @type {Way[]} */ (Object.keys(WAYS));
  const lacking = [step.traits.length === 0 && "Traits", !step.own_words && "Words"];
  return all.filter((way) => !lacking.includes(way));
}

/** @param {AskStep} step */
function traitChips({ traits }) {
  const { picked, join } = state.turn;
  const chips = traits.map(({ id, label, picture }) =>
    chip([picture && h("img", { src: picture, alt: "" }), label], picked.includes(id), () =>
      toggle(id, join ? Infinity : 1),
    ),
  );
  const half = Math.ceil(chips.length / 2);
  const rows = [chips.slice(0, half), chips.slice(half)].map((row) => h("div", {}, row));
  return h("div.traits", { role: "group", "aria-label": "Looks" }, rows);
}

function joinChips() {
  const { picked, join } = state.turn;
  /**
   * @param {string} label
   * @param {Join} mine
   */
  const one = (label, mine) => {
    const undone = { join: null, picked: picked.slice(0, 1) };
    const press = () => change(join === mine ? undone : { join: mine });
    return chip(label, join === mine, press, picked.length > 0);
  };
  return [one("or…", "Any"), one("and…", "All")];
}

/** @param {AskStep} step */
function scopeChips({ scopes }) {
  const chips = scopes.map((scope) =>
    chip(scope, scope === state.scope, () => {
      state.scope = scope;
      change({});
    }),
  );
  return scopes.length > 1 && h("div.tabs", { role: "group", "aria-label": "About" }, chips);
}

/**
 * @param {string} sentence
 * @param {string | null | undefined} detail
 */
function saying(sentence, detail) {
  const words = [h("p.sentence", {}, sentence), detail && h("p.small", {}, detail)];
  return h("div.saying", {}, h("div", { "aria-live": "polite" }, words));
}

/**
 * @param {Board} board
 * @param {AskStep} step
 */
function guessing(board, step) {
  const { picked } = state.turn;
  const names = picked.map((place) => board.cards[place].name).join(" and ");
  const ready = picked.length === board.hand.length;
  const prompt = board.hand.length > 1 ? "Tap both of their people." : "Tap who you think it is.";
  const guess = () => play({ Mystery: { Guess: picked } });
  return {
    above: saying(prompt, step.guess_warning),
    below: gold(ready ? `It’s ${names}!` : "Make my guess", guess, ready),
  };
}

/**
 * @param {AskStep} step
 * @param {Preview | null} preview
 */
function asking(step, preview) {
  const { way, words, join, picked } = state.turn;
  const draft = question(step);
  const ask = () => draft && play({ Mystery: { Ask: draft } });
  if (way === "Words") {
    const typing = { maxlength: step.own_words, enterkeyhint: "send" };
    const label = words.trim() ? "Ask" : "I asked out loud";
    const line = field("Your question", words, (words) => change({ words }), typing);
    return {
      above: [
        saying("Ask anything with a yes or no answer.", "Say it out loud, or type it."),
        form(ask, line),
      ],
      below: [scopeChips(step), gold(label, ask)],
    };
  }
  const prompt = {
    Traits: "What will you ask about?",
    Name: "Tap a face, to ask about the names before it.",
    Point: "Tap the faces to ask about.",
    Guess: "",
  }[way];
  const detail =
    way === "Traits" && join && picked.length === 1 ? "Pick another." : preview?.leaves;
  // Nobody asks a question before seeing how it reads.
  const worded = Boolean(draft) && JSON.stringify(preview?.question) === JSON.stringify(draft);
  return {
    above: [
      saying(preview?.wording.sentence ?? prompt, detail),
      way === "Traits" && traitChips(step),
    ],
    below: [scopeChips(step), way === "Traits" && joinChips(), gold("Ask", ask, worded)],
  };
}

/**
 * @param {Board} board
 * @param {AskStep} step
 */
export function askParts(board, step) {
  const offered = ways(step);
  if (!offered.includes(state.turn.way)) state.turn.way = offered[0];
  const { way, picked } = state.turn;
  const preview = picked.length > 0 ? state.turn.preview : null;
  const most = { Traits: 0, Words: 0, Name: 1, Point: Infinity, Guess: board.hand.length }[way];
  const picking = most > 0 && { picked, pick: (/** @type {number} */ at) => toggle(at, most) };
  const tabs = offered.map((to) =>
    chip(WAYS[to], to === way, () => change({ ...freshTurn(), way: to })),
  );
  const { above, below } = way === "Guess" ? guessing(board, step) : asking(step, preview);
  return {
    frames: frames(board, { lit: preview?.wording.fits, ...picking }),
    // What changes its height comes first, so that nothing moves under a thumb.
    dock: [
      h("div.asking", {}, above),
      h("div.tabs", { role: "group", "aria-label": "Ways to ask" }, tabs),
      h("div.row", {}, below),
    ],
  };
}
