// Getting in: the room code, choosing a seat, and waiting for a game.

import { h } from "./dom.js";
import { connect, send } from "./line.js";
import { avatar, bar, button, dots, field, form, gold, name, panel, scoreKeeper } from "./parts.js";
import { set, state } from "./state.js";

const logo = () => [h("img.logo", { src: "/icon.svg", alt: "" }), h("h1.hero", {}, "Parlour")];

/** @param {string} typed */
const type = (typed) => set({ typed });

/** @param {string} label */
const submit = (label) => h("button.button.gold", { disabled: !state.typed.trim() }, label);

/**
 * @param {{ why: string, wrong: boolean }} door
 * @returns {Page}
 */
export function codePage({ why, wrong }) {
  const typing = { autocapitalize: "characters", autocorrect: "off", spellcheck: "false" };
  const cookies = "This browser blocks cookies. Parlour needs one to keep your seat.";
  return {
    key: "code",
    main: h(
      "div.middle",
      {},
      logo(),
      h("p", { class: wrong ? "problem" : "soft", role: "status" }, why),
      !navigator.cookieEnabled && h("p.problem", {}, cookies),
      form(
        () => connect(state.typed),
        field("Room code", state.typed, type, { class: "code", maxlength: 12, ...typing }),
        submit("Join"),
      ),
    ),
  };
}

/** @returns {Page} */
export function waitingPage() {
  const help = "Looking for the big screen. Is this phone on the same Wi-Fi as the computer?";
  const words = state.replaced
    ? h("p.soft", {}, state.replaced)
    : [dots(), h("p.soft.late", {}, help)];
  return {
    key: "waiting",
    main: h("div.middle", {}, logo(), words),
    dock: state.replaced && gold("Play here", () => connect()),
  };
}

/** @param {Seat} seat */
function seatButton({ id, person, on_a_phone }) {
  return h(
    "button.seat",
    { class: on_a_phone && "taken", onclick: () => send({ Sit: id }) },
    avatar(person),
    h("span", {}, name(person), on_a_phone && h("small", {}, " ask the host")),
  );
}

/**
 * @param {Choosing} scene
 * @returns {Page}
 */
export function choosingPage({ phone, seats, locked, note }) {
  /**
   * @param {string} caption
   * @param {Seat[]} some
   */
  const group = (caption, some) =>
    some.length > 0 && panel(caption, h("div.seats", {}, some.map(seatButton)));
  const free = seats.filter((seat) => !seat.on_a_phone);
  const [playing, known] = [true, false].map((at) => free.filter((seat) => seat.at_table === at));
  const taken = seats.filter((seat) => seat.on_a_phone);
  const choices = [
    group("At the table", playing),
    group("Played before", known),
    group("Already on a phone", taken),
  ];
  const hint = seats.length > 0 ? "Tap your name, or add it below." : "Add your name below.";
  const why = locked ? "The room is locked. Ask the host for a seat." : hint;
  const typing = { autocapitalize: "words", enterkeyhint: "go", maxlength: 200 };
  const newName = [field("Your name", state.typed, type, typing), submit("Add me")];
  return {
    key: "choosing",
    main: h(
      "div.stack",
      {},
      h("div.heading", {}, h("p.caption", {}, phone), h("h1.title", {}, "Who are you?")),
      note && h("p.callout", {}, note),
      h("p.soft", {}, why),
      !locked && choices,
    ),
    dock: !locked && form(() => send({ AddName: state.typed }), h("div.row.entry", {}, newName)),
  };
}

/**
 * @param {Asking} scene
 * @returns {Page}
 */
export function askingPage({ phone, person }) {
  return {
    key: "asking",
    main: h(
      "div.middle",
      {},
      avatar(person, "large"),
      h("h1.title", {}, "Asking the host"),
      h("p.soft", {}, "The big screen asks whether ", phone, " may play as ", name(person), "."),
      dots(),
    ),
    dock: button("Cancel", () => send("Stand")),
  };
}

/**
 * @param {Lobby} scene
 * @param {View} view
 * @returns {Page}
 */
export function lobbyPage({ headline, detail, join, here }, { me, series }) {
  const guests = here.map((person) => h("li", {}, avatar(person), name(person)));
  return {
    key: "lobby",
    bar: bar(null, "Parlour", ""),
    main: [
      h(
        "div.middle",
        {},
        me && avatar(me, "large"),
        h("h2.title", {}, headline),
        h("p.soft", {}, detail),
        button("Change my face", () => set({ sheet: "faces" }), { class: "quiet" }),
      ),
      series ? scoreKeeper(series) : panel("Here tonight", h("ul.guests", {}, guests)),
    ],
    dock: join && gold(join, () => send("Join")),
  };
}
