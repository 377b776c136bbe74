// The colour theme of the running window.
import { page } from './workbench';
import { pick, runCommand } from './workspace.mjs';

/** With the kind that VS Code tells a webview. */
export const THEMES = {
  'Light Modern': 'vscode-light',
  'Dark Modern': 'vscode-dark',
  'Dark High Contrast': 'vscode-high-contrast',
  'Light High Contrast': 'vscode-high-contrast-light',
};

async function openPicker(): Promise<void> {
  await runCommand(page, 'Preferences: Color Theme');
  await page.locator('.quick-input-box input[placeholder^="Select Color Theme"]').waitFor();
}

export async function currentTheme(): Promise<string> {
  await openPicker();
  const name = await page.locator('.quick-input-list .focused .label-name').innerText();
  await page.keyboard.press('Escape');
  return name;
}

export async function chooseTheme(name: string): Promise<void> {
  await openPicker();
  await page.locator('.quick-input-box input').fill(name);
  await pick(page, name);
  await page.locator('.quick-input-widget').waitFor({ state: 'hidden' });
}
