import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Shows what `drawSvg` wrote. It is for the eye: whatever holds it says the same in words. */
export function Picture({ svg }: { svg: string }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    frame.current?.replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  }, [svg]);
  return <div aria-hidden="true" ref={frame} />;
}

export function Pixels({ image, label }: { image: ImageData; label: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext("2d")?.putImageData(image, 0, 0), [image]);
  return <canvas ref={canvas} width={image.width} height={image.height} role="img" aria-label={label} />;
}
