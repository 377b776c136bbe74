// The panel, as a user sees and works it.
import type { Frame, FrameLocator, Locator } from 'playwright-core';
import { webview } from './drive-vscode.mjs';
import { page } from './workbench';
import { runCommand } from './workspace.mjs';

export const panel = {
  get root(): FrameLocator {
    return webview(page);
  },

  /** For a script that runs in the page. */
  async frame(): Promise<Frame> {
    return (await this.root.locator('body').elementHandle()).ownerFrame();
  },

  /** What a screen reader has been told lately. */
  get announcements(): Locator {
    return this.root.getByRole('log').locator('p');
  },

  get query(): Locator {
    return this.root.locator('.query-box input');
  },

  get solutions(): Locator {
    return this.root.locator('.solution-list li');
  },

  get conclusion(): Locator {
    return this.root.locator('.conclusion');
  },

  get list(): Locator {
    return this.root.getByRole('tree');
  },

  get selected(): Locator {
    return this.root.getByRole('treeitem', { selected: true });
  },

  button(name: string | RegExp): Locator {
    return this.root.getByRole('button', { name, exact: true });
  },

  async open(): Promise<void> {
    await runCommand(page, 'Prolog Lens: Open Panel');
    await this.root.locator('h1').waitFor();
  },

  async run(goal: string): Promise<void> {
    await this.query.fill(goal);
    await this.query.press('Enter');
  },

  async shows(text: string | RegExp): Promise<void> {
    await this.root.locator('header, main').getByText(text, { exact: true }).first().waitFor();
  },

  async hasSolution(text: string): Promise<void> {
    await this.solutions.filter({ hasText: text }).first().waitFor();
  },

  async hasSolutionCount(count: number): Promise<void> {
    await this.button(`Solutions ${count.toLocaleString('en')}`).waitFor();
  },

  /** For a long search, which a slow machine pauses at the time limit. */
  async searchesOnTo(count: number): Promise<void> {
    const found = this.button(`Solutions ${count.toLocaleString('en')}`);
    const paused = this.root.locator('button[aria-disabled="false"]', { hasText: 'Continue' });
    for (;;) {
      await found.or(paused).first().waitFor();
      if (await found.isVisible()) return;
      await paused.click();
      await paused.waitFor({ state: 'detached' });
    }
  },

  /** Whether lines have been loaded right up to the list's top edge. */
  listIsFull(): Promise<boolean> {
    return this.list.evaluate((list) => {
      const top = list.querySelector('[role="treeitem"]')?.getBoundingClientRect().top ?? NaN;
      return top <= list.getBoundingClientRect().top + list.clientTop;
    });
  },

  /** Whether the selected line's first row lies inside the list's viewport. */
  selectionInView(): Promise<boolean> {
    return this.list.evaluate((list) => {
      const top = list.querySelector('[aria-selected="true"]')?.getBoundingClientRect().top ?? NaN;
      const view = list.getBoundingClientRect();
      return top >= view.top && top < view.bottom - 10;
    });
  },
};
