import sys


def move(start, middle, end, height):
    if height == 1:
        print(start, "->", end)
    else:
        move(start, end, middle, height - 1)
        print(start, "->", end)
        move(middle, start, end, height - 1)


if __name__ == "__main__":
    move(1, 2, 3, int(sys.argv[1]))
    sys.exit(10)
