function nimGame(piles: number[]): boolean {
    let total = 0;
    for (const pile of piles) total ^= pile;
    return total !== 0;
}
