// A script that gives the deepest and longest texts to every feature. It prints what it could not read.
import { withCharacterLists } from '../../server/src/program/grammar-rules';
import { MAX_NESTING } from '../../server/src/syntax/limits';
import { FILE_FEATURES, PLACE_FEATURES, readAlone } from '../support/features';
import { inMain } from '../vip7/programs';

const LENGTH = 3000;
const chain = (link, separator, length = LENGTH) => Array(length).fill(link).join(separator);
const nest = (depth, open, middle, close) => open.repeat(depth) + middle + close.repeat(depth);

const nested = (depth) => [
  `X = ${nest(depth, 'f(', 'a', ')')}`,
  `X = ${nest(depth, '[', 'a', ']')}`,
  `X = ${nest(depth, '[a|', 'X', ']')}`,
  `X = ${nest(depth, '(1 + ', '1', ')')}`,
  nest(depth, 'not(', 'fail', ')'),
];
const constructs = (depth) => [
  `X = ${nest(depth, 'math::abs(', '1', ')')}`,
  `X = ${nest(depth, 'if p(X) then 1 else ', '2', ' end if')}`,
  nest(depth, 'foreach p(X) do ', 'p(X)', ' end foreach'),
  chain('p(X)', ' orelse ', depth),
];
const long = [chain('p(X)', ', '), chain('p(X)', ' ; '), `p([${chain('a', ', ')}])`];
const operations = [`X = ${chain('1', ' + ')}`, `X = ${chain('-', ' ')} X`];
// The second depth is about the most that is converted.
const DEPTHS = [MAX_NESTING - 5, 195];

const texts = [
  ...[...nested(MAX_NESTING), ...long, ...operations].map((body) => `p(X) :- ${body}.`),
  `p(X), ${chain('X = a', ', ', 3 * LENGTH)} => true.`,
  `p --> ${chain('"a"', ', ')}.`,
  ...[...DEPTHS.flatMap(nested), ...long, ...operations].map(
    (body) => `predicates\np(integer)\nclauses\np(X) :- ${body}.`,
  ),
  ...[...DEPTHS.flatMap(nested), ...DEPTHS.flatMap(constructs), ...long].map((body) =>
    inMain(`clauses\np(X) :- ${body}.`),
  ),
];

for (const text of texts) {
  const read = readAlone(text);
  const rule = read.program.statements.find(({ body }) => body);
  if (!rule) {
    console.log(text.slice(0, 80));
    continue;
  }
  withCharacterLists(rule.source);
  for (const feature of Object.values(FILE_FEATURES)) feature(read);
  for (const feature of Object.values(PLACE_FEATURES)) feature(read, rule.body.span);
}
