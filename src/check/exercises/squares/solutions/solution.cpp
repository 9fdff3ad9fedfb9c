class Solution {
public:
    bool winnerSquareGame(int n) {
        vector<bool> wins(n + 1, false);
        for (int pile = 1; pile <= n; pile++) {
            for (int k = 1; k * k <= pile; k++) {
                if (!wins[pile - k * k]) {
                    wins[pile] = true;
                    break;
                }
            }
        }
        return wins[n];
    }
};
