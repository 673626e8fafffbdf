public class Knight {
    static int[][] board = new int[5][5];
    static int[] dx = {2, 1, -1, -2, -2, -1, 1, 2};
    static int[] dy = {1, 2, 2, 1, -1, -2, -2, -1};

    static boolean solve(int x, int y, int count) {
        if (board[x][y] != 0) return false;
        board[x][y] = count;
        if (count == 25) return true;
        for (int k = 0; k < 8; k++) {
            if (solve(x + dx[k], y + dy[k], count + 1)) return true;
        }
        board[x][y] = 0;
        return false;
    }

    public static void main(String[] args) {
        System.out.println(solve(0, 0, 1));
    }
}
