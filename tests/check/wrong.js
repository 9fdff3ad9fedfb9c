// Whole tables of the square game as faulty code fills them: 1 wins, and 0 loses.

export const LIMIT = 100_000;

export function pushed(isTried = () => true, winsAnyway = () => false) {
  const wins = new Uint8Array(LIMIT + 1);
  for (let from = 0; from <= LIMIT; from++) {
    if (winsAnyway(from)) wins[from] = 1;
    for (let root = 1; !wins[from] && from + root * root <= LIMIT; root++)
      if (isTried(root, from + root * root)) wins[from + root * root] = 1;
  }
  return wins;
}

export const TRUTH = pushed();
export const capped = (largest) => pushed((root) => root <= largest);
