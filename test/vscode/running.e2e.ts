import assert from 'node:assert/strict';
import { editor } from './editor';
import { eventually } from './eventually';
import { panel } from './panel';
import { page } from './workbench';
import { runCommand } from './workspace.mjs';

describe('a run', () => {
  beforeEach(() => editor.open('edges.pl'));

  it('stops an endless loop and keeps what it found', async () => {
    await editor.clickLensAbove('?- found_then_loops(X)');
    await panel.hasSolution('X = first');
    await panel.shows('Searching…');
    await panel.button('Stop').click();
    await panel.conclusion.getByText(/stopped/i).waitFor();
    await panel.solutions.getByRole('button').click();
    await panel.selected.getByText('Step 1', { exact: true }).waitFor();
  });

  it('pauses at the time limit, and goes on from there with Continue', async () => {
    const output = panel.root.locator('.output pre');
    const button = panel.root.locator('button[aria-disabled="false"]', { hasText: 'Continue' });
    await panel.open();
    // The clock runs on during the pause, and the search goes on only after it.
    await panel.run(
      'write(once), get_time(_T), (X = early ; repeat, get_time(_Now), _Now > _T + 15, !, X = late)',
    );
    await panel.conclusion.getByText(/^Paused at the time limit of 10 seconds/).waitFor();
    await panel.conclusion.getByText('prologLens.timeLimit').waitFor();
    await panel.hasSolutionCount(1);
    await button.click();
    await panel.conclusion.getByText('Yes, with 2 solutions.').waitFor();
    await eventually(() => output.textContent(), 'once');
    assert.equal(await panel.button('Continue').count(), 0);
  });

  it('is stopped by the command too, and replaced by the next run', async () => {
    await panel.open();
    await panel.run('loop');
    await panel.shows('Searching…');
    await panel.run('found_then_loops(Again)');
    await panel.hasSolution('Again = first');
    await runCommand(page, 'Prolog Lens: Stop the Search');
    await panel.conclusion.getByText(/stopped/i).waitFor();
  });

  it('runs a typed query on the program that has taken the place of its file', async () => {
    await panel.open();
    await panel.run('down(1)');
    await panel.conclusion.getByText(/^Yes/).waitFor();
    // A file opens in the active group, which must not be the panel's.
    await editor.clickLine('down(0)');
    await editor.open('queens.pl');
    await panel.run('queens(1, Board)');
    await panel.hasSolution('Board = [1]');
  });

  it('ends when the panel is closed', async () => {
    const stop = page.getByRole('button', { name: 'Stop the Search' });
    await editor.clickLensAbove('?- found_then_loops(X)');
    await stop.waitFor();
    await page.getByRole('tab', { name: /^Prolog Lens/ }).click({ button: 'middle' });
    await page.getByRole('button', { name: /^Run Goal at Cursor/ }).waitFor();
    await stop.waitFor({ state: 'detached' });
  });

  it('warns of a clause that it had to skip, with a link to it', async () => {
    await editor.typeAtEnd('broken(a b).');
    await panel.open();
    await panel.run('down(1)');
    await panel.conclusion.getByText(/^Yes/).waitFor();
    await panel.root.locator('.warnings').getByRole('button', { name: 'Show in the file' }).click();
    await editor
      .status('selection')
      .getByText(/^Ln 22, .*selected/)
      .waitFor();
  });

  it('gives 20 solutions, 20 more for Next, and the rest for All, by the page', async () => {
    const whenPaused = (label: string) =>
      panel.root.locator('button[aria-disabled="false"]', { hasText: label });
    await panel.open();
    await panel.run('between(1, 250, N)');
    await panel.hasSolution('N = 20');
    await panel.hasSolutionCount(20);
    await whenPaused('Next').click();
    await panel.hasSolution('N = 40');
    await panel.hasSolutionCount(40);
    await whenPaused('All').click();
    await panel.hasSolution('N = 250');
    await panel.shows('151–250 of 250');
    await panel.button('First page').click();
    await eventually(() => panel.solutions.locator('.binding').first().textContent(), 'N = 1');
  });

  it('answers no', async () => {
    await panel.open();
    await panel.run('down(-1)');
    await panel.conclusion.getByText(/^No/).waitFor();
  });

  it('links an error to the goal that raised it', async () => {
    await editor.clickLensAbove('?- half(ten, Half)');
    await panel.conclusion.getByText('ten').first().waitFor();
    await panel.conclusion.getByRole('button', { name: 'Show in the file' }).click();
    await editor
      .status('selection')
      .getByText(/^Ln 12, .*\(17 selected\)/)
      .waitFor();
  });

  it('gives a waiting program a line, or the end of input', async () => {
    const output = panel.root.locator('.output pre');
    await editor.clickLensAbove('?- greet');
    await output.getByText('Name?').waitFor();
    await panel.root.getByRole('textbox', { name: 'Input for the program' }).fill('ada.');
    await page.keyboard.press('Enter');
    await output.getByText('hello(ada)').waitFor();

    await panel.button('Run').click();
    await panel.button('End input').click();
    await output.getByText('hello(end_of_file)').waitFor();
  });

  it('shows the end of a long output, and pages back to its start', async () => {
    const output = panel.root.locator('.output pre');
    await panel.open();
    await panel.run('write(start), between(1, 10000, N), write(N), nl, N = 10000, !, write(end)');
    await output.getByText(/10000\s+end$/).waitFor();
    await panel.button('First page').click();
    await output.getByText(/^start1\s/).waitFor();
  });

  it('shows markup in a program as text', async () => {
    const markup = '<img src=x onerror=alert(1)><b>bold</b>';
    await editor.clickLensAbove('?- markup(Text)');
    await panel.hasSolution(markup);
    await panel.root.locator('.output pre').getByText(markup).waitFor();
    await panel.solutions.getByRole('button').click();
    await panel.selected.locator('.variables').getByText(markup).waitFor();
    assert.equal(await panel.root.locator('img, b').count(), 0);
  });
});
