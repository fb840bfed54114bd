import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;

/** Right: breadth-first search with a 3D visited array. */
public class Right {
    static final int FLAT = 0;
    static final int UPRIGHT = 1;
    static final int[][] SLIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static int n;
    static char[][] board;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine().trim());
        board = new char[n][];
        for (int row = 0; row < n; row++) {
            board[row] = in.readLine().toCharArray();
        }
        System.out.println(search(find('B'), find('E')));
    }

    /** The row, column and orientation of the log that these letters spell. */
    static int[] find(char letter) {
        for (int cell = 0; ; cell++) {
            int r = cell / n;
            int c = cell % n;
            if (board[r][c] == letter) {
                boolean flat = c + 1 < n && board[r][c + 1] == letter;
                return flat ? new int[] {r, c + 1, FLAT} : new int[] {r + 1, c, UPRIGHT};
            }
        }
    }

    static int search(int[] start, int[] goal) {
        boolean[][][] visited = new boolean[n][n][2];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {start[0], start[1], start[2], 0});
        visited[start[0]][start[1]][start[2]] = true;

        while (!queue.isEmpty()) {
            int[] state = queue.poll();
            int r = state[0];
            int c = state[1];
            int o = state[2];
            int moves = state[3];
            if (r == goal[0] && c == goal[1] && o == goal[2]) {
                return moves;
            }
            for (int[] slide : SLIDES) {
                int nr = r + slide[0];
                int nc = c + slide[1];
                if (fits(nr, nc, o) && !visited[nr][nc][o]) {
                    visited[nr][nc][o] = true;
                    queue.add(new int[] {nr, nc, o, moves + 1});
                }
            }
            if (canTurn(r, c) && !visited[r][c][o ^ 1]) {
                visited[r][c][o ^ 1] = true;
                queue.add(new int[] {r, c, o ^ 1, moves + 1});
            }
        }
        return 0;
    }

    static boolean canTurn(int r, int c) {
        return fits(r - 1, c, FLAT) && fits(r, c, FLAT) && fits(r + 1, c, FLAT);
    }

    static boolean fits(int r, int c, int o) {
        int dr = o == UPRIGHT ? 1 : 0;
        int dc = 1 - dr;
        return isFree(r - dr, c - dc) && isFree(r, c) && isFree(r + dr, c + dc);
    }

    static boolean isFree(int r, int c) {
        return r >= 0 && r < n && c >= 0 && c < n && board[r][c] != '1';
    }
}
