// Starts the page, and draws it whenever anything changes.

import { albumPage } from "./album.js";
import { previewQuestion } from "./ask.js";
import { boardPage } from "./board.js";
import { h, patch } from "./dom.js";
import { askingPage, choosingPage, codePage, lobbyPage, waitingPage } from "./door.js";
import { connect } from "./line.js";
import { pollPage } from "./poll.js";
import { sheet } from "./sheet.js";
import { onChange, set, state } from "./state.js";
import { dropDoubleTap } from "./touch.js";
import { say } from "./words.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
let shown = "";

/** @returns {Page} */
function currentPage() {
  const { view, door } = state;
  if (door) return codePage(door);
  if (!view || state.replaced) return waitingPage();
  switch (view.scene.kind) {
    case "Choosing":
      return choosingPage(view.scene);
    case "Asking":
      return askingPage(view.scene);
    case "Album":
      return albumPage(view.scene);
    case "Lobby":
      return lobbyPage(view.scene, view);
    case "Board":
      return boardPage(view.scene, view);
    case "Poll":
      return pollPage(view.scene, view);
  }
}

function draw() {
  const { key, bar, main, dock, hasBoard } = currentPage();
  const over = sheet();
  const lost = Boolean(state.view) && !state.connected && !state.replaced;
  app.className = state.view?.me?.colour ?? "";
  patch(app, [
    h(
      "div.page",
      { inert: Boolean(over), class: hasBoard && "has-board" },
      bar && h("header", {}, bar),
      h("main", { key: key.split("/")[0] }, main),
      dock && h("footer", { key }, dock),
    ),
    over ?? "",
    h(
      "div.notices",
      { role: "status" },
      lost && h("p.lost", {}, say("page_reconnecting")),
      state.notice && h("p.notice", { onclick: () => set({ notice: "" }) }, state.notice),
    ),
  ]);
  if (over && !document.activeElement?.closest(".sheet")) document.getElementById("sheet")?.focus();
  if (key !== shown && /Ask|Answer|Vote/.test(key) && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(60);
  }
  shown = key;
}

/** After a lock or an app switch, a socket can be dead and still look open. */
function wake() {
  if (document.visibilityState === "visible" && !state.door) connect();
}

// It held the advice for a browser that cannot run this.
app.textContent = "";
onChange(draw);
addEventListener("click", dropDoubleTap, true);
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("pageshow", (event) => event.persisted && wake());
addEventListener("connected", previewQuestion);
addEventListener("keydown", (event) => event.key === "Escape" && set({ sheet: null }));
connect();
