// All that the page knows: the latest view, and what its player is in the middle of.

const NOTICE_MS = 5000;

/** What is half done in one turn, and forgotten in the next. */
export function freshTurn() {
  return {
    way: /** @type {Way} */ ("Traits"),
    /** Traits or faces, by the way of asking. */
    picked: /** @type {number[]} */ ([]),
    join: /** @type {Join | null} */ (null),
    /** Whether the rarer ways of asking are on offer. */
    more: false,
    /** How often a little one has asked for more pictures. */
    page: 0,
    /** Whether this player has chosen to ask in a teammate’s place. */
    asksInstead: false,
    /** What the coach has said. */
    hint: "",
    preview: /** @type {Preview | null} */ (null),
  };
}

/** @returns {PollQuestion} */
export function blankQuestion() {
  return { text: "", answers: ["", "", ""], pictures: [null, null, null], names: ["", "", ""] };
}

/** What outlasts a reload. */
const kept = {
  largeFaces: recall("largeFaces", false),
  /** The room code that let this browser in. */
  usedCode: recall("usedCode", ""),
  draft: recall("draft", blankQuestion()),
  /** The seat that the draft was typed in. */
  drafter: recall("drafter", ""),
  /** The game and turn whose question was taken back into the draft. */
  mending: recall("mending", ""),
  /** Each is sent again on a new line, and counts once. */
  outbox: recall("outbox", /** @type {Unanswered[]} */ ([])),
};

export const state = {
  view: /** @type {View | null} */ (null),
  connected: false,
  /** Why the room code is being asked for. */
  door: /** @type {{ why: string, wrong: boolean } | null} */ (null),
  /** Why another tab has the socket. */
  replaced: "",
  notice: "",
  /** What is typed for the room code or a name. */
  typed: "",
  /** The seats at the table and the others, by id, as they were first shown at the door. */
  seatOrder: /** @type {string[][]} */ ([[], []]),
  sheet:
    /** @type {"menu" | "faces" | "hand" | "concede" | "stand" | "without" | number | null} */ (
      null
    ),
  turn: freshTurn(),
  /** A question in one’s own words, until it has been answered. */
  ownWords: "",
  scope: /** @type {Scope} */ ("Either"),
  /** Whether the fields for a question of one’s own have been asked for. */
  writesOwn: false,
  /** What the computer says of the draft’s length. */
  measure: { note: "", is_over: false },
  ...kept,
  /** Whether the form for a question stays up, or stays away, whatever the game is doing. */
  writing: /** @type {boolean | null} */ (null),
};

let draw = () => {};
let noticeTimer = 0;

/** @param {() => void} drawPage */
export function onChange(drawPage) {
  draw = drawPage;
}

/** @param {Partial<typeof state>} changes */
export function set(changes = {}) {
  Object.assign(state, changes);
  for (const [name, value] of Object.entries(changes)) if (name in kept) keep(name, value);
  draw();
}

/** @param {string} notice */
export function notify(notice) {
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => set({ notice: "" }), NOTICE_MS);
  set({ notice });
}

/**
 * @template T
 * @param {string} name
 * @param {T} usual
 * @returns {T}
 */
function recall(name, usual) {
  try {
    return JSON.parse(localStorage.getItem(name) ?? "null") ?? usual;
  } catch {
    return usual;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function keep(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // A private window may refuse. The value then lasts until a reload.
  }
}
