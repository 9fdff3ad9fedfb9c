class Solution:
    def winnerSquarePiles(self, piles: list[int]) -> bool:
        largest = max(piles)
        value = [0] * (largest + 1)
        for pile in range(1, largest + 1):
            reached = set()
            k = 1
            while k * k <= pile:
                reached.add(value[pile - k * k])
                k += 1
            while value[pile] in reached:
                value[pile] += 1

        total = 0
        for pile in piles:
            total ^= value[pile]
        return total != 0
