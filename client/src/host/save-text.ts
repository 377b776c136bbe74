import { Uri, window, workspace } from 'vscode';
import { hostMessages } from './settings';

/** Asks where to save a text, starting beside the program. Resolves to the file, if it was written. */
export async function saveText(program: Uri, name: string, text: string): Promise<Uri | undefined> {
  const folder =
    program.scheme === 'untitled' ? workspace.workspaceFolders?.[0]?.uri : Uri.joinPath(program, '..');
  const target = await window.showSaveDialog({
    defaultUri: folder ? Uri.joinPath(folder, name) : Uri.file(name),
  });
  if (!target) return undefined;
  try {
    await workspace.fs.writeFile(target, new TextEncoder().encode(text));
    return target;
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    const file = workspace.asRelativePath(target);
    void window.showErrorMessage(hostMessages().text('notSaved', { file, reason }));
    return undefined;
  }
}
