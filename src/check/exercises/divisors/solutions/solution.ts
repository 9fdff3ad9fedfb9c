function divisorGame(n: number): boolean {
    return n % 2 === 0;
}
