import type { Connection } from 'vscode-languageserver';
import { convertProgram } from '../conversion/convert-program';
import { readProgram } from '../program/read-program';
import type { EditingRequests } from '../protocol/editing';
import type { Workspace } from './workspace';

type Convert = EditingRequests['prologLens/convert'];

export function registerConversion(connection: Connection, workspace: Workspace): void {
  connection.onRequest('prologLens/convert', ({ uri, language }: Convert['params']): Convert['result'] => {
    const program = readProgram(workspace.documents.get(uri)?.getText() ?? '');
    return program.dialect === 'turbo' ? convertProgram(program, language) : null;
  });
}
