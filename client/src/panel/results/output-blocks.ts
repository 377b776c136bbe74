import type { PlacedMark } from '../../../../server/src/protocol/runs';

export interface OutputBlock {
  /** Absent outside any window. */
  readonly title?: string;
  readonly text: string;
}

/** Splits a page of output, which starts at `offset`, among the windows that it was written to. */
export function blocksOf(text: string, offset: number, marks: readonly PlacedMark[]): OutputBlock[] {
  let current: { title?: string; text: string } = { text: '' };
  const blocks = [current];
  let taken = 0;
  for (const mark of marks) {
    const end = Math.max(0, mark.start - offset);
    current.text += text.slice(taken, end);
    taken = end;
    if (mark.kind === 'window') blocks.push((current = { title: mark.title, text: '' }));
    else if (current.text !== '' && !current.text.endsWith('\n')) current.text += '\n';
  }
  current.text += text.slice(taken);
  // The newest window shows while it is empty, since its title may be the prompt.
  return blocks.filter((block) => block.text !== '' || (block === current && !!block.title));
}
