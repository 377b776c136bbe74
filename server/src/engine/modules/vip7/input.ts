// Reading in the classes `stdio`, `console` and `file`.
import { existenceError, syntaxError } from '../../errors';
import type { Native, Runtime } from '../../runtime';
import { Lookahead } from '../../streams';
import { atom, character, isNumeric, list, Struct, type Value } from '../../terms/values';
import { defineModule } from '../define-module';
import { expectText } from '../text/text-of';
import { valueIn, valuesIn } from './data';

/** What `file::save` of Visual Prolog writes before the facts. */
const FACTS_HEADER = /^[ \t\ufeff]*clauses\s/m;

const inputOf = ({ tau }: Runtime): Lookahead => new Lookahead(tau, tau.current_input);

function endOfInput({ tau }: Runtime): Error {
  return existenceError('input', tau.current_input);
}

/** Without types to go by, the text decides: a number, a term with brackets or quotes, or else the line. */
function firstValue(line: string, runtime: Runtime): { value: Value; length: number } {
  const [word = ''] = line.split(/\s/, 1);
  const number = /^[-\d]/.test(word) ? valueIn(word, runtime) : undefined;
  if (number && isNumeric(number)) return { value: number, length: word.length };
  const term = /^["'[]|\)$/.test(line) ? valueIn(line, runtime) : undefined;
  return { value: term ?? atom(line), length: line.length };
}

const read: Native = ({ machine, runtime }, result) => {
  const input = inputOf(runtime);
  const { before, last } = input.until((character) => /\S/.test(character));
  if (last === '') throw endOfInput(runtime);
  const { value, length } = firstValue((last + input.line()).trimEnd(), runtime);
  input.commit(before.length + length);
  return machine.bindings.unify(result, value);
};

export const INPUT_MODULE = defineModule('vip7_input', {
  source: String.raw`
'console::init'.
'console::init'(_).
'console::clearOutput'.

'file::consult'(File, _Database) :-
    read_file_to_string(File, Text, []), '$facts_in'(Text, Facts), forall(member(Fact, Facts), assertz(Fact)).
`,
  functions: {
    'stdio::read/1': read,
    'stdio::readLine/1': ({ machine, runtime }, result) => {
      const input = inputOf(runtime);
      const line = input.line();
      input.commit();
      return machine.bindings.unify(result, atom(line.replace(/\r?\n$/, '')));
    },
    'stdio::readChar/1': ({ machine, runtime }, result) => {
      const input = inputOf(runtime);
      const text = input.next();
      if (text === '') throw endOfInput(runtime);
      input.commit();
      return machine.bindings.unify(result, character(text));
    },
    'console::clearInput/0': ({ runtime }) => {
      const input = inputOf(runtime);
      if (input.stream.line_position > 0 && input.line() !== '') input.commit();
      return true;
    },
    '$facts_in/2': ({ machine, runtime }, text, result) => {
      const facts = valuesIn(expectText(text).replace(FACTS_HEADER, ''), runtime);
      if (!facts?.every((fact) => fact instanceof Struct && /^\p{L}/u.test(fact.id)))
        throw syntaxError('fact_expected');
      return machine.bindings.unify(result, list(facts));
    },
  },
});
