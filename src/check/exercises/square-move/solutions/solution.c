int winningMove(int n) {
    bool wins[100001] = {false};
    for (int pile = 1; pile <= n; pile++) {
        for (int k = 1; k * k <= pile; k++) {
            if (!wins[pile - k * k]) {
                wins[pile] = true;
                break;
            }
        }
    }

    for (int k = 1; k * k <= n; k++) {
        if (!wins[n - k * k]) return k * k;
    }
    return 0;
}
