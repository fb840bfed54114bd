import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

/** Wrong: its sum is an int. */
public class WrongInt {
    static long[] tree;

    static void add(int at, long change) {
        for (; at < tree.length; at += at & -at) {
            tree[at] += change;
        }
    }

    static long upTo(int at) {
        int sum = 0;
        for (; at > 0; at -= at & -at) {
            sum += (int) tree[at];
        }
        return sum;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        int queries = Integer.parseInt(line.nextToken());
        tree = new long[n + 1];
        line = new StringTokenizer(in.readLine());
        for (int at = 1; at <= n; at++) {
            add(at, Long.parseLong(line.nextToken()));
        }
        StringBuilder out = new StringBuilder();
        while (queries-- > 0) {
            line = new StringTokenizer(in.readLine());
            boolean sets = line.nextToken().equals("1");
            int first = Integer.parseInt(line.nextToken());
            int second = Integer.parseInt(line.nextToken());
            if (sets) {
                add(first, second - (upTo(first) - upTo(first - 1)));
            } else {
                out.append(upTo(second) - upTo(first - 1)).append('\n');
            }
        }
        System.out.print(out);
    }
}
