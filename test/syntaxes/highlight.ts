import { createRegistry } from 'vscode-tmgrammar-test/dist/common/index.js';

export interface Token {
  readonly text: string;
  /** The innermost scope without its `.prolog`; `source` where the grammar gives none. */
  readonly scope: string;
}

const registry = createRegistry([{ path: 'syntaxes/prolog.tmLanguage.json', scopeName: 'source.prolog' }]);

/** The tokens that the editor would colour, without the blank ones. */
export async function highlight(source: string): Promise<Token[]> {
  const grammar = await registry.loadGrammar('source.prolog');
  if (!grammar) throw new Error('The grammar did not load');
  let state: Parameters<typeof grammar.tokenizeLine>[1] = null;
  return source.split('\n').flatMap((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    return tokens
      .map(({ startIndex, endIndex, scopes }) => ({
        text: line.slice(startIndex, endIndex).trim(),
        scope: scopes[scopes.length - 1].replace(/\.prolog$/, ''),
      }))
      .filter(({ text }) => text !== '');
  });
}
