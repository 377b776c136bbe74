// eslint-disable-next-line @typescript-eslint/no-require-imports -- VS Code loads extensions as CommonJS.
const vscode = require('vscode');

const { CodeLens, commands, debug, Diagnostic, extensions, languages, Range, window, workspace } = vscode;

exports.activate = () => {
  const status = window.createStatusBarItem();
  const say = (text) => {
    status.text = text;
    status.show();
  };
  const start = new Range(0, 0, 0, 1);
  const problems = languages.createDiagnosticCollection('prolog');
  const check = ({ uri, languageId }) => {
    if (languageId === 'prolog') problems.set(uri, [new Diagnostic(start, 'A remark by Other Prolog', 2)]);
  };
  workspace.textDocuments.forEach(check);
  workspace.onDidOpenTextDocument(check);

  commands.registerCommand('prolog.load', () => say('Other Prolog has loaded'));
  let reports = 0;
  commands.registerCommand('prolog.reportOnLens', () => {
    const { isActive } = extensions.getExtension('prolog-lens.prolog-lens');
    say(`Report ${++reports}: ${isActive ? 'awake' : 'asleep'}`);
  });
  languages.registerCodeLensProvider('prolog', {
    provideCodeLenses: () => [new CodeLens(start, { title: 'Load elsewhere', command: 'prolog.load' })],
  });
  debug.registerDebugConfigurationProvider('prolog', {
    resolveDebugConfiguration: () => say('Other Prolog would debug'),
  });
};
