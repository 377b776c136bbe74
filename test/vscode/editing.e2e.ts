import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { openFile } from './drive-vscode.mjs';
import { editor } from './editor';
import { eventually } from './eventually';
import { panel } from './panel';
import { page } from './workbench';
import { pick, runCommand } from './workspace.mjs';

describe('the editor', () => {
  it('shows a diagnostic as the text breaks, and drops it when the text is mended', async () => {
    await editor.open('rook-1-facts.pl');
    assert.equal(await editor.errors().count(), 0);
    await editor.typeAtEnd('фигура(ладья, л4, белый, 1, 1');
    await editor.errors().first().waitFor();
    await page.keyboard.insertText(').');
    await editor.errors().first().waitFor({ state: 'detached' });
  });

  it('shows a predicate’s comment on hover, and the predicates in the outline', async () => {
    await editor.open('queens.pl');
    await editor.line('columns(1, N, Columns)').getByText('columns', { exact: true }).hover();
    const hover = page.locator('.monaco-hover:visible');
    await hover.getByText('the numbers First to Last.').waitFor();
    assert.match(await hover.innerText(), /columns\(\+First,\s\+Last,\s-Columns\)/);

    const outline = page.locator('.pane-header', { hasText: 'Outline' });
    await outline.click();
    await page.locator('.outline-element', { hasText: 'columns/3' }).getByText('2 clauses').waitFor();
    await outline.click();
  });

  it('links a problem’s code to its section of the manual', async () => {
    await editor.open('untidy.pl');
    await page.locator('.editor-instance .squiggly-warning').waitFor();
    await editor.line('likes(').getByText('Someone').hover();
    await page.locator('.monaco-hover:visible a', { hasText: 'singleton-variable' }).click();
    await page.locator('.tab.active', { hasText: 'diagnostics.md' }).waitFor();
    const headings = readFileSync('docs/diagnostics.md', 'utf8').split('\n');
    const line = headings.indexOf('## singleton-variable') + 1;
    await editor.status('selection').getByText(`Ln ${line}, Col 1`).waitFor();
    await editor.line('## singleton-variable').waitFor();
  });

  it('formats a document, and keeps its comments', async () => {
    await editor.open('untidy.pl');
    await runCommand(page, 'Format Document');
    await editor.line('greet(Name) :-').waitFor();
    await eventually(
      () => editor.lines(),
      [
        '% ?- greet(ann).',
        'greet(Name) :-',
        '    write(hello),            % first',
        '    write(Name),',
        '    nl.',
        '',
        'likes(Someone, tea).',
        '',
      ],
    );
  });

  it('puts no boxes round Cyrillic letters', async () => {
    await editor.open('rook-1-facts.pl');
    await editor.line('фигура(слон, с1').waitFor();
    assert.equal(await page.locator('.unicode-highlight').count(), 0);
  });

  it('hands a Perl script back to Perl, but lets the user insist on Prolog', async () => {
    await openFile(page, 'script.pl');
    await editor.status('mode').getByText('Perl').waitFor();
    assert.equal(await editor.errors().count(), 0);

    await editor.status('mode').click();
    await page.locator('.quick-input-box input').fill('Prolog');
    await pick(page, 'Prolog');
    await editor.status('mode').getByText('Prolog').waitFor();
    // By the end of a run, the server has seen the document again and the client has heard of it.
    await panel.open();
    await panel.run('X = 1');
    await panel.hasSolution('X = 1');
    await panel.button('script.pl').click();
    await editor.status('mode').getByText('Prolog').waitFor();
  });
});
