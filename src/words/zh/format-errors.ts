import type { Translation } from "../../board/error.ts";
import type { formatErrors } from "../../formats/errors.ts";

export const formatErrorsZh: Translation<typeof formatErrors> = {
  "no-puzzle": () => "文本中没有找到题目",
  "several-puzzles": () => "文本中不止一道题：请改用 parseAll",
  image: () => "这是图片而不是文本：请用扫描功能识别",
  "layout-rules": (p) => `格式“${p.layout}”无法保存这道题的规则（${p.rules}）：请改用 json`,
  "layout-size": (p) => `格式“${p.layout}”无法保存 ${p.size}x${p.size} 的盘面`,
  dropped: (p) => `格式“${p.layout}”不保存 ${p.fields}；json 会保存全部内容`,
};
