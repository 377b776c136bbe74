// Trust is decided at the start, so this has a VS Code of its own.
import { openFile, webview } from './drive-vscode.mjs';
import { runCommand, startOnSamples } from './workspace.mjs';

describe('Restricted Mode', () => {
  it("runs a program without files, under the user's limits", async () => {
    const { page, stop } = await startOnSamples({
      'security.workspace.trust.enabled': true,
      'security.workspace.trust.startupPrompt': 'never',
      'prologLens.outputLimit': 1234,
    });
    async function ends(goal: string, conclusion: RegExp): Promise<void> {
      const query = webview(page).locator('.query-box input');
      await query.fill(goal);
      await query.press('Enter');
      await webview(page).locator('.conclusion').getByText(conclusion).waitFor();
    }
    try {
      await page.locator('.statusbar').getByText('Restricted Mode').waitFor();
      await openFile(page, 'edges.pl');
      await page.locator('.codelens-decoration a:visible').first().waitFor();
      await runCommand(page, 'Prolog Lens: Open Panel');
      await ends('down(2)', /^Yes/);
      await ends("open('family.pl', read, _)", /out of reach/);
      await ends('repeat, write(flood), fail', /1,234 characters/);
    } finally {
      await stop();
    }
  });
});
