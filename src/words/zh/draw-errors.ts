import type { Translation } from "../../board/error.ts";
import type { drawErrors } from "../../draw/errors.ts";

export const drawErrorsZh: Translation<typeof drawErrors> = {
  "font-needed": (p) =>
    `PDF 的字体中没有“${p.character}”：请用 --font 指定含有该字的 .ttf、.otf 或 .ttc 字体（中文可用 Noto Sans CJK SC 或微软雅黑），或改为输出 SVG`,
  "right-to-left": (p) => `PDF 无法排印“${p.character}”这类从右向左的文字：请改为输出 SVG`,
  "bad-font": () => "该字体不是 TrueType 或 OpenType 文件",
  "nothing-to-print": () => "没有可打印的题目",
};
