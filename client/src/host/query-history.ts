import { window, type Memento, type Uri } from 'vscode';
import { hostMessages } from './settings';

const QUERIES_KEPT = 50;

/** The queries that were run on each file, newest first. */
export class QueryHistory {
  constructor(private readonly storage: Memento) {}

  of(uri: Uri): readonly string[] {
    return this.storage.get<string[]>(keyOf(uri), []);
  }

  add(uri: Uri, query: string): void {
    const others = this.of(uri).filter((earlier) => earlier !== query);
    void this.storage.update(keyOf(uri), [query, ...others].slice(0, QUERIES_KEPT));
  }

  async pick(uri: Uri): Promise<string | undefined> {
    return window.showQuickPick(this.of(uri), { placeHolder: hostMessages().text('pickQuery') });
  }
}

function keyOf(uri: Uri): string {
  return `history:${uri.toString()}`;
}
