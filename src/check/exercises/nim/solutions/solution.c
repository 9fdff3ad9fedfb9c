bool nimGame(int* piles, int pilesSize) {
    int total = 0;
    for (int i = 0; i < pilesSize; i++) total ^= piles[i];
    return total != 0;
}
