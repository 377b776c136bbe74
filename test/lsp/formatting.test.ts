import assert from 'node:assert/strict';
import { pathToFileURL } from 'node:url';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { folderWith } from '../support/folder';
import { Editor, URI } from './editor';

describe('formatting over LSP', () => {
  let editor;
  beforeEach(() => (editor = new Editor()).start());
  afterEach(() => editor.dispose());

  async function format(text, { uri = URI, range = undefined, tabSize = 4, insertSpaces = true } = {}) {
    await editor.open(text, uri);
    const method = range ? 'textDocument/rangeFormatting' : 'textDocument/formatting';
    const edits = await editor.request(method, {
      textDocument: { uri },
      range,
      options: { tabSize, insertSpaces },
    });
    return TextDocument.applyEdits(TextDocument.create(uri, 'prolog', 1, text), edits);
  }
  const between = (line, character, endLine, endCharacter) => ({
    range: { start: { line, character }, end: { line: endLine, character: endCharacter } },
  });

  it("formats a document with the editor's indentation and its own line ends", async () => {
    assert.equal(await format("p('😀',X):-a,\r\nb.", { tabSize: 2 }), "p('😀', X) :-\r\n  a,\r\n  b.\r\n");
    assert.equal(await format('clauses\np:-\na.', { insertSpaces: false }), 'clauses\n\tp :-\n\t\ta.\n');
  });

  it('formats the whole clauses that a range touches, and no others', async () => {
    const text = ' a(1,2).\n b:-c,\nd(1,2).\n e(1,2).';
    const expected = ' a(1,2).\nb :-\n    c,\n    d(1, 2).\n e(1,2).';
    for (const range of [between(2, 1, 2, 2), between(1, 0, 3, 0), between(1, 3, 1, 3)])
      assert.equal(await format(text, range), expected);
    assert.equal(await format(text, between(0, 0, 9, 0)), await format(text));
  });

  it('knows the operators of a loaded file', async () => {
    const at = folderWith({ 'ops.pl': ':- op(700, xfx, ~>).', 'main.pl': '' });
    const uri = pathToFileURL(at('main.pl')).href;
    assert.equal(await format(':- [ops].\na~>b.', { uri }), ':- [ops].\na ~> b.\n');
  });

  it('leaves a Perl script alone', async () => {
    const perl = '#!/usr/bin/perl\nf(1,2). "a";\n';
    assert.equal(await format(perl), perl);
  });
});
