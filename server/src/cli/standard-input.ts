/** Standard input by lines. It is not touched until a program reads. */
export class StandardInput {
  private chunks: AsyncIterator<string> | undefined;
  private buffered = '';

  /** The line with its break, if it has one; null at the end. */
  async nextLine(): Promise<string | null> {
    this.chunks ??= process.stdin.setEncoding('utf8')[Symbol.asyncIterator]() as AsyncIterator<string>;
    while (!this.buffered.includes('\n')) {
      const chunk = await this.chunks.next();
      if (chunk.done) break;
      this.buffered += chunk.value;
    }
    const line = this.buffered.slice(0, this.buffered.indexOf('\n') + 1 || undefined);
    this.buffered = this.buffered.slice(line.length);
    return line === '' ? null : line.replace(/\r\n$/, '\n');
  }

  /** Lets the process end although the input has not. */
  close(): void {
    if (this.chunks) process.stdin.destroy();
  }
}
