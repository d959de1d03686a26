import { expect, test, vi } from "vitest";
import { toPuzzle } from "../../src/index.ts";
import { Saves, settingsOf } from "../../src/web/model/saves.ts";
import { EASY, INKALA, LOOSE } from "../support/puzzles.ts";
import { SAVES } from "./fixtures/released.ts";

function storeOf(items = {}) {
  return { items, getItem: (key) => items[key] ?? null, setItem: (key, text) => Object.assign(items, { [key]: text }) };
}

const saveOf = (givens) => ({ puzzle: toPuzzle(givens), pen: "entries", shelf: [], settings: settingsOf() });

test.each(SAVES)("released save %# still opens", ({ key, text, save }) => {
  expect(new Saves(storeOf({ [key]: text }), vi.fn()).read()).toMatchObject(save);
});

test("what is written is read back, and has a version", () => {
  const store = storeOf();
  new Saves(store, vi.fn()).write(SAVES[0].save);
  expect(JSON.parse(store.items.ninefold).version).toBe(1);
  expect(new Saves(store, vi.fn()).read()).toEqual(SAVES[0].save);
});

test.each([
  ["cut off", SAVES[0].text.slice(0, -9)],
  ["not an object", "null"],
  ["from a newer release", SAVES[0].text.replace('{"version":1', '{"version":2')],
  ["of an impossible puzzle", SAVES[0].text.replace('"sum":3', '"sum":99')],
])("a save that is %s is set aside, beside an earlier one", (_, text) => {
  const store = storeOf({ ninefold: text, "ninefold.damaged.1": "earlier" });
  const onSetAside = vi.fn();
  const saves = new Saves(store, onSetAside);
  expect(saves.read()).toBeUndefined();
  saves.write(saveOf(EASY));
  expect(store.items).toMatchObject({ "ninefold.damaged.1": "earlier", "ninefold.damaged.2": text });
  expect(onSetAside).toHaveBeenCalledOnce();
});

test("a damaged save that cannot be set aside is not overwritten", () => {
  const store = storeOf({ ninefold: "{" });
  const setItem = (key, text) => {
    if (key !== "ninefold") throw new Error("full");
    store.setItem(key, text);
  };
  expect(() => new Saves({ ...store, setItem }, vi.fn()).write(saveOf(EASY))).toThrow("full");
  expect(store.items).toEqual({ ninefold: "{" });
});

test("an odd setting costs only itself", () => {
  const text = SAVES[0].text.replace('"dark"', '"sepia"');
  const save = new Saves(storeOf({ ninefold: text }), vi.fn()).read();
  expect(save).toEqual({ ...SAVES[0].save, settings: { ...SAVES[0].save.settings, theme: "auto" } });
});

test("two tabs keep each other's puzzles", () => {
  const store = storeOf();
  const [first, second] = [new Saves(store, vi.fn()), new Saves(store, vi.fn())];
  first.write(saveOf(EASY));
  expect(first.write(saveOf(LOOSE))).toEqual([]);
  expect(second.write(saveOf(INKALA))).toEqual([toPuzzle(LOOSE)]);
  expect(first.write(saveOf(LOOSE))).toEqual([toPuzzle(INKALA)]);
});
