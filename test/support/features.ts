// Everything that the editor asks of a text without running it.
import { checkProgram } from '../../server/src/checks/check-program';
import { convertProgram } from '../../server/src/conversion/convert-program';
import { completionsAt } from '../../server/src/editing/completion';
import { foldsOf } from '../../server/src/editing/folding';
import { goalAt } from '../../server/src/editing/goal-at';
import { hoverAt } from '../../server/src/editing/hover';
import { indexOf } from '../../server/src/editing/index/program-index';
import { lensesOf } from '../../server/src/editing/lenses';
import { outlineOf } from '../../server/src/editing/outline';
import { refactoringsAt } from '../../server/src/editing/refactoring';
import { semanticTokensOf } from '../../server/src/editing/semantic-tokens';
import { signatureHelpAt } from '../../server/src/editing/signature-help';
import { formatProgram } from '../../server/src/formatting/format-program';
import { readProgram } from '../../server/src/program/read-program';

export const readAlone = (text) => ({ program: readProgram(text), loaded: { files: [], isComplete: true } });

/** Each takes what `readAlone` gives. */
export const FILE_FEATURES = {
  problems: ({ program }) => checkProgram(program),
  lenses: ({ program }) => lensesOf(program, 'en'),
  colours: ({ program }) => semanticTokensOf(program),
  outline: (read) => outlineOf(indexOf(read).main),
  folds: (read) => foldsOf(indexOf(read).main),
  formatting: (read) => formatProgram(read, { size: 4, useTabs: false }),
  conversion: ({ program }) => program.dialect === 'turbo' && convertProgram(program, 'en'),
};

/** Each takes a selection too. */
export const PLACE_FEATURES = {
  hover: (read, { start }) => hoverAt(read, start, 'en'),
  completion: (read, { start }) => completionsAt(read, start, 'en').filter(({ kind }) => kind !== 'built-in'),
  signature: (read, { end }) => signatureHelpAt(read, end, 'en'),
  goal: ({ program }, { start }) => goalAt(program, start),
  refactorings: (read, selection) => refactoringsAt(read, selection, 'en'),
};
