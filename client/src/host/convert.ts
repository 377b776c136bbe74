import { ViewColumn, window, workspace, type TextDocument } from 'vscode';
import { PROLOG, type LanguageServer } from './language-server';
import { hostMessages } from './settings';

/** A notification has room for a few omissions; the converted text lists them all. */
const MOST_NAMED = 5;

/** Opens the program as standard Prolog beside the original. */
export async function convertToStandard(document: TextDocument, server: LanguageServer): Promise<void> {
  const messages = hostMessages();
  const conversion = await server.request('prologLens/convert', {
    uri: document.uri.toString(),
    language: messages.language,
  });
  if (!conversion) {
    void window.showInformationMessage(messages.text('nothingToConvert'));
    return;
  }
  const { text, omissions } = conversion;
  const converted = await workspace.openTextDocument({ language: PROLOG, content: text });
  await window.showTextDocument(converted, ViewColumn.Beside);
  if (omissions.length === 0) return;
  const named = omissions.length > MOST_NAMED ? [...omissions.slice(0, MOST_NAMED), '…'] : omissions;
  void window.showWarningMessage(messages.text('notCarriedOver', { omissions: named.join('; ') }));
}
