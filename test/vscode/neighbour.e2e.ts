// Another extension is installed here, so this has a VS Code of its own.
import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { clickLens, openFile, webview } from './drive-vscode.mjs';
import { pick, runCommand, startOnSamples } from './workspace.mjs';

describe('beside another Prolog extension', () => {
  let page: Page, stop: (() => Promise<void>) | undefined;
  let reports = 0;
  const status = (text: string) => page.locator('.statusbar-item', { hasText: text });
  const hasSolution = (text: string) =>
    webview(page).locator('.solution-list li', { hasText: text }).first().waitFor();

  async function report(): Promise<string | undefined> {
    await runCommand(page, 'Other Prolog: Report');
    return (await status(`Report ${++reports}:`).innerText()).trim().split(' ').at(-1);
  }

  before(async () => {
    ({ page, stop } = await startOnSamples({}, [fileURLToPath(new URL('neighbour', import.meta.url))]));
    await page.setViewportSize({ width: 1500, height: 1000 });
  });
  afterEach(async function () {
    if (this.currentTest?.isFailed())
      await page.screenshot({
        path: `out/failures/neighbour-${this.currentTest.title.replace(/\W+/g, '-')}.png`,
      });
  });
  after(() => stop?.());

  it('sleeps until a Prolog file is opened, even in a folder of them', async () => {
    await openFile(page, 'notes.md');
    // The status bar names the language once the extensions are known.
    await status('Markdown').waitFor();
    await page.getByRole('tab', { name: /^Run and Debug/ }).click();
    await page.locator('.debug-viewlet').waitFor();
    await page.getByRole('tab', { name: /^Explorer/ }).click();
    assert.equal(await report(), 'asleep');

    await openFile(page, 'siblings.pl');
    await page.locator('.codelens-decoration a:visible', { hasText: 'Run goal' }).first().waitFor();
    assert.equal(await report(), 'awake');
  });

  it('shows the lenses and the problems of both, and runs either dialect', async () => {
    await openFile(page, 'siblings.pl');
    await clickLens(page, 'Load elsewhere');
    await status('Other Prolog has loaded').waitFor();
    await clickLens(page, 'Run goal');
    await hasSolution('Child = irene');

    await openFile(page, 'undeclared.pro');
    await page.locator('[id="status.problems"]').click();
    for (const text of ['A remark by Other Prolog', 'undeclared-predicate'])
      await page.locator('.markers-panel .monaco-list-row', { hasText: text }).first().waitFor();
    await runCommand(page, 'View: Toggle Panel Visibility');

    await openFile(page, 'rook-1-facts.pl');
    await clickLens(page, 'Run goal');
    await hasSolution('л3');
  });

  it('leaves the choice of debugger to the user on F5', async () => {
    await openFile(page, 'siblings.pl');
    await page.locator('.view-line', { hasText: '?- sibling(pablo, Who)' }).locator('> span').click();
    await page.keyboard.press('F5');
    await pick(page, 'Other Prolog');
    await status('Other Prolog would debug').waitFor();

    await page.keyboard.press('F5');
    await pick(page, 'Prolog Lens');
    await page.locator('.debug-toolbar').getByRole('button', { name: 'Continue' }).click();
    await hasSolution('Who = lucia');
  });
});
