// How the extension and the language server meet in a browser, where each is a web worker.

/** The first message that the server's worker gets. The Language Server Protocol follows. */
export interface BrowserSetUp {
  /** From which the server starts the workers of its runs. */
  readonly runWorkerUrl: string;
}

/** A message as it would arrive through a pipe. `postMessage` refuses a proxy, such as VS Code's settings. */
export function asJson<Message>(message: Message): Message {
  return JSON.parse(JSON.stringify(message)) as Message;
}
