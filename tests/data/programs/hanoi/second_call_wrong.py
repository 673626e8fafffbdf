def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    print(f"Move disc {n} from {source} to {target}")
    hanoi(n - 1, source, target, spare)


discs = int(input("How many discs? "))
hanoi(discs, "A", "C", "B")
