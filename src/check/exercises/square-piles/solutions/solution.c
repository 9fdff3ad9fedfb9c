bool winnerSquarePiles(int* piles, int pilesSize) {
    int largest = 0;
    for (int i = 0; i < pilesSize; i++) {
        if (piles[i] > largest) largest = piles[i];
    }

    int value[10001] = {0};
    for (int pile = 1; pile <= largest; pile++) {
        // With at most 100 moves, no value is above 100.
        bool reached[101] = {false};
        for (int k = 1; k * k <= pile; k++) {
            reached[value[pile - k * k]] = true;
        }
        while (reached[value[pile]]) value[pile]++;
    }

    int total = 0;
    for (int i = 0; i < pilesSize; i++) total ^= value[piles[i]];
    return total != 0;
}
