import type { Connection } from 'vscode-languageserver';
import { LANGUAGES, type Language } from '../protocol/basics';
import type { Workspace } from './workspace';

/** The language that `prologLens.language` names, or else the editor's. Diagnostics follow any setting anyway. */
export function followLanguageSetting(
  connection: Connection,
  workspace: Workspace,
  editorLanguage: () => Language,
): () => Language {
  let chosen: Language | undefined;
  const current = (): Language => chosen ?? editorLanguage();
  workspace.onDidChangeSettings(({ language }) => {
    const before = current();
    chosen = LANGUAGES.find((each) => each === language);
    if (current() === before) return;
    const { codeLens, inlayHint } = workspace.client.workspace ?? {};
    if (codeLens?.refreshSupport) void connection.sendRequest('workspace/codeLens/refresh');
    if (inlayHint?.refreshSupport) void connection.languages.inlayHint.refresh();
  });
  return current;
}
