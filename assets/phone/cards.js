// Faces: the board of frames, and cards held up close.

import { h } from "./dom.js";
import { faceMove, pending, play } from "./line.js";
import { notify, set, state } from "./state.js";
import { say } from "./words.js";

const HOLD_MS = 450;
/** How long a thumb may still be on its way to a frame that somebody else has flipped. */
const SETTLE_MS = 1200;
let holdTimer = 0;
let held = false;
let sweep = /** @type {{ from: number, goesDown: boolean } | null} */ (null);
/** The board as last drawn. */
let drawn = { game: "", down: /** @type {Set<number>} */ (new Set()) };
/** When somebody else last flipped each frame. */
const othersFlips = /** @type {Map<number, number>} */ (new Map());

// The click that follows a hold or a slide lands on whatever is there by then, such as the sheet.
addEventListener("pointerdown", () => (held = false), true);
addEventListener(
  "click",
  (event) => {
    // A click from the keyboard has no `detail`, and follows no hold.
    if (held && event.detail > 0) event.stopPropagation();
    held = false;
  },
  true,
);

/** The hand that shows a little one where to tap. */
export function pointer() {
  return h("img.pointer", { src: "/hand.svg", alt: "" });
}

/**
 * A question’s pictures. A lone one is there twice for "both".
 * @param {Pick<Wording, "pictures" | "scope">} asked
 */
export function traitPictures({ pictures, scope }) {
  const shown = scope === "Both" && pictures.length === 1 ? [...pictures, ...pictures] : pictures;
  const images = shown.map((src) => h("img", { src, alt: "" }));
  return images.length > 0 && h("span.asked", {}, images);
}

/**
 * Where a photo is missing, the name on the card is enough.
 * @param {Card} card
 */
export function face({ name, picture }) {
  const image = h("img", { src: picture, alt: "", draggable: "false" });
  return h("span.card", {}, image, h("bdi", { "--letters": name.length }, name));
}

/**
 * @param {Tray} board
 * @param {Faces} faces
 */
export function largeCards(board, faces, withTraits = true) {
  const figures = faces.map((place) => {
    const card = board.cards[place];
    return h("figure", {}, face(card), withTraits && h("figcaption", {}, card.traits));
  });
  return h("div.hand", {}, figures);
}

/**
 * @param {Tray} board
 * @param {Faces} faces
 */
export function smallCards(board, faces, style = "") {
  const cards = faces.map((place) => h("span.frame", {}, face(board.cards[place])));
  return h("div.few", { class: style }, cards);
}

/**
 * With the flips that are still on their way, so that a frame answers the thumb at once.
 * @param {Tray} board
 */
function flipped(board) {
  const down = new Set(board.down);
  for (const move of pending().map(faceMove)) {
    if (move && "FlipDown" in move) move.FlipDown.forEach((place) => down.add(place));
    if (move && "FlipUp" in move) move.FlipUp.forEach((place) => down.delete(place));
  }
  return down;
}

/**
 * Notes the frames that have changed by no move of this phone’s. A tap on one of them was meant to
 * do the same, and must not undo it.
 * @param {Set<number>} down
 */
function noteOthersFlips(down) {
  const game = state.view?.stamp?.game ?? "";
  const before = drawn.game === game ? drawn.down : down;
  drawn = { game, down };
  const own = pending()
    .map(faceMove)
    .flatMap((move) =>
      move && "FlipDown" in move ? move.FlipDown : move && "FlipUp" in move ? move.FlipUp : [],
    );
  for (const place of new Set([...before, ...down])) {
    if (before.has(place) === down.has(place) || own.includes(place)) continue;
    othersFlips.set(place, performance.now());
  }
}

/** @param {number} place */
const isSettling = (place) => performance.now() - (othersFlips.get(place) ?? -Infinity) < SETTLE_MS;

/**
 * Holding a frame gives a closer look, in place of a tap.
 * @param {number} place
 * @param {() => void} tap
 * @returns {Props}
 */
function tapOrHold(place, tap) {
  const letGo = () => clearTimeout(holdTimer);
  const hold = () => {
    held = true;
    set({ sheet: place });
  };
  return {
    onpointerdown: () => {
      letGo();
      holdTimer = setTimeout(hold, HOLD_MS);
    },
    onpointerup: letGo,
    onpointerleave: letGo,
    onpointercancel: letGo,
    oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
    onclick: tap,
  };
}

/**
 * A finger that slides across the frames flips a run of them, the way that the first one goes.
 * @param {Tray} board
 * @param {Set<number>} down
 * @returns {Props}
 */
function sweeping(board, down) {
  /** @param {PointerEvent} event */
  const placeAt = ({ clientX, clientY }) => {
    const frame = document.elementFromPoint(clientX, clientY)?.closest("[data-place]");
    return frame ? Number(frame.getAttribute("data-place")) : null;
  };
  return {
    onpointerdown: (/** @type {PointerEvent} */ event) => {
      const from = placeAt(event);
      sweep = from === null ? null : { from, goesDown: down.has(from) === isSettling(from) };
    },
    onpointermove: (/** @type {PointerEvent} */ event) => {
      const place = placeAt(event);
      if (!sweep || !event.buttons || place === null || place === sweep.from) return;
      const { from, goesDown } = sweep;
      clearTimeout(holdTimer);
      held = true;
      const run = [from, place].filter(
        (it) => down.has(it) !== goesDown && board.may.flip.includes(it),
      );
      const spare = board.may.spare + board.down.length - down.size;
      if (run.length === 0 || (goesDown && run.length > spare)) return;
      play({ Mystery: goesDown ? { FlipDown: run } : { FlipUp: run } });
    },
  };
}

/**
 * A tap flips a frame, unless there is a `pick` to give it to.
 * @param {Tray} board
 * @param {{ lit?: Faces, picked?: Faces, suspects?: Faces, pointed?: Faces, pick?: (place: number) => void, guessLast?: () => void }} how
 */
export function frames(board, how = {}) {
  const { lit = [], picked = [], suspects = [], pointed = [], pick, guessLast } = how;
  const down = flipped(board);
  noteOthersFlips(down);
  const falling = board.falling.filter((place) => !down.has(place));
  const hands = board.may.is_little && falling.length > 0 ? falling.slice(0, 1) : pointed;
  const askLast = guessLast ?? (() => notify(say("page_guess_next_turn")));
  const all = board.cards.map((card, place) => {
    const [isDown, isPicked] = [down.has(place), picked.includes(place)];
    const flips = board.may.flip.includes(place);
    const flip = () =>
      flips &&
      !isSettling(place) &&
      play({ Mystery: isDown ? { FlipUp: [place] } : { FlipDown: [place] } });
    const isLast = flips && board.may.last.includes(place) && down.size === board.down.length;
    const isLit = (lit.includes(place) || board.miss?.raised.includes(place)) && !isDown;
    const falls = falling.includes(place);
    const looks = [
      isDown && !isPicked && "down",
      isLit && "lit",
      falls && "falling",
      isPicked && "picked",
      suspects.includes(place) && !isDown && !isPicked && "suspect",
    ];
    const says = [
      card.name,
      isDown && say("page_down"),
      lit.includes(place) && isLit && say("page_fits"),
    ];
    return h(
      "button.frame",
      {
        class: looks.filter(Boolean).join(" "),
        "aria-label": says.filter(Boolean).join(", "),
        "aria-pressed": pick ? isPicked : null,
        title: board.help === "None" ? null : card.traits,
        "data-place": place,
        "--place": place,
        ...tapOrHold(place, pick ? () => pick(place) : isLast ? askLast : flip),
      },
      h("span.back", {}, h("bdi", { "--letters": card.name.length }, card.name)),
      face(card),
      hands.includes(place) && pointer(),
    );
  });
  const count = board.cards.length;
  const columns = state.largeFaces ? 3 : count > 16 ? 6 : 4;
  const shape = { "--columns": columns, "--rows": Math.ceil(count / columns) };
  const size = state.largeFaces && "large";
  return h(
    "div.board",
    {
      role: "group",
      "aria-label": say("page_your_board"),
      class: [board.colour, size, board.may.is_little && board.may.flip.length === 0 && "slow"]
        .filter(Boolean)
        .join(" "),
      ...shape,
      ...(!pick && board.may.flip.length > 0 && sweeping(board, down)),
    },
    all,
  );
}
