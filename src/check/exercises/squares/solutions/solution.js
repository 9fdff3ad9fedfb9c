var winnerSquareGame = function (n) {
    const wins = new Array(n + 1).fill(false);
    for (let pile = 1; pile <= n; pile++) {
        for (let k = 1; k * k <= pile; k++) {
            if (!wins[pile - k * k]) {
                wins[pile] = true;
                break;
            }
        }
    }
    return wins[n];
};
