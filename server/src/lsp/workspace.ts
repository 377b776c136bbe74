import { Emitter, TextDocuments, type Connection, type InitializeParams } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { TRUST_CHANGED, type WorkspaceTrust } from '../protocol/editing';
import type { StartRun } from '../protocol/runs';
import { NO_FILES, type FileHost, type Files } from '../runs/files';
import type { DocumentFiles } from '../runs/run-manager';

/** The editor's folders and open documents, and so the files that each program may reach. */
export class Workspace implements DocumentFiles {
  readonly documents = new TextDocuments(TextDocument);
  private readonly changes = new Emitter<void>();
  /** Some file may now read differently. */
  readonly onDidChange = this.changes.event;
  private folders: readonly string[] = [];
  private isTrusted = true;
  private announcesFolders = false;

  constructor(
    private readonly connection: Connection,
    private readonly host: FileHost,
  ) {
    const changed = (): void => void this.changes.fire();
    this.documents.listen(connection);
    this.documents.onDidChangeContent(changed);
    this.documents.onDidClose(changed);
    connection.onDidChangeWatchedFiles(changed);
    connection.onNotification(TRUST_CHANGED, ({ isTrusted }: WorkspaceTrust) => {
      this.isTrusted = isTrusted;
      changed();
    });
  }

  initialize({ workspaceFolders, initializationOptions, capabilities }: InitializeParams): void {
    this.folders = workspaceFolders?.map(({ uri }) => uri) ?? [];
    // An editor that has no Restricted Mode says nothing about trust.
    this.isTrusted = (initializationOptions as Partial<WorkspaceTrust> | undefined)?.isTrusted ?? true;
    this.announcesFolders = capabilities.workspace?.workspaceFolders ?? false;
  }

  /** Only after initialization does the connection offer this. */
  followFolders(): void {
    if (!this.announcesFolders) return;
    this.connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      const kept = this.folders.filter((folder) => !removed.some(({ uri }) => uri === folder));
      this.folders = [...kept, ...added.map(({ uri }) => uri)];
      void this.changes.fire();
    });
  }

  nameOf(uri: string): string {
    return this.host.nameOf(uri);
  }

  async namesBeside(uri: string): Promise<string[]> {
    return this.isTrusted ? this.host.namesBeside(uri) : [];
  }

  filesOf(uri: string, unsaved: StartRun['unsaved'] = {}): Files {
    if (!this.isTrusted) return NO_FILES;
    const file = this.nameOf(uri);
    const [folder] = this.folders
      .map((each) => this.nameOf(each))
      .filter((each) => file.startsWith(each.replace(/\/?$/, '/')))
      .sort((a, b) => b.length - a.length);
    const openTexts = (): Map<string, string> =>
      new Map([
        ...Object.entries(unsaved),
        ...this.documents.all().map((open) => [open.uri, open.getText()] as const),
      ]);
    return this.host.open({ file, folder, openTexts });
  }
}
