class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        wins = [False] * (n + 1)
        for pile in range(1, n + 1):
            k = 1
            while k * k <= pile:
                if not wins[pile - k * k]:
                    wins[pile] = True
                    break
                k += 1
        return wins[n]
