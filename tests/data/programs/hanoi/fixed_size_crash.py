def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    print(f"Move disc {n} from {source} to {target}")
    hanoi(n - 1, spare, target, source)


discs = 4
hanoi(discs, "A", "C", "B")
print("Moves: " + 15)
