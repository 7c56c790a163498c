// Mystery Faces: one's own card and board, asking, answering and the ending.

import { askParts } from "./ask.js";
import { frames, largeCards, smallCards } from "./cards.js";
import { h } from "./dom.js";
import { play } from "./line.js";
import { bar, button, confetti, dots, gold, name, panel, scoreKeeper } from "./parts.js";
import { set, state } from "./state.js";

/** @param {FaceMove} move */
const make = (move) => () => play({ Mystery: move });

/** @param {Board} board */
function notes({ log, reminders, down, step }) {
  const hint = "Tap a face to flip it. Hold it for a closer look.";
  const lines = log.map(({ who, said, answer }) =>
    h("li", { class: who.colour }, h("span", {}, name(who), " ", said), h("b", {}, answer)),
  );
  const kept = reminders.map((words) => h("li", {}, words));
  return [
    kept.length > 0 && h("ul.reminders", { "aria-label": "Keep in mind" }, kept),
    down.length === 0 && step.kind !== "Ask" && h("p.small.centred", {}, hint),
    lines.length > 0 && panel("Asked so far", h("ol.log", {}, lines.reverse())),
  ];
}

/**
 * @param {Board} board
 * @param {Wording} wording
 * @param {boolean} pointed
 */
function answering(board, { sentence, note, fits }, pointed) {
  const { disputed } = state.turn;
  return {
    main: h(
      "div.middle",
      {},
      h("h2.title", { dir: "auto" }, sentence),
      note && h("p.small", {}, note),
      pointed && smallCards(board, fits),
      largeCards(board, board.hand),
    ),
    dock: [
      h(
        "div.row.even",
        {},
        button("Yes", make({ Answer: true }), { class: "answer yes" }),
        button("No", make({ Answer: false }), { class: "answer no" }),
      ),
      disputed !== null && button("My answer stands", make({ Insist: disputed })),
    ],
  };
}

/**
 * @param {Board} board
 * @param {View} view
 * @returns {{ main: Child, dock?: Child, board?: boolean }}
 */
function stepParts(board, view) {
  const { step, hand, opponent } = board;
  /** @param {Child} shown */
  const playing = (shown) => ({ main: [shown, notes(board)], board: true });
  switch (step.kind) {
    case "Look": {
      const title = hand.length > 1 ? "Your mystery people" : "Your mystery person";
      const hint = h("p.soft", {}, "Don’t let ", name(opponent), " see.");
      return {
        main: h("div.middle", {}, h("h2.title", {}, title), largeCards(board, hand), hint),
        dock: gold("I’m ready", make("Ready")),
      };
    }
    case "Wait":
      return {
        ...playing(frames(board)),
        dock: [
          h("div.saying", {}, h("p.sentence", {}, step.detail), dots()),
          step.may_withdraw && button("Ask something else", make("Withdraw")),
          step.may_take_back && button("Change my answer", make("TakeBack")),
        ],
      };
    case "Ask": {
      const parts = askParts(board, step);
      return { ...playing(parts.frames), dock: parts.dock };
    }
    case "Answer":
      return answering(board, step.wording, step.pointed);
    case "Flip": {
      const verdict = h("b.verdict", { class: step.yes ? "yes" : "no" }, step.yes ? "Yes" : "No");
      const help = button("Flip for me", make("FlipForMe"), { disabled: !step.may_help });
      return {
        ...playing(frames(board, { lit: step.wording.fits })),
        dock: [
          h("div.saying", {}, h("p.sentence", {}, step.wording.sentence), verdict),
          h("p.soft", { "aria-live": "polite" }, step.advice),
          h("div.row", {}, help, gold("Done flipping", make("Done"))),
        ],
      };
    }
    case "Over": {
      const ending = h(
        "div.middle",
        {},
        h("h2.hero", { class: step.won && "winner" }, board.headline),
        h("p.caption", {}, name(opponent), " had"),
        largeCards(board, step.theirs, false),
        step.words.map((words) => h("p.soft", {}, words)),
      );
      return { main: [step.won && confetti(), ending, scoreKeeper(view.series)] };
    }
  }
}

/**
 * @param {Board} board
 * @param {View} view
 * @returns {Page}
 */
export function boardPage(board, view) {
  const { kind } = board.step;
  const parts = stepParts(board, view);
  const label = board.hand.length > 1 ? "My cards" : "My card";
  const backs = board.hand.map(() => h("i", {}, "?"));
  const peek = { "aria-label": label, title: label, onclick: () => set({ sheet: "hand" }) };
  const actor = kind === "Wait" || kind === "Answer" ? board.opponent : view.me;
  return {
    key: `${parts.board ? "board" : kind}/${kind}/${view.stamp?.turn}`,
    bar:
      kind === "Over"
        ? bar(view.me, view.me?.name ?? "", "Game over")
        : bar(actor, board.headline, board.status, parts.board && h("button.peek", peek, backs)),
    main: parts.main,
    dock: parts.dock,
  };
}
