// What the build leaves in dist/.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';

const BROWSER_BUNDLES = ['extension.cjs', 'server.js', 'worker.js'].map((name) => `dist/browser/${name}`);

/** The modules that a bundle loads as it runs. */
function importsOf(bundle: string): string[] {
  const calls = readFileSync(bundle, 'utf8').matchAll(/\b(?:require|import)\(["'`]([^"'`]+)["'`]\)/g);
  return [...new Set([...calls].map(([, name]) => name))];
}

describe('the browser bundles', () => {
  it('import nothing of Node.js', () => {
    assert.deepEqual(BROWSER_BUNDLES.map(importsOf), [['vscode'], [], []]);
    // The same search does find them where they are.
    assert.ok(importsOf('dist/server.cjs').includes('node:fs/promises'));
    assert.ok(importsOf('dist/extension.cjs').some((name) => builtinModules.includes(name)));
  });
});
