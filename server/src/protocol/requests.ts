/** One method in a table of requests, such as `RunRequests`. */
interface Request {
  params: unknown;
  result: unknown;
}

/** What answers a table of requests, by method name. */
export type Handlers<Requests extends Record<keyof Requests, Request>> = {
  readonly [Method in keyof Requests]: (
    params: Requests[Method]['params'],
  ) => Requests[Method]['result'] | Promise<Requests[Method]['result']>;
};

interface Listener {
  onRequest(method: string, handle: (params: unknown) => unknown): unknown;
}

export function answerRequests(
  connection: Listener,
  handlers: Readonly<Record<string, (params: never) => unknown>>,
): void {
  for (const [method, handle] of Object.entries(handlers))
    connection.onRequest(method, (params) => handle(params as never));
}
