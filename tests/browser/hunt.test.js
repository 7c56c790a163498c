// Face Hunt, from the sofa.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Party } from "./party.js";

const standing = (phone) => phone.page.locator(".board .frame:not(.down)");
const view = (phone) => phone.page.evaluate(async () => (await import("/state.js")).state.view);

/** Who is to ask once all have seen a turn after `last`. Nobody, if the card has been found. */
async function nextTurn(phones, last) {
  for (;;) {
    const views = await Promise.all(phones.map(view));
    if (views.some(({ stamp }) => stamp.turn <= last)) continue;
    const steps = views.map(({ scene }) => scene.step.kind);
    if (steps.includes("Ask") || steps.includes("Found") || steps.includes("Over"))
      return { asker: phones[steps.indexOf("Ask")], turn: views[0].stamp.turn };
  }
}

/** Points at half of the faces, or names the last. */
async function takeTurn(phone) {
  const names = await standing(phone).evaluateAll((all) => all.map((it) => it.ariaLabel));
  if (names.length === 1) return phone.tap(names[0], `It’s ${names[0]}!`);
  await phone.tap("More", "Point");
  const half = names.slice(0, names.length >> 1);
  for (const name of half) await standing(phone).getByText(name, { exact: true }).last().tap();
  await phone.tap("Ask");
}

/** Presses whatever the hand points at. */
const followHand = (phone) => phone.page.locator("button:has(.pointer)").first().tap();

test("five phones, one a little one’s, hunt three cards with no press on the computer", async (t) => {
  const party = await Party.start(t);
  const names = ["Maya", "Rosie", "Tom", "Bo", "Ana"];
  const phones = [];
  for (const name of names) phones.push(await party.guest(name));
  const [maya, rosie, tom] = phones;
  await party.act({ Little: "Rosie" });
  await party.act({ Seat: [names, "Hunt"] });
  await maya.sees("Your turn");
  await tom.sees("Maya’s question");
  await maya.looksRight("hunt-ask");

  await tom.tap("Cleo");
  await maya.button("Cleo, down").waitFor();
  await tom.tap("Cleo, down");
  await maya.button("Cleo").waitFor();

  await party.act({ StopClock: true });
  await maya.tap("Woman", "Ask");
  await tom.sees("Maya halved it");
  await tom.looksRight("hunt-flip");
  await tom.tap("Flip for me");
  await rosie.sees("Your turn");
  await rosie.looksRight("hunt-little");
  await tom.looksRight("hunt-wait");
  await party.act({ StopClock: false });

  for (const card of [1, 2, 3]) {
    for (let now = await nextTurn(phones, -1); now.asker; now = await nextTurn(phones, now.turn))
      await (now.asker === rosie ? followHand(rosie) : takeTurn(now.asker));
    if (card === 3) break;
    await tom.button("Next card").waitFor();
    if (card === 1) await tom.looksRight("hunt-found");
    await followHand(rosie);
    for (const phone of phones) await phone.sees(`Card ${card + 1} of 3`);
  }
  await tom.sees("Best questions");
  await tom.looksRight("hunt-over");
  await tom.tap("Rematch");
  await maya.sees("Card 1 of 3");
  assert.equal(await standing(maya).count(), 24);
});

test("whoever asks next is told of a wrong guess, with no scrolling", async (t) => {
  const party = await Party.start(t);
  const jake = await party.guest("Jake");
  await party.act({ Seat: [["Jake"], "Today"] });
  await jake.sees("Card 1 of 3");
  const { turn } = await nextTurn([jake], -1);
  await jake.tap("Woman", "Ask");
  await nextTurn([jake], turn);
  const { cards, log } = (await view(jake)).scene;
  const isWoman = log.pop().said.endsWith("Yes");
  const { name } = cards.find(({ traits }) => traits.split(", ").includes("woman") !== isWoman);
  await jake.tap("Guess", name, `It’s ${name}!`);
  await jake.page.locator(".notice").getByText(name).waitFor();
  await jake.looksRight("today-miss");
});

test("Today’s faces are played on a phone, by looks alone and with no hints", async (t) => {
  const party = await Party.start(t);
  const jake = await party.guest("Jake");
  await party.act({ Seat: [["Jake"], "Today"] });
  for (const number of [1, 2, 3]) {
    await jake.sees(`Card ${number} of 3`);
    const { cards, step } = (await view(jake)).scene;
    const has = (card, label) => card.traits.split(", ").includes(label.toLowerCase());
    let [possible, turn] = [cards, -1];
    await jake.tap("More");
    assert.equal(await jake.button("Point").count(), 0);
    while (possible.length > 1) {
      const gap = ({ label }) =>
        Math.abs(2 * possible.filter((card) => has(card, label)).length - possible.length);
      const [{ label }] = [...step.traits].sort((a, b) => gap(a) - gap(b));
      ({ turn } = await nextTurn([jake], turn));
      await jake.tap(label, "Ask");
      await nextTurn([jake], turn);
      const isYes = (await view(jake)).scene.log.pop().said.endsWith("Yes");
      possible = possible.filter((card) => has(card, label) === isYes);
    }
    assert.equal(await standing(jake).count(), 24);
    const [{ name }] = possible;
    await party.act({ StopClock: true });
    await jake.tap("Guess", name, `It’s ${name}!`);
    await jake.sees(`Is it ${name}?`);
    if (number === 1) await jake.looksRight("today-turning");
    await party.act({ StopClock: false });
    await jake.sees("No question could have been better.");
    if (number < 3) await jake.tap("Next card");
  }
  await jake.sees("Parlour · Today’s faces");
  await jake.looksRight("today-over");
});
