// What a debug session runs, and how that travels in its configuration.
import { Uri, workspace, type DebugConfiguration, type TextDocument } from 'vscode';
import type { GoalText } from '../../../server/src/protocol/basics';

export const DEBUG_TYPE = 'prolog-lens';
export const BARE_CONFIGURATION = {
  type: DEBUG_TYPE,
  request: 'launch',
  name: 'Prolog Lens',
  // The program's output and solutions go there.
  internalConsoleOptions: 'openOnSessionStart',
};

export interface DebugTarget {
  readonly document: TextDocument;
  readonly text: string;
  readonly goal: GoalText;
}

interface PackedTarget {
  readonly uri: string;
  readonly goal: GoalText;
  /** What stood at the goal's place when it was chosen. */
  readonly written: string;
}

/** VS Code expands `${…}` in every string of a configuration, and can run commands so. Hence no `$` in ours. */
export function configurationFor(document: TextDocument, goal: GoalText): DebugConfiguration {
  const written = writtenAt(goal, document.getText());
  const packed: PackedTarget = { uri: document.uri.toString(), goal, written };
  const target = JSON.stringify(packed).replaceAll('$', '\\u0024');
  return { ...BARE_CONFIGURATION, name: nameOf(goal), target };
}

/** On Restart, VS Code swaps a configuration for the one of the same name in launch.json. */
function nameOf({ text }: GoalText): string {
  return `?- ${text.replace(/\s+/g, ' ').replace(/\$.*|(?<=^.{60}).+/u, '…')}`;
}

/** A restart takes the document as it then stands, where the goal may have lost its place. */
export async function targetOf(target: string): Promise<DebugTarget> {
  const { uri, goal, written } = JSON.parse(target) as PackedTarget;
  const document = await workspace.openTextDocument(Uri.parse(uri));
  const text = document.getText();
  return { document, text, goal: writtenAt(goal, text) === written ? goal : { text: goal.text } };
}

function writtenAt({ text: goal, offset }: GoalText, text: string): string {
  return offset === undefined ? '' : text.slice(offset, offset + goal.length);
}
