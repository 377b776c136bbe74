import { openFile } from './drive-vscode.mjs';
import { editor } from './editor';
import { eventually } from './eventually';
import { page } from './workbench';
import { pick } from './workspace.mjs';

async function applyFix(place: `${number}:${number}`, title: string): Promise<void> {
  await page.keyboard.press('Control+G');
  await page.locator('.quick-input-box input').fill(`:${place}`);
  await page.keyboard.press('Enter');
  await editor
    .status('selection')
    .getByText(`Ln ${place.replace(':', ', Col ')}`)
    .waitFor();
  await editor.openActions('Control+.');
  await page.locator('.action-widget .monaco-list-row.focused', { hasText: title }).waitFor();
  await page.keyboard.press('Enter');
}

describe('quick fixes', () => {
  it('write a missing declaration and add nondeterm', async () => {
    const hints = page.locator('.editor-instance .squiggly-hint');
    await editor.open('undeclared.pro');
    await editor.errors().waitFor();
    await applyFix('10:4', 'Declare nondeterm older(name, integer)');
    await editor.line('nondeterm older(name, integer)').waitFor();
    await editor.errors().waitFor({ state: 'detached' });

    await hints.waitFor();
    await applyFix('5:4', 'Add nondeterm');
    await editor.line('nondeterm colour(symbol)').waitFor();
    await hints.waitFor({ state: 'detached' });
  });

  it('reopen a file in the encoding that it was saved in', async () => {
    const reopenAs = async (encoding: string): Promise<void> => {
      await pick(page, 'Reopen with Encoding');
      await page.getByPlaceholder('Select File Encoding to Reopen File').fill(encoding);
      await pick(page, encoding);
    };
    await openFile(page, 'windows-1251.pro');
    await editor.line('столица(москва).').waitFor();
    // VS Code has guessed right, so the wrong encoding has to be chosen.
    await editor.status('encoding').click();
    await reopenAs('UTF-8');
    await editor.errors().waitFor();
    await eventually(() => editor.errors().count(), 1);

    await editor.clickLine('predicates');
    await applyFix('3:3', 'Reopen with another encoding');
    await reopenAs('Cyrillic (Windows 1251)');
    await editor.line('столица(москва).').waitFor();
    await editor.errors().waitFor({ state: 'detached' });
  });
});
