import { createConnection } from 'vscode-languageserver/node';
import { startServer } from '../lsp/server';
import { installedManual } from './installed-manual';
import { FILES_BY_URI } from './node-files';
import { startWorker } from './worker-process';

startServer(createConnection(), { startWorker, fileHost: FILES_BY_URI, manual: installedManual() });
