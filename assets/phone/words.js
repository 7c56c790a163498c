// The page's words, which the computer puts into it in the room's language.

/** @type {Record<keyof Words, string>} */
const WORDS = JSON.parse(document.getElementById("words")?.textContent ?? "{}");

/**
 * A message whose gaps may hold elements, such as a name in its owner's colour.
 * @template {keyof Words} Id
 * @param {Id} id
 * @param {Words[Id]} gaps
 * @returns {Child[]}
 */
export function rich(id, ...gaps) {
  const values = /** @type {Record<string, Child>} */ (gaps[0] ?? {});
  return WORDS[id].split(/\{(\w+)\}/).map((piece, at) => (at % 2 ? values[piece] : piece));
}

/**
 * @template {keyof Words} Id
 * @param {Id} id
 * @param {Words[Id]} gaps
 */
export function say(id, ...gaps) {
  return rich(id, ...gaps).join("");
}
