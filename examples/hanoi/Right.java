import java.math.BigInteger;
import java.util.Scanner;

/** Right, up to 100 disks: an exact count, and the moves printed at once. */
public class Right {
    static final StringBuilder MOVES = new StringBuilder();

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        System.out.println(BigInteger.ONE.shiftLeft(n).subtract(BigInteger.ONE));
        if (n <= 20) {
            h(n, 1, 3, 2);
            System.out.print(MOVES);
        }
    }

    static void h(int n, int from, int to, int temp) {
        if (n == 0) {
            return;
        }
        h(n - 1, from, temp, to);
        MOVES.append(from).append(' ').append(to).append('\n');
        h(n - 1, temp, to, from);
    }
}
