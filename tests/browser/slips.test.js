import assert from "node:assert/strict";
import { test } from "node:test";

import { Party } from "./party.js";

const deal = (photos) => ({ Seat: [["Maya", "Tom"], { Faces: { hands: [[0], [21]], photos } }] });

async function doubleTap(phone, name, pause) {
  await phone.page.waitForTimeout(600);
  const { x, y, width, height } = await phone.button(name).boundingBox();
  await phone.page.touchscreen.tap(x + width / 2, y + height / 2);
  await phone.page.waitForTimeout(pause);
  await phone.page.touchscreen.tap(x + width / 2, y + height / 2);
}

test("a double tap acts once, and nothing moves under a thumb", async (t) => {
  const party = await Party.start(t);
  await party.act(deal(true));
  const [maya, tom] = [await party.phone(), await party.phone()];
  const seat = await tom.button("Tom").boundingBox();
  await maya.tap("Maya");
  await maya.sees("Asking the host");
  await party.act({ SayYes: "Maya" });
  await tom.button("Maya ask the host").waitFor();
  assert.deepEqual(await tom.button("Tom").boundingBox(), seat);
  await tom.tap("Tom");
  await tom.sees("Asking the host");
  await party.act({ SayYes: "Tom" });
  await maya.tap("I’m ready");
  await tom.tap("I’m ready", "Menu");
  await doubleTap(tom, "Leave this seat", 100);
  await tom.sees("Leave this seat?");
  await tom.page.waitForTimeout(600);
  await tom.tap("Close");

  await maya.tap("More", "My words");
  await maya.type("Your question", "Any pets?");
  await maya.tap("Point", "My words");
  assert.equal(await maya.page.getByLabel("Your question").inputValue(), "Any pets?");
  await maya.tap("Looks", "Glasses", "Ask");
  const yes = await tom.button("Yes").boundingBox();
  await tom.tap("No");
  await tom.button("My answer stands").waitFor();
  assert.deepEqual(await tom.button("Yes").boundingBox(), yes);
  await tom.tap("Yes");
  await maya.tap("Done flipping");

  const frames = await tom.page.locator("button.frame .back").allTextContents();
  for (const name of frames.slice(1)) await tom.tap(name);
  await tom.sees("1 face up");
  await tom.tap("Ada", "It’s Ada!");
  await tom.sees("You win!");
});

test("an idea from the packs has a way back", async (t) => {
  const party = await Party.start(t);
  const maya = await party.guest("Maya");
  await party.act({ Seat: [["Maya", "Tom", "Bo"], "Poll"] });
  await maya.type("Your question", "Best pet?");
  await maya.tap("Give me an idea");
  await maya.button("Back to mine").waitFor();
  await maya.tap("Give me an idea", "Back to mine");
  assert.equal(await maya.page.getByLabel("Your question").inputValue(), "Best pet?");
});
