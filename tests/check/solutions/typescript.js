import { crash, invalid, recognised } from './expect.js';

export const TYPED = `interface Table<T> { cells: T[] }
enum Outcome { Loss, Win }
const enum Step { One = 1 }
namespace Types { export type Pile = number }
declare namespace Elsewhere { const value: number }
abstract class Game { abstract wins(n: number): boolean }
class Squares extends Game implements Table<Outcome> {
  constructor(public readonly cells: Outcome[] = [Outcome.Loss]) { super(); }
  override wins(n: Types.Pile): boolean {
    for (let i = this.cells.length; i <= n; i += Step.One) {
      this.cells[i] = Outcome.Loss;
      for (let k = 1; k * k <= i; k++) if (!this.cells[i - k * k]!) this.cells[i] = Outcome.Win;
    }
    return (this.cells[n] as Outcome) === Outcome.Win;
  }
}
const same = <T,>(value: T): T => value;
function winnerSquareGame(n: number): boolean {
  const game = same<Squares>(new Squares()) satisfies Game;
  return game.wins(n);
}
`;

export const SOLUTIONS = {
  'a module with enums, generics, parameter properties, satisfies and a wrong type': [
    `import type { Stats } from 'node:fs';\nconst n: string = 1;\n${TYPED.replace('function', 'export function')}`,
    recognised(),
  ],
  'namespaces that hold values, and an object that is cast': [
    `namespace Rules.Of {
  export let calls = 0;
  export const { first } = { first: 1 };
  export namespace Moves { export function square(k: number) { calls++; return k * k; } }
}
class Table { static cells = [false]; }
namespace Table { export enum Step { One = 1 } }
function winnerSquareGame(n: number): boolean {
  const { cells } = ((cells) => <{ cells: boolean[] }>{ cells })(Table.cells);
  for (let i = cells.length; i <= n; i += Table.Step.One)
    for (let k = Rules.Of.first; k * k <= i; k++) cells[i] ||= !cells[i - Rules.Of.Moves.square(k)];
  return Rules.Of.calls > 0 && cells[n];
}`,
    recognised(),
  ],
  'an exception, on its own line': [
    TYPED.replace('game.wins(n)', '(<any>game).table[n]'),
    crash(1, /TypeError/, 20),
  ],
  'a syntax error': [TYPED.replace('game.wins(n)', 'n +* 2'), invalid(/Unexpected token/, 20)],
};

/** What stripping cannot do, and the words that say so. Each is on line 2. */
export const LIMITS = [[`class Game {\n@memoize wins() {} }\n${TYPED}`, /cannot run a decorator/]];
