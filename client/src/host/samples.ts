import { Uri, window, workspace, type TextDocument, type ViewColumn } from 'vscode';
import { SAMPLE_PICKER, SAMPLES } from '../../../server/src/messages/samples';
import { Translator } from '../../../server/src/messages/translator';
import { PROLOG } from './language-server';
import { reach } from './milestones';
import { panelLanguage } from './settings';
import { tabsOf } from './source-editor';

type Sample = keyof typeof SAMPLES;

/** Asks for a sample, and shows a new copy of it. */
export async function openSample(extensionUri: Uri): Promise<void> {
  const language = panelLanguage();
  const about = new Translator(SAMPLES, language);
  const items = (Object.keys(SAMPLES) as Sample[]).map((label) => ({ label, detail: about.text(label) }));
  const choice = await window.showQuickPick(items, {
    placeHolder: new Translator(SAMPLE_PICKER, language).text('pickSample'),
    matchOnDetail: true,
  });
  if (!choice) return;
  await showCopy(await sampleText(choice.label, extensionUri));
}

export async function sampleText(sample: Sample, extensionUri: Uri): Promise<string> {
  return new TextDecoder().decode(await workspace.fs.readFile(Uri.joinPath(extensionUri, 'samples', sample)));
}

/** A copy is untitled text, which needs no folder and leaves no file behind. */
export async function showCopy(content: string, column?: ViewColumn): Promise<TextDocument> {
  const document = await workspace.openTextDocument({ language: PROLOG, content });
  const { viewColumn } = await window.showTextDocument(document, column);
  // VS Code gives unsaved text a tab by itself, if a busy machine is slow to show it.
  const doubles = tabsOf(document.uri).filter(({ group }) => group.viewColumn !== viewColumn);
  await window.tabGroups.close(doubles, true);
  reach('sample');
  return document;
}
