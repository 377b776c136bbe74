import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtInsPage } from '../../scripts/built-ins-page';
import { ROOT } from '../support/cli';

describe('docs/built-ins.md', () => {
  it('agrees with the catalogue', async () => {
    const page = readFileSync(join(ROOT, 'docs/built-ins.md'), 'utf8');
    assert.ok(page === (await builtInsPage()), 'The page is stale: run `npm run docs`.');
  });
});
