var winnerSquarePiles = function (piles) {
    const largest = Math.max(...piles);
    const value = new Array(largest + 1).fill(0);
    for (let pile = 1; pile <= largest; pile++) {
        const reached = new Set();
        for (let k = 1; k * k <= pile; k++) {
            reached.add(value[pile - k * k]);
        }
        while (reached.has(value[pile])) value[pile]++;
    }

    let total = 0;
    for (const pile of piles) total ^= value[pile];
    return total !== 0;
};
