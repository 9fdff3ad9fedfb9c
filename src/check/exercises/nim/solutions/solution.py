class Solution:
    def nimGame(self, piles: list[int]) -> bool:
        total = 0
        for pile in piles:
            total ^= pile
        return total != 0
