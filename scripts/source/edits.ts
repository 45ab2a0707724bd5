/** Puts `text` in the place of the characters from `start` to `end`. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

export function insert(offset: number, text: string): Edit {
  return { start: offset, end: offset, text };
}

/** Insertions at one offset keep their order. An edit inside an earlier one is dropped. */
export function applyEdits(text: string, edits: Edit[]): string {
  let result = "";
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < done) continue;
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}
