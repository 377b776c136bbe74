// Reading and writing terms on Tau's streams.
import type { TauChannel, TauSession, TauStream } from '#tau';
import { readNextTerm } from '../../syntax/read';
import { domainError, existenceError, expectList, permissionError, syntaxError } from '../errors';
import { withInput, type CallContext, type Native, type Natives } from '../machine/native';
import type { Notation, WriteStyle } from '../notation';
import { atom, atomName, deref, list, NIL, Struct, struct, type Cell, type Value } from '../terms/values';
import { unboundVariables } from '../terms/variables';

type OpenStream = TauStream & { stream: TauChannel };

function streamOf(session: TauSession, term: Value, direction: 'input' | 'output'): OpenStream {
  const alias = atomName(term);
  if (alias === undefined && !('stream' in term)) throw domainError('stream_or_alias', term);
  const stream = alias === undefined ? (term as TauStream) : session.streams[alias];
  if (!stream?.stream) throw existenceError('stream', term);
  if (!stream[direction]) throw permissionError(direction, 'stream', term);
  return stream as OpenStream;
}

/** Moves the stream's position and counters past text that was read or written. */
function advance(stream: TauStream, text: string): void {
  const lastBreak = text.lastIndexOf('\n');
  if (typeof stream.position === 'number') stream.position += text.length;
  stream.char_count += text.length;
  if (lastBreak >= 0) stream.line_count += text.split('\n').length - 1;
  stream.line_position = lastBreak < 0 ? stream.line_position + text.length : text.length - lastBreak - 1;
}

/** The argument of each option, by name. */
function optionsOf(options: Value, kind: string): Map<string, Value> {
  return new Map(
    expectList(options).map((option) => {
      if (!(option instanceof Struct) || option.args.length !== 1) throw domainError(kind, option);
      return [option.id, deref(option.args[0] as Value)];
    }),
  );
}

export function writeBuiltIns(session: TauSession, notation: Notation): Natives {
  const put = (target: Value, text: string): true => {
    const stream = streamOf(session, target, 'output');
    stream.stream.put?.(text, stream.position);
    advance(stream, text);
    return true;
  };
  const writer = (name: string, style: WriteStyle, ending = ''): Natives => ({
    [`${name}/1`]: (_, term) => put(session.current_output, notation.write(term, style) + ending),
    [`${name}/2`]: (_, stream, term) => put(stream, notation.write(term, style) + ending),
  });
  const writeWith = (stream: Value, term: Value, options: Value): true => {
    const given = optionsOf(options, 'write_option');
    const isOn = (name: string): boolean => atomName(given.get(name) ?? NIL) === 'true';
    const style = {
      quoted: isOn('quoted'),
      ignoreOperators: isOn('ignore_ops'),
      numberVariables: isOn('numbervars'),
    };
    return put(stream, notation.write(term, style));
  };
  const writeAll: Native = (_, ...terms) =>
    put(session.current_output, terms.map((term) => notation.write(term, {}, () => '_')).join(''));

  return {
    ...(notation.dialect === 'turbo' && { 'write/*': writeAll }),
    ...writer('write', { numberVariables: true }),
    ...writer('writeln', { numberVariables: true }, '\n'),
    ...writer('writeq', { numberVariables: true, quoted: true }),
    ...writer('print', { numberVariables: true, quoted: true }),
    ...writer('write_canonical', { quoted: true, ignoreOperators: true }),
    'write_term/2': (_, term, options) => writeWith(session.current_output, term, options),
    'write_term/3': (_, stream, term, options) => writeWith(stream, term, options),
  };
}

export function readBuiltIns(session: TauSession, notation: Notation): Natives {
  /** Takes one line at a time, so that it never waits for more input than the term needs. */
  const nextTerm = (stream: OpenStream, variables: Map<string, Cell>): Value => {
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
  };

  const readTerm = ({ machine }: CallContext, source: Value, result: Value, options: Value): boolean =>
    withInput(machine, ({ bindings }) => {
      const given = optionsOf(options, 'read_option');
      const variables = new Map<string, Cell>();
      const term = nextTerm(streamOf(session, source, 'input'), variables);
      const reports: [Value | undefined, Value][] = [
        [given.get('variables'), list(unboundVariables(term))],
        [
          given.get('variable_names'),
          list([...variables].map(([name, cell]) => struct('=', [atom(name), cell]))),
        ],
        [result, term],
      ];
      return reports.every(([wanted, value]) => !wanted || bindings.unify(wanted, value));
    });

  return { 'read_term/3': readTerm };
}

/** The line that starts `ahead` characters past the stream's position; empty at the end of the stream. */
function nextLine({ stream, position }: OpenStream, ahead: number): string {
  let line = '';
  while (typeof position === 'number' && !line.endsWith('\n')) {
    const character = stream.get?.(1, position + ahead + line.length);
    if (!character || character === 'end_of_stream') break;
    line += character;
  }
  return line;
}
