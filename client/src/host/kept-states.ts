import { Disposable, type Uri } from 'vscode';
import type { LanguageServer } from './language-server';

/** Knows the files on which the server keeps what earlier queries have changed. */
export class KeptStates implements Disposable {
  private uris: readonly string[] = [];
  private readonly resources: Disposable;

  constructor(
    private readonly server: LanguageServer,
    onChange: () => void,
  ) {
    const set = (uris: readonly string[]): void => {
      this.uris = uris;
      onChange();
    };
    this.resources = Disposable.from(
      server.onKeptState(({ uris }) => set(uris)),
      server.onDidStop(() => set([])),
    );
  }

  has(uri: Uri): boolean {
    return this.uris.includes(uri.toString());
  }

  /** Without a file, for all. */
  reset(uri?: Uri): void {
    // This fails only if the server is gone, and the state with it.
    this.server.request('prologLens/reset', { uri: uri?.toString() }).catch(() => undefined);
  }

  dispose(): void {
    this.resources.dispose();
  }
}
