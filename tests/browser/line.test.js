import assert from "node:assert/strict";
import { test } from "node:test";
import { Party, Phone } from "./party.js";

const game = { Seat: [["Maya", "Tom"], { Faces: { hands: [[0], [1]], photos: false } }] };

test("a guest types the code, asks for a seat, and is later removed", async (t) => {
  const party = await Party.start(t);
  await party.act(game);
  const { origin, searchParams } = new URL(party.link);
  const phone = await party.phone({ link: origin });
  await phone.sees("Type the room code");
  const modern = () => [crypto.randomUUID, navigator.clipboard, navigator.wakeLock].some(Boolean);
  assert.equal(await phone.page.evaluate(modern), false);
  await phone.looksRight("code");
  await phone.type("Room code", "aaaaa");
  await phone.tap("Join");
  await phone.sees("That is not the code.");
  await phone.looksRight("code-wrong");
  await phone.type("Room code", searchParams.get("room").toLowerCase());
  await phone.page.keyboard.press("Enter");

  await phone.type("Your name", " maya ");
  await phone.looksRight("seats");
  await phone.tap("Add me");
  await phone.sees("Maya is taken.");
  await phone.tap("Maya");
  await phone.sees("Asking the host");
  await party.act({ SayYes: "Maya" });
  await phone.sees("Your mystery card");

  const other = await party.phone();
  await other.button("Maya ask the host").waitFor();
  await other.looksRight("seats-taken");
  await other.tap("Maya ask the host");
  await other.sees("Asking the host");
  await other.looksRight("asking");
  await other.tap("Cancel");
  await other.type("Your name", "Bo");
  await other.tap("Add me");
  await other.sees("Maya and Tom are playing.");
  await other.looksRight("watching");
  await other.tap("Join the championship");

  await party.act({ Remove: "Bo" });
  await other.sees("The host has removed this phone.");
  await other.page.reload();
  await other.sees("Type the room code");

  const tab = new Phone(await phone.page.context().newPage());
  await tab.page.goto(origin);
  await tab.sees("Your mystery card");
  await phone.tap("Play here");
  await tab.sees("Parlour is open in another tab.");
  await phone.tap("Menu", "Leave this seat", "Leave");
  await phone.sees("Who are you?");
});

test("a socket that dies without a word is replaced, and no move is lost", async (t) => {
  const party = await Party.start(t);
  const sockets = [];
  const prepare = (page) =>
    page.routeWebSocket(/socket/, (near) => {
      const [far, socket] = [near.connectToServer(), { dead: false }];
      sockets.push(socket);
      near.onMessage((message) => socket.dead || far.send(message));
      far.onMessage((message) => socket.dead || near.send(message));
      far.onClose(() => {});
    });
  const [maya, tom] = [await party.guest("Maya", { prepare }), await party.guest("Tom")];
  await party.act(game);
  await tom.tap("I’m ready");
  await maya.button("I’m ready").waitFor();

  // The silence gives it away.
  sockets.at(-1).dead = true;
  await maya.tap("I’m ready");
  await maya.sees("Your turn");

  // Coming back into view does not wait for that: with no timers, nothing else can reconnect.
  await maya.page.evaluate(() => (window.setTimeout = () => 0));
  await maya.tap("Dev");
  await maya.sees("23 faces up");
  sockets.at(-1).dead = true;
  await maya.tap("Cleo");
  await maya.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await maya.sees("22 faces up");
});

test("a guest who moves from the scanner's browser to another keeps the code and the seat", async (t) => {
  const party = await Party.start(t);
  const scanner = await party.guest("Maya");
  const link = scanner.page.url();
  await scanner.page.close();
  const safari = await party.phone({ link });
  await safari.tap("Maya");
  await safari.sees("Hello, Maya!");
  await party.act(game);
  await safari.sees("Your mystery card");
  await party.act({ Remove: "Maya" });
  await safari.sees("The host has removed this phone.");
  await safari.page.reload();
  await safari.sees("Type the room code");
});

test("a page that was left open over an upgrade loads again, and keeps its seat", async (t) => {
  const party = await Party.start(t);
  const maya = await party.guest("Maya");
  await maya.page.evaluate(() => (document.documentElement.dataset.edition = "earlier"));
  const loaded = maya.page.waitForEvent("load");
  await party.act(game);
  await loaded;
  await maya.sees("Your mystery card");
});

test("a guest who comes back to the door finds the table as it is now", async (t) => {
  const party = await Party.start(t);
  await party.guest("Maya");
  const tom = await party.guest("Tom");
  await party.act(game);
  await tom.tap("Menu", "Leave this seat", "Leave");
  const atTable = tom.page.getByRole("region", { name: "At the table" });
  await atTable.getByRole("button", { name: /^Maya/ }).waitFor();
});
