// What a Turbo program declares, together with the files that it includes.
import type { Clause, Declaration, Goal, Program } from '../../program/model';
import { lowerGoal, lowerSentence } from '../../program/turbo-goal';
import { TurboNames } from '../../program/turbo-names';
import type { GoalText } from '../../protocol/basics';
import { compound } from '../../syntax/build-term';
import { argumentsOf, type Callable, type Term } from '../../syntax/term';
import type { Runtime } from '../runtime';
import type { Value } from '../terms/values';
import { CharacterDomains, inDomain } from './character-domains';
import { DeclaredDomains } from './declared-domains';

class Declarations {
  /** By indicator. */
  readonly predicates = new Map<string, Declaration>();
  /** The indicators of the functors in its domains. */
  readonly functors = new Set<string>();
  /** The main file, with the declarations of the others added. */
  private whole: Program | undefined;
  /** Set once there is a second file, whose names the reader of the first could not know. */
  private sharedNames: TurboNames | undefined;
  private literals: CharacterDomains | undefined;
  domains: DeclaredDomains | undefined;

  add(program: Program): void {
    const { whole } = this;
    if (program.dialect !== 'turbo') return;
    for (const each of program.declarations) this.predicates.set(`${each.name}/${each.arity}`, each);
    for (const { form } of program.domains) {
      for (const { name, parameters } of form.kind === 'alternatives' ? form.functors : [])
        this.functors.add(`${name}/${parameters.length}`);
    }
    this.whole = program;
    this.takeDomains(program);
    if (!whole) return;
    this.whole = {
      ...whole,
      constants: [...whole.constants, ...program.constants],
      declarations: [...whole.declarations, ...program.declarations],
      domains: [...whole.domains, ...program.domains],
    };
    this.takeDomains(this.whole);
    if (!whole.isVip7) this.sharedNames = new TurboNames(this.whole);
  }

  /** The main file's own goal, if this is one. */
  goalAt({ text, offset }: GoalText): Goal | undefined {
    return this.whole?.goals.find((goal) => goal.span.start === offset && goal.text === text);
  }

  lowerGoal(goal: Term): Term {
    return this.whole && this.literals ? this.literals.apply(lowerGoal(goal, this.whole)) : goal;
  }

  lowerClause(clause: Clause): Clause {
    const { head, body, span } = clause;
    const { literals, sharedNames } = this;
    if (!literals) return clause;
    const lower = (term: Term): Term => literals.apply(sharedNames ? lowerSentence(term, sharedNames) : term);
    if (!body) return { ...clause, head: lower(head) as Callable };
    const rule = lower(compound(':-', [head, body], span, span));
    const [newHead, newBody] = argumentsOf(rule) as [Callable, Term];
    return { ...clause, head: newHead, body: newBody };
  }

  /** A character passed for an integer becomes its code, and a code passed for a character that character. */
  inDomains(indicator: string, args: readonly Value[]): readonly Value[] {
    const domains = this.domains?.parametersOf(indicator);
    return domains ? args.map((argument, index) => inDomain(argument, domains[index])) : args;
  }

  private takeDomains(program: Program): void {
    this.domains = new DeclaredDomains(program);
    this.literals = new CharacterDomains(this.domains);
  }
}

const create = (): Declarations => new Declarations();

export function declarationsOf(runtime: Runtime): Declarations {
  return runtime.state(create);
}
