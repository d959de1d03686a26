/** What the surroundings of the process say about how to talk. */

import { fstatSync } from "node:fs";
import { LANGUAGES, type Language } from "../index.ts";

const STREAMS = ["stdin", "stdout", "stderr"] as const;

export function isTerminal(descriptor: 0 | 1 | 2): boolean {
  // Asking the stream itself would set it up, which costs milliseconds for a pipe.
  return fstatSync(descriptor).isCharacterDevice() && process[STREAMS[descriptor]].isTTY === true;
}

export function wantsColour(): boolean {
  return isTerminal(1) && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

export function localeLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const fromSystem = (): string => (process.platform === "win32" ? Intl.DateTimeFormat().resolvedOptions().locale : "");
  const [name] = (LC_ALL || LC_MESSAGES || LANG || fromSystem()).toLowerCase().split(/[-_.@]/);
  return LANGUAGES.find((language) => language === name) ?? "en";
}
