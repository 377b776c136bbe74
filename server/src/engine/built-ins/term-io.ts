// Reading and writing terms on Tau's streams.
import { readNextTerm } from '../../syntax/read';
import { domainError, expectList, syntaxError } from '../errors';
import { suspending } from '../machine/attempts';
import type { Notation, WriteStyle } from '../notation';
import type { CallContext, Natives } from '../runtime';
import { advance, nextLine, put, streamOf, type OpenStream } from '../streams';
import { atom, atomName, deref, list, NIL, Struct, struct, type Cell, type Value } from '../terms/values';
import { unboundVariables } from '../terms/variables';

/** The argument of each option, by name. */
function optionsOf(options: Value, kind: string): Map<string, Value> {
  return new Map(
    expectList(options).map((option) => {
      if (!(option instanceof Struct) || option.args.length !== 1) throw domainError(kind, option);
      return [option.id, deref(option.args[0] as Value)];
    }),
  );
}

function writer(name: string, style: WriteStyle, ending = ''): Natives {
  return {
    [`${name}/1`]: ({ runtime: { tau, notation } }, term) =>
      put(tau, tau.current_output, notation.write(term, style) + ending),
    [`${name}/2`]: ({ runtime: { tau, notation } }, stream, term) =>
      put(tau, stream, notation.write(term, style) + ending),
  };
}

function writeWith({ runtime }: CallContext, stream: Value, term: Value, options: Value): true {
  const given = optionsOf(options, 'write_option');
  const isOn = (name: string): boolean => atomName(given.get(name) ?? NIL) === 'true';
  const style = {
    quoted: isOn('quoted'),
    ignoreOperators: isOn('ignore_ops'),
    numberVariables: isOn('numbervars'),
  };
  return put(runtime.tau, stream, runtime.notation.write(term, style));
}

/** Takes one line at a time, so that it never waits for more input than the term needs. */
function nextTerm(notation: Notation, stream: OpenStream, variables: Map<string, Cell>): Value {
  for (let text = ''; ;) {
    const line = nextLine(stream, text.length);
    text += line;
    if (line !== '' && !line.includes('.')) continue;
    const read = readNextTerm(text, notation.readOptions);
    if (line !== '' && !('end' in read)) continue;
    advance(stream, 'end' in read ? text.slice(0, read.end) : text);
    if (read.kind === 'term') return notation.fromSource(read.term, variables);
    if (read.kind === 'empty') return atom('end_of_file');
    throw syntaxError(read.kind === 'problem' ? 'cannot_read_term' : 'end_of_file');
  }
}

function readTerm({ machine, runtime }: CallContext, source: Value, result: Value, options: Value): boolean {
  return suspending(machine, ({ bindings }) => {
    const given = optionsOf(options, 'read_option');
    const variables = new Map<string, Cell>();
    const term = nextTerm(runtime.notation, streamOf(runtime.tau, source, 'input'), variables);
    const names = [...variables].map(([name, cell]) => struct('=', [atom(name), cell]));
    const reports: [Value | undefined, Value][] = [
      [given.get('variables'), list(unboundVariables(term))],
      [given.get('variable_names'), list(names)],
      [result, term],
    ];
    return reports.every(([wanted, value]) => !wanted || bindings.unify(wanted, value));
  });
}

export const TERM_IO: Natives = {
  ...writer('write', { numberVariables: true }),
  ...writer('writeln', { numberVariables: true }, '\n'),
  ...writer('writeq', { numberVariables: true, quoted: true }),
  ...writer('print', { numberVariables: true, quoted: true }),
  ...writer('write_canonical', { quoted: true, ignoreOperators: true }),
  'write_term/2': (context, term, options) =>
    writeWith(context, context.runtime.tau.current_output, term, options),
  'write_term/3': writeWith,
  'read_term/3': readTerm,
};
