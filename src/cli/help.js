import { DEFAULT_SECONDS } from '../check/check.js';
import { EXERCISES } from '../check/exercises/index.js';
import { EXTENSIONS } from './check/other-code.js';
import { svg } from './commands/svg.js';

const svgFlags = Object.keys(svg.options)
  .map((name) => `--${name}`)
  .join(', ')
  .replace(/(.{1,72}(?:,|$)) ?/g, '$1\n           ')
  .trimEnd();

export const HELP = `Who wins when two players take turns removing a square number of stones?

Usage
  stone-game N...           true if the first player wins with N stones, else false
  stone-game FILE           the same for each case in a file, or on standard input
  stone-game explain N      the verdict and every move, in words
  stone-game losing N       the losing positions up to N, one a line
  stone-game table N        one row for each position up to N
  stone-game period         the pattern that a list of moves repeats for ever
  stone-game piles N...     the verdict and the winning moves with several piles
  stone-game svg N          the figure as a picture
  stone-game check FILE     tests a file of answers, or your solution in one of
                            ${EXTENSIONS}
  stone-game check "--" CMD tests any program that reads a case and prints the answer

Rules, for every command
  --moves NAME|LIST         squares (default), cubes, triangular, primes, fibonacci,
                            powers-of-two, any (Nim), half, divisors, or a list such as
                            "1,3,4" or 1-3
  --misere                  whoever cannot move wins

Options
  FILE     --count-first    the first number counts the cases
  explain  --json           as JSON
  losing   --count          only how many there are
  table    --format F       csv (default) or json
           --analyze        add nim value, remoteness and best move
  period   --nim-values     the pattern of the nim values
           --json           as JSON
  piles    --json           as JSON
  svg      ${svgFlags}
                            as the attributes of <stone-game>
  check    --exercise NAME  ${Object.keys(EXERCISES).join(', ')}
                            (default: that of the file's function, or else squares)
           --limit N        the largest n or pile to try (default ${EXERCISES.squares.limit} for squares)
           --timeout S      seconds of processor time for each case (default ${DEFAULT_SECONDS},
                            and more for Python's large cases)
           --thorough       ask every n, or many more lists
           --json           as JSON
           --count-first    a program is given a count of 1, then n; a file starts with its count
  -h, --help
  -v, --version

Numbers may be written as 100000, "100,000", 1e5, "10^5" or "2^31-1". With a list of moves,
N may be as large as 2^63-1, except in losing, table and svg. Nim's piles go to 10^15.
Only Windows needs these quotes: PowerShell splits at a comma and drops --, and cmd drops ^.
check runs the code with your own rights.
The exit code is 0 for an answer, 2 for bad input, and 1 for a failed check or any other failure.`;
