import { computed, signal } from "@preact/signals";
import { LANGUAGES, type Language } from "../../index.ts";
import { type Settings, settingsOf } from "../model/saves.ts";
import { de } from "../phrases/de.ts";
import { en } from "../phrases/en.ts";
import { zh } from "../phrases/zh.ts";

export const settings = signal(settingsOf());

export function change(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
}

/** What the browser says of its user. */
export const preferred = {
  languages: signal<readonly string[]>([]),
  dark: signal(false),
  touch: signal(false),
  reducedMotion: signal(false),
};

export const language = computed((): Language => {
  const spoken = preferred.languages.value.flatMap((tag) => LANGUAGES.filter((own) => own === tag.split("-")[0]));
  return settings.value.language ?? spoken[0] ?? "en";
});

export const phrases = computed(() => ({ en, de, zh })[language.value]);

export const theme = computed(() => {
  const chosen = settings.value.theme;
  if (chosen !== "auto") return chosen;
  return preferred.dark.value ? "dark" : "light";
});
