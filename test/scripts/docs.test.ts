import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtInsPage } from '../../scripts/built-ins-page';
import { ROOT } from '../support/cli';

describe('docs/reference/built-ins.md', () => {
  it('agrees with the catalogue', async () => {
    const page = readFileSync(join(ROOT, 'docs/reference/built-ins.md'), 'utf8');
    assert.ok(page === (await builtInsPage()), 'The page is stale: run `npm run docs`.');
  });
});
