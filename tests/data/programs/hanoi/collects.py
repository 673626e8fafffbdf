def hanoi(n, a, b, c):
    if n == 1:
        return [(a, c)]
    return hanoi(n - 1, a, c, b) + [(a, c)] + hanoi(n - 1, b, a, c)


for a, b in hanoi(int(input()), "A", "B", "C"):
    print(a, "->", b)
