import { commands, Uri, workspace } from 'vscode';
import type { DebugStop } from '../../../server/src/protocol/debugging';
import type { DebugEditor, Launch } from '../debug/surroundings';
import { targetOf, type DebugTarget } from './debug-target';
import { PROLOG } from './language-server';
import type { PanelController } from './panel-controller';
import { runInputs } from './run-inputs';
import { panelLanguage } from './settings';
import { fileNameOf } from './source-editor';

/** VS Code and the panel, as one debug session sees them. */
export class SessionEditor implements DebugEditor {
  readonly language = panelLanguage();
  private target: DebugTarget | undefined;

  constructor(
    private readonly packedTarget: string,
    private readonly panel: PanelController,
  ) {}

  async launch(): Promise<Launch> {
    this.target = await targetOf(this.packedTarget);
    const { document, text, goal } = this.target;
    return runInputs(document, text, goal);
  }

  uriOf(path: string): string {
    return uriOfPath(path).toString();
  }

  sourceOf(location: string): { name: string; path: string } {
    const uri = Uri.parse(location);
    return { name: fileNameOf(uri), path: uri.scheme === 'file' ? uri.fsPath : location };
  }

  async textOf(uri: string): Promise<string | undefined> {
    // A breakpoint outlives its file.
    const document = await workspace.openTextDocument(Uri.parse(uri)).then(undefined, () => undefined);
    return document?.languageId === PROLOG ? document.getText() : undefined;
  }

  didStart(runId: number): void {
    if (this.target) this.panel.followDebugger(this.target, runId);
  }

  didStop(stop: DebugStop): void {
    if (this.target) this.panel.followDebugger(this.target, stop.runId, stop);
  }

  didWaitForInput(): void {
    void commands.executeCommand('workbench.panel.repl.view.focus');
  }

  didEnd(runId: number): boolean {
    return this.panel.keepDebugged(runId);
  }
}

/** One letter before a colon is a drive, not a scheme. */
export function uriOfPath(path: string): Uri {
  return /^[a-z][a-z\d+.-]+:/i.test(path) ? Uri.parse(path) : Uri.file(path);
}
