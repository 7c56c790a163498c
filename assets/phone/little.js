// A turn for a child who cannot read: a few big pictures, and a tap on a face to guess.

import { frames } from "./cards.js";
import { h } from "./dom.js";
import { play } from "./line.js";
import { button } from "./parts.js";
import { set, state } from "./state.js";
import { say } from "./words.js";

/**
 * @param {Board} board
 * @param {AskStep} step
 * @param {LittleTurn} turn
 */
export function littleParts(board, { traits }, { pages, guesses }) {
  const { picked, page } = state.turn;
  const tiles = (pages[page % pages.length] ?? []).map(({ feature: id, scope }) => {
    const { label, picture } = traits.filter((it) => it.id === id)[0];
    const image = picture && h("img", { src: picture, alt: "" });
    const onclick = () => play({ Mystery: { Ask: { topic: { Traits: ["Any", [id]] }, scope } } });
    return h("button.tile", { onclick }, h("span", {}, image, scope === "Both" && image), label);
  });
  /** @param {number} place */
  const pick = (place) => {
    if (!guesses.includes(place)) return;
    const chosen = picked.includes(place) ? [] : [...picked, place];
    if (chosen.length === board.hand.length) return play({ Mystery: { Guess: chosen } });
    set({ turn: { ...state.turn, picked: chosen } });
  };
  const more = () => set({ turn: { ...state.turn, page: page + 1 } });
  return {
    frames: frames(board, { picked, pick, lit: guesses }),
    dock: [
      tiles.length > 0 ? h("div.tiles", {}, tiles) : h("p.sentence", {}, say("page_tap_who")),
      pages.length > 1 &&
        button([h("i", { "aria-hidden": true }, "↻ "), say("page_more_pictures")], more, {
          class: "quiet",
        }),
    ],
  };
}
