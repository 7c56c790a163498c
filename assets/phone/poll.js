// Three-Way Split: voting in secret, and one's own points.

import { CHOICES, answerPicture, ballot, chosenIn, wayOn } from "./answers.js";
import { h } from "./dom.js";
import { play } from "./line.js";
import { littleParts } from "./little-poll.js";
import { avatar, bar, button, confetti, dots, name, panel, scoreKeeper, victors } from "./parts.js";
import { set, state } from "./state.js";
import { writeParts } from "./write.js";
import { say } from "./words.js";

/** @param {Poll} poll */
function scores({ scores }) {
  const rows = scores.map(({ person, rank, points, mine }) =>
    h(
      "li",
      { class: mine && "mine" },
      h("span.rank", {}, rank),
      avatar(person),
      name(person),
      h("b.number", {}, points),
    ),
  );
  return panel(say("page_scores"), h("ol.rows", {}, rows));
}

/** @param {Poll} poll */
function writeButton({ may_write, prepared }) {
  const write = () => {
    if (prepared) play("Rewrite");
    set({ writing: true, draft: prepared ?? state.draft });
  };
  const label = prepared ? say("page_change_question") : say("page_write_question");
  return may_write && button(label, write, { class: prepared && "quiet" });
}

/** @param {Poll} poll */
function editButton({ may_withdraw }) {
  const withdraw = () => play("Withdraw");
  return may_withdraw && button(say("page_edit_question"), withdraw, { class: "quiet" });
}

/**
 * @param {VoteStep} step
 * @param {Poll} poll
 */
function voting(step, poll) {
  const { caption, question, mine, awaited } = step;
  const chosen = chosenIn(step);
  const ballots = CHOICES.map((choice, at) =>
    h(
      "button.ballot",
      ballot(step, at),
      answerPicture(question, at) || h("b.letter", {}, choice),
      h("bdi", {}, question.answers[at]),
    ),
  );
  const done = chosen === mine ? say("page_vote_in") : say("page_sending");
  return {
    main: [
      h(
        "div.heading.grows",
        {},
        h("p.caption", {}, caption),
        h("h2.title", { dir: "auto", class: question.text.length > 80 && "long" }, question.text),
        h("p.soft", {}, say("page_vote_advice")),
      ),
      h("div.ballots", { class: chosen && "cast" }, ballots),
      h(
        "div.receipt",
        {},
        h("p", { role: "status" }, chosen ? done : say("page_vote_secret")),
        h("p.small", {}, awaited),
      ),
      // It keeps its room, so that the answers do not move under a thumb.
      h("div.stack.spare", {}, wayOn(poll) || (mine ? writeButton(poll) : editButton(poll))),
    ],
  };
}

/** @param {RevealedStep} step */
function revealed({ question, counts, mine, points, reason, company, verdict }) {
  const bars = CHOICES.map((choice, at) =>
    h(
      "li",
      { class: `${choice} ${choice === mine ? "mine" : ""}` },
      // The reasons go by letter, so each answer shows its own.
      h("div.lettered", {}, answerPicture(question, at), h("b.letter", {}, choice)),
      h(
        "span",
        {},
        h("bdi", {}, question.answers[at]),
        choice === mine && h("em", {}, say("page_you")),
      ),
      h("b.number", {}, counts[at]),
    ),
  );
  return [
    h(
      "div.earned",
      {},
      h("p.hero", { class: points > 0 && "winner" }, points > 0 ? `+${points}` : "0"),
      company && h("p.sentence", {}, company),
      h("p.small", {}, reason),
    ),
    h("h2.sentence", { dir: "auto" }, question.text),
    h("ul.bars", {}, bars),
    h("p.callout", {}, h("b", {}, verdict[0]), " ", verdict[1]),
  ];
}

/**
 * @param {Poll} poll
 * @param {View} view
 * @returns {{ key?: string, main: Child, dock?: Child }}
 */
function stepParts(poll, { series }) {
  const { step, prepared, may_write } = poll;
  if (step.kind === "Over") {
    const headline = h("h2.hero", { class: step.won && "winner" }, step.headline);
    const highlights = step.highlights.map((words) => h("p.callout", { dir: "auto" }, words));
    const winners = poll.scores
      .filter(({ rank, points }) => rank === 1 && points > 0)
      .map(({ person }) => person);
    const ending = h("div.middle", {}, victors(winners), headline);
    return {
      main: [
        step.won && confetti(),
        ending,
        !poll.is_little && highlights,
        scores(poll),
        scoreKeeper(series),
      ],
    };
  }
  const wordless = poll.is_little && littleParts(poll);
  if (wordless) return wordless;
  const writing =
    may_write &&
    (poll.is_rewriting || (state.writing ?? (step.kind === "Wait" && !prepared && !poll.suspense)));
  if (step.kind === "Write" || writing) {
    const { main, dock } = writeParts(poll);
    // The result comes to the writer, and the form stays under their thumbs.
    const earned =
      step.kind === "Revealed" &&
      h("p.callout", { role: "status" }, h("b", {}, `+${step.points}`), " ", step.reason);
    return { key: "write", main, dock: dock && [earned, dock] };
  }
  if (step.kind === "Vote") return voting(step, poll);
  if (step.kind === "Revealed") {
    // Writing ahead stays out of the dock, where the way on may come under a thumb.
    return {
      main: [revealed(step), !prepared && writeButton(poll), scores(poll)],
      dock: wayOn(poll),
    };
  }
  const waiting = [avatar(step.asker, "large"), h("h2.title", {}, step.headline), dots()];
  const kept = prepared && panel(say("page_prepared"), h("p", { dir: "auto" }, prepared.text));
  const main = [h("div.middle", {}, waiting), kept, scores(poll)];
  return { main, dock: [wayOn(poll), writeButton(poll)] };
}

/**
 * @param {Poll} poll
 * @param {View} view
 * @returns {Page}
 */
export function pollPage(poll, view) {
  const usual = `${poll.step.kind} ${view.stamp?.turn}`;
  const { key = usual, main, dock } = stepParts(poll, view);
  const points = h("p.points", {}, poll.points);
  return { key, bar: bar(view.me, view.me?.name ?? "", poll.progress, points), main, dock };
}
