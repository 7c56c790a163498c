// Teams, and little ones, in Mystery Faces.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Party } from "./party.js";

const [ADA, WALT] = [0, 21];
const deal = (names) => ({ Seat: [names, { Faces: { hands: [[ADA], [WALT]], photos: false } }] });
const down = (phone) => phone.page.getByRole("button", { name: /, down$/ }).count();
const pointedAt = (phone) => phone.page.locator("button:has(.pointer)");

async function guests(party, names) {
  const phones = [];
  for (const name of names) phones.push(await party.guest(name));
  return phones;
}

test("teammates ask in turn, and what two of them do happens once", async (t) => {
  const party = await Party.start(t);
  const names = ["Maya", "Tom", "Bo"];
  const [maya, tom, bo] = await guests(party, names);
  await party.act(deal(names));
  await maya.tap("I’m ready");
  await tom.tap("I’m ready");
  await maya.sees("Your turn");
  await maya.sees("You’re with Bo");
  await bo.sees("Your mystery card");
  await bo.looksRight("team-deal");
  await bo.tap("I’m ready");
  await bo.sees("Maya’s question");
  await bo.looksRight("team-waiting");

  // By its page's reckoning, the first of Bo's taps comes a second after Maya's.
  await maya.tap("Cleo");
  await bo.tap("Cleo, down", "Dev");
  await maya.button("Dev, down").waitFor();
  assert.equal(await down(maya), 2);

  await bo.tap("Cleo, down");
  await maya.button("Cleo").waitFor();

  await bo.tap("Ask for Maya", "Glasses");
  await maya.tap("Glasses", "Ask");
  await maya.button("Ask something else").waitFor();
  await bo.sees("Tom is answering");
  assert.equal(await bo.button("Ask something else").count(), 0);
  await tom.tap("Yes");
  await bo.tap("Flip for me");

  await tom.tap("Ask aloud", "Pass to Bo");
  await maya.sees("Bo’s question");
  await maya.looksRight("team-aloud");
  await bo.tap("Guess", "Walt", "It’s Walt!");
  await maya.sees("You win!");
});

test("a move that a teammate has made meanwhile gets no error", async (t) => {
  const party = await Party.start(t);
  let held = null;
  const prepare = (page) =>
    page.routeWebSocket(/socket/, (near) => {
      const far = near.connectToServer();
      near.onMessage((message) => {
        if (!/"Play".*"Ask"/.test(message)) return far.send(message);
        held(() => far.send(message));
      });
    });
  const [maya, tom] = await guests(party, ["Maya", "Tom"]);
  const bo = await party.guest("Bo", { prepare });
  await party.act(deal(["Maya", "Tom", "Bo"]));
  for (const phone of [maya, tom, bo]) await phone.tap("I’m ready");
  const late = new Promise((done) => (held = done));
  await bo.tap("Ask for Maya", "Glasses", "Ask");
  await maya.tap("Glasses", "Ask");
  await bo.sees("Tom is answering");
  (await late)();
  await bo.page.waitForFunction(() => localStorage.outbox === "[]");
  assert.equal(await bo.page.locator(".notice").count(), 0);
  await tom.sees("Does your person wear glasses?");
});

test("a little one follows the hand: she asks, flips, and the app finishes", async (t) => {
  const party = await Party.start(t);
  const [maya, tom] = await guests(party, ["Maya", "Tom"]);
  await party.act({ Help: "LittleOne" });
  await party.act(deal(["Maya", "Tom"]));
  await tom.tap("I’m ready");
  await pointedAt(maya).waitFor();
  await maya.looksRight("little-deal");
  await pointedAt(maya).tap();
  await maya.button("Woman").waitFor();
  await maya.looksRight("little-ask");
  await party.act({ StopClock: true });
  await pointedAt(maya).tap();
  await tom.tap("No");
  await maya.page.locator(".falling").first().waitFor();
  await maya.tap("Walt");
  await pointedAt(maya).tap();
  await maya.button("Ada, down").waitFor();
  assert.equal(await down(maya), 1, "Walt may still be the one");
  await maya.looksRight("little-flip");
  await party.act({ StopClock: false });
  await tom.tap("Hat", "Ask");
  await maya.tap("Yes");
  await maya.page.locator(".doubted").waitFor();
  await maya.looksRight("little-answer");
  await pointedAt(maya).tap();
  await tom.tap("Flip for me");
  await maya.button("More pictures").waitFor();
  assert.deepEqual([await down(maya), await maya.button("Woman").count()], [12, 0]);
});

test("aloud and in a team she has signs for words, and her miss is shown and mended", async (t) => {
  const party = await Party.start(t);
  const names = ["Dad", "Tom", "Rosie"];
  const [dad, tom, rosie] = await guests(party, names);
  await party.act({ Little: "Rosie" });
  await party.act(deal(names));
  for (const phone of [dad, tom, rosie]) await phone.tap("I’m ready");
  await dad.sees("Rosie’s question");
  await rosie.tap("Menu", "Ask aloud");
  await rosie.button("Pass to Tom").waitFor();
  await rosie.looksRight("little-aloud");
  await rosie.tap("Ada", "Bruno", "Cleo", "Dev", "Walt", "Zeke");
  await rosie.button("Zeke, down").waitFor();
  await rosie.looksRight("little-aloud-pass");
  assert.doesNotMatch(await rosie.page.locator("footer").innerText(), /\p{L}/u);
  await pointedAt(rosie).tap();
  await tom.tap("Pass to Dad");
  await rosie.sees("Dad’s question");
  await rosie.looksRight("little-looks-on");
  assert.equal(await rosie.page.locator("footer button").count(), 0);
  await dad.tap("Pass to Tom");
  await tom.tap("Pass to Rosie");
  assert.equal(await rosie.page.locator(".suspect").count(), 0);
  await rosie.tap("Guess");
  assert.equal(await rosie.page.locator(".suspect").count(), 18);
  await rosie.looksRight("little-aloud-guess");
  await rosie.tap("Leo");
  await rosie.page.locator("footer .crossed").getByText("Leo").waitFor();
  await rosie.looksRight("little-miss");
  await rosie.button("Walt").waitFor();
  assert.equal(await down(rosie), 3);
  await tom.tap("Guess", "Ada", "It’s Ada!");
  await rosie.sees("Tom guessed Ada, and was right.");
  await rosie.looksRight("little-over");
});
