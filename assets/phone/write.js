// Writing a question for Three-Way Split, on one's turn or ahead of it.

import { h } from "./dom.js";
import { play, send } from "./line.js";
import { button, field, gold } from "./parts.js";
import { blankQuestion, set, state } from "./state.js";

/** @type {Choice[]} */
export const CHOICES = ["A", "B", "C"];

/**
 * Enter moves on to the next field, and after the last one puts the keyboard away.
 * @param {KeyboardEvent} event
 */
function onkeydown(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const stops = [...document.querySelectorAll(".field, footer .gold")];
  const next = stops[stops.findIndex((stop) => stop === event.target) + 1];
  if (next instanceof HTMLElement) next.focus();
}

/** @param {Partial<PollQuestion>} changes */
function edit(changes) {
  // Somebody else's question must not snatch the form from under a thumb.
  set({ draft: { ...state.draft, ...changes }, writing: true });
}

function draw() {
  set({ writing: true });
  send("Draw");
}

/** @param {Poll} poll */
export function writeParts({ step, prepared }) {
  const { text, answers } = state.draft;
  const isMyTurn = step.kind === "Write";
  const typing = { onkeydown, enterkeyhint: "next", maxlength: 1000 };
  const fields = CHOICES.map((choice, at) => {
    /** @param {string} typed */
    const change = (typed) => edit({ answers: answers.map((old, i) => (i === at ? typed : old)) });
    return h(
      "label.option",
      { class: choice },
      h("b.letter", {}, choice),
      field(`Answer ${choice}`, answers[at], change, typing),
    );
  });
  // A change that is not sent must not come back as the draft of the next question.
  const leave = () => set({ writing: false, draft: prepared ? blankQuestion() : state.draft });
  const voteIsDue = step.kind === "Vote" && !step.mine;
  const written = [text, ...answers].every((words) => words.trim());
  return {
    main: h(
      "div.stack",
      {},
      step.kind === "Wait" && h("p.caption", {}, step.headline),
      h("h2.title", {}, isMyTurn ? "Your turn to ask" : "Write your question"),
      h("p.soft", {}, "Give it three answers that the room will like equally."),
      field("Your question", text, (text) => edit({ text }), { ...typing, rows: 2 }, "textarea"),
      fields,
      button("Give me an idea", draw, { class: "quiet" }),
    ),
    dock: [
      voteIsDue && button("A question is up. Vote now ›", leave, { class: "call" }),
      h(
        "div.row",
        {},
        !isMyTurn && !voteIsDue && button("Later", leave),
        gold(isMyTurn ? "Ask it" : "Keep for my turn", () => play({ Ask: state.draft }), written),
      ),
    ],
  };
}
