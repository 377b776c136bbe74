import { debug, workspace, type TextDocument } from 'vscode';
import type { GoalText } from '../../../server/src/protocol/basics';
import { configurationFor } from './debug-target';

/** Debugs a goal of a document, or of `text` in its place. Resolves to whether the session has started. */
export async function debugGoal(document: TextDocument, goal: GoalText, text?: string): Promise<boolean> {
  return debug.startDebugging(
    workspace.getWorkspaceFolder(document.uri),
    configurationFor(document, goal, text),
  );
}
