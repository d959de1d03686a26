/** A tour of every state of the page. Each stop starts from where the one before it ended. */

import { generate } from "../../../src/index.ts";
import { EXAMPLES } from "../../../src/web/model/examples.ts";
import { EASY, INKALA, LOOSE } from "../../support/puzzles.ts";

const large = () => generate({ size: 16, seed: 1, clues: [130, 150], unrated: true });

/** Goes on through the explanation until the picture has something in this role. */
async function stepTo(visitor, role) {
  await visitor.press(visitor.words.explain);
  await visitor.button(visitor.words.walk.next).waitFor();
  while ((await visitor.drawn(role).count()) === 0) await visitor.press(visitor.words.walk.next);
}

export const tour = (visitor, photos, { page, words } = visitor) => ({
  empty: () => visitor.sees(words.verdict.empty),
  async clash() {
    await page.keyboard.type("34..4");
    await visitor.sees(words.verdict.repairs);
  },
  async repairs() {
    await visitor.open(LOOSE);
    await visitor.sees(words.verdict.multiple);
    await visitor.press(words.verdict.repairs);
    await visitor.sees(words.report.set("r6c3", "5"));
  },
  async play() {
    await visitor.open({
      size: 9,
      givens: EASY,
      entries: "..6".padEnd(81, "."),
      marks: ["", "", "", "79", ...Array(77).fill("")],
    });
    await page.locator(".badge").waitFor();
  },
  async rating() {
    await visitor.touch(page.locator(".badge"));
    await visitor.sees(words.rating.techniques);
  },
  async mistakes() {
    await visitor.keys("Escape");
    await visitor.choose(2, 1);
    await visitor.keys("7");
    await visitor.menu(words.menu.check);
    await page.locator("[data-flag=wrong]").first().waitFor();
  },
  async candidates() {
    await visitor.open(EXAMPLES.hard);
    await visitor.press(words.cell.candidates);
    await visitor.drawn("witness").first().waitFor();
  },
  async nudge() {
    await visitor.press(words.hint, words.walk.more);
  },
  hint: () => visitor.press(words.walk.show),
  pattern: () => stepTo(visitor, "framed-house"),
  async list() {
    if (await visitor.button(words.walk.steps).isVisible()) await visitor.press(words.walk.steps);
  },
  async chain() {
    await visitor.open(EXAMPLES.expert);
    await stepTo(visitor, "weak-link");
  },
  async busy() {
    await visitor.open(INKALA);
    await visitor.press(words.explain);
    await visitor.sees(words.busy.explain);
  },
  proof: () => visitor.button(words.walk.follow).waitFor(),
  async inference() {
    await visitor.press(words.walk.follow, ...Array(7).fill(words.walk.nextLine));
  },
  async search() {
    await visitor.menu(words.menu.search);
    await visitor.press(words.search.step, words.search.step);
  },
  async killer() {
    await visitor.open(EXAMPLES.killer);
    await stepTo(visitor, "strike");
  },
  async large() {
    await visitor.open(large());
    await visitor.sees(words.verdict.unique);
  },
  menu: () => visitor.press(words.menu.name),
  open: () => visitor.press(words.menu.open),
  async choose() {
    await visitor.hand("paste", { text: [EASY, INKALA, EASY.slice(1), LOOSE].join("\n") });
    await visitor.sees(words.open.numbered(3));
  },
  async generate() {
    await visitor.keys("Escape");
    await visitor.menu(words.menu.generate);
  },
  async shape() {
    await visitor.keys("Escape");
    await visitor.menu(words.menu.shape);
    await page.getByLabel(words.shape.size, { exact: true }).selectOption("6");
  },
  async cages() {
    await visitor.press(words.cages.name);
    for (const column of [1, 2]) await visitor.choose(1, column);
    await visitor.press("7", words.cages.confirm);
    for (const row of [2, 3, 4]) await visitor.choose(row, 2);
    await visitor.press("1", "2");
  },
  async regions() {
    await visitor.menu(words.menu.shape);
    await visitor.press(words.regions.name);
    await visitor.choose(1, 1);
    await page.keyboard.type("1112221132213333");
  },
  async photo() {
    await visitor.hand("drop", photos.blotted);
    await visitor.button(words.photo.adjust).waitFor();
  },
  corners: () => visitor.press(words.photo.adjust),
  async unreadable() {
    await visitor.keys("Escape");
    await visitor.hand("paste", { text: EASY.replace("5", "§") });
    await page.locator(".problem").waitFor();
  },
});
