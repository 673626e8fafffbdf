def moves(n, a, b, c):
    if n:
        yield from moves(n - 1, a, c, b)
        yield a, b
        yield from moves(n - 1, c, b, a)


for number, (a, b) in enumerate(moves(int(input()), "left", "right", "middle"), 1):
    print(f"{number}. {a} to {b}")
