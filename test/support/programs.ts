// Random programs that always end: a predicate calls only those that are defined before it.
import fc from 'fast-check';

const variable = fc.constantFrom('X', 'Y', 'Z', '_');
const constant = fc.constantFrom('a', 'b', '1', '2', '[]');

export const term = fc.oneof(
  { weight: 4, arbitrary: variable },
  { weight: 4, arbitrary: constant },
  { weight: 1, arbitrary: fc.tuple(constant, constant).map(([x, y]) => `f(${x}, ${y})`) },
  // A structure holds no named variable, which keeps every term finite.
  { weight: 1, arbitrary: constant.map((x) => `[${x}|_]`) },
);

function goal(level) {
  const call = fc
    .tuple(fc.integer({ min: 0, max: Math.max(level - 1, 0) }), term, term)
    .map(([index, x, y]) => (level > 0 ? `p${index}(${x}, ${y})` : `member(${x}, [${y}, b])`));
  const simple = fc.oneof(
    { weight: 6, arbitrary: call },
    {
      weight: 2,
      arbitrary: fc.tuple(term, fc.constantFrom('=', '\\=', '=='), term).map((parts) => parts.join(' ')),
    },
    {
      weight: 2,
      arbitrary: fc.constantFrom(
        '!',
        'true',
        'fail',
        'write(w)',
        'between(1, 2, Z)',
        'dif(X, Y)',
        'freeze(X, write(z))',
      ),
    },
    {
      weight: 1,
      arbitrary: fc
        .tuple(fc.constantFrom('assertz', 'asserta'), constant)
        .map(([add, x]) => `${add}(d(${x}))`),
    },
    { weight: 1, arbitrary: fc.constantFrom('d(X)', 'once(retract(d(Y)))', 'throw(a)', 'Y is 1 + 1') },
  );
  return fc.letrec((tie) => ({
    goal: fc.oneof(
      { maxDepth: 2 },
      { weight: 3, arbitrary: simple },
      {
        weight: 2,
        arbitrary: fc
          .tuple(tie('goal'), fc.constantFrom(',', ',', ';', '->', '*->'), tie('goal'))
          .map((parts) => `(${parts.join(' ')})`),
      },
      {
        weight: 1,
        arbitrary: fc
          .tuple(tie('goal'), tie('goal'), tie('goal'))
          .map(([a, b, c]) => `(${a} -> ${b} ; ${c})`),
      },
      {
        weight: 2,
        arbitrary: fc
          .tuple(
            fc.constantFrom(
              '\\+ (G)',
              'call((G))',
              'once((G))',
              'findall(X, (G), _)',
              'catch((G), a, write(c))',
              'forall((G), X = a)',
              'call_cleanup((G), write(u))',
            ),
            tie('goal'),
          )
          .map(([form, inner]) => form.replace('G', () => inner)),
      },
    ),
  })).goal;
}

function predicate(level) {
  const body = fc.array(goal(level), { maxLength: 2 });
  const clause = fc
    .tuple(term, term, body)
    .map(([x, y, goals]) => `p${level}(${x}, ${y})${goals.length > 0 ? ` :- ${goals.join(', ')}` : ''}.`);
  return fc.array(clause, { minLength: 1, maxLength: 4 });
}

export const program = fc
  .tuple(predicate(0), predicate(1), predicate(2))
  .map((clauses) => [':- dynamic(d/1).', 'd(a).', 'd(2).', ...clauses.flat()].join('\n'));

export const query = fc.constantFrom('p2(A, B)', 'p2(a, B)', 'p2(A, A)', 'p1(A, B), p2(B, C)', 'p2(1, _)');
