import type { ExtensionContext } from 'vscode';
import { registerCommands } from './commands';
import { registerDebugging } from './debugging';
import { handBackForeignDocuments } from './foreign-documents';
import { LanguageServer } from './language-server';
import { PanelController } from './panel-controller';
import { registerTesting } from './testing';

let server: LanguageServer | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  server = new LanguageServer(context.asAbsolutePath('dist/server.cjs'));
  const panel = new PanelController(context, server);
  context.subscriptions.push(
    panel,
    handBackForeignDocuments(server),
    ...registerCommands(context, panel, server),
  );
  context.subscriptions.push(...registerDebugging(panel, server));
  context.subscriptions.push(registerTesting(panel, server));
  await server.start();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
