import type { Translation } from "../../board/error.ts";
import type { scanErrors } from "../../scan/errors.ts";

export const scanErrorsZh: Translation<typeof scanErrors> = {
  "not-an-image": () => "这不是 JPEG、PNG 或 WebP 图片",
  "image-format": (p) => `无法读取 ${p.format} 图片：请另存为 JPEG、PNG 或 WebP，或改用截图`,
  "image-heic": () =>
    "无法读取 HEIC 图片：请先转换为 JPEG（Mac 上用“sips -s format jpeg photo.heic --out photo.jpg”，" +
    "其他系统用“heif-convert photo.heic photo.jpg”），或把 iPhone 的相机格式设为“兼容性最佳”",
  "image-cut-off": (p) => `${p.format} 图片不完整：请重新复制或下载`,
  "image-damaged": (p) => `${p.format} 图片已损坏，或属于无法读取的少见类型：请重新保存`,
  "image-too-large": (p) => `图片有 ${p.width}x${p.height} 像素，上限为 ${p.megapixels * 100} 万像素`,
  "no-grid": () => "图片中没有找到 9x9 数独：请拍下完整的盘面，保持清晰、光线均匀",
  "bad-corners": () => "这四个角围不成盘面：请把它们分别放在盘面的四个角上",
};
