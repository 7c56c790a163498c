// Keeps words whole: one that is too wide for its place is set smaller, and does not break.

const LEAST_PX = 10;
/** Of the usual size. Text that needs less is no word, and may break anywhere. */
const LEAST_SHARE = 0.5;
/** A title that needs less takes two lines. */
const LEAST_SHARE_OF_A_TITLE = 0.75;

/** @type {Set<HTMLElement>} */
const fitted = new Set();

/** @param {HTMLElement} box */
const isTitle = (box) => box.matches(".titles > *");

/** @param {HTMLElement} box */
function overflows(box) {
  if (!isTitle(box)) return box.scrollWidth > box.clientWidth;
  // Those are whole pixels, and a fraction too much is enough to end a title in dots.
  const words = document.createRange();
  words.selectNodeContents(box);
  return words.getBoundingClientRect().width > box.getBoundingClientRect().width;
}

/**
 * The nearest element around some text that has a width of its own.
 * @param {Node} text
 */
function boxOf(text) {
  let box = text.parentElement;
  while (box && box.clientWidth === 0) box = box.parentElement;
  return box;
}

/** @param {HTMLElement} box */
function fit(box) {
  fitted.add(box);
  const usual = parseFloat(getComputedStyle(box).fontSize);
  const share = isTitle(box) ? LEAST_SHARE_OF_A_TITLE : LEAST_SHARE;
  const least = Math.min(usual, Math.max(LEAST_PX, usual * share));
  for (let size = usual; size > least && overflows(box);) {
    size = Math.max(least, size * Math.min(0.95, box.clientWidth / box.scrollWidth));
    box.style.fontSize = `${size}px`;
  }
  if (!overflows(box)) return;
  if (box.matches(":is(.frame, .card) bdi")) {
    // A card has no more width to give, so its letters are drawn narrower.
    box.style.setProperty("--narrow", String(box.clientWidth / (box.scrollWidth + 1)));
  } else if (box.matches(".titles h1")) {
    Object.assign(box.style, { whiteSpace: "normal", lineHeight: "1.1" });
  } else {
    box.style.wordBreak = "break-word";
  }
}

/** @param {HTMLElement} page */
export function fitWords(page) {
  for (const { style } of fitted) {
    for (const name of ["font-size", "word-break", "white-space", "line-height", "--narrow"])
      style.removeProperty(name);
  }
  fitted.clear();
  const texts = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
  /** @type {Set<HTMLElement>} */
  const tight = new Set();
  while (texts.nextNode()) {
    const box = texts.currentNode.nodeValue?.trim() ? boxOf(texts.currentNode) : null;
    if (box && overflows(box)) tight.add(box);
  }
  tight.forEach(fit);
}
