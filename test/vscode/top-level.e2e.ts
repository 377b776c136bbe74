import assert from 'node:assert/strict';
import { editor } from './editor';
import { eventually } from './eventually';
import { panel } from './panel';
import { page } from './workbench';
import { runCommand } from './workspace.mjs';

describe('a program at the top level', () => {
  beforeEach(() => editor.open('shop.pl'));

  it('marks a clause in a loaded file, and reads that file with its unsaved text', async () => {
    await editor.clickLensAbove('?- cheap(Item)');
    await panel.hasSolution('Item = tea');
    assert.equal(await editor.errors().count(), 0);
    await panel.list.getByText('Step 2', { exact: true }).click();
    await eventually(() => editor.markedLines('clause'), ['tea costs 3.']);
    assert.deepEqual(await editor.markedLines('goal'), []);

    await editor.typeAtEnd('bun costs 2.');
    await eventually(() => editor.markedLines('clause'), []);
    await panel.button('Run again').click();
    await panel.hasSolution('Item = bun');
  });

  it('keeps what a query asserts, until a reset, an edit or the closing of the panel', async () => {
    const reset = panel.button('Reset');
    const closePanel = async (): Promise<void> => {
      const tab = page.getByRole('tab', { name: /^Prolog Lens/ });
      await tab.click({ button: 'middle' });
      await tab.waitFor({ state: 'detached' });
      await panel.open();
    };
    await panel.open();
    for (const forget of [
      () => reset.click(),
      () => runCommand(page, 'Prolog Lens: Reset What Queries Have Changed'),
      () => editor.typeAtEnd(' '),
      closePanel,
    ]) {
      await panel.run('buy(tea)');
      await reset.waitFor();
      await panel.run('findall(_Item, bought(_Item), All)');
      await panel.hasSolution('All = [tea]');
      await forget();
      await reset.waitFor({ state: 'detached' });
      await panel.run('findall(_Item, bought(_Item), All)');
      await panel.hasSolution('All = []');
    }
  });

  it('waits for Next after a solution that needed input', async () => {
    const input = panel.root.getByRole('textbox', { name: 'Input for the program' });
    const next = panel.root.locator('button[aria-disabled="false"]', { hasText: 'Next' });
    await panel.open();
    await panel.run('order(Item)');
    for (const item of ['tea', 'cake']) {
      await input.fill(`${item}.`);
      await input.press('Enter');
      await panel.hasSolution(`Item = ${item}`);
      await input.waitFor({ state: 'detached' });
      await next.click();
    }
    await input.waitFor();
  });

  it('shows delayed goals after the values', async () => {
    await panel.open();
    await panel.run('Price = 3, dif(Item, cake)');
    await panel.solutions.getByText(/^dif\(Item, ?cake\)$/).waitFor();
    assert.match(await panel.solutions.textContent(), /Price = 3\s*dif/);
  });

  it('explains a built-in on hover, and completes the predicates of the program', async () => {
    await editor.line('buy(Item)').getByText('assertz', { exact: true }).hover();
    await page.locator('.monaco-hover:visible', { hasText: '?-' }).getByText('assertz').first().waitFor();
    await editor.typeAtEnd('p :- che');
    await page.keyboard.press('Control+Space');
    await page.locator('.suggest-widget .label-name', { hasText: 'cheap/1' }).waitFor();
  });
});
