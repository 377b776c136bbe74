import type { Connection } from 'vscode-languageserver';
import { languageOf } from '../messages/translator';
import type { Language } from '../protocol/basics';
import { RUN_PROGRESS } from '../protocol/runs';
import { RunManager } from '../runs/run-manager';
import { runHandlers } from '../runs/run-views';
import type { StartWorker } from '../runs/worker';
import { LANGUAGE_CAPABILITIES, registerLanguageFeatures } from './language-features';

/** `fixedLanguage` overrides the editor's. */
export function startServer(
  connection: Connection,
  startWorker: StartWorker,
  fixedLanguage?: Language,
): void {
  let language: Language = 'en';
  const runs = new RunManager(
    startWorker,
    (progress) => void connection.sendNotification(RUN_PROGRESS, progress),
  );

  connection.onInitialize(({ locale }) => {
    language = fixedLanguage ?? languageOf(locale);
    return { capabilities: LANGUAGE_CAPABILITIES, serverInfo: { name: 'Prolog Lens' } };
  });
  connection.onInitialized(() => runs.warmUp());
  connection.onShutdown(() => runs.dispose());
  registerLanguageFeatures(connection, () => language);
  for (const [method, handle] of Object.entries(runHandlers(runs))) {
    connection.onRequest(method, (params: unknown): unknown => handle(params as never));
  }
  connection.listen();
}
