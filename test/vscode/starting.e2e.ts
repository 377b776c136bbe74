import assert from 'node:assert/strict';
import { editor } from './editor';
import { eventually } from './eventually';
import { panel } from './panel';
import { page } from './workbench';
import { pick, runCommand } from './workspace.mjs';

describe('starting a run', () => {
  it('says what to do in an empty panel, and takes up the first program that is opened', async () => {
    await panel.open();
    await panel.shows(/^Open a Prolog file/);
    await editor.open('family.pl');
    await panel.open();
    await panel.button('family.pl').waitFor();
    await panel.shows(/^Type a goal in the box/);
  });

  it('puts a call of a predicate in the query box, with the focus', async () => {
    await editor.open('family.pl');
    await editor.clickLensAbove('grandparent(Grandparent, Child) :-');
    await panel.query.and(panel.root.locator(':focus')).waitFor();
    assert.match(await panel.query.inputValue(), /^grandparent\(\w+, \w+\)$/);
    await page.keyboard.press('Enter');
    await panel.hasSolutionCount(4);
  });

  it('runs the goal at the cursor by its key and by the title-bar button', async () => {
    await editor.open('family.pl');
    await editor.clickLine('?- sibling(pablo, Who)');
    await page.keyboard.press('Control+Enter');
    await panel.hasSolution('Who = lucia');
    await editor.clickLine('?- children(irene, Children)');
    await page.getByRole('button', { name: /^Run Goal at Cursor/ }).click();
    await panel.hasSolution('Children = [pablo');
  });

  it('runs untitled text', async () => {
    await runCommand(page, 'File: New Untitled Text File');
    await editor.status('mode').click();
    await page.locator('.quick-input-box input').fill('Prolog');
    await pick(page, 'Prolog');
    await editor.typeAtEnd('colour(red).\n?- colour(C).');
    await editor.clickLensAbove('?- colour(C)');
    await panel.hasSolution('C = red');
    await panel.button('step 1').click();
    await eventually(() => editor.markedLines('clause'), ['colour(red).']);
  });

  it('recalls earlier queries by arrow key and from a list', async () => {
    await editor.open('lists.pl');
    await editor.clickLensAbove('?- total([3, 1, 4], Sum)');
    await panel.hasSolution('Sum = 8');
    const first = await panel.query.inputValue();
    assert.match(first, /^total\(/);
    await panel.run('largest([1, 2], Top)');
    await panel.hasSolution('Top = 2');

    await panel.query.press('ArrowUp');
    await eventually(() => panel.query.inputValue(), first);
    await panel.query.press('ArrowDown');
    await eventually(() => panel.query.inputValue(), 'largest([1, 2], Top)');

    await panel.button(/^Earlier queries/).click();
    await pick(page, first);
    await eventually(() => panel.query.inputValue(), first);
  });
});
