class Towers:
    def __init__(self, discs):
        self.pegs = {"A": list(range(discs, 0, -1)), "B": [], "C": []}

    def move(self, a, b):
        disc = self.pegs[a].pop()
        self.pegs[b].append(disc)
        print("disc", disc, "from", a, "to", b)

    def solve(self, n, a, b, c):
        if n > 0:
            self.solve(n - 1, a, c, b)
            self.move(a, b)
            self.solve(n - 1, c, b, a)


def main():
    n = int(input())
    Towers(n).solve(n, "A", "C", "B")


main()
