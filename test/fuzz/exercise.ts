// Everything that the editor does with a text without running it.
import assert from 'node:assert/strict';
import { checkProgram } from '../../server/src/checks/check-program';
import { describeProblem } from '../../server/src/checks/describe-problem';
import { completionsAt } from '../../server/src/editing/completion';
import { goalAt } from '../../server/src/editing/goal-at';
import { hoverAt } from '../../server/src/editing/hover';
import { lensesOf } from '../../server/src/editing/lenses';
import { semanticTokensOf } from '../../server/src/editing/semantic-tokens';
import { readProgram } from '../../server/src/program/read-program';

/** Throws if any of it does, or if a place that it gives is outside the text. */
export function exercise({ text, dialect, cursors, language }) {
  const program = readProgram(text, dialect);
  const loaded = { files: [], isComplete: true };
  const read = { program, loaded };
  const spans = [...lensesOf(program, language), ...semanticTokensOf(program)].map(({ span }) => span);
  for (const problem of checkProgram(program, loaded)) {
    const { span, fixes = [] } = problem;
    spans.push(span);
    assert.notEqual(describeProblem(problem, language), '');
    for (const fix of fixes) {
      assert.notEqual(describeProblem(fix, language), '');
      if ('edits' in fix) spans.push(...fix.edits.map((edit) => edit.span));
    }
  }
  for (const cursor of cursors) {
    const offset = cursor % (text.length + 1);
    const help = hoverAt(read, offset, language);
    if (help) spans.push(help.span);
    completionsAt(read, offset, language);
    goalAt(program, offset);
  }
  for (const { start, end } of spans)
    assert.ok(start >= 0 && start <= end && end <= text.length, `${start}..${end} is not in the text`);
}
