// Writes a run's goal and answers into its file, so that they are read back as a test.
import type { Goal, Program } from '../program/model';
import { readProgram } from '../program/read-program';
import { applyEdits, type TextEdit } from '../program/text-edit';
import type { GoalText } from '../protocol/basics';
import type { Binding } from '../protocol/runs';
import type { KeepResult } from '../protocol/test-explorer';
import type { Run } from '../runs/run';
import { lineBefore, lineBreakOf, lineEndAt, withLineBreaks } from '../syntax/lines';
import { readGoal } from '../syntax/read';
import { findAnswerTests, type AnswerTest } from './answer-tests';
import { readBinding, type Vocabulary } from './read-binding';
import { transcriptText } from './transcript-text';

const MAX_KEPT_SOLUTIONS = 100;

/** An edit is offered only if `passes` holds for the test in the edited text. */
export async function keepAnswer(
  run: Run,
  passes: (test: AnswerTest, text: string) => Promise<boolean>,
): Promise<KeepResult> {
  const program = readProgram(run.source.text, run.dialect);
  const { text, dialect, operators } = program;
  const count = run.status === 'finished' ? run.solutions.length : undefined;
  if (!run.goal || (count === undefined && run.solutions.length === 0)) return { refusal: 'nothingToKeep' };
  const vocabulary = { dialect, operators, variables: new Set(run.queryClass?.namedVariables) };
  const solutions = run.solutions
    .slice(0, MAX_KEPT_SOLUTIONS)
    .map((bindings) => bindings.map((binding) => readable(binding, vocabulary)));
  const answers = transcriptText({ solutions, count, printed: [] }, vocabulary).replace(/ ;\nfalse\.$/, '.');
  const lineBreak = lineBreakOf(text);

  const query = bareGoal(run.goal, program);
  const own =
    program.goals.find(({ span }) => span.start === run.goal?.offset) ??
    program.goals.find((goal) => goal.text === query);
  let refusal: 'unwritable' | 'notRepeatable' = 'unwritable';
  for (const draft of [
    ...(own ? editsBelow(own, program, answers) : []),
    editAtEnd(query, program, answers),
  ]) {
    const edit = { ...draft, text: withLineBreaks(draft.text, lineBreak) };
    const edited = readProgram(applyEdits(text, [edit]), dialect);
    const test = findAnswerTests(edited).find(
      ({ span }) => span.end > edit.span.start && span.end <= edit.span.start + edit.text.length,
    );
    const isHarmless = codeOf(edited) === codeOf(program);
    if (!isHarmless || test?.transcript.solutions.length !== solutions.length) continue;
    if (await passes(test, edited.text)) return { edit };
    refusal = 'notRepeatable';
  }
  return { refusal };
}

/** Changes if an edit has spilled out of its comment, or has commented something out. */
function codeOf({ statements, problems, goals }: Program): string {
  return [statements, problems, goals.filter(({ origin }) => origin !== 'comment')]
    .map((all) => all.length)
    .join();
}

/** A value such as `a,b` needs brackets beside `=`. */
function readable(binding: Binding, vocabulary: Vocabulary): Binding {
  const { name, value } = binding;
  const isWhole = (ending: string): boolean =>
    readBinding(`${name} = ${value}${ending}`, 0, vocabulary)?.value === value;
  if (vocabulary.dialect === 'turbo') return binding;
  // A prompt in a comment would start another goal.
  const quiet = value.replace(/'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"/g, (quoted) =>
    quoted.replaceAll('?-', '?\\x2d\\'),
  );
  return { name, value: isWhole(' ;') && isWhole('.') ? quiet : `(${quiet})` };
}

function bareGoal({ text }: GoalText, program: Program): string {
  const read = readGoal({ text }, program);
  return 'term' in read ? text.slice(read.term.span.start, read.term.span.end) : text.trim();
}

function commented(lines: string, mark = '% '): string {
  return `\n${lines}`.replaceAll('\n', `\n${mark}`);
}

function editAtEnd(query: string, { text, dialect }: Program, answers: string): TextEdit {
  const asked = dialect === 'turbo' ? `Goal: ${query}` : `?- ${query}.`;
  const gap = lineBefore(text, text.length) === '' ? '' : '\n';
  return {
    span: { start: text.length, end: text.length },
    text: `${gap}${commented(`${asked}\n${answers}`)}\n`,
  };
}

/** The ways to put answers below a goal of the file, in place of any that it has. The first keeps a remark. */
function editsBelow(goal: Goal, program: Program, answers: string): TextEdit[] {
  const { text, comments } = program;
  const lengthAt = (pattern: RegExp, at: number): number => pattern.exec(text.slice(at))?.[0].length ?? 0;
  const goalEnd = goal.span.end + lengthAt(/^[ \t)]*\./, goal.span.end);
  const old = findAnswerTests(program).find(({ span }) => span.start === goal.span.start)?.span.end;
  const end = old === undefined ? goalEnd : old + lengthAt(/^\s*%*[ \t]*\.{3}/, old);
  const comment = comments.find((span) => span.start < end && end <= span.end);
  const isInBlock = comment !== undefined && text[comment.start] !== '%';
  const start = isInBlock ? Math.max(goalEnd, comment.start + '/*'.length) : goalEnd;
  const lineEnd = start + text.slice(start, lineEndAt(text, start)).trimEnd().length;
  const hasRest = text.slice(end, lineEndAt(text, end)).trim() !== '';
  const lines = commented(answers, isInBlock ? '' : '% ');
  const mayKeepLine = old === undefined ? !isInBlock : lineEnd < end;
  return [
    ...(mayKeepLine ? [{ span: { start: lineEnd, end: Math.max(lineEnd, end) }, text: lines }] : []),
    { span: { start, end }, text: hasRest && (isInBlock || !comment) ? `${lines}\n` : lines },
  ];
}
