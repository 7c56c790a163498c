import assert from "node:assert/strict";
import { test } from "node:test";
import { Party, withAndWithoutSockets } from "./party.js";

async function write(phone, question, answers) {
  await phone.tap("Write my own");
  await phone.type("Your question", question);
  for (const [at, letter] of [..."ABC"].entries())
    await phone.type(`Answer ${letter}`, answers[at]);
}

async function vote(phone, letter) {
  const name = new RegExp(`^${letter} `);
  await phone.tap(name);
  await phone.button(name, { pressed: true }).waitFor();
  await phone.sees("Your vote is in");
}

withAndWithoutSockets(
  "three phones play a poll game, through a reload and a restart",
  async (party) => {
    const names = ["Maya", "Tom", "Grandpa"];
    const phones = [];
    for (const name of names) phones.push(await party.guest(name));
    const [maya, tom, grandpa] = phones;
    await maya.sees("Grandpa");
    await maya.looksRight("lobby");
    await party.act({ Seat: [names, "Poll"] });

    // Everybody writes at the same time, and a question that comes up interrupts nobody.
    await maya.sees("Your turn to ask");
    // Her questions are dealt a moment later.
    await maya.page.locator(".idea").first().waitFor();
    await maya.looksRight("poll-write");
    await write(tom, "Best pet?", ["Cat", "cat", "Fish"]);
    await tom.tap("Keep for my turn");
    await tom.sees("Two of the answers are the same.");
    await tom.looksRight("poll-refused");
    await tom.type("Answer B", "Dog");
    await tom.tap("Keep for my turn");
    await tom.sees("Maya is choosing a question");
    await tom.looksRight("poll-wait");
    await grandpa.tap("Write my own");
    await grandpa.type("Your question", "Half a thou");
    const sunday = "It’s a rainy Sunday afternoon. What shall we do?";
    await write(maya, sunday, ["Board games", "A film", "Baking"]);
    await maya.tap("Ask it");
    await maya.sees("It need not be your favourite");
    // A question that is taken back returns to its asker's form, ready to ask again.
    await maya.tap("Edit the question");
    await maya.tap("Ask it");
    await maya.sees("It need not be your favourite");
    await grandpa.button(/Vote now/).waitFor();
    await grandpa.page.keyboard.type("ght");
    await grandpa.looksRight("poll-vote-is-due");
    await grandpa.tap(/Vote now/);

    await tom.sees("It need not be your favourite");
    await tom.looksRight("poll-vote");
    await vote(maya, "A");
    await vote(tom, "C");
    await vote(tom, "B");
    await tom.page.reload();
    await tom.button("B A film", { pressed: true }).waitFor();
    await tom.sees("Waiting for Grandpa.");
    await tom.looksRight("poll-voted");
    await vote(grandpa, "C");
    assert.deepEqual(await party.act("Reveal"), ["ABC"]);
    await maya.sees("The question split the room: +3 bonus.");
    await maya.looksRight("poll-revealed");
    await tom.tap("Next: I ask");

    // The computer dies in the middle of a vote, and one vote is cast while it is gone.
    await maya.sees("Best pet?");
    await vote(maya, "B");
    await party.act(null);
    const { link } = party;
    await party.kill();
    await tom.sees("Reconnecting…");
    await tom.tap("B Dog");
    await tom.sees("Sending…");
    await tom.looksRight("reconnecting");
    await party.run();
    assert.equal(party.link, link);
    await tom.sees("Your game is saved.");
    await party.act({ StopClock: true });
    await party.act("CarryOn");
    await tom.sees("Your vote is in");
    await maya.button("B Dog", { pressed: true }).waitFor();
    await vote(grandpa, "A");
    await party.act("Reveal");
    await maya.sees("You think like Tom.");
    await maya.tap("Next: Grandpa asks");
    await grandpa.sees("Your turn to ask");

    await grandpa.page.reload();
    const draft = grandpa.page.getByLabel("Your question");
    assert.equal(await draft.inputValue(), "Half a thought");
    await grandpa.tap("Three others");
    await grandpa.page.locator(".idea").first().tap();
    for (const phone of phones) await vote(phone, "A");
    assert.deepEqual(await party.act("Reveal"), ["ABC", "BBA", "AAA"]);
    await grandpa.sees("Everybody picked the same, so the asker scores 0.");
    await grandpa.tap("See who won");
    await maya.sees("You win!");
    await maya.sees("Maya and Tom thought alike, 2 times out of 3.");
    await maya.sees("8 points");
    await tom.sees("Maya wins");
    await tom.sees("5 points");
    await maya.looksRight("poll-over");

    await party.act({ Seat: [["Tom", "Maya", "Grandpa"], "Poll"] });
    await maya.tap("Menu", "Step out for a while");
    await tom.sees("Waiting until three players are here");
    await maya.looksRight("poll-out");
    await maya.tap("I’m back");
    await tom.sees("Your turn to ask");
  },
);

test("markup in names and questions is shown as typed, and long ones fit", async (t) => {
  const party = await Party.start(t);
  const names = ["<img src=x onerror=f()>", "W".repeat(24), "שרה לוי 🎲"];
  const phone = await party.guest(names[0]);
  await phone.looksRight("markup-lobby");
  await party.act({ Seat: [names, "Poll"] });
  const question = `<script>f()</script> &amp; <b>bold</b> ${"long ".repeat(31)}`.trim();
  await write(phone, question, ["<i>one</i>", '"><hr>', "M".repeat(80)]);
  await phone.tap("Ask it");
  await phone.button("A <i>one</i>").waitFor();
  assert.equal(await phone.page.locator("h2").textContent(), question);
  assert.equal(await phone.page.locator("h1").textContent(), names[0]);
  assert.equal(await phone.page.locator("#app :is(script, hr, img[src=x])").count(), 0);
  await phone.looksRight("markup-vote");
  await phone.tap("Menu");
  await phone.looksRight("markup-menu");
});

test("a question that is left half changed stays kept as it was", async (t) => {
  const party = await Party.start(t);
  const [maya, tom] = [await party.guest("Maya"), await party.guest("Tom")];
  await party.act({ Seat: [["Maya", "Tom", "Bo"], "Poll"] });
  await write(tom, "Who snores?", ["🐘 Jumbo", "maya", "Nobody"]);
  await tom.tap("Keep for my turn", "Change my question");
  await tom.type("Your question", "Who sno");
  await tom.looksRight("poll-change");
  await tom.tap("Keep it as it was");
  await tom.sees("Ready for your turn");
  await maya.tap("Pass");
  await maya.sees("Who snores?");
  await maya.looksRight("poll-own-pictures");
  const pictures = (name) => maya.button(name).locator("img").count();
  assert.deepEqual(await Promise.all(["A Jumbo", "B maya", "C Nobody"].map(pictures)), [1, 1, 0]);
});

test("a kept question whose turn has gone is neither asked nor shown as ready", async (t) => {
  const party = await Party.start(t);
  const tom = await party.guest("Tom");
  await party.act({ Seat: [["Maya", "Tom", "Bo", "Lou"], "Poll"] });
  await write(tom, "Who snores?", ["Cats", "Dogs", "Fish"]);
  await tom.tap("Keep for my turn");
  await tom.sees("Ready for your turn");
  await tom.tap("Menu", "Step out for a while");
  await tom.sees("You have stepped out");
  await party.act("Next");
  await tom.tap("I’m back");
  await tom.sees("Bo is choosing a question");
  assert.doesNotMatch(await tom.page.locator("#app").innerText(), /Ready for your turn|snores/);
});

test("a little one picks, votes and moves on with no word to read", async (t) => {
  const party = await Party.start(t);
  const names = ["Maya", "Rosie", "Tom"];
  const phones = [];
  for (const name of names) phones.push(await party.guest(name));
  const [maya, rosie, tom] = phones;
  await party.act({ Little: "Rosie" });
  await party.act({ Seat: [names, "Poll"] });
  const isWordless = async (name) => {
    await rosie.looksRight(`little-poll-${name}`);
    const words = await rosie.page.locator("main, footer").allInnerTexts();
    assert.doesNotMatch(words.join(""), /\p{L}/u);
  };
  await maya.tap("Three others");
  await maya.page.waitForFunction(() => document.querySelectorAll(".idea .icon").length === 9);
  await maya.looksRight("poll-pictured-ideas");
  await maya.page.locator(".idea").first().tap();
  await tom.button(/^A /).waitFor();
  await tom.looksRight("poll-pictured-vote");
  await rosie.button(/^B /).waitFor();
  await isWordless("vote");
  await rosie.tap(/^B /);
  await rosie.button(/^B /, { pressed: true }).waitFor();
  await isWordless("voted");
  await vote(maya, "B");
  await vote(tom, "C");
  await maya.sees("Everybody has voted");
  assert.deepEqual(await party.act("Reveal"), ["BBC"]);
  await rosie.button("Next: I ask").waitFor();
  await isWordless("revealed");
  await maya.looksRight("poll-pictured-revealed");
  await rosie.tap("Next: I ask");
  await rosie.page.locator(".idea").nth(2).waitFor();
  await isWordless("choose");
  const choice = rosie.page.locator(".idea").nth(1);
  const sources = (within) =>
    within.locator(".icon").evaluateAll((all) => all.map((one) => one.src));
  const picked = await sources(choice);
  await choice.tap();
  await rosie.button(/^A /).waitFor();
  assert.deepEqual(await sources(rosie.page), picked);
});
