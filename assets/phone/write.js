// Writing a question for Three-Way Split, on one's turn or ahead of it.

import { h } from "./dom.js";
import { pending, play, send } from "./line.js";
import { button, field, gold } from "./parts.js";
import { set, state } from "./state.js";
import { say } from "./words.js";

const FEW_LETTERS = 20;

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

/**
 * @param {PollQuestion} question
 * @param {boolean} isSending
 */
function idea(question, isSending) {
  const answers = h("small", {}, question.answers.join(" · "));
  const onclick = () => play({ Ask: question });
  return h(
    "button.idea",
    { onclick, disabled: isSending },
    h("bdi", {}, question.text),
    " ",
    answers,
  );
}

/**
 * How many letters the fullest field has room for, once that is few.
 * @param {[number, number]} limits
 */
function room([inQuestion, inAnswer]) {
  const { text, answers } = state.draft;
  const left = Math.min(
    inQuestion - [...text].length,
    ...answers.map((it) => inAnswer - [...it].length),
  );
  const words =
    left < 0
      ? say("page_letters_over", { count: String(-left) })
      : say("page_letters_left", { count: String(left) });
  return (
    left <= FEW_LETTERS &&
    h("p.centred", { class: left < 0 ? "problem" : "small", role: "status" }, words)
  );
}

/** @param {Poll} poll */
export function writeParts({ step, limits }) {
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
  const leave = () => set({ writing: false });
  const isSending = pending().some((move) => typeof move === "object" && "Ask" in move);
  const ask = isMyTurn ? say("page_ask_it") : say("page_keep");
  const voteIsDue = step.kind === "Vote" && !step.mine;
  const written = [text, ...answers].every((words) => words.trim());
  return {
    main: h(
      "div.stack",
      {},
      step.kind === "Wait" && h("p.caption", {}, step.headline),
      h("h2.title", {}, isMyTurn ? say("page_turn_to_ask") : say("page_write_yours")),
      h(
        "div.ideas",
        {},
        (state.ideas ?? []).map((question) => idea(question, isSending)),
      ),
      button(say("page_other_ideas"), () => send("Deal"), { class: "quiet" }),
      h("h3.caption", {}, say("page_write_own")),
      field(
        say("page_your_question"),
        text,
        (text) => edit({ text }),
        { ...typing, rows: 2 },
        "textarea",
      ),
      fields,
    ),
    dock: [
      room(limits),
      voteIsDue && button(say("page_vote_now"), leave, { class: "call" }),
      h(
        "div.row",
        {},
        !isMyTurn && !voteIsDue && button(say("page_later"), leave),
        gold(
          isSending ? say("page_sending") : ask,
          () => play({ Ask: state.draft }),
          written && !isSending,
        ),
      ),
    ],
  };
}
