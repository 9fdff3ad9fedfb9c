function winnerSquareGame(n: number): boolean {
    const wins: boolean[] = new Array(n + 1).fill(false);
    for (let pile = 1; pile <= n; pile++) {
        for (let k = 1; k * k <= pile; k++) {
            if (!wins[pile - k * k]) {
                wins[pile] = true;
                break;
            }
        }
    }
    return wins[n];
}
