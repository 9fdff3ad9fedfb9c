function winnerSquarePiles(piles: number[]): boolean {
    const largest = Math.max(...piles);
    const value: number[] = new Array(largest + 1).fill(0);
    for (let pile = 1; pile <= largest; pile++) {
        const reached = new Set<number>();
        for (let k = 1; k * k <= pile; k++) {
            reached.add(value[pile - k * k]);
        }
        while (reached.has(value[pile])) value[pile]++;
    }

    let total = 0;
    for (const pile of piles) total ^= value[pile];
    return total !== 0;
}
