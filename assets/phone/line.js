// The socket to the computer. It may die at any time without saying so.

import { blankQuestion, freshTurn, notify, set, state } from "./state.js";

/** Two and a half of the computer's heartbeats. */
const SILENCE_MS = 10000;
const LONGEST_PAUSE_MS = 2000;

let code = new URLSearchParams(location.search).get("room") ?? "";
/** @type {WebSocket | null} */
let socket = null;
let knock = new AbortController();
let timer = 0;
let failures = 0;
/**
 * Moves that have had no reply. Each is sent again on a new socket, and counts once.
 * @type {{ stamp: Stamp, action: PhoneMove, sentOn: WebSocket | null }[]}
 */
let outbox = [];
let nextCount = 0;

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
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }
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
  outbox = [];
  set({ door: { why, wrong }, typed, view: null, sheet: null, replaced: "" });
}

function open() {
  // From here on the token lets this phone in, and one that is removed must not slip back.
  code = "";
  history.replaceState(null, "", "/");
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onclose = retry;
  socket.onmessage = (event) => {
    clearTimeout(timer);
    timer = setTimeout(connect, SILENCE_MS);
    hear(JSON.parse(event.data));
  };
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
      return refused(takeMove(told.count), told.why, told.may_insist);
    case "Preview":
      state.turn.preview = told;
      return set();
    case "Drawn":
      return takeIdea(told.question);
    case "Bye":
      if (told.reason === "Removed") return showDoor(told.why, true);
      if (told.reason === "Replaced") {
        hangUp();
        return set({ replaced: told.why });
      }
      // Sending the same again would only end the same way.
      outbox = [];
      notify(told.why);
      return connectIn(LONGEST_PAUSE_MS);
  }
}

/** @param {PollQuestion} idea */
function takeIdea(idea) {
  const { draft, isDrawn } = state;
  const isTyped = !isDrawn && [draft.text, ...draft.answers].some((words) => words.trim());
  set({ draft: idea, isDrawn: true, putBy: isTyped ? draft : state.putBy });
}

/** @param {View} view */
function show(view) {
  const [was, now] = [state.view?.stamp, view.stamp];
  if (was?.game !== now?.game || was?.turn !== now?.turn) {
    state.turn = freshTurn();
    const step = view.scene.kind === "Poll" ? view.scene.step : null;
    if (step?.kind === "Write" && step.again) state.draft = step.again;
  }
  if (was?.game !== now?.game) Object.assign(state, { sheet: null, writing: null });
  if (view.scene.kind === "Board" && view.scene.step.kind === "Flip") state.ownWords = "";
  if (state.view?.scene.kind !== view.scene.kind) state.typed = "";
  // A computer that has just restarted has no game until the host carries on, so moves wait.
  if (now || !view.me) {
    outbox = outbox.filter(({ stamp }) => stamp.game === now?.game && stamp.seat === now.seat);
  }
  nextCount = Math.max(now?.count ?? 0, ...outbox.map(({ stamp }) => stamp.count + 1));
  failures = 0;
  const isNewLine = !state.connected;
  set({ view, connected: true, door: null, replaced: "" });
  flush();
  if (isNewLine) dispatchEvent(new Event("connected"));
}

/** @param {number | null} count */
function takeMove(count) {
  const move = outbox.find(({ stamp }) => stamp.count === count);
  outbox = outbox.filter((other) => other !== move);
  return move?.action;
}

/** @param {PhoneMove | undefined} action */
function accepted(action) {
  const asked = typeof action === "object" && "Ask" in action;
  set(asked ? { draft: blankQuestion(), writing: null } : {});
}

/**
 * @param {PhoneMove | undefined} action
 * @param {string} why
 * @param {boolean} mayInsist
 */
function refused(action, why, mayInsist) {
  const move = faceMove(action);
  if (move && "Answer" in move) {
    state.turn.doubted = move.Answer;
    if (mayInsist) state.turn.disputed = move.Answer;
  }
  notify(why);
}

function flush() {
  if (!state.connected || !state.view?.stamp) return;
  for (const move of outbox.filter(({ sentOn }) => sentOn !== socket)) {
    move.sentOn = socket;
    send({ Play: [move.stamp, move.action] });
  }
}

/** @param {FromPhone} said dropped if there is no connection */
export function send(said) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(said));
}

/** @param {PhoneMove} action */
export function play(action) {
  const seen = state.view?.stamp;
  const last = JSON.stringify(outbox[outbox.length - 1]?.action);
  if (!seen || last === JSON.stringify(action)) return;
  outbox.push({ stamp: { ...seen, count: nextCount++ }, action, sentOn: null });
  flush();
  set({ notice: "" });
}

/** The moves that are on their way, oldest first. */
export function pending() {
  return outbox.map(({ action }) => action);
}

/**
 * The move of Mystery Faces in a action, if it is one that carries something.
 * @param {PhoneMove | undefined} action
 */
export function faceMove(action) {
  const move = typeof action === "object" && "Mystery" in action ? action.Mystery : null;
  return typeof move === "object" ? move : null;
}
