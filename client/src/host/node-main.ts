// The extension where it has Node.js: the server is a process.
import type { ExtensionContext } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { activateWith } from './extension';

export { deactivate } from './extension';

export function activate(context: ExtensionContext): Promise<void> {
  const server = { module: context.asAbsolutePath('dist/server.cjs'), transport: TransportKind.ipc };
  return activateWith(context, (id, name, options) => new LanguageClient(id, name, server, options));
}
