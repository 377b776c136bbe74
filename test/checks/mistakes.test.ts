import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { checkProgram } from '../../server/src/checks/check-program';
import type { ProblemCode } from '../../server/src/checks/problem';
import { readProgram } from '../../server/src/program/read-program';
import { reportsOf } from './reports';

interface Case {
  readonly id: string;
  readonly program: string;
  readonly code: ProblemCode;
  readonly line: number;
}

function casesOf(file: string): Case[] {
  return JSON.parse(readFileSync(new URL(`../cases/${file}`, import.meta.url), 'utf8'));
}

describe('the cases of mistakes.json about declarations', () => {
  for (const { id, program, code, line } of casesOf('mistakes.json').filter(
    (each) => each.id.startsWith('turbo-') || each.code === 'static-predicate-modified',
  )) {
    it(id, () => {
      assert.deepEqual(
        checkProgram(readProgram(program)).map((problem) => problem.code),
        [code],
      );
      assert.equal(reportsOf(program, code)[0]?.line, line);
    });
  }
});

describe('the programs of turbo.json', () => {
  for (const { id, program } of casesOf('turbo.json')) {
    it(`${id} has no error`, () => {
      assert.deepEqual(
        checkProgram(readProgram(program)).filter(({ severity }) => severity === 'error'),
        [],
      );
    });
  }
});
