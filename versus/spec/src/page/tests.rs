//! Pages as they are pasted, and what is read of them.

use super::Material;

fn material(page: &str) -> Material {
    let mut material = Material::default();
    material.add(page).unwrap();
    material
}

fn english(story: &str, example: &str, limits: &str) -> Material {
    material(&format!(
        "9. Cups\n{story}\nExample 1:\n{example}\nConstraints:\n{limits}"
    ))
}

/// The draft's notation on one line, less its remarks.
fn notation(material: &Material) -> String {
    let draft = material.draft();
    let lines = draft.split("'''").nth(1).unwrap().trim().lines();
    Vec::from_iter(lines.map(|line| line.split(" #").next().unwrap().trim()))
        .join(" / ")
}

#[test]
fn leetcodes_sentences_become_rules() {
    for (story, input, limits, wanted) in [
        (
            "Given the root of a binary search tree, return its width.",
            "root = [2,1,3]",
            "The number of nodes in the tree is in the range [0, 50].\n-9 <= Node.val <= 9",
            "solution(TreeNode root[N]) / 0 ≤ N ≤ 50 / -9 ≤ root ≤ 9 / sorted root / distinct root",
        ),
        (
            "You are given a tree, where roads[i] = [a_i, b_i].",
            "roads = [[0,1],[1,2]]",
            "2 <= n <= 50\nroads.length == n - 1\n0 <= a_i, b_i < n",
            "solution(roads[N](a, b)) / N = n - 1; 2 ≤ n ≤ 50 / 0 ≤ a, b < n / tree a b",
        ),
        (
            "Given an m x n matrix land, return its best row.",
            "land = [[0,1],[1,1]]",
            "1 <= m, n <= 20\nland[i][j] is either 0 or 1.\nland[0][0] == 0",
            "solution(land[m][n]) / 1 ≤ m, n ≤ 20 / land in {0, 1} / land[1][1] = 0",
        ),
        (
            "Return a sum.",
            "cups = [1,4], s = \"a1\"",
            "2 <= cups.length, s.length <= 8\n1 <= cups[i] <= 9\ncups is sorted in strictly increasing order.\ns.length is even.\ns consists of lowercase English letters and digits.",
            "solution(cups[N], s) / 2 ≤ N, len(s) ≤ 8 / 1 ≤ cups ≤ 9 / sorted cups / distinct cups / len(s) % 2 = 0 / s matches [0-9a-z]*",
        ),
    ] {
        let material =
            english(story, &format!("Input: {input}\nOutput: 1"), limits);
        assert_eq!(notation(&material), wanted);
    }
}

#[test]
fn what_is_not_understood_is_never_dropped() {
    let limits = "1 <= cups.length <= 8\n1 <= cups[i] <= 9";
    for (story, more) in [
        ("You are given cups, which was sorted and then rotated.", ""),
        ("You may assume that exactly one answer exists.", ""),
        ("Return a sum.", "Each cup but one is there twice."),
        ("Return a sum.", "cups is sorted in descending order."),
        ("Return a sum.", "If cups[i] > 5, then cups[i] is odd."),
    ] {
        let material = english(
            story,
            "Input: cups = [1,4]\nOutput: 1",
            &format!("{limits}\n{more}"),
        );
        let assumed = material.assumed().unwrap();
        assert!(assumed.file.description.is_some());
        assert_eq!(
            assumed.unread.of_input,
            [if more.is_empty() { story } else { more }]
        );
    }
}

#[test]
fn a_class_has_the_storys_names_for_its_parameters() {
    let material = english(
        "Shelf(int room) makes it.\nvoid put(int cup) adds one.\nint top() returns the last.",
        "Input\n[\"Shelf\",\"put\",\"top\"]\n[[2],[7],[]]\nOutput\n[null,null,7]",
        "1 <= room, cup <= 9\nAt most 50 calls will be made to put and top.",
    );
    assert_eq!(
        notation(&material),
        "Shelf(room) / Q calls: put(cup) | top() / 1 ≤ room, cup ≤ 9 / 1 ≤ Q ≤ 50"
    );
}

#[test]
fn the_keys_say_how_a_result_is_checked() {
    for (story, output, wanted) in [
        (
            "Drop the repeats, and return k.",
            "1, cups = [4,_]",
            "result = \"cups[:k]\"",
        ),
        ("Turn cups round in-place.", "[4,4]", "result = \"cups\""),
        (
            "Return the pairs in any order.",
            "[[4,1],[2,3]]",
            "unordered = \"all\"",
        ),
        ("Return the rows in any order.", "[[4,1],[1,4]]", "unordered = true"),
        ("Return the mean.", "4.00000", "tolerance = 1e-5"),
        ("Turn cups round, or sort it.", "[4,4]", ""),
    ] {
        let draft = english(
            story,
            &format!("Input: cups = [4,4]\nOutput: {output}"),
            "",
        )
        .draft();
        let keys = draft.lines().filter(|line| {
            regex!("^(result|unordered|tolerance) ").is_match(line)
        });
        assert_eq!(String::from_iter(keys), wanted);
    }
}

#[test]
fn a_story_is_no_title_and_an_explanation_no_output() {
    let korean = material(
        "코딩테스트 연습\n세 배\n문제 설명\n곱해 봅시다.\n[문제]\n세 배를 구하세요.\n[제한사항]\n1 ≤ n ≤ 9\n[입출력 예]\nn\tresult\n1\t3\n",
    );
    assert_eq!(korean.heading.title.as_deref(), Some("세 배"));
    let english = material(
        "A - Cube\nProblem Statement\nCube it.\nSample Input 1\n2\nSample Output 1\n8\n\n2^3 = 8, so print 8.\n",
    );
    assert_eq!(english.tests[0].output, "8\n");
}
