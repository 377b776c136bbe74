// Takes the documentation's screenshots from the packaged extension: `npm run screenshots`.
// It needs the same two programs as `npm run test:vscode`.
import { fileURLToPath } from 'node:url';
import { clickLens, openFile, webview } from '../test/vscode/drive-vscode.mjs';
import { runCommand, startOnSamples } from '../test/vscode/workspace.mjs';

const THEMES = { light: 'Light Modern', dark: 'Dark Modern' };

for (const [name, theme] of Object.entries(THEMES)) {
  const { page, stop } = await startOnSamples({
    'workbench.colorTheme': theme,
    'workbench.activityBar.location': 'hidden',
    'breadcrumbs.enabled': false,
    'editor.fontSize': 13,
  });
  try {
    await page.setViewportSize({ width: 1280, height: 860 });
    await openFile(page, 'rook-1-facts.pl');
    await runCommand(page, 'View: Toggle Primary Side Bar Visibility');
    await clickLens(page, 'Run goal');
    const panel = webview(page);
    await panel.getByRole('button', { name: 'step 9' }).click();
    await panel.getByRole('tree').press('ArrowRight');
    await panel.getByText('Step 10 of 14').waitFor();
    await page.mouse.move(0, 0);
    await page.locator('.view-overlays [class*="TextEditorDecorationType"]').nth(1).waitFor();
    const path = fileURLToPath(new URL(`../docs/images/panel-${name}.png`, import.meta.url));
    await page.locator('.part.editor').screenshot({ path });
    console.log(path);
  } finally {
    await stop();
  }
}
