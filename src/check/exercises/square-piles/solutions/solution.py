from math import isqrt

class Solution:
    def winnerSquarePiles(self, piles: list[int]) -> bool:
        largest = max(piles)
        value = [0] * (largest + 1)
        for pile in range(1, largest + 1):
            reached = set()
            for k in range(1, isqrt(pile) + 1):
                reached.add(value[pile - k * k])
            while value[pile] in reached:
                value[pile] += 1

        total = 0
        for pile in piles:
            total ^= value[pile]
        return total != 0
