import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { bundledPackages, licenseNotices } from '../../scripts/licenses.mjs';
import { useSandbox } from './sandbox';

describe('third-party licences', () => {
  const sandbox = useSandbox();

  function install(folder: string, name: string, files: Record<string, string>): string {
    sandbox.write(`${folder}/package.json`, JSON.stringify({ name, version: '1.2.3' }));
    for (const [file, text] of Object.entries(files)) sandbox.write(`${folder}/${file}`, text);
    return sandbox.path(folder);
  }

  it('finds the packages that left code in a bundle', () => {
    const inputs = {
      'server/src/own.ts': { bytesInOutput: 9 },
      'node_modules/plain/a.js': { bytesInOutput: 9 },
      'node_modules/plain/lib/b.js': { bytesInOutput: 9 },
      'node_modules/plain/node_modules/@scope/nested/a.js': { bytesInOutput: 9 },
      'node_modules/shaken-out/a.js': { bytesInOutput: 0 },
    };
    assert.deepEqual(bundledPackages([{ outputs: { 'dist/a.cjs': { inputs } } }]), [
      'node_modules/plain',
      'node_modules/plain/node_modules/@scope/nested',
    ]);
  });

  it('gives each package’s texts once, in order of name', async () => {
    const notices = await licenseNotices([
      install('one', 'zebra', { 'License.txt': 'Zebra terms', NOTICE: 'Zebra notice', 'index.js': 'code' }),
      install('two', 'ant', { LICENSE: 'Ant terms' }),
      install('three', 'ant', { LICENSE: 'Ant terms' }),
    ]);
    assert.deepEqual(notices.match(/^\w.*/gm)?.slice(1), [
      'ant 1.2.3',
      'Ant terms',
      'zebra 1.2.3',
      'Zebra terms',
      'Zebra notice',
    ]);
  });

  it('refuses a package that has no licence text', async () => {
    await assert.rejects(licenseNotices([install('one', 'bare', {})]), /bare is bundled/);
  });

  it('are written by the build, for what ships only', () => {
    const notices = readFileSync('dist/THIRD-PARTY-LICENSES.txt', 'utf8');
    const inBrowser = ['events', 'vscode-uri'];
    for (const name of [
      'tau-prolog',
      'brace-expansion',
      'preact',
      'vscode-languageclient',
      'commander',
      ...inBrowser,
    ]) {
      assert.match(notices, RegExp(`^${name} \\d`, 'm'));
    }
    assert.doesNotMatch(notices, /^(mocha|swipl-wasm) \d/m);
  });
});
