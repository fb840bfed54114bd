import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** Right: a breadth-first search gives each rival the other colour. */
public class Colours {
    static StreamTokenizer in = new StreamTokenizer(new InputStreamReader(System.in));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        for (int tests = next(); tests > 0; tests--) {
            int n = next();
            List<List<Integer>> rivals = new ArrayList<>();
            for (int player = 0; player <= n; player++) {
                rivals.add(new ArrayList<>());
            }
            for (int pairs = next(); pairs > 0; pairs--) {
                int u = next();
                int v = next();
                rivals.get(u).add(v);
                rivals.get(v).add(u);
            }
            System.out.println(canSplit(rivals, n) ? "YES" : "NO");
        }
    }

    static boolean canSplit(List<List<Integer>> rivals, int n) {
        int[] team = new int[n + 1];
        Queue<Integer> queue = new ArrayDeque<>();
        for (int first = 1; first <= n; first++) {
            if (team[first] == 0) {
                team[first] = 1;
                queue.add(first);
            }
            while (!queue.isEmpty()) {
                int player = queue.poll();
                for (int rival : rivals.get(player)) {
                    if (team[rival] == team[player]) {
                        return false;
                    }
                    if (team[rival] == 0) {
                        team[rival] = -team[player];
                        queue.add(rival);
                    }
                }
            }
        }
        return true;
    }
}
