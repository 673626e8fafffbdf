import sys

N = int(sys.argv[1])
DX = [2, 1, -1, -2, -2, -1, 1, 2]
DY = [1, 2, 2, 1, -1, -2, -2, -1]
grid = [[-1] * N for _ in range(N)]


def tour(step, x, y):
    if x < 0 or y < 0 or x >= N or y >= N or grid[x][y] != -1:
        return False
    grid[x][y] = step
    if step == N * N - 1 or any(tour(step + 1, x + DX[k], y + DY[k]) for k in range(8)):
        return True
    grid[x][y] = -1
    return False


if tour(0, 0, 0):
    for line in grid:
        print(line)
else:
    print("There is no tour.")
