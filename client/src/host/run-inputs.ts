// What the server needs of the editor to run a goal.
import { workspace, type TextDocument } from 'vscode';
import type { GoalText } from '../../../server/src/protocol/basics';
import type { Launch } from '../debug/surroundings';
import { PROLOG } from './language-server';
import { limits, maxRecordedSteps } from './settings';

/** The same for the panel and the debugger. */
export function runInputs({ uri }: TextDocument, text: string, goal: GoalText): Launch {
  return {
    uri: uri.toString(),
    unsaved: unsavedTexts(),
    text,
    goal,
    maxRecordedSteps: maxRecordedSteps(),
    limits: limits(),
  };
}

/** The server follows only Prolog documents, but a program may read any file. */
export function unsavedTexts(): Record<string, string> {
  const documents = workspace.textDocuments.filter(
    ({ isDirty, languageId }) => isDirty && languageId !== PROLOG,
  );
  return Object.fromEntries(documents.map((document) => [document.uri.toString(), document.getText()]));
}
