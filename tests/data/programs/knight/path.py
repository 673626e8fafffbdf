def neighbours(square, size):
    row, col = square
    for a, b in ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)):
        if 0 <= row + a < size and 0 <= col + b < size:
            yield (row + a, col + b)


def extend(path, size):
    if len(path) == size * size:
        return path
    free = [square for square in neighbours(path[-1], size) if square not in path]
    free.sort(key=lambda square: sum(it not in path for it in neighbours(square, size)))
    for square in free:
        found = extend(path + [square], size)
        if found:
            return found


size = int(input())
print(extend([(int(input()), int(input()))], size))
