import { editor } from './editor';
import { eventually } from './eventually';
import { panel } from './panel';
import { page } from './workbench';
import { pick, runCommand } from './workspace.mjs';

const toolbar = () => page.locator('.debug-toolbar');
const press = (name: string) => toolbar().getByRole('button', { name }).click();
const stopsAt = (text: string | RegExp) =>
  page.locator('.call-stack-state-message .label', { hasText: text }).waitFor();
const hasVariable = (name: string, value: string) =>
  page
    .locator('.debug-variables')
    .getByRole('treeitem', { name: `${name}, value ${value}` })
    .waitFor();
const inConsole = (text: string) =>
  page.locator('.repl .monaco-list-row', { hasText: text }).first().waitFor();

async function typeInConsole(text: string): Promise<void> {
  await page.locator('.repl-input-wrapper').click();
  await page.keyboard.insertText(text);
  await page.keyboard.press('Enter');
}

/** VS Code opens it by itself only at a breakpoint. */
async function showDebugView(): Promise<void> {
  await toolbar().waitFor();
  await page.locator('.repl').waitFor();
  if (await page.locator('.debug-viewlet').isHidden())
    await page.getByRole('tab', { name: /^Run and Debug/ }).click();
}

async function stopDebugging(): Promise<void> {
  await press('Stop');
  await toolbar().waitFor({ state: 'hidden' });
}

describe('the debugger', () => {
  afterEach(async () => {
    await page.keyboard.press('Escape');
    if (await toolbar().isVisible()) await stopDebugging();
    await runCommand(page, 'Remove All Breakpoints');
    if (await page.locator('.repl').isVisible()) await runCommand(page, 'View: Toggle Panel Visibility');
    await runCommand(page, 'View: Show Explorer');
  });

  it('starts with F5, hits a breakpoint and steps back, and the panel follows', async () => {
    await editor.open('siblings.pl');
    await editor.clickLine('One \\== Other');
    await page.keyboard.press('F9');
    await editor.clickLine('?- sibling(pablo, Who)');
    await page.keyboard.press('F5');

    await stopsAt('Call: pablo \\== pablo');
    await hasVariable('Other', 'pablo');
    await editor.line('Other = pablo').waitFor();
    await eventually(() => panel.query.inputValue(), 'sibling(pablo, Who)');
    await panel.shows('Step 5 of 8');
    await press('Step Into');
    await stopsAt('Fail: pablo \\== pablo');
    await panel.shows('Step 6 of 8');

    for (const stop of ['Call: pablo \\== pablo', 'Match: parent(irene, pablo)']) {
      await press('Step Back');
      await stopsAt(stop);
    }
    await panel.shows('Step 5 of 8');
    await typeInConsole('parent(Grandmother, Parent)');
    await inConsole('Grandmother = olga');

    for (const stop of ['pablo \\== pablo', 'pablo \\== lucia', 'Solution']) {
      await press('Continue');
      await stopsAt(stop);
    }
    await stopDebugging();
    await panel.hasSolution('lucia');
  });

  it('starts from a lens in an untitled file, takes the goal as text, and reads from the console', async () => {
    await runCommand(page, 'File: New Untitled Text File');
    await runCommand(page, 'Change Language Mode');
    await page.keyboard.type('prolog');
    await pick(page, 'Prolog');
    await editor.typeAtEnd("?- write('${env:HOME}'), read(Answer).");
    await page.locator('.codelens-decoration a:visible', { hasText: 'Debug' }).click();
    await showDebugView();
    await stopsAt('Start');
    await press('Continue');
    await inConsole('${env:HOME}');
    await inConsole('waiting for input');
    await typeInConsole('yes.');
    await hasVariable('Answer', 'yes');
  });

  it('asks for the goal if the cursor is at none', async () => {
    await editor.open('siblings.pl');
    await page.keyboard.press('F5');
    await pick(page, 'Type another goal…');
    await page.getByText('Type the goal to debug.').waitFor();
    await page.keyboard.type('parent(Parent, irene)');
    await page.keyboard.press('Enter');
    await showDebugView();
    await stopsAt('Start');
    await press('Continue');
    await hasVariable('Parent', 'olga');
  });
});
