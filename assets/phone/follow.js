// What the page lets go of, or takes up, when a new view comes.

import { blankQuestion, freshTurn, notify, set, state } from "./state.js";
import { say } from "./words.js";

/** @param {View | null} view */
const stepOf = (view) => (view && "step" in view.scene ? view.scene.step : null);

/** @param {View} view which is about to take the place of `state.view` */
export function follow(view) {
  const [was, now] = [state.view?.stamp, view.stamp];
  const [before, step] = [stepOf(state.view), stepOf(view)];
  const isNewTurn = was?.game !== now?.game || was?.turn !== now?.turn;
  const isNewStep = isNewTurn || before?.kind !== step?.kind;
  if (isNewTurn) state.turn = freshTurn();
  if (was?.game !== now?.game) Object.assign(state, { writing: null, writesOwn: false });
  if (
    state.view?.scene.kind !== view.scene.kind ||
    was?.game !== now?.game ||
    (step?.kind === "Over" && before?.kind !== "Over")
  )
    state.sheet = null;
  if (state.view?.scene.kind !== view.scene.kind)
    Object.assign(state, { typed: "", seatOrder: [[], []] });
  if (state.view?.scene.kind !== view.scene.kind || isNewStep) state.notice = "";
  // A question about giving up was put in another moment.
  if (isNewTurn && state.sheet === "concede") state.sheet = null;
  if (view.missing.length === 0 && state.sheet === "without") state.sheet = null;
  if (step?.kind === "Flip") state.ownWords = "";
  if (now) followDraft(now, step?.kind === "Write" ? step.again : null);
  // On a short screen the questions cover the crossed-out card.
  const tray = "cards" in view.scene ? view.scene : null;
  if (isNewStep && step?.kind === "Ask" && tray?.miss && !tray.may.is_little)
    notify(tray.miss.words);
  const wasDoubted = before?.kind === "Answer" && before.doubted !== null;
  if (step?.kind === "Answer" && step.doubted !== null && !wasDoubted)
    notify(say("page_look_again"));
  if (!isNewTurn && before?.kind === "Vote" && step?.kind === "Vote" && before.mine && !step.mine) {
    notify(say("page_vote_cleared"));
  }
}

/**
 * A draft belongs to one seat, and a question that is taken back becomes it only once.
 * @param {Stamp} stamp
 * @param {PollQuestion | null} again
 */
function followDraft({ seat, game, turn }, again) {
  const moment = `${game} ${turn}`;
  if (state.drafter !== seat)
    set({ drafter: seat, draft: blankQuestion(), writesOwn: false, ownWords: "" });
  if (again && state.mending !== moment) set({ mending: moment, draft: again });
}
