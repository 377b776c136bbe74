import {
  CodeActionKind,
  TextDocumentSyncKind,
  type Connection,
  type ServerCapabilities,
} from 'vscode-languageserver';
import { completionsAt } from '../editing/completion';
import { goalAt } from '../editing/goal-at';
import { hoverAt } from '../editing/hover';
import { lensesOf } from '../editing/lenses';
import { semanticTokensOf, TOKEN_MODIFIERS, TOKEN_TYPES } from '../editing/semantic-tokens';
import type { Language } from '../protocol/basics';
import type { EditingRequests } from '../protocol/editing';
import { codeActionsAt } from './code-actions';
import { publishDiagnostics } from './publish-diagnostics';
import { Readings } from './readings';
import { toCodeLens, toCompletionItem, toHover, toSemanticTokens } from './to-lsp';
import type { Workspace } from './workspace';

type GoalAt = EditingRequests['prologLens/goalAt'];

export const LANGUAGE_CAPABILITIES: ServerCapabilities = {
  textDocumentSync: TextDocumentSyncKind.Incremental,
  codeLensProvider: { resolveProvider: false },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  hoverProvider: true,
  completionProvider: {},
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  semanticTokensProvider: {
    legend: { tokenTypes: [...TOKEN_TYPES], tokenModifiers: [...TOKEN_MODIFIERS] },
    full: true,
  },
};

export function registerLanguageFeatures(
  connection: Connection,
  workspace: Workspace,
  language: () => Language,
): void {
  const readings = new Readings(workspace);
  publishDiagnostics(connection, workspace, readings, language);

  connection.onCodeLens(async ({ textDocument }) => {
    const open = await readings.prolog(textDocument.uri);
    return open ? lensesOf(open.program, language()).map((lens) => toCodeLens(open.document, lens)) : [];
  });
  connection.languages.semanticTokens.on(async ({ textDocument }) => {
    const open = await readings.prolog(textDocument.uri);
    return open ? toSemanticTokens(open.document, semanticTokensOf(open.program)) : { data: [] };
  });
  connection.onCodeAction(async ({ textDocument, range, context }) => {
    // The editor asks at every move of the cursor, and only a diagnostic can have a fix.
    const open = context.diagnostics.length > 0 && (await readings.prolog(textDocument.uri));
    return open ? codeActionsAt(open, range, language()) : [];
  });
  connection.onHover(async ({ textDocument, position }) => {
    const open = await readings.prolog(textDocument.uri);
    const hover = open && hoverAt(open, open.document.offsetAt(position), language());
    return hover ? toHover(open.document, hover) : null;
  });
  connection.onCompletion(async ({ textDocument, position }) => {
    const open = await readings.prolog(textDocument.uri);
    return open
      ? completionsAt(open, open.document.offsetAt(position), language()).map(toCompletionItem)
      : [];
  });
  connection.onRequest(
    'prologLens/goalAt',
    async ({ uri, offset }: GoalAt['params']): Promise<GoalAt['result']> => {
      const open = await readings.prolog(uri);
      return open ? goalAt(open.program, offset) : null;
    },
  );
}
