// VS Code's debugger, as a user sees and works it.
import { page } from './workbench';
import { runCommand } from './workspace.mjs';

export const toolbar = () => page.locator('.debug-toolbar');
export const press = (name: string) => toolbar().getByRole('button', { name }).click();
export const stopsAt = (text: string | RegExp) =>
  page.locator('.call-stack-state-message .label', { hasText: text }).waitFor();
export const hasVariable = (name: string, value: string) =>
  page
    .locator('.debug-variables')
    .getByRole('treeitem', { name: `${name}, value ${value}` })
    .waitFor();
export const inConsole = (text: string) =>
  page.locator('.repl .monaco-list-row', { hasText: text }).first().waitFor();

export async function typeInConsole(text: string): Promise<void> {
  await page.locator('.repl-input-wrapper').click();
  await page.keyboard.insertText(text);
  await page.keyboard.press('Enter');
}

/** VS Code opens it by itself only at a breakpoint. */
export async function showDebugView(): Promise<void> {
  await toolbar().waitFor();
  await page.locator('.repl').waitFor();
  if (await page.locator('.debug-viewlet').isHidden())
    await page.getByRole('tab', { name: /^Run and Debug/ }).click();
}

export async function stopDebugging(): Promise<void> {
  await press('Stop');
  await toolbar().waitFor({ state: 'hidden' });
}

/** Leaves the workbench as it was before debugging. */
export async function leaveDebugger(): Promise<void> {
  await page.keyboard.press('Escape');
  if (await toolbar().isVisible()) await stopDebugging();
  await runCommand(page, 'Remove All Breakpoints');
  if (await page.locator('.repl').isVisible()) await runCommand(page, 'View: Toggle Panel Visibility');
  await runCommand(page, 'View: Show Explorer');
}
