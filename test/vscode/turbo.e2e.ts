import type { Locator } from 'playwright-core';
import { openFile } from './drive-vscode.mjs';
import { editor } from './editor';
import { panel } from './panel';
import { page } from './workbench';

describe('a Turbo Prolog program', () => {
  it('runs a menu in a window, reads the keyboard and saves its facts', async () => {
    const input = panel.root.getByRole('textbox', { name: 'Input for the program' });
    const windows = (title: string): Locator => panel.root.getByRole('group', { name: title });
    const answer = async (prompt: RegExp, line: string): Promise<void> => {
      await windows('Phone book').last().getByText(prompt).waitFor();
      await input.fill(line);
      await input.press('Enter');
    };
    await editor.open('phone-book.pro');
    await page.keyboard.press('Control+End');
    await page.locator('.codelens-decoration a:visible', { hasText: 'Run goal' }).click();
    await answer(/Quit\s*$/, '1');
    await answer(/Name\?\s*$/, 'Ada');
    await answer(/Number\?\s*$/, '555-01');
    await answer(/Number\?[^]*Quit\s*$/, '2');
    await windows('Entries')
      .getByText(/Ada\s+555-01/)
      .waitFor();
    await answer(/Quit\s*$/, '3');
    await answer(/Saved in phones\.dba/, '0');
    await panel.conclusion.getByText('Yes', { exact: true }).waitFor();

    await panel.run('phone(Who, _)');
    await panel.hasSolution('Who=Ada');
    await panel.shows('1 Solution');

    await openFile(page, 'phones.dba');
    await editor.line('phone("Ada","555-01")').waitFor();
  });
});
