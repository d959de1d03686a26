import type { sheetWords as english } from "../en/sheets.ts";

export const sheetWords: typeof english = {
  title: "数独",
  solutions: "答案",
  statuses: { none: "无解", multiple: "多解" },
  rules: {
    diagonal: "对角线上数字不重复。",
    windoku: "灰色窗口内数字不重复。",
    "anti-knight": "相隔马步的两格数字不同。",
    "anti-king": "斜向相邻的两格数字不同。",
  },
};
