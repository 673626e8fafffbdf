class Pegs {
    void move(int n, int a, int b) {
        if (n > 1) move(n - 1, a, 6 - a - b);
        System.out.printf("%d -> %d%n", a, b);
        if (n > 1) move(n - 1, 6 - a - b, b);
    }
}

class Main {
    public static void main(String[] args) {
        new Pegs().move(Integer.parseInt(args[0]), 1, 3);
    }
}
