// Converts programs and goals, and runs the result in SWI-Prolog.
import { convertProgram } from '../../server/src/conversion/convert-program';
import { readProgram } from '../../server/src/program/read-program';
import { swiplOutcome, type Outcome } from '../support/swipl';

export function converted(text: string): string {
  return convertProgram(readProgram(text, 'turbo'), 'en').text;
}

/** The query is what `goal`, or else the program's own last goal, has become. */
export function convertedWithQuery(program: string, goal?: string): { text: string; query: string } {
  const text = converted(goal === undefined ? program : `${program}\ngoal\n${goal}.\n`);
  return { text, query: readProgram(text, 'standard').goals.at(-1)?.text ?? '' };
}

export async function outcomeOf(program: string, goal?: string, stdin = ''): Promise<Outcome> {
  const { text, query } = convertedWithQuery(program, goal);
  try {
    return await swiplOutcome(text, `open_string(${JSON.stringify(stdin)}, _In), set_input(_In), (${query})`);
  } finally {
    await swiplOutcome('', 'set_input(user_input)');
  }
}
