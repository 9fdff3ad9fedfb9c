class Solution {
public:
    bool winnerSquarePiles(vector<int>& piles) {
        int largest = *max_element(piles.begin(), piles.end());
        vector<int> value(largest + 1, 0);
        for (int pile = 1; pile <= largest; pile++) {
            // With at most 100 moves, no value is above 100.
            bool reached[101] = {false};
            for (int k = 1; k * k <= pile; k++) {
                reached[value[pile - k * k]] = true;
            }
            while (reached[value[pile]]) value[pile]++;
        }

        int total = 0;
        for (int pile : piles) total ^= value[pile];
        return total != 0;
    }
};
