import type { Language } from '../protocol/basics';
import type { Row, RowAddress, RowDetail, VariableGroup } from '../protocol/runs';
import { expressionText, isExpressionName } from '../syntax/vip7/names';
import { QUERY_EVENT } from '../trace/events';
import { ANONYMOUS, Moment } from '../trace/moment';
import { RETURN_LINE, type Line } from '../trace/outline';
import type { Trace } from '../trace/trace';
import { tellBuiltIn } from './built-in-steps';
import { tellFoldedMisses, tellMatch, tellMiss } from './clause-steps';
import { tellBall, tellCollected, tellOpening, tellReturn } from './inner-lines';
import { tellOthers } from './other-clauses';
import { tellBranch, tellExit, tellGoal, tellRedo, tellSolution } from './search-lines';
import { eventOfLine, goalSpan, type Telling } from './telling';
import { Voice } from './voice';

const VALUE_LENGTH = 300;

/** Puts the lines of a trace into words, only as they are asked for. */
export class Narrator {
  private readonly voice: Voice;

  constructor(
    private readonly trace: Trace,
    language: Language,
  ) {
    this.voice = Voice.of(language);
  }

  /** A page of rows, or of the lines inside the row `fold`. */
  rows(start: number, count: number, fold?: number): Row[] {
    const { outline } = this.trace;
    const end = Math.min(start + count, fold === undefined ? outline.rowCount : outline.line(fold).folded);
    return Array.from({ length: Math.max(end - start, 0) }, (_, index) =>
      this.row(fold === undefined ? { row: start + index } : { row: fold, part: start + index }),
    );
  }

  row(address: RowAddress): Row {
    const line = this.lineAt(address);
    const { kind, outcome, label, text } = this.tell(line);
    const depth = this.trace.outline.depthOf(line.others?.call ?? line.event);
    return {
      kind,
      outcome,
      depth,
      label,
      text,
      step: line.step,
      ...(line.folded > 0 && { folded: line.folded }),
    };
  }

  detail(address: RowAddress): RowDetail {
    const line = this.lineAt(address);
    const { sentences, scope, goalEvent, clause, at = line.event } = this.tell(line);
    return {
      sentences: sentences(),
      variables: this.variables(at, scope),
      goalSpan: goalEvent === undefined ? undefined : goalSpan(this.trace, goalEvent),
      clauseSpan: clause?.span,
    };
  }

  lineAt({ row, part }: RowAddress): Line {
    const { outline } = this.trace;
    return part === undefined ? outline.line(row) : outline.part(outline.line(row), part);
  }

  tell(line: Line): Telling {
    const context = { trace: this.trace, voice: this.voice, line };
    if (line.others) return tellOthers(context, line.others);
    const event = eventOfLine(this.trace, line);
    switch (event.kind) {
      case 'call':
        return tellGoal(context, event);
      case 'miss':
        return line.folded > 0 ? tellFoldedMisses(context, event) : tellMiss(context, event);
      case 'match':
        return tellMatch(context, event);
      case 'exit':
        return tellExit(context);
      case 'redo':
        return tellRedo(context, event);
      case 'branch':
        return tellBranch(context, event);
      case 'builtIn':
        return tellOpening(context);
      case 'succeed':
      case 'fail':
        return line.offset === RETURN_LINE ? tellReturn(context, event.call) : tellBuiltIn(context, event);
      case 'throw':
      case 'catch':
        return tellBall(context, event);
      case 'collect':
        return tellCollected(context, event);
      case 'solution':
        return tellSolution(context, event);
      default:
        throw new Error(`The event ${event.kind} has no line`);
    }
  }

  /** The variables of the clause in hand, of its caller if it has only just matched, and of the query. */
  private variables(event: number, scope: number): VariableGroup[] {
    const { record, levels } = this.trace;
    const moment = new Moment(this.trace, event, scope);
    const innermost = record.ruleAround(scope);
    const isJustMatched = innermost === event;
    const rules = new Set([innermost, ...(isJustMatched ? [record.callerOf(innermost)] : []), QUERY_EVENT]);
    const groups = [...rules].map((rule): VariableGroup => {
      const { names, terms } = record.variablesOf(rule);
      const variables = names.flatMap((sourceName, slot) => {
        const name = levels.inRule(sourceName, rule);
        const value = moment.write(terms[slot] as number, VALUE_LENGTH, 699);
        if (isExpressionName(name))
          return moment.isVariable(moment.deref(terms[slot] as number))
            ? []
            : [{ name: expressionText(name), value }];
        return name === ANONYMOUS ? [] : [value === name ? { name } : { name, value }];
      });
      return { title: this.titleOf(rule), variables };
    });
    return groups.filter(({ variables }) => variables.length > 0);
  }

  private titleOf(rule: number): string {
    const { record } = this.trace;
    if (rule === QUERY_EVENT) return this.voice.walkthrough.text('queryTitle');
    const { kind, number } = record.clauses.get(record.eventOf(rule, 'match').clause);
    return this.voice.walkthrough.text('clauseTitle', { kind, number });
  }
}
