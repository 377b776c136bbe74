import type { Page } from 'playwright-core';
import { openFile } from './drive-vscode.mjs';
import { eventually } from './eventually';
import { startOnSamples } from './workspace.mjs';

// On a VS Code of its own, because the shared one shows no suggestions unasked.
describe('typing a program', () => {
  let page: Page;
  let stop: (() => Promise<void>) | undefined;
  before(async () => {
    ({ page, stop } = await startOnSamples({ 'editor.quickSuggestions': { other: 'on' } }));
  });
  after(() => stop?.());

  async function typeUntilOffered(text: string, offer: string): Promise<void> {
    await page.keyboard.type(text);
    await page.locator('.suggest-widget.visible .monaco-list-row', { hasText: offer }).first().waitFor();
  }

  it('takes a suggestion at Tab, but at Enter only once it is chosen', async () => {
    await openFile(page, 'pieces.pro');
    await page.locator('.codelens-decoration a:visible').first().waitFor();
    await page.locator('.editor-instance .view-line', { hasText: 'CLAUSES' }).click();
    await page.keyboard.press('Control+End');
    await typeUntilOffered('GOAL', 'getmaxcolor');
    await page.keyboard.press('Enter');
    await typeUntilOffered('piec', 'piece/1');
    await page.keyboard.press('Tab');
    await typeUntilOffered('(roo', 'rook');
    await page.keyboard.press('ArrowDown');
    await page.locator('.suggest-widget .monaco-list-row.focused', { hasText: 'rook' }).waitFor();
    await page.keyboard.press('Enter');
    const lines = async () => (await page.locator('.editor-instance .view-line').allTextContents()).sort();
    await eventually(lines, [
      'CLAUSES',
      'GOAL',
      'PREDICATES',
      'piece(rook)',
      'piece(rook).',
      'piece(symbol)',
    ]);
  });
});
