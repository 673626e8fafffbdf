package homework.week4;

import java.util.Scanner;

public class TowersOfHanoi {
    static void solve(int n, char from, char to, char spare) {
        solve(n - 1, from, spare, to);
        System.out.println("Move disc " + n + " from " + from + " to " + to);
        solve(n - 1, spare, to, from);
    }

    public static void main(String[] args) {
        System.out.print("Discs: ");
        solve(new Scanner(System.in).nextInt(), 'A', 'C', 'B');
    }
}
