import assert from 'node:assert/strict';
import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { useSandbox } from './sandbox';

describe('npm start', () => {
  const sandbox = useSandbox();

  function start(locale = 'en_US.UTF-8'): SpawnSyncReturns<string> {
    return spawnSync(process.execPath, [resolve('scripts/start.mjs')], {
      cwd: sandbox.path(),
      env: { ...process.env, PATH: sandbox.path(), LC_ALL: locale },
      encoding: 'utf8',
    });
  }

  /** Puts a `code` on PATH that records its arguments. */
  function mockEditor(status: number): void {
    const script = sandbox.write(
      'editor.cjs',
      `require('fs').writeFileSync(__dirname + '/arguments.json', JSON.stringify(process.argv.slice(2)));
       process.exit(${status});`,
    );
    sandbox.write('code', `#!/bin/sh\nexec "${process.execPath}" "${script}" "$@"\n`);
    sandbox.write('code.cmd', `@"${process.execPath}" "${script}" %*\r\n`);
  }

  it('opens the rook sample in VS Code, with the extension loaded', () => {
    mockEditor(0);
    const { status, stdout } = start();
    assert.equal(status, 0);
    assert.match(stdout, /^Opening the samples/);
    assert.deepEqual(JSON.parse(readFileSync(sandbox.path('arguments.json'), 'utf8')), [
      `--extensionDevelopmentPath=${resolve()}`,
      resolve('samples'),
      resolve('samples/rook-1-facts.pl'),
    ]);
  });

  it('says so when VS Code fails to open', () => {
    mockEditor(7);
    const { status, stderr } = start();
    assert.equal(status, 7);
    assert.match(stderr, /could not open VS Code/);
  });

  it('prints a walkthrough and how to install, when PATH has only a folder named code', () => {
    mkdirSync(sandbox.path('code'));
    const { status, stdout } = start();
    assert.equal(status, 0);
    assert.match(
      stdout,
      /grandparent\(olga, Who\).*Step 1\b.*Who = vera.*npm run package.*prolog-lens-[\d.]+vsix/s,
    );
  });

  for (const [locale, expected] of [
    ['ru_RU.UTF-8', /Шаг 1\b.*Выполните «npm run package»/s],
    ['es_MX.UTF-8', /Paso 1\b.*Ejecuta «npm run package»/s],
  ] as const) {
    it(`speaks the language of ${locale}`, () => assert.match(start(locale).stdout, expected));
  }
});
