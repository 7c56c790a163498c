// Phones follow the computer's language, also in the middle of a game.

import { readdirSync } from "node:fs";
import { test } from "node:test";
import { Party } from "./party.js";

const LANGUAGES = [...readdirSync("assets/words").filter((tag) => tag !== "en"), "en"];

test("each screen changes language at once, and still suits a thumb", async (t) => {
  const party = await Party.start(t);
  const names = ["Maya", "Tom", "Grandpa"];
  const [maya, tom] = [await party.guest("Maya"), await party.guest("Tom")];
  const inEach = async (screen) => {
    for (const tag of LANGUAGES) {
      await party.act({ Speak: tag });
      await maya.page.locator(`html[lang=${tag}] .page`).waitFor();
      await maya.page.locator("header").waitFor();
      await maya.looksRight(`${screen}-${tag}`);
    }
  };
  await inEach("lobby");
  await party.act({ Seat: [names, "Poll"] });
  await maya.sees("Your turn to ask");
  await inEach("write");
  const hands = [
    [0, 1],
    [4, 21],
  ];
  await party.act({ Seat: [names.slice(0, 2), { Faces: { hands, photos: false } }] });
  await maya.tap("I’m ready");
  await tom.tap("I’m ready");
  await maya.button("Glasses").waitFor();
  await inEach("ask");
  await maya.tap("Glasses", "Both");
  await maya.sees("Do both of your people wear glasses?");
});
