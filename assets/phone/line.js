// The line to the computer. It may die at any time without saying so.

import { codeInAddress, handOn } from "./code.js";
import { follow } from "./follow.js";
import { blankQuestion, notify, set, state } from "./state.js";
import { watchArrivals } from "./touch.js";
import { openWire } from "./wire.js";

/** Two and a half of the computer's heartbeats. */
const SILENCE_MS = 10000;
const LONGEST_PAUSE_MS = 2000;

let code = codeInAddress();
/** @type {Wire | null} */
let wire = null;
let knock = new AbortController();
let timer = 0;
let failures = 0;
/** The moves of the outbox that have gone out on this wire. */
let sent = new WeakSet();
let nextCount = 0;
/** The moment at which questions were last asked for, since there may be none to deal. */
let dealtFor = "";

/** @param {string} [typed] a room code to try */
export async function connect(typed) {
  code = typed ?? code;
  connectIn(SILENCE_MS);
  const { signal } = knock;
  try {
    const reply = await fetch("/join", { method: "POST", body: code, signal });
    const why = await reply.text();
    if (signal.aborted) return;
    if (reply.ok) open();
    else showDoor(why, reply.status !== 401);
  } catch {
    if (!signal.aborted) retry();
  }
}

/** Drops whatever connection there is. */
function hangUp() {
  clearTimeout(timer);
  knock.abort();
  knock = new AbortController();
  wire?.close();
  wire = null;
  dealtFor = "";
  sent = new WeakSet();
  set({ connected: false });
}

/** @param {number} pause */
function connectIn(pause) {
  hangUp();
  timer = setTimeout(connect, pause);
}

function retry() {
  connectIn(Math.min(250 * 2 ** failures++, LONGEST_PAUSE_MS));
}

/**
 * @param {string} why
 * @param {boolean} wrong
 */
function showDoor(why, wrong) {
  hangUp();
  const typed = code || (state.door ? state.typed : "");
  code = "";
  set({ outbox: [], door: { why, wrong }, typed, view: null, sheet: null, replaced: "" });
}

function open() {
  handOn(code);
  // From here on the token lets this phone in, and one that is removed must not slip back.
  code = "";
  wire = openWire((message) => {
    clearTimeout(timer);
    timer = setTimeout(connect, SILENCE_MS);
    watchArrivals(() => hear(JSON.parse(message)));
  }, retry);
}

/** @param {ToPhone} told */
function hear(told) {
  switch (told.kind) {
    case "Beat":
      return send("Beat");
    case "View":
      return show(told);
    case "Done":
      return accepted(takeMove(told.count));
    case "Refused":
      return refused(takeMove(told.count), told.why);
    case "Preview":
      state.turn.preview = told;
      return set();
    case "Hint":
      state.turn.hint = told.words;
      return set();
    case "Measured":
      return set({ measure: told });
    case "Bye":
      if (told.reason === "Removed") return showDoor(told.why, true);
      if (told.reason === "Replaced") {
        hangUp();
        return set({ replaced: told.why });
      }
      // Sending the same again would only end the same way.
      set({ outbox: [] });
      notify(told.why);
      return connectIn(LONGEST_PAUSE_MS);
  }
}

/** @param {View} view */
function show(view) {
  if (view.edition !== document.documentElement.dataset.edition) return location.reload();
  const now = view.stamp;
  follow(view);
  // A computer that has just restarted has no game until the host carries on, so moves wait.
  const isCurrent = (/** @type {Unanswered} */ { stamp }) =>
    stamp.game === now?.game && stamp.seat === now.seat;
  const outbox = now || !view.me ? state.outbox.filter(isCurrent) : state.outbox;
  nextCount = Math.max(now?.count ?? 0, ...outbox.map(({ stamp }) => stamp.count + 1));
  failures = 0;
  const isNewLine = !state.connected;
  set({ view, outbox, connected: true, door: null, replaced: "" });
  flush();
  if (isNewLine) dispatchEvent(new Event("connected"));
  const { scene } = view;
  const needsIdeas = scene.kind === "Poll" && scene.may_deal && scene.ideas.length === 0;
  const moment = needsIdeas ? `${now?.seat} ${now?.game} ${now?.turn}` : "";
  if (moment && moment !== dealtFor) send("Deal");
  dealtFor = moment;
}

/** @param {number | null} count */
function takeMove(count) {
  const move = state.outbox.find(({ stamp }) => stamp.count === count);
  set({ outbox: state.outbox.filter((other) => other !== move) });
  return move?.action;
}

/** @param {PhoneMove | undefined} action */
function accepted(action) {
  if (typeof action !== "object" || !("Ask" in action)) return;
  // An idea from the packs leaves what was typed for another turn.
  const wasTyped = action.Ask.text === state.draft.text;
  set({ draft: wasTyped ? blankQuestion() : state.draft, writing: null, writesOwn: false });
}

/**
 * @param {PhoneMove | undefined} action
 * @param {string} why
 */
function refused(action, why) {
  // It has been asked already, so it is no draft.
  if (action === "Rewrite") set({ draft: blankQuestion(), writing: null });
  // Somebody else has moved the game on first, which comes to the same.
  if (typeof action === "object" && "GoOn" in action) return;
  notify(why);
}

function flush() {
  if (!state.connected || !state.view?.stamp) return;
  for (const move of state.outbox.filter((move) => !sent.has(move))) {
    sent.add(move);
    send({ Play: [move.stamp, move.action] });
  }
}

/** @param {FromPhone} said dropped if there is no connection */
export function send(said) {
  wire?.send(JSON.stringify(said));
}

/** @param {PhoneMove} action */
export function play(action) {
  const seen = state.view?.stamp;
  if (!seen || JSON.stringify(pending().pop()) === JSON.stringify(action)) return;
  const move = { stamp: { ...seen, count: nextCount++ }, action };
  set({ outbox: [...state.outbox, move], notice: "" });
  flush();
}

/** The moves that are on their way, oldest first. */
export function pending() {
  return state.outbox.map(({ action }) => action);
}

/**
 * The move of Mystery Faces in an action, if it is one that carries something.
 * @param {PhoneMove | undefined} action
 */
export function faceMove(action) {
  const move = typeof action === "object" && "Mystery" in action ? action.Mystery : null;
  return typeof move === "object" ? move : null;
}
