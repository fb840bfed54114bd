import java.util.ArrayDeque;
import java.util.Queue;

public class Days {
    public int solution(int[] costs, long budget) {
        Queue<Integer> paid = new ArrayDeque<>();
        int longest = 0;
        for (int cost : costs) {
            paid.add(cost);
            budget -= cost;
            while (budget < 0) {
                budget += paid.poll();
            }
            longest = Math.max(longest, paid.size());
        }
        return longest;
    }
}
