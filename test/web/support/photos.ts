import { drawSvg } from "../../../src/entries/draw.ts";
import { EASY } from "../../support/puzzles.ts";

/** Pictures to read: `EASY` lying askew with an ink blot over the 5 in r1c8, and a table with nothing on it. */
export async function takePhotos(browser) {
  const page = await browser.newPage({ viewport: { width: 800, height: 700 } });
  const shoot = async (html) => {
    await page.setContent(
      `<body style="margin: 0; height: 700px; background: linear-gradient(#b9a58a, #8d7a60)">${html}`,
    );
    return { bytes: await page.screenshot({ type: "jpeg" }), type: "image/jpeg" };
  };
  const blot = '<path d="M722 40q30-30 52 0t-40 34t40-10" fill="none" stroke="#222" stroke-width="13"/></svg>';
  const sheet = "position: absolute; inset: 60px 110px; padding: 20px; background: white; rotate: 4deg";
  const photos = {
    blotted: await shoot(`<div style="${sheet}">${drawSvg(EASY, { theme: "print" }).replace("</svg>", blot)}</div>`),
    bare: await shoot(""),
  };
  await page.close();
  return photos;
}
