//! Functions and classes, called as LeetCode calls them.

use serde_json::{Value, json};

use crate::run::{folder, versus_in};
use crate::tools::{PYTHON, have, have_typescript};

/// Puts a list's values under a tree's leftmost node, as a chain of right children.
const GRAFT: &str = "site = 'LeetCode'\nreference = 'right.py'\ninput = '''
graft(ListNode head[N], TreeNode root[M])
0 ≤ N, M ≤ 300; -9 ≤ head, root ≤ 9
'''
[[sample]]\ninput = '[7, 8] [1, 2, 3]'\noutput = '[1, 2, 3, 7, null, null, null, null, 8]'
[[sample]]\ninput = '[] []'\noutput = '[]'";

const GRAFT_PYTHON: &str = "class Solution:
    def graft(self, head: Optional[ListNode], root: 'TreeNode') -> Optional[TreeNode]:
        if root:
            root.left = self.graft(head, root.left)
            return root
        return head and TreeNode(head.val, None, self.graft(head.next, None))
";

const GRAFT_SCRIPT: &str = "var graft = function (head, root) {
  if (!root) return head && new TreeNode(head.val, null, graft(head.next, null));
  root.left = graft(head, root.left);
  return root;
};";

const TALLY: &str = "site = 'LeetCode'\nreference = 'right.py'\ninput = '''
Tally(start[N])
Q calls: add(x, word) | total()
1 ≤ N, Q ≤ 50; 1 ≤ start, x ≤ 9; word matches [a-c]{1,3}
'''
[[sample]]
input = '[\"Tally\", \"add\", \"total\"] [[[1, 2]], [3, \"ab\"], []]'
output = '[null, null, 9]'";

const TALLY_PYTHON: &str = "class Tally:
    def __init__(self, start: List[int]):
        self.sum = sum(start)
    def add(self, x, word):
        self.sum += x * len(word)
    def total(self):
        return self.sum
tally = Tally([1])
";

/// The first file is the reference, and is not judged.
fn judge(problem: &str, files: &[(&str, &str)]) -> Vec<Value> {
    let names = Vec::from_iter(files[1..].iter().map(|file| file.0)).join(" ");
    let folder = folder(&[files, &[("p.toml", problem)]].concat());
    let mut report =
        versus_in(&folder, &format!("judge p.toml {names} --format json"))
            .json();
    serde_json::from_value(report["solutions"].take()).unwrap()
}

#[track_caller]
fn assert_verdicts(judged: &[Value], wanted: &str) {
    let verdicts =
        judged.iter().map(|one| one["verdict"].as_str().unwrap_or("-"));
    assert_eq!(Vec::from_iter(verdicts).join(" "), wanted, "{judged:#?}");
}

#[test]
fn lists_and_trees_go_in_and_come_out_in_every_language() {
    if !have(&format!("javac g++ node {PYTHON}")) {
        return;
    }
    let own_classes = "class Solution {
        static class TreeNode { int val; TreeNode left, right; TreeNode(int x) { val = x; } }
        TreeNode graft(ListNode head, TreeNode root) {
            if (root != null) { root.left = graft(head, root.left); return root; }
            if (head == null) return null;
            root = new TreeNode(head.val); root.right = graft(head.next, null); return root; } }";
    let cpp = "struct Solution { TreeNode* graft(ListNode* head, TreeNode* root) {
        if (!root) return head ? new TreeNode(head->val, nullptr, graft(head->next, nullptr)) : nullptr;
        root->left = graft(head, root->left); return root; } };";
    let cycle = GRAFT_SCRIPT
        .replace("return root;", "root.right ??= root; return root;");
    let judged = judge(
        GRAFT,
        &[
            ("right.py", GRAFT_PYTHON),
            ("a.java", own_classes),
            ("b.cpp", cpp),
            ("c.js", GRAFT_SCRIPT),
            ("d.js", &cycle),
        ],
    );
    assert_verdicts(&judged, "AC AC AC WA");
    assert!(judged[0]["cases"].as_u64() > Some(50));
    assert_eq!(judged[3]["counterexample"]["got"], "\"a cycle of nodes\"\n");
}

#[test]
fn a_failing_tree_is_shrunk() {
    if have(PYTHON) {
        let wrong = GRAFT_PYTHON.replace("if root:", "if root and root.right and root.right.right:\n            return None\n        if root:");
        let judged =
            judge(GRAFT, &[("right.py", GRAFT_PYTHON), ("a.py", &wrong)]);
        assert_eq!(
            judged[0]["counterexample"]["input"],
            "[]\n[0, null, 0, null, 0]\n"
        );
    }
}

#[test]
fn a_class_gets_its_operations_in_every_language() {
    if !have(&format!("javac g++ node {PYTHON}")) {
        return;
    }
    let java = "class Tally { int sum; public Tally(int[] start) { sum = Arrays.stream(start).sum(); }
        public void add(int x, String word) { sum += x * word.length(); } int total() { return sum; } }";
    let cpp = "class Tally { int sum; public: Tally(vector<int>& start) : sum(accumulate(start.begin(), start.end(), 0)) {}
        void add(int x, string word) { sum += x * word.size(); } int total() const { return sum; } };";
    let script = "var Tally = function (start) { this.sum = start.reduce((a, b) => a + b); };
        Tally.prototype.add = function (x, word) { this.sum += x * word.length; };
        Tally.prototype.total = function () { return this.sum; };";
    let wrong = TALLY_PYTHON.replace("len(word)", "len(set(word))");
    let judged = judge(
        TALLY,
        &[
            ("right.py", TALLY_PYTHON),
            ("a.java", java),
            ("b.cpp", cpp),
            ("c.js", script),
            ("d.py", &wrong),
        ],
    );
    assert_verdicts(&judged, "AC AC AC WA");
    assert_eq!(
        judged[3]["counterexample"]["input"],
        "[\"Tally\", \"add\", \"total\"]\n[[[1]], [1, \"aa\"], []]\n"
    );
}

#[test]
#[ignore = "builds in four languages"]
fn the_changed_argument_is_checked_or_its_first_elements() {
    if !have(&format!("javac g++ node {PYTHON}")) {
        return;
    }
    let problem = |result: &str, output: &str| {
        format!(
            "reference = 'right.py'\n{result}\ninput = \"halve(a[N])\\n1 ≤ N, a ≤ 9\"\n[[sample]]\ninput = '[4, 3, 2]'\noutput = '{output}'"
        )
    };
    let right =
        "def halve(a):\n    a[:] = [x // 2 for x in a]\n    return len(a) // 2";
    let judged = judge(
        &problem("result = 'a[:k]'", "[2]"),
        &[
            ("right.py", right),
            (
                "a.java",
                "class Solution { int halve(int[] a) { Arrays.setAll(a, i -> a[i] / 2); return a.length / 2; } }",
            ),
            (
                "b.cpp",
                "#include <vector>\nint halve(std::vector<int>& a) { for (int& x : a) x /= 2; return a.size() / 2; }",
            ),
            (
                "c.js",
                "function halve(a) { a.forEach((x, i) => (a[i] = x >> 1)); return a.length >> 1; }",
            ),
            ("d.py", &right.replace("a[:] =", "a =")),
        ],
    );
    assert_verdicts(&judged, "AC AC AC WA");
    // With no key, it is enough that a function is declared to return nothing.
    let judged = judge(
        &problem("", "[2, 1, 1]"),
        &[
            (
                "right.py",
                "def halve(a) -> None:\n    a[:] = [x // 2 for x in a]",
            ),
            (
                "a.cpp",
                "#include <vector>\nvoid halve(std::vector<int>& a) { for (int& x : a) x /= 2; }",
            ),
            (
                "b.cpp",
                "#include <vector>\nvoid halve(std::vector<int> a) { for (int& x : a) x /= 2; }",
            ),
        ],
    );
    assert_verdicts(&judged, "AC WA");
    assert_eq!(judged[1]["counterexample"]["got"], "[1]\n");
}

#[test]
fn what_one_call_leaves_fails_the_next_only_on_leetcode() {
    if !have(PYTHON) {
        return;
    }
    let problem = "input = \"most(a[N])\\n1 ≤ N, a ≤ 9\"
        [[sample]]\ninput = '[5]'\noutput = '5'\n[[sample]]\ninput = '[6]'\noutput = '6'
        [[sample]]\ninput = '[2]'\noutput = '2'";
    let files = [
        ("none.py", ""),
        ("a.py", "def most(a, seen=[]):\n    seen += a\n    return max(seen)"),
        (
            "b.py",
            "class Solution:\n    best = 0\n    def most(self, a):\n        self.best = max(a + [self.best])\n        return self.best",
        ),
    ];
    assert_verdicts(&judge(problem, &files), "AC AC");
    let judged = judge(&format!("site = 'LeetCode'\n{problem}"), &files);
    assert_verdicts(&judged, "WA AC");
    let example = &judged[0]["counterexample"];
    assert_eq!(
        [&example["after"], &example["input"]],
        [&json!(["[5]\n"]), &json!("[2]\n")]
    );
}

#[test]
fn what_cannot_be_passed_is_not_run() {
    if have(PYTHON) {
        let graph =
            "class Solution:\n    def graft(self, head: 'Node', root): pass";
        let hidden = "# class Reader:\n#     def get(self): ...\nclass Solution:\n    def graft(self, head: Reader, root): pass";
        let judged = judge(
            GRAFT,
            &[("right.py", GRAFT_PYTHON), ("a.py", graph), ("b.py", hidden)],
        );
        assert_verdicts(&judged, "- -");
        assert!(judged[1]["note"].as_str().unwrap().contains("takes a Reader"));
    }
}

#[test]
#[ignore = "compiles in three dialects"]
fn what_only_gcc_lacks_is_no_compile_error() {
    if have(&format!("g++ {PYTHON}")) {
        let cpp = "struct Solution { TreeNode* graft(ListNode* head, TreeNode* root) {
            int n = !head + 1; int table[n][n]; return [&] { table[0][0] = 1; return root; }(); } };";
        let judged =
            judge(GRAFT, &[("right.py", GRAFT_PYTHON), ("a.cpp", cpp)]);
        assert_ne!(judged[0]["verdict"], "CE");
    }
}

#[test]
#[ignore = "counts at many sizes"]
fn a_search_tree_grows_as_a_chain_to_either_side() {
    if have(PYTHON) {
        let problem = "input = \"end(TreeNode root[N])\\n1 ≤ N ≤ 900; 1 ≤ root ≤ 10^6; sorted root; distinct root\"";
        let [left, right] = ["left", "right"].map(|side| {
            format!("def end(root):\n    return end(root.{side}) if root.{side} else root.val")
        });
        let root =
            folder(&[("p.toml", problem), ("a.py", &left), ("b.py", &right)]);
        let report =
            versus_in(&root, "growth p.toml a.py b.py --format json").json();
        for solution in report["solutions"].as_array().unwrap() {
            assert_eq!(solution["space"], "N", "{solution}");
        }
    }
}

#[test]
fn typescript_runs_with_the_members_own_lines() {
    if !have(PYTHON) || !have_typescript() {
        return;
    }
    let typed = format!("type Tree = TreeNode | null;\n{GRAFT_SCRIPT}")
        .replace(
            "(head, root) {",
            "(head: ListNode | null, root: TreeNode | null): Tree {",
        );
    let crash = typed.replace("return root;", "return root.right!.left!.left;");
    let judged = judge(
        GRAFT,
        &[
            ("right.py", GRAFT_PYTHON),
            ("a.ts", &typed),
            ("b.ts", &crash),
            ("c.ts", &format!("enum Side {{ Left }}\n{typed}")),
            ("d.ts", "\nlet a: = 1;"),
        ],
    );
    assert_verdicts(&judged, "AC RE - CE");
    assert_eq!(judged[0]["language"], "TypeScript");
    for (at, place) in [(1, "b.ts:5"), (3, "d.ts:2")] {
        assert!(
            judged[at]["errors"].as_str().unwrap().contains(place),
            "{}",
            judged[at]
        );
    }
}
