import { Uri, ViewColumn, window, type Disposable, type Webview, type WebviewPanel } from 'vscode';
import type { HostMessage, PanelMessage } from '../../../server/src/protocol/panel';

const TITLE = 'Prolog Lens';

export interface PanelListener {
  onMessage(message: PanelMessage): void;
  onClose(): void;
}

/** The editor tab that holds the panel's page. */
export class PanelWindow implements Disposable {
  private panel: WebviewPanel | undefined;
  private ready = false;

  constructor(
    private readonly assets: Uri,
    private readonly listener: PanelListener,
  ) {}

  get column(): ViewColumn | undefined {
    return this.panel?.viewColumn;
  }

  show({ takeFocus }: { takeFocus: boolean }): void {
    if (!this.panel) {
      this.panel = this.create(takeFocus);
      return;
    }
    const wouldCoverEditor = this.column === window.activeTextEditor?.viewColumn;
    this.panel.reveal(wouldCoverEditor ? ViewColumn.Beside : this.column, !takeFocus);
  }

  /** A page that is not there yet, or is hidden, misses this; it asks for the state when it is built. */
  post(message: HostMessage): void {
    if (this.ready) void this.panel?.webview.postMessage(message);
  }

  dispose(): void {
    this.panel?.dispose();
  }

  private create(takeFocus: boolean): WebviewPanel {
    const panel = window.createWebviewPanel(
      'prologLens.panel',
      TITLE,
      { viewColumn: ViewColumn.Beside, preserveFocus: !takeFocus },
      { enableScripts: true, localResourceRoots: [this.assets] },
    );
    panel.webview.onDidReceiveMessage((message: PanelMessage) => {
      if (message.type === 'ready') this.ready = true;
      this.listener.onMessage(message);
    });
    panel.onDidDispose(() => {
      this.panel = undefined;
      this.ready = false;
      this.listener.onClose();
    });
    panel.webview.html = pageHtml(panel.webview, this.assets);
    return panel;
  }
}

function pageHtml(webview: Webview, assets: Uri): string {
  const nonce = crypto.randomUUID();
  const asset = (name: string): string => webview.asWebviewUri(Uri.joinPath(assets, name)).toString();
  return `<!doctype html>
<html>
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${TITLE}</title>
    <link rel="stylesheet" href="${asset('panel.css')}">
  </head>
  <body><script nonce="${nonce}" src="${asset('panel.js')}"></script></body>
</html>`;
}
