import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** The search as bits: a long for each row and orientation, 0 flat and 1 upright. */
class Rows {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        // Rows 1 to n are the board's, between two empty ones.
        long[] free = new long[n + 2];
        long[] b = new long[n + 2];
        long[] e = new long[n + 2];
        for (int row = 1; row <= n; row++) {
            char[] cells = in.readLine().toCharArray();
            for (int column = 0; column < n; column++) {
                if (cells[column] != '1') free[row] |= 1L << column;
                if (cells[column] == 'B') b[row] |= 1L << column;
                if (cells[column] == 'E') e[row] |= 1L << column;
            }
        }
        System.out.println(search(poses(free), poses(b), poses(e)));
    }

    /** The centres of every three of these cells in a line. */
    static long[][] poses(long[] cells) {
        long[][] poses = new long[2][cells.length];
        for (int row = 1; row < cells.length - 1; row++) {
            poses[0][row] = cells[row] & (cells[row] << 1) & (cells[row] >>> 1);
            poses[1][row] = cells[row] & cells[row - 1] & cells[row + 1];
        }
        return poses;
    }

    static int search(long[][] open, long[][] frontier, long[][] goal) {
        // Three flat logs, one above another, are room to turn.
        long[] turn = poses(open[0])[1];
        int top = 1;
        int bottom = turn.length - 2;
        for (int distance = 1; top <= bottom; distance++) {
            long[][] next = new long[2][turn.length];
            int first = Math.max(top - 1, 1);
            int last = Math.min(bottom + 1, turn.length - 2);
            top = last + 1;
            bottom = 0;
            for (int row = first; row <= last; row++) {
                for (int o = 0; o < 2; o++) {
                    long here = frontier[o][row];
                    long slid = (here << 1) | (here >>> 1) | frontier[o][row - 1] | frontier[o][row + 1];
                    open[o][row] &= ~here;
                    next[o][row] = (slid | (frontier[1 - o][row] & turn[row])) & open[o][row];
                    if ((next[o][row] & goal[o][row]) != 0) return distance;
                    if (next[o][row] != 0) {
                        top = Math.min(top, row);
                        bottom = row;
                    }
                }
            }
            frontier = next;
        }
        return 0;
    }
}
