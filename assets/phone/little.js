// A turn for a child who cannot read: a few big pictures, and a hand that points the way.

import { face, frames, pointer, traitPictures } from "./cards.js";
import { h } from "./dom.js";
import { dealtHunches } from "./hunches.js";
import { play } from "./line.js";
import { avatar, button, symbol } from "./parts.js";
import { freshTurn, set, state } from "./state.js";
import { say } from "./words.js";

/** So few faces are offered close up, each with a hand. */
const FEW = 4;

/**
 * A button with a sign in place of its words.
 * @param {Child} sign
 * @param {string} name
 * @param {() => void} press
 */
export function signButton(sign, name, press, isNext = false) {
  const props = { class: `sign ${isNext ? "gold" : ""}`, "aria-label": name };
  return button([sign, isNext && pointer()], press, props);
}

/**
 * Somebody's face, and what they say.
 * @param {Person | null} speaker with nobody, Parlour
 * @param {Child} said
 * @param {Props} props
 */
export function speech(speaker, said, props = {}) {
  return h("div.signs.speaks", props, speaker && avatar(speaker), h("b", {}, said));
}

/**
 * Stands for "whose card is it?".
 * @param {Tray} board
 */
function theirCard({ holder }) {
  return [
    holder && avatar(holder),
    h("span.peek", { class: holder?.colour ?? "Amber" }, h("b", {}, symbol("question"))),
  ];
}

/**
 * A wrong guess is forgiven, so it needs no confirming.
 * @param {Tray} board
 * @param {number} place
 */
function pickGuess({ sought }, place) {
  const { picked } = state.turn;
  const chosen = picked.includes(place) ? [] : [...picked, place];
  if (chosen.length === sought) play({ Mystery: { ForgivenGuess: chosen } });
  else set({ turn: { ...state.turn, picked: chosen } });
}

/**
 * The board while a tap on a face is a guess.
 * @param {Tray} board
 * @param {Faces} guesses
 */
function guessFrames(board, guesses) {
  const pick = (/** @type {number} */ place) => guesses.includes(place) && pickGuess(board, place);
  return frames(board, { picked: state.turn.picked, suspects: guesses, pick });
}

/**
 * @param {Tray} board
 * @param {Faces} guesses
 */
function suspects(board, guesses) {
  const cards = guesses.map((place) => {
    const [card, isPicked] = [board.cards[place], state.turn.picked.includes(place)];
    const about = {
      class: isPicked && "picked",
      "aria-label": say("page_it_is", { name: card.name }),
      onclick: () => pickGuess(board, place),
    };
    return h("button.frame", about, face(card), !isPicked && pointer());
  });
  return h("div.few.suspects", { "--count": cards.length }, cards);
}

/** @param {Tray} board */
function guessPrompt(board) {
  const areMany = (board.may.little?.guesses.length ?? 0) > FEW;
  return h(
    "div.signs",
    { role: "img", "aria-label": say("page_tap_who") },
    theirCard(board),
    areMany && pointer(),
  );
}

/** For a question of her own, which she says out loud. */
function ownHunch() {
  const ask = () => play({ Mystery: { Ask: { topic: { OwnWords: "" }, scope: "One" } } });
  return signButton(symbol("question"), say("page_hunch_aloud"), ask);
}

/**
 * She talks and flips, and then passes the turn to the face on the button.
 * @param {Tray} board
 * @param {AskStep} step
 * @param {LittleTurn} turn
 */
function aloudParts(board, step, { guesses, next }) {
  const isGuessing = state.turn.way === "Guess" && guesses.length > 0;
  if (isGuessing) {
    const cancel = signButton(symbol("cross"), say("page_cancel"), () =>
      set({ turn: freshTurn() }),
    );
    return {
      frames: guessFrames(board, guesses),
      dock: h("div.row.even", {}, guessPrompt(board), cancel),
    };
  }
  const pass = () => play({ Mystery: "Pass" });
  const guess = () => set({ turn: { ...freshTurn(), way: "Guess" } });
  const guessLast = () => guesses.length > 0 && play({ Mystery: { ForgivenGuess: guesses } });
  const about = { role: "img", "aria-label": say("page_out_loud") };
  const asking = h(
    "div.signs",
    {},
    speech(board.asker, [symbol("talk"), symbol("question")], about),
  );
  return {
    frames: frames(board, { guessLast, pointed: next === "Guess" ? guesses : [] }),
    dock: [
      next === "Flip" && asking,
      h(
        "div.row.even",
        {},
        next === "Flip"
          ? signButton(theirCard(board), say("page_guess"), guess)
          : h("div", {}, next === "Guess" && guessPrompt(board)),
        signButton([symbol("play"), avatar(step.next)], step.pass, pass, next === "Pass"),
      ),
    ],
  };
}

/**
 * @param {Tray} board
 * @param {AskStep} step
 * @param {LittleTurn} turn
 */
export function littleParts(board, step, turn) {
  if (board.aloud) return aloudParts(board, step, turn);
  const [{ guesses, next }, { page }, { hunches }] = [turn, state.turn, board];
  // The three that are dealt make one page.
  const pages = hunches ? [[]] : turn.pages;
  const areFew = next === "Guess" && guesses.length <= FEW;
  // The last few faces come first, and the questions that could still tell them apart after them.
  const all = areFew ? [null, ...pages] : pages;
  const offers = all[page % all.length];
  const tiles = (offers ?? []).map(({ feature: id, scope }, at) => {
    const { label, picture } = step.traits.filter((trait) => trait.id === id)[0];
    const onclick = () => play({ Mystery: { Ask: { topic: { Traits: ["Any", [id]] }, scope } } });
    const shown = picture ? traitPictures({ pictures: [picture], scope }) : label;
    return h(
      "button.tile",
      { onclick, "aria-label": label },
      shown,
      at === 0 && next === "Ask" && pointer(),
    );
  });
  const questions = hunches ? dealtHunches(board, hunches) : h("div.tiles", {}, tiles);
  const more = () => set({ turn: { ...state.turn, page: page + 1 } });
  return {
    frames: guessFrames(board, guesses),
    dock: [
      guesses.length > 0 && (!offers || (hunches && !areFew)) && guessPrompt(board),
      all.length > 0 &&
        h(
          "div.offers",
          {},
          offers ? questions : suspects(board, guesses),
          hunches && all.length === 1 && ownHunch(),
          all.length > 1 && signButton(symbol("again"), say("page_more_pictures"), more),
        ),
    ],
  };
}
