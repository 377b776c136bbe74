import assert from 'node:assert/strict';
import { answers } from '../support/run';
import { swiplOutcome } from '../support/swipl';

const OPERATORS =
  ":- op(700, xfx, [likes, 'Likes', 'is in']).\n:- op(200, fy, 'No').\n:- op(200, xf, 'Too').";

describe('a quoted atom as an operator', () => {
  for (const text of [
    "a 'is in' b",
    "'No' 'No' a 'Likes' b",
    "a 'Too' = b",
    "'No' = a",
    "f('No', 'Likes', ['Too'])",
    "- 'Likes' a",
    "a 'likes' b",
    "a '=' b",
    "'-' 1",
  ]) {
    it(`reads ${text} as SWI-Prolog does`, async () => {
      const goal = `catch(( term_to_atom(_T, "${text}"), _T =.. Parts ), error(syntax_error(_), _), Parts = none)`;
      assert.deepEqual(await answers(OPERATORS, goal), (await swiplOutcome(OPERATORS, goal)).answers);
    });
  }

  it('is read in a clause, and read back as it was written', async () => {
    const goal =
      "X 'is in' Y, term_to_atom(X 'is in' 'No' Y, _Text), term_to_atom(_Back, _Text), _Back == 'is in'(X, 'No'(Y))";
    assert.deepEqual(await answers(`${OPERATORS}\nparis 'is in' france.`, goal), ['X = paris, Y = france']);
  });
});
