import { readGoal } from '../../../syntax/read';
import { variablesOf } from '../../../syntax/term';
import { domainError, permissionError } from '../../errors';
import type { Native, Runtime } from '../../runtime';
import { Lookahead } from '../../streams';
import { atom, type Value } from '../../terms/values';
import { defineModule } from '../define-module';
import { character, parseInteger, parseReal } from './values';

/** A read fails at the end of input, as on Esc. A menu that only asks again would do so for ever. */
const MAX_READS_PAST_END = 100;
/** A program that has looked for a key so often is waiting for one. */
const MAX_POLLS = 100;
const ENTER = '\r';

const readsPastEnd = (): { count: number } => ({ count: 0 });

const polls = (): { count: number } => ({ count: 0 });

/** Undefined at the end of input. */
function take(runtime: Runtime, read: (ahead: Lookahead) => string): string | undefined {
  const { tau } = runtime;
  const ahead = new Lookahead(tau, tau.current_input);
  const text = read(ahead);
  if (text !== '') return text;
  if (
    tau.current_input === tau.standard_input &&
    ++runtime.queryState(readsPastEnd).count > MAX_READS_PAST_END
  )
    throw permissionError('input', 'ended_keyboard', atom('keyboard'));
  return undefined;
}

function line(ahead: Lookahead): string {
  const text = ahead.line();
  if (text !== '') ahead.commit();
  return text;
}

function fileCharacter(ahead: Lookahead): string {
  const text = ahead.next();
  if (text !== '') ahead.commit();
  return text;
}

/** Keys arrive a line at a time, so the Enter after the last one is no key, and an empty line is Enter. */
function key(ahead: Lookahead): string {
  const first = ahead.next();
  if (first === '') return first;
  const endsLine = first === '\n' || /^\r?\n$|^\r$/.test(ahead.next());
  if (first !== '\n' && ahead.text.endsWith('\r')) ahead.next();
  ahead.commit(endsLine ? undefined : first.length);
  return first === '\n' ? ENTER : first;
}

function readingLine(convert: (text: string, runtime: Runtime) => Value | undefined): Native {
  return ({ machine, runtime }, result) => {
    const text = take(runtime, line)?.replace(/\r?\n$/, '');
    const value = text === undefined ? undefined : convert(text, runtime);
    return value !== undefined && machine.bindings.unify(result, value);
  };
}

const readTerm = readingLine((text, { notation }) => {
  const read = readGoal({ text }, notation.readOptions);
  if ('problem' in read || [...variablesOf(read.term)].length > 0)
    throw domainError('saved_term', atom(text));
  return notation.fromSource(read.term, new Map());
});

const keypressed: Native = ({ runtime }) => {
  const made = runtime.queryState(polls);
  if (++made.count <= MAX_POLLS) return false;
  new Lookahead(runtime.tau, runtime.tau.standard_input).next();
  made.count = 0;
  return true;
};

export const INPUT_MODULE = defineModule('turbo_input', {
  source: 'inkey(Key) :- keypressed, readchar(Key).',
  functions: {
    'keypressed/0': keypressed,
    'readln/1': readingLine(atom),
    'readint/1': readingLine(parseInteger),
    'readreal/1': readingLine(parseReal),
    'readterm/2': (context, _, result) => readTerm(context, result),
    'readchar/1': ({ machine, runtime }, result) => {
      const { current_input, standard_input } = runtime.tau;
      const text = take(runtime, current_input === standard_input ? key : fileCharacter);
      return text !== undefined && machine.bindings.unify(result, character(text));
    },
  },
});
