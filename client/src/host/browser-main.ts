// The extension in VS Code for the Web: the server is a web worker.
import { Uri, workspace, type ExtensionContext } from 'vscode';
import {
  BrowserMessageReader,
  BrowserMessageWriter,
  LanguageClient,
  type Message,
  type MessageTransports,
} from 'vscode-languageclient/browser';
import { asJson, type BrowserSetUp } from '../../../server/src/protocol/browser';
import { activateWith } from './extension';

export { deactivate } from './extension';

class JsonWriter extends BrowserMessageWriter {
  override write(message: Message): Promise<void> {
    return super.write(asJson(message));
  }
}

export function activate(context: ExtensionContext): Promise<void> {
  /** VS Code refuses to start a worker from the extension's own URI. */
  async function urlOf(script: string): Promise<string> {
    const bytes = await workspace.fs.readFile(Uri.joinPath(context.extensionUri, 'dist/browser', script));
    return URL.createObjectURL(new Blob([bytes.slice()], { type: 'text/javascript' }));
  }

  async function startServer(): Promise<MessageTransports> {
    const [serverUrl, runWorkerUrl] = await Promise.all([urlOf('server.js'), urlOf('worker.js')]);
    const worker = new Worker(serverUrl, { name: 'Prolog Lens server' });
    // The workers of its runs end with it.
    context.subscriptions.push({ dispose: () => worker.terminate() });
    worker.postMessage({ runWorkerUrl } satisfies BrowserSetUp);
    return { reader: new BrowserMessageReader(worker), writer: new JsonWriter(worker) };
  }

  return activateWith(context, (id, name, options) => new LanguageClient(id, name, startServer, options));
}
