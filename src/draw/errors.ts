import { errorMaker } from "../board/error.ts";

export const drawErrors = {
  "font-needed": (p: { character: string }) =>
    `the PDF's font has no "${p.character}": give a .ttf, .otf or .ttc font that has it with --font (for Chinese, Noto Sans CJK SC or Microsoft YaHei), or print to SVG`,
  "right-to-left": (p: { character: string }) =>
    `a PDF cannot set right-to-left text such as "${p.character}": print to SVG`,
  "bad-font": () => "the font is not a TrueType or OpenType file",
  "nothing-to-print": () => "there is no puzzle to print",
};

export const drawError = /* @__PURE__ */ errorMaker(drawErrors);
