// One text in another form: atom, string, number, list of characters or codes, upper or lower case.
import { expectInteger, instantiationError, syntaxError, typeError } from '../../errors';
import type { Native } from '../../runtime';
import { atom, Cell, integer, isNumeric, type Value } from '../../terms/values';
import { defineModule } from '../define-module';
import { lowerCase, upperCase } from './letter-case';
import { parseNumber } from './parse-number';
import {
  atomicText,
  chars,
  codeOf,
  codePoints,
  codes,
  expectAtomic,
  expectCharacter,
  expectCharacterAtom,
  expectListText,
} from './text-of';
import { expectText, isListCellOrEnd, optionalCount, string, type TextMaker } from './text-of';

/** How one argument of a conversion gives its text, and is made from a text. */
interface Form {
  readonly read: (term: Value) => string;
  readonly make: TextMaker;
}

const ATOM: Form = { read: (term) => expectAtomic(term, 'atom'), make: atom };
const ANY_AS_ATOM: Form = { read: expectText, make: atom };
const STRING: Form = { read: expectText, make: string };
const CHARS: Form = { read: expectListText, make: chars };
const CODES: Form = { read: expectListText, make: codes };
const NUMBER_OR_ATOM: Form = { ...ATOM, make: (text) => parseNumber(text) ?? atom(text) };

function numberText(term: Value): string {
  if (!isNumeric(term)) throw typeError('number', term);
  return expectAtomic(term);
}

/** Converts from the left if that is bound. Texts are compared whatever their form. */
function conversion(leftForm: Form, rightForm: Form): Native {
  return ({ machine: { bindings } }, left, right) => {
    if (left instanceof Cell) return bindings.unify(left, leftForm.make(rightForm.read(right)));
    const text = leftForm.read(left);
    return spells(right, text) || bindings.unify(right, rightForm.make(text));
  };
}

function spells(term: Value, text: string): boolean {
  return (term.ground && isListCellOrEnd(term) ? expectListText(term) : atomicText(term)) === text;
}

/** Reads the list if it is complete, since several texts spell the same number. */
function numberList(make: TextMaker): Native {
  return ({ machine: { bindings } }, number, items) => {
    const text = number instanceof Cell ? undefined : numberText(number);
    if (text !== undefined && !items.ground) return bindings.unify(items, make(text));
    const parsed = parseNumber(expectListText(items).trimStart());
    if (!parsed) throw syntaxError('illegal_number');
    return bindings.unify(number, parsed);
  };
}

/** Fails on a text that is not a number. */
function numberReading(read: Form['read'], make: TextMaker): Native {
  return ({ machine: { bindings } }, text, number) => {
    if (text instanceof Cell) return bindings.unify(text, make(numberText(number)));
    const parsed = parseNumber(read(text));
    return parsed !== undefined && bindings.unify(number, parsed);
  };
}

const atomNumber = numberReading((term) => {
  if (isNumeric(term)) throw typeError('atom', term);
  return ATOM.read(term);
}, atom);
const stringNumber = numberReading(expectText, string);

const textLength: Native = ({ machine: { bindings } }, text, length) => {
  const count = codePoints(expectText(text)).length;
  return length instanceof Cell ? bindings.unify(length, integer(count)) : expectInteger(length) === count;
};

function mapping(change: (text: string) => string, read: Form['read'], make: TextMaker): Native {
  return ({ machine: { bindings } }, text, result) => {
    const changed = change(read(text));
    return result instanceof Cell ? bindings.unify(result, make(changed)) : spells(result, changed);
  };
}

const charCode: Native = ({ machine: { bindings } }, character, code) => {
  if (!(code instanceof Cell)) expectInteger(code);
  if (character instanceof Cell) return bindings.unify(character, atom(expectCharacter(code)));
  return bindings.unify(code, integer(codeOf(expectCharacterAtom(character))));
};

export const CONVERSIONS_MODULE = defineModule('conversions', {
  functions: {
    'atom_length/2': textLength,
    'string_length/2': textLength,
    'atom_chars/2': conversion(ATOM, CHARS),
    'atom_codes/2': conversion(ATOM, CODES),
    'atom_string/2': conversion(ANY_AS_ATOM, STRING),
    'string_chars/2': conversion(STRING, CHARS),
    'string_codes/2': conversion(STRING, CODES),
    'string_to_list/2': conversion(STRING, CODES),
    'string_to_atom/2': conversion(STRING, ANY_AS_ATOM),
    'name/2': conversion(NUMBER_OR_ATOM, CODES),
    'char_code/2': charCode,
    'number_chars/2': numberList(chars),
    'number_codes/2': numberList(codes),
    'atom_number/2': atomNumber,
    'number_string/2': (context, number, text) => stringNumber(context, text, number),
    'text_to_string/2': ({ machine: { bindings } }, text, result) => {
      if (isNumeric(text)) throw typeError('text', text);
      return bindings.unify(result, string(expectText(text)));
    },
    'string_code/3': ({ machine: { bindings } }, index, text, code) => {
      const position = optionalCount(index);
      if (position === undefined) throw instantiationError();
      const character = codePoints(expectText(text))[position - 1];
      return character !== undefined && bindings.unify(code, integer(codeOf(character)));
    },
    'upcase_atom/2': mapping(upperCase, ATOM.read, atom),
    'downcase_atom/2': mapping(lowerCase, ATOM.read, atom),
    'string_upper/2': mapping(upperCase, expectText, string),
    'string_lower/2': mapping(lowerCase, expectText, string),
  },
});
