import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { ADJUSTABLE_LIMITS, DEFAULT_LIMITS, limitsFrom } from '../../server/src/protocol/limits';
import { cli, fileWith, ROOT } from '../support/cli';

describe('limits on the command line', () => {
  fileWith(' '.repeat(1_000_001), 'large.txt');

  for (const [kind, value, goal, language, amount] of [
    ['time', '1.5', 'repeat, fail', 'ru', '1,5 с'],
    ['memory', '128', 'length(_, 4900000)', 'en', '128 MB'],
    ['depth', '20000', 'left', 'es', '20.000 llamadas'],
    ['output', '1000', 'repeat, write(a), fail', 'en', '1,000 characters'],
    ['fileSize', '1', "see('large.txt')", 'ru', '1 МБ'],
  ]) {
    const { flag } = ADJUSTABLE_LIMITS[kind];
    it(`names the value of ${flag}, and goes on to the next goal`, () => {
      const file = fileWith(`left :- left, a.\n?- catch((${goal}), _, true).\n?- true.`);
      const { status, json } = cli([
        'run',
        file,
        '--json',
        '--time-limit',
        '50',
        flag,
        value,
        '--lang',
        language,
      ]);
      const [{ limit }, next] = json.runs;
      assert.deepEqual([status, limit.kind, next.status], [3, kind, 'success']);
      assert.ok(limit.message.includes(amount) && limit.message.includes(flag), limit.message);
    });
  }

  it('refuses a value outside the range', () => {
    for (const value of ['127', '16385', '200.5', 'much']) {
      const { status, stderr } = cli(['trace', 'none.pl', '--memory-limit', value]);
      assert.deepEqual(
        [status, stderr],
        [2, `--memory-limit takes a whole number from 128 to 16384, not “${value}”.\n`],
      );
    }
  });

  it('reports a variable named __proto__ as it does any other that starts with _', () => {
    const { json } = cli([
      'run',
      fileWith("p('__proto__')."),
      '--json',
      '--goal',
      'p(__proto__), X = __proto__',
    ]);
    assert.deepEqual(json.runs[0].solutions, [{ X: "'__proto__'" }]);
  });
});

describe('the settings for limits', () => {
  it('have the defaults and ranges of the flags, and Restricted Mode keeps a workspace from changing them', () => {
    const { contributes, capabilities } = JSON.parse(readFileSync(`${ROOT}/package.json`, 'utf8'));
    for (const { setting, standard, least, most } of Object.values(ADJUSTABLE_LIMITS)) {
      const declared = contributes.configuration.properties[`prologLens.${setting}`];
      assert.deepEqual([declared.default, declared.minimum, declared.maximum], [standard, least, most]);
      assert.ok(capabilities.untrustedWorkspaces.restrictedConfigurations.includes(`prologLens.${setting}`));
    }
  });

  it('are taken into their range, or ignored if they are no numbers', () => {
    const given = { time: 0.5, memory: -1, depth: 1e99, output: 2000.4, fileSize: '7' };
    assert.deepEqual(
      limitsFrom((limit) => given[limit]),
      { time: 0.5, memory: 128, depth: 100e6, output: 2000, fileSize: DEFAULT_LIMITS.fileSize },
    );
  });
});
