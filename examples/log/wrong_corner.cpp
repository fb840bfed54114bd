// Wrong in a way that has no name: a turn forgets one corner.
#include <array>
#include <cstdio>
#include <queue>

using Pose = std::array<int, 3>;  // row, column, and 1 if upright

const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

int n;
char board[50][52];
int steps[50][50][2];  // one more than the distance, or 0 if not reached

bool is_free(int r, int c) {
    return r >= 0 && r < n && c >= 0 && c < n && board[r][c] != '1';
}

bool fits(int r, int c, int o) {
    return is_free(r - o, c - !o) && is_free(r, c) && is_free(r + o, c + !o);
}

bool can_turn(int r, int c) {
    return fits(r - 1, c, 0) && fits(r, c, 0) && is_free(r + 1, c - 1) &&
           is_free(r + 1, c);
}

// The centre is the mean of the three cells.
Pose find(char letter) {
    int rows = 0, columns = 0, last_row = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (board[r][c] == letter) rows += r, columns += c, last_row = r;
        }
    }
    return {rows / 3, columns / 3, last_row != rows / 3};
}

int search(Pose start, Pose goal) {
    std::queue<Pose> queue;
    auto reach = [&](int r, int c, int o, int count) {
        if (steps[r][c][o] != 0) return;
        steps[r][c][o] = count;
        queue.push({r, c, o});
    };
    reach(start[0], start[1], start[2], 1);
    for (; !queue.empty(); queue.pop()) {
        auto [r, c, o] = queue.front();
        int count = steps[r][c][o];
        if (queue.front() == goal) return count - 1;
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (fits(nr, nc, o)) reach(nr, nc, o, count + 1);
        }
        if (can_turn(r, c)) reach(r, c, 1 - o, count + 1);
    }
    return 0;
}

int main() {
    if (std::scanf("%d", &n) != 1) return 1;
    for (int r = 0; r < n; r++) {
        if (std::scanf("%51s", board[r]) != 1) return 1;
    }
    std::printf("%d\n", search(find('B'), find('E')));
}
