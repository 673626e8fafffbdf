import logging
import sys

logging.basicConfig(level=logging.INFO, format="%(message)s")


def left(n, a, b, c):
    if n:
        right(n - 1, a, c, b)
        logging.info("Move disc %d from %s to %s", n, a, b)
        right(n - 1, c, b, a)


def right(n, a, b, c):
    if n:
        left(n, a, b, c)


left(int(sys.stdin.readline()), "A", "C", "B")
