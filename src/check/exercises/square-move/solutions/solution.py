from math import isqrt

class Solution:
    def winningMove(self, n: int) -> int:
        wins = [False] * (n + 1)
        for pile in range(1, n + 1):
            for k in range(1, isqrt(pile) + 1):
                if not wins[pile - k * k]:
                    wins[pile] = True
                    break

        for k in range(1, isqrt(n) + 1):
            if not wins[n - k * k]:
                return k * k
        return 0
