import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import type { PublishDiagnosticsParams } from 'vscode-languageserver';
import { folderWith } from '../support/folder';
import { Editor } from './editor';

const PART = 'predicates old(name)\nclauses old(N) :- age(N, A), A > 60.';
const SHARED = 'domains name = symbol\ndatabase age(name, integer)\n';
const MAIN = `${SHARED}include "part.pro"\ngoal old(_).`;

describe('an included Turbo file over LSP', () => {
  let editor: Editor;
  beforeEach(() => (editor = new Editor()).start());
  afterEach(() => editor.dispose());

  for (const [what, main, text, codes] of [
    ['takes the declarations of the program that includes it', MAIN, PART, []],
    ['is checked as it stands in the editor', MAIN, `${PART}\nold(N) :- age(N, "x").`, ['type-mismatch']],
    ['stands alone if nothing includes it', SHARED, PART, ['unknown-domain', 'undeclared-predicate']],
  ] as const) {
    it(what, async () => {
      const uri = pathToFileURL(folderWith({ 'MAIN.PRO': main, 'PART.PRO': PART })('PART.PRO')).href;
      const { diagnostics } = await editor.notified<PublishDiagnosticsParams>(
        'textDocument/publishDiagnostics',
        () => editor.open(text, uri),
      );
      assert.deepEqual(
        diagnostics.map(({ code }) => code),
        codes,
      );
    });
  }
});
