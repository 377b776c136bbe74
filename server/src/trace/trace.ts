import type { RecordChunk, RecordHeader } from './chunk';
import { Levels } from './levels';
import { Outline } from './outline';
import { RunRecord } from './record';

/** A record with the indexes that views need, kept up to date as chunks arrive. */
export class Trace {
  readonly record: RunRecord;
  readonly outline = new Outline();
  readonly levels: Levels;

  constructor(header: RecordHeader) {
    this.record = new RunRecord(header);
    this.levels = new Levels(this.record);
  }

  append(chunk: RecordChunk): void {
    this.record.append(chunk, (event, index) => this.outline.add(event, index));
    if (chunk.isFull) this.outline.flush();
  }
}
