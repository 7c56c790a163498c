// Writing a question for Three-Way Split, on one's turn or ahead of it.

import { h } from "./dom.js";
import { play, send } from "./line.js";
import { button, field, gold } from "./parts.js";
import { blankQuestion, set, state } from "./state.js";
import { say } from "./words.js";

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
  set({ draft: { ...state.draft, ...changes }, isDrawn: false, writing: true });
}

function draw() {
  set({ writing: true });
  send("Draw");
}

function backToMine() {
  const { draft, putBy, isDrawn } = state;
  if (putBy) set({ draft: putBy, putBy: isDrawn ? null : draft, isDrawn: false });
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
      field(say("page_answer", { letter: choice }), answers[at], change, typing),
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
      h("h2.title", {}, isMyTurn ? say("page_turn_to_ask") : say("page_write_yours")),
      h("p.soft", {}, say("page_write_advice")),
      field(
        say("page_your_question"),
        text,
        (text) => edit({ text }),
        { ...typing, rows: 2 },
        "textarea",
      ),
      fields,
      button(say("page_idea"), draw, { class: "quiet" }),
      button(say("page_back_to_mine"), backToMine, {
        class: state.putBy ? "quiet" : "quiet unseen",
      }),
    ),
    dock: [
      voteIsDue && button(say("page_vote_now"), leave, { class: "call" }),
      h(
        "div.row",
        {},
        !isMyTurn && !voteIsDue && button(say("page_later"), leave),
        gold(
          isMyTurn ? say("page_ask_it") : say("page_keep"),
          () => play({ Ask: state.draft }),
          written,
        ),
      ),
    ],
  };
}
