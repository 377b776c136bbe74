import { TextDocumentSyncKind, type Connection, type ServerCapabilities } from 'vscode-languageserver';
import { goalAt } from '../editing/goal-at';
import { lensesOf } from '../editing/lenses';
import { semanticTokensOf, TOKEN_MODIFIERS, TOKEN_TYPES } from '../editing/semantic-tokens';
import type { Language } from '../protocol/basics';
import type { EditingRequests } from '../protocol/editing';
import { OpenDocuments } from './open-documents';
import { publishDiagnostics } from './publish-diagnostics';
import { toCodeLens, toSemanticTokens } from './to-lsp';

type GoalAt = EditingRequests['prologLens/goalAt'];

export const LANGUAGE_CAPABILITIES: ServerCapabilities = {
  textDocumentSync: TextDocumentSyncKind.Incremental,
  codeLensProvider: { resolveProvider: false },
  semanticTokensProvider: {
    legend: { tokenTypes: [...TOKEN_TYPES], tokenModifiers: [...TOKEN_MODIFIERS] },
    full: true,
  },
};

export function registerLanguageFeatures(connection: Connection, language: () => Language): void {
  const documents = new OpenDocuments(connection);
  publishDiagnostics(connection, documents, language);

  connection.onCodeLens(({ textDocument }) => {
    const open = documents.prolog(textDocument.uri);
    return open ? lensesOf(open.program, language()).map((lens) => toCodeLens(open.document, lens)) : [];
  });
  connection.languages.semanticTokens.on(({ textDocument }) => {
    const open = documents.prolog(textDocument.uri);
    return open ? toSemanticTokens(open.document, semanticTokensOf(open.program)) : { data: [] };
  });
  connection.onRequest('prologLens/goalAt', ({ uri, offset }: GoalAt['params']): GoalAt['result'] => {
    const open = documents.prolog(uri);
    return open ? goalAt(open.program, offset) : null;
  });
}
