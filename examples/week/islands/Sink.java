import java.util.Scanner;

/** Right: a depth-first search sinks each island that it finds. */
public class Sink {
    static int n;
    static int m;
    static char[][] grid;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        grid = new char[n][];
        for (int r = 0; r < n; r++) {
            grid[r] = in.next().toCharArray();
        }
        int islands = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                if (grid[r][c] == '#') {
                    islands++;
                    sink(r, c);
                }
            }
        }
        System.out.println(islands);
    }

    static void sink(int r, int c) {
        if (r < 0 || r >= n || c < 0 || c >= m || grid[r][c] != '#') {
            return;
        }
        grid[r][c] = '.';
        sink(r - 1, c);
        sink(r + 1, c);
        sink(r, c - 1);
        sink(r, c + 1);
    }
}
