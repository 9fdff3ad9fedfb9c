class Solution:
    def winningMove(self, n: int) -> int:
        wins = [False] * (n + 1)
        for pile in range(1, n + 1):
            k = 1
            while k * k <= pile:
                if not wins[pile - k * k]:
                    wins[pile] = True
                    break
                k += 1

        k = 1
        while k * k <= n:
            if not wins[n - k * k]:
                return k * k
            k += 1
        return 0
