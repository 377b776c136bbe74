import { createConnection } from 'vscode-languageserver/node';
import { startServer } from '../lsp/server';
import { BUNDLED_MANUAL } from './bundled-manual';
import { editorFiles } from './editor-files';
import { diskOr } from './node-files';
import { startWorker } from './worker-process';

const connection = createConnection();
startServer(connection, { startWorker, fileHost: diskOr(editorFiles(connection)), manual: BUNDLED_MANUAL });
