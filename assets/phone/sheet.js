// What slides up over a scene: the menu, a closer look at a card, and "are you sure?".

import { largeCards } from "./cards.js";
import { h } from "./dom.js";
import { play, send } from "./line.js";
import { avatar, button, scoreKeeper } from "./parts.js";
import { set, state } from "./state.js";

const close = () => set({ sheet: null });

/**
 * @param {string} label
 * @param {() => void} act
 */
function item(label, act, style = "") {
  const pressed = () => {
    close();
    act();
  };
  return button(label, pressed, { class: style });
}

/** @param {View} view */
function menu({ scene, series }) {
  const board = scene.kind === "Board" && scene.step.kind !== "Over";
  const poll = scene.kind === "Poll" && scene.step.kind !== "Over" && scene.present;
  const largeFaces = !state.largeFaces;
  return [
    scoreKeeper(series),
    board && item(largeFaces ? "Larger faces" : "Smaller faces", () => set({ largeFaces })),
    board && item("Give up", () => set({ sheet: "concede" })),
    poll && item("Step out for a while", () => play("StepOut")),
    item("Leave this seat", () => set({ sheet: "stand" })),
  ];
}

/**
 * @param {Lobby} lobby
 * @param {Person} me
 */
function faces(lobby, me) {
  const all = lobby.faces.map(([name, picture], at) => {
    const onclick = () => {
      close();
      send({ Face: at });
    };
    const about = { "aria-label": name, "aria-pressed": picture === me.picture, onclick };
    return h("button", about, avatar({ ...me, picture }));
  });
  return h("div.faces", {}, all);
}

/**
 * @param {View} view
 * @returns {[string, Child] | null} the title and the contents
 */
function contents(view) {
  const { scene, me } = view;
  if (!me) return null;
  if (state.sheet === "menu") return [me.name, menu(view)];
  if (state.sheet === "stand") {
    const words = "It goes back to the big screen. Taking it again may need the host’s yes.";
    const leave = item("Leave", () => send("Stand"), "danger");
    return ["Leave this seat?", [h("p.soft", {}, words), leave]];
  }
  if (scene.kind === "Lobby" && state.sheet === "faces") return ["Pick a face", faces(scene, me)];
  if (scene.kind !== "Board" || state.sheet === "faces" || state.sheet === null) return null;
  if (state.sheet === "concede") {
    const concede = item("Yes, give up", () => play({ Mystery: "Concede" }), "danger");
    return ["Give up?", [h("p.soft", {}, `${scene.opponent.name} will win this game.`), concede]];
  }
  if (state.sheet === "hand") return ["Keep it secret!", largeCards(scene, scene.hand)];
  return ["A closer look", largeCards(scene, [state.sheet])];
}

export function sheet() {
  const shown = state.view && !state.replaced && contents(state.view);
  if (!shown) return null;
  const [title, body] = shown;
  const dialog = { id: "sheet", role: "dialog", "aria-label": title, tabindex: -1 };
  return h(
    "div.over",
    {},
    h("div.veil", { onpointerdown: close }),
    h(
      "div.sheet.stack",
      { key: state.sheet, ...dialog },
      h("h2", {}, title),
      body,
      button("Close", close, { class: "quiet" }),
    ),
  );
}
