// The steps of built-in and library predicates, and the lines inside them.
import type { BUILT_IN_STEPS } from '../messages/built-in-steps';
import type { Code, RichText } from '../protocol/basics';
import type { Sentence } from '../protocol/runs';
import { effectsOf, type Effect } from '../trace/effects';
import { reportBall } from '../trace/error-report';
import type { EventOf } from '../trace/events';
import { Matching } from '../trace/matching';
import { ANONYMOUS, Moment } from '../trace/moment';
import type { Trace } from '../trace/trace';
import { tellComparison } from './comparisons';
import { tellEffects, summariseEffects } from './effects';
import { errorReason } from './errors';
import {
  goalText,
  predicateOf,
  sentence,
  stepLabel,
  tellFreed,
  valueText,
  type Context,
  type Telling,
} from './telling';
import { code, joined } from './voice';

const MEANINGS = new Map<string, Extract<keyof typeof BUILT_IN_STEPS, `${string}Meaning`>>([
  ['!/0', 'cutMeaning'],
  ['\\+/1', 'negationMeaning'],
  ['not/1', 'negationMeaning'],
  ['findall/3', 'collectionMeaning'],
  ['findall/4', 'collectionMeaning'],
  ['bagof/3', 'collectionMeaning'],
  ['setof/3', 'collectionMeaning'],
  ['forall/2', 'forallMeaning'],
  ['catch/3', 'catchMeaning'],
]);

/** The named variables of the goal that the call gave a value. */
function valuesGiven({ trace, line }: Context, call: number): { name: string; value: string }[] {
  const { scope, goal } = trace.record.goalEvent(call);
  const before = new Moment(trace, call, scope);
  const after = new Moment(trace, line.event, scope);
  return before
    .unboundIn(goal)
    .filter((variable) => after.deref(variable) !== variable && before.nameOf(variable) !== ANONYMOUS)
    .map((variable) => ({ name: before.nameOf(variable), value: valueText(after, variable) }))
    .filter(({ name, value }) => name !== value);
}

/** The goal as the source has it, if values have taken the place of some of its variables. */
function sourceText({ record }: Trace, call: number, shown: string): Code | undefined {
  const { site, scope } = record.goalEvent(call);
  const text = record.site(site)?.text;
  // A goal that a built-in calls may have only that built-in for a source.
  const isBorrowed = record.event(scope).kind === 'builtIn' && record.goalEvent(scope).site === site;
  return text === undefined || isBorrowed || text === shown.replace(/[₀-₉′]/g, '') ? undefined : code(text);
}

/** The two sides of `=`, compared as a goal is with a head. */
function tellUnification(
  { trace, voice }: Context,
  call: number,
  effects: readonly Effect[],
  holds: boolean,
): Sentence[] {
  const { scope, goal } = trace.record.goalEvent(call);
  const evaluated = new Map(
    effects.flatMap((effect) =>
      effect.kind === 'evaluate' ? [[effect.expression, effect.value] as const] : [],
    ),
  );
  const [left, right] = trace.record.terms.argumentsOf(goal).map((side) => evaluated.get(side) ?? side) as [
    number,
    number,
  ];
  const matching = new Matching(new Moment(trace, call, scope));
  matching.compareTop(left, right, { kind: 'whole' }, holds);
  return matching.comparisons.map((comparison) => tellComparison(voice, comparison));
}

export function tellBuiltIn(context: Context, event: EventOf<'succeed' | 'fail'>): Telling {
  const { trace, voice, line } = context;
  const say = voice.builtIns;
  const { call } = event;
  const holds = event.kind === 'succeed';
  const isAgain = holds && event.answer > 1;
  const goal = goalText(trace, call);
  const predicate = predicateOf(trace, call);
  const meaning = MEANINGS.get(predicate);
  const { effects, total } = effectsOf(trace.record, call, line.event);
  const given = holds ? valuesGiven(context, call) : [];
  const source = sourceText(trace, call, goal.code);
  // `6 = 5` alone would not say which test it is.
  const isTest = source && !meaning && trace.record.operators.infix(predicate.replace(/\/2$/, ''));
  const test = isTest ? say.rich('asWritten', { source, goal }) : goal;

  const summary = (): RichText => {
    if (meaning === 'negationMeaning') return say.rich(holds ? 'negationTrue' : 'negationFalse', { goal });
    if (!holds) return say.rich('isFalse', { goal: test });
    const values = voice.list(given.map(({ name, value }) => code(`${name} = ${value}`)));
    const [only] = given;
    if (only && goal.code === `${only.name} = ${only.value}`) return becomes(only).text;
    if (only) return say.rich(isAgain ? 'givesAgain' : 'gives', { goal, values });
    const plain = meaning === 'cutMeaning' ? 'cutRemovesNothing' : isAgain ? 'trueAgain' : 'isTrue';
    return summariseEffects(context, goal, effects, total) ?? say.rich(plain, { goal: test });
  };
  const becomes = ({ name, value }: (typeof given)[number]): Sentence =>
    sentence(say.rich('becomes', { name: code(name), value: code(value) }));
  const comparesSides = predicate === '=/2' || predicate === 'is/2';
  return {
    kind: 'step',
    outcome: holds ? 'true' : 'false',
    label: stepLabel(context),
    text: summary(),
    sentences: () => [
      sentence(say.rich(meaning ?? 'oneStep', { predicate: code(predicate) })),
      ...(source ? [sentence(say.rich('withValues', { source, goal }))] : []),
      ...(isAgain ? [sentence(joined(say.rich('askedAgain'), tellFreed(context, call).brief))] : []),
      ...tellEffects(context, call, effects),
      ...(comparesSides ? tellUnification(context, call, effects, holds) : given.map(becomes)),
      sentence(say.rich(holds ? 'resultTrue' : 'resultFalse')),
    ],
    scope: call,
    goalEvent: call,
  };
}

/** The line before the goals that a built-in proves inside itself. */
export function tellOpening({ trace, voice, line }: Context): Telling {
  const predicate = predicateOf(trace, line.event);
  return {
    kind: 'goal',
    label: voice.walkthrough.text('goalLabel'),
    text: voice.builtIns.rich('innerSearch', { goal: goalText(trace, line.event) }),
    sentences: () => [
      sentence(
        voice.builtIns.rich(MEANINGS.get(predicate) ?? 'innerMeaning', { predicate: code(predicate) }),
      ),
    ],
    scope: line.event,
    goalEvent: line.event,
  };
}

export function tellCollected({ trace, voice, line }: Context, event: EventOf<'collect'>): Telling {
  const value = code(new Moment(trace, line.event, event.call).write(event.value));
  return {
    kind: 'note',
    outcome: 'true',
    label: voice.builtIns.text('collectedLabel'),
    text: [value],
    sentences: () => [sentence(voice.builtIns.rich('collectedDetail', { value }))],
    scope: event.call,
    goalEvent: event.call,
  };
}

export function tellBall(context: Context, { kind, call, ball }: EventOf<'throw' | 'catch'>): Telling {
  const { trace, voice, line } = context;
  const say = voice.builtIns;
  const moment = new Moment(trace, line.event, call);
  const report = reportBall(ball, moment.view, (term) => moment.write(term));
  // A goal that is no goal at all is refused before anything takes it up.
  const goalEvent = trace.record.event(call).kind === 'builtIn' ? call : undefined;
  const goal = goalEvent === undefined ? code('call/1') : goalText(trace, goalEvent);
  const values = { goal, error: code(report.term) };
  const common = { scope: call, goalEvent };
  if (kind === 'catch') {
    const sentences = (): Sentence[] => [sentence(say.rich('caughtDetail', values))];
    return { ...common, kind: 'note', label: say.text('caughtLabel'), text: [values.error], sentences };
  }
  const reason = report.formal && errorReason(voice, report);
  return {
    ...common,
    kind: 'step',
    outcome: 'error',
    label: stepLabel(context),
    text: reason ? voice.outcomes.rich('errorIn', { goal, reason }) : say.rich('raises', values),
    sentences: () => [sentence(say.rich('raises', values)), sentence(say.rich('unwinds'))],
  };
}
