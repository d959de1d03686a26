/** Runs in the document. It plays each article's reel: a frame is reached by toggling the changes on the way to it. */
export const SCRIPT = `
for (const article of document.querySelectorAll("article")) {
  const frames = JSON.parse(article.querySelector("script").textContent);
  const primitives = article.querySelectorAll(".reel path, .reel text");
  const stops = [];
  for (const stop of article.querySelectorAll("button[value]")) stops[stop.value] = stop;
  let shown = -1;

  const toggle = (frame) => frames[frame].forEach((index) => primitives[index].classList.toggle("on"));
  const show = (frame) => {
    stops[shown]?.removeAttribute("aria-current");
    while (shown < frame) toggle(++shown);
    while (shown > frame) toggle(shown--);
    stops[frame].setAttribute("aria-current", "step");
  };
  const move = (by) => {
    let frame = shown + by;
    while (stops[frame]?.closest("details:not([open])")) frame += by;
    if (!stops[frame]) return;
    show(frame);
    stops[frame].focus({ preventScroll: true });
    stops[frame].scrollIntoView({ block: "center" });
  };

  article.addEventListener("click", ({ target }) => {
    if (target.value) show(Number(target.value));
    if (target.dataset.move) move(Number(target.dataset.move));
  });
  addEventListener("keydown", ({ key, target }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && (target.closest("article") ?? document.querySelector("article")) === article) move(by);
  });
  for (const part of article.querySelectorAll("[hidden]")) part.hidden = false;
  show(0);
}
`;
