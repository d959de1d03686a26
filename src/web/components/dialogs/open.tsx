import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { drawSvg } from "../../../entries/draw.ts";
import { type Puzzle, printable } from "../../../index.ts";
import { chooseFile } from "../../browser/transfers.ts";
import { BLANK, symbolAt } from "../../model/edits.ts";
import { EXAMPLES } from "../../model/examples.ts";
import { showDialog } from "../../state/dialog.ts";
import { collection, open, openText } from "../../state/opening.ts";
import { phrases, theme } from "../../state/settings.ts";
import { shelf } from "../../state/work.ts";
import { Button } from "../controls.tsx";
import { Picture } from "../picture.tsx";

export function Open(): JSX.Element {
  const { open: words, examples, shape } = phrases.value;
  const [text, setText] = useState("");
  const names: Record<keyof typeof EXAMPLES, string> = { ...examples, ...shape.variants };
  const captions = Object.keys(EXAMPLES).map((key) => names[key as keyof typeof EXAMPLES]);
  const progressOf = (puzzle: Puzzle): string => {
    const filled = [...puzzle.givens].filter((_, cell) => symbolAt(puzzle, cell) !== BLANK);
    return words.filled(filled.length, puzzle.givens.length);
  };
  return (
    <>
      <label class="quiet">
        {words.paste}
        <textarea rows={2} spellcheck={false} value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <div class="offers">
        <Button look="primary" label={words.read} disabled={text.trim() === ""} onClick={() => openText(text)} />
        <Button label={words.file} onClick={() => chooseFile("file")} />
        {collection.value && <Button label={words.choose} onClick={() => showDialog("choose")} />}
      </div>
      {shelf.value.length > 0 && (
        <>
          <h3>{words.earlier}</h3>
          <Gallery puzzles={shelf.value} captionOf={progressOf} atFirst={3} />
        </>
      )}
      <h3>{words.examples}</h3>
      <Gallery puzzles={Object.values(EXAMPLES)} captionOf={(_, index) => captions[index]} />
    </>
  );
}

export function Choose(): JSX.Element | null {
  if (collection.value === undefined) return null;
  const words = phrases.value.open;
  const { puzzles, errors, isCut } = collection.value;
  return (
    <>
      {isCut && <p class="quiet">{words.firstOnly(puzzles.length)}</p>}
      {errors.length > 0 && <p class="quiet">{words.unreadable(errors.length, errors[0])}</p>}
      <Gallery
        puzzles={puzzles}
        captionOf={({ name }, index) => (name ? printable(name) : words.numbered(index + 1))}
      />
    </>
  );
}

const PAGE = 24;

interface GalleryProps {
  readonly puzzles: readonly Puzzle[];
  readonly captionOf: (puzzle: Puzzle, index: number) => string;
  /** How many show before "more" is asked for. */
  readonly atFirst?: number;
}

function Gallery({ puzzles, captionOf, atFirst = PAGE }: GalleryProps): JSX.Element {
  const [shown, setShown] = useState(atFirst);
  return (
    <>
      <ul class="gallery">
        {puzzles.slice(0, shown).map((puzzle, index) => (
          <Thumbnail key={puzzle} puzzle={puzzle} caption={captionOf(puzzle, index)} />
        ))}
      </ul>
      {shown < puzzles.length && (
        <Button look="link" label={phrases.value.open.more} onClick={() => setShown(2 * shown + PAGE)} />
      )}
    </>
  );
}

function Thumbnail({ puzzle, caption }: { puzzle: Puzzle; caption: string }): JSX.Element {
  const svg = useMemo(() => drawSvg({ ...puzzle, marks: undefined }, { theme: theme.value }), [puzzle, theme.value]);
  return (
    <li>
      <button type="button" onClick={() => open(puzzle)}>
        <Picture svg={svg} />
        <span>{caption}</span>
      </button>
    </li>
  );
}
