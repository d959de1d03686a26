import type { Translation } from "../../board/error.ts";
import type { boardErrors } from "../../board/errors.ts";

export const boardErrorsZh: Translation<typeof boardErrors> = {
  "not-a-puzzle": (p) => `应为盘面字符串、由各行组成的数组或题目记录，实际却是 ${p.found}`,
  "cell-count": (p) => `盘面有 ${p.found} 格，应为 ${p.expected} 格`,
  "row-length": (p) => `盘面第 ${p.row} 行有 ${p.found} 格，应为 ${p.expected} 格`,
  "bad-digit": (p) => `${p.cell} 中的“${p.found}”既不是空格，也不是 1 到 ${p.size} 的数字`,
  "bad-size": (p) => `盘面大小须为 ${p.smallest} 到 ${p.largest} 的整数，不能是 ${p.found}`,
  "bad-box": (p) => `宫的写法是 [行数, 列数]，两者之积须为 ${p.size}`,
  "no-box": (p) => `${p.size}x${p.size} 的盘面无法分成矩形的宫：请给出不规则宫，或用 "box": null 表示没有宫`,
  "bad-cell": (p) => `“${p.found}”不是单元格：单元格从 r1c1 到 r${p.size}c${p.size}`,
  "repeated-cell": (p) => `${p.cell} 出现了两次`,
  "region-size": (p) => `${p.cell} 所在的不规则宫有 ${p.found} 格，应为 ${p.expected} 格`,
  "group-size": (p) => `列出了 ${p.found} 格，应为 ${p.expected} 格`,
  "cage-size": (p) => `一个虚线框应有 1 到 ${p.size} 格，不能是 ${p.found} 格`,
  "cage-sum": (p) => `${p.cell} 所在虚线框的和须在 ${p.least} 到 ${p.most} 之间，不能是 ${p.found}`,
  "cage-overlap": (p) => `${p.cell} 同时属于两个虚线框`,
  "unknown-rule": (p) => `不支持规则“${p.found}”；支持的规则有 ${p.known}`,
  "no-windows": (p) => `窗口数独的盘面须为 4x4、9x9、16x16 或 25x25，不能是 ${p.size}x${p.size}`,
  "unknown-field": (p) => `不支持字段“${p.found}”；忽略它可能会解成另一道题`,
  "field-type": (p) => `应为 ${p.expected}，实际却是 ${p.found}`,
  "newer-version": (p) => `此记录的版本是 ${p.found}，当前程序最高只能读取版本 ${p.newest}：请升级 Ninefold`,
  "entry-on-given": (p) => `${p.cell} 既有已知数，又填了另一个数字`,
  "bad-option": (p) => `${p.option} 不能是“${p.found}”；应为：${p.expected}`,
};
