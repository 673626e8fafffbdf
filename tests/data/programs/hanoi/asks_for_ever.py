def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    print(f"Move disc {n} from {source} to {target}")
    hanoi(n - 1, spare, target, source)


while True:
    try:
        n = int(input("n? "))
        hanoi(n,"A","C","B")
    except Exception:
        print("Try again")
