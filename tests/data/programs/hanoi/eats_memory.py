moves = []
while True:
    moves.append("A to C" * 10_000_000 + str(len(moves)))
