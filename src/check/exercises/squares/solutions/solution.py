from math import isqrt

class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        wins = [False] * (n + 1)
        for pile in range(1, n + 1):
            for k in range(1, isqrt(pile) + 1):
                if not wins[pile - k * k]:
                    wins[pile] = True
                    break
        return wins[n]
