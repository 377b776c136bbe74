// Stands in for Node's `url` in the browser bundle. @vscode/debugadapter takes nothing else from it.
export const { URL } = globalThis;
