import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../support/cli';
import { PAGES, tokensOf } from '../support/manual';

/** The targets within the project, each as a path from the root and perhaps an anchor. */
function linksOf(page) {
  return tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .filter((target) => !/^https?:/.test(target))
    .map((target) => target.split('#'))
    .map(([path, anchor]) => ({ path: path ? join(dirname(page), path) : page, anchor }));
}

/** As GitHub makes them. */
function anchorsOf(page) {
  return tokensOf(page)
    .filter((_, index, tokens) => tokens[index - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    );
}

describe('the manual', () => {
  it('links only to files and headings that exist', () => {
    const broken = PAGES.flatMap((page) =>
      linksOf(page)
        .filter(
          ({ path, anchor }) =>
            !existsSync(join(ROOT, path)) || (anchor && !anchorsOf(path).includes(anchor)),
        )
        .map((link) => ({ page, ...link })),
    );
    assert.deepEqual(broken, []);
  });

  it('lists every page in the README', () => {
    const listed = linksOf('README.md').map(({ path }) => path);
    assert.deepEqual(
      PAGES.filter((page) => page !== 'README.md' && !listed.includes(page)),
      [],
    );
  });
});
