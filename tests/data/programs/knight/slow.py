JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def is_safe(board, row, col):
    return 0 <= row < n and 0 <= col < n and board[row][col] == 0


def solve(board, row, col, count):
    if count == n * n:
        return True
    for down, right in JUMPS:
        r, c = row + down, col + right
        if is_safe(board, r, c):
            board[r][c] = count + 1
            if solve(board, r, c, count + 1):
                return True
            board[r][c] = 0
    return False


n = int(input("Board size: "))
board = [[0] * n for _ in range(n)]
board[0][0] = 1
if solve(board, 0, 0, 1):
    for row in board:
        print(" ".join(f"{number:2}" for number in row))
else:
    print("No solution")
