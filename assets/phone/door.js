// Getting in: the room code, choosing a seat, and waiting for a game.

import { h } from "./dom.js";
import { joinButton } from "./evening.js";
import { connect, send } from "./line.js";
import { avatar, bar, button, dots, field, form, gold, name, panel, scoreKeeper } from "./parts.js";
import { newcomerPanel, openProfile } from "./profile.js";
import { set, state } from "./state.js";
import { rich, say } from "./words.js";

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
  const cookies = say("page_cookies");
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
        field(say("page_room_code"), state.typed, type, {
          class: "code",
          maxlength: 12,
          ...typing,
        }),
        submit(say("page_join")),
      ),
    ),
  };
}

/** @returns {Page} */
export function waitingPage() {
  const help = say("page_looking");
  const words = state.replaced
    ? h("p.soft", {}, state.replaced)
    : [dots(), h("p.soft.late", {}, help)];
  return {
    key: "waiting",
    main: h("div.middle", {}, logo(), words),
    dock: state.replaced && gold(say("page_play_here"), () => connect()),
  };
}

/** @param {SeatOffer} seat */
function seatButton({ id, person, on_a_phone }) {
  return h(
    "button.seat",
    { class: on_a_phone && "taken", onclick: () => send({ Sit: id }) },
    avatar(person),
    h(
      "span",
      {},
      name(person),
      " ",
      h("small", { class: !on_a_phone && "unseen" }, say("page_ask_host")),
    ),
  );
}

/**
 * A seat keeps its place while others are taken or added, so that none moves under a thumb.
 * @param {SeatOffer[]} seats
 */
function steady(seats) {
  const shown = state.seatOrder;
  for (const { id, at_table } of seats) {
    if (!shown.flat().includes(id)) shown[at_table && shown[1].length === 0 ? 0 : 1].push(id);
  }
  return shown.map((ids) => ids.flatMap((id) => seats.filter((seat) => seat.id === id)));
}

/**
 * @param {Choosing} scene
 * @returns {Page}
 */
export function choosingPage({ phone, seats, locked, note }) {
  /**
   * @param {string} caption
   * @param {SeatOffer[]} some
   */
  const group = (caption, some) =>
    some.length > 0 && panel(caption, h("div.seats", {}, some.map(seatButton)));
  const [playing, known] = steady(seats);
  const choices = [group(say("page_at_table"), playing), group(say("page_played_before"), known)];
  const hint = seats.length > 0 ? say("page_tap_or_add") : say("page_add_name");
  const why = locked ? say("page_locked") : hint;
  const typing = { autocapitalize: "words", enterkeyhint: "go", maxlength: 200 };
  const newName = [
    field(say("page_your_name"), state.typed, type, typing),
    submit(say("page_add_me")),
  ];
  return {
    key: "choosing",
    hasWideDock: true,
    main: h(
      "div.stack",
      {},
      h("div.heading", {}, h("p.caption", {}, phone), h("h1.title", {}, say("page_who"))),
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
      h("h1.title", {}, say("page_asking_host")),
      h("p.soft", {}, rich("page_host_is_asked", { phone, name: name(person) })),
      dots(),
    ),
    dock: button(say("page_cancel"), () => send("Stand")),
  };
}

/**
 * @param {Lobby} scene
 * @param {View} view
 * @returns {Page}
 */
export function lobbyPage({ headline, detail, join, here }, view) {
  const { me, series } = view;
  const guests = here.map((person) => h("li", {}, avatar(person), name(person)));
  return {
    key: "lobby",
    bar: bar(null, "Parlour", ""),
    main: [
      h(
        "div.middle",
        {},
        me && avatar(me, "large"),
        h("h2.title", { class: series?.champion && "winner" }, series?.champion ?? headline),
        h("p.soft", {}, detail),
        me && button(say("page_change_face"), () => openProfile(me), { class: "quiet" }),
      ),
      newcomerPanel(view),
      series ? scoreKeeper(series) : panel(say("page_here"), h("ul.guests", {}, guests)),
    ],
    dock: join && joinButton(join, view),
  };
}
