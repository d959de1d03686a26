import { errorMaker } from "../board/error.ts";

export const formatErrors = {
  "no-puzzle": () => "no puzzle was found in the text",
  "several-puzzles": () => "the text holds more than one puzzle: use parseAll",
  image: () => "this is an image, not text: scan it",
  "layout-rules": (p: { layout: string; rules: string }) =>
    `the layout "${p.layout}" cannot hold this puzzle's rules (${p.rules}): write it as json`,
  "layout-size": (p: { layout: string; size: number }) =>
    `the layout "${p.layout}" cannot hold a ${p.size}x${p.size} grid`,
  dropped: (p: { layout: string; fields: string }) =>
    `the layout "${p.layout}" leaves out ${p.fields}; json keeps everything`,
};

export const formatError = /* @__PURE__ */ errorMaker(formatErrors);
