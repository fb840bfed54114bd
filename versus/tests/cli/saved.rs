//! Pages that are saved beside solutions, as problems.

use serde_json::Value;

use crate::run::{folder, versus_in};
use crate::tools::{PYTHON, have};

/// A page as doocs/leetcode keeps one.
fn page(number: u32, title: &str, story: &str, more: &str) -> String {
    let slug = title.to_lowercase().replace(' ', "-");
    format!(
        "---\ndifficulty: Easy\n---\n\n# [{number}. {title}](https://leetcode.com/problems/{slug})\n\n## Description\n\n\
        <p>{story}</p>\n\n<p><strong>Example 1:</strong></p>\n\n\
        <pre>\n<strong>Input:</strong> cups = [1,2,6]\n<strong>Output:</strong> 6\n</pre>\n\n\
        <p><strong>Constraints:</strong></p>\n\n<ul>\n\
        \t<li><code>1 &lt;= cups.length &lt;= 10<sup>2</sup></code></li>\n\
        \t<li><code>-105 &lt;= cups[i] &lt;= 105</code></li>\n{more}</ul>\n\n## Solutions\n\nInput: cups = [0]\n"
    )
}

const STORY: &str = "Given <code>cups</code>, return the fullest.";

fn solution(body: &str) -> String {
    format!(
        "class Solution:\n    def fullest(self, cups):\n        return {body}\n"
    )
}

/// Each file's name and verdict, and the whole report.
fn audit(files: &[(&str, String)], arguments: &str) -> (String, Value) {
    let root = folder(files);
    let report =
        versus_in(&root, &format!("audit {arguments} --format json")).json();
    let problems = report["problems"].as_array().unwrap().iter();
    let verdicts = problems.flat_map(|problem| {
        problem["solutions"].as_array().unwrap().iter().map(move |one| {
            let name = one["path"]
                .as_str()
                .unwrap()
                .rsplit(['/', '\\'])
                .next()
                .unwrap();
            format!(
                "{} {name} {}",
                problem["name"].as_str().unwrap(),
                one["verdict"].as_str().unwrap_or("-")
            )
        })
    });
    (Vec::from_iter(verdicts).join(", "), report)
}

#[test]
fn a_shelfs_page_is_found_by_slug_title_or_number_and_wins_over_a_members() {
    if !have(PYTHON) {
        return;
    }
    let (verdicts, report) = audit(
        &[
            (
                "shelf/0012.Fullest Cup/README_EN.md",
                page(12, "Fullest Cup", STORY, ""),
            ),
            ("shelf/0012.Fullest Cup/Solution.py", solution("max(cups)")),
            ("study/fullest-cup/1.py", solution("max(cups + [0])")),
            ("study/fullest-cup/README.md", page(12, "Fullest Cup", STORY, "")),
            (
                "study/week/LC12.py",
                "def first(cups): pass\ndef fullest(cups): return max(cups)"
                    .into(),
            ),
            ("study/week/kim_FullestCup.py", solution("max(cups)")),
            ("study/12/fullest-cup-ii.py", solution("0")),
        ],
        "shelf study",
    );
    assert_eq!(verdicts, "12 1.py WA, 12 LC12.py AC, 12 kim_FullestCup.py AC");
    assert_eq!(
        report["problems"][0]["solutions"][0]["counterexample"]["input"],
        "[-1]\n"
    );
    assert_eq!(report["unmatched"].as_array().unwrap().len(), 1);
}

#[test]
fn an_unread_sentence_is_quoted_and_only_a_sample_convicts() {
    if !have(PYTHON) {
        return;
    }
    let sentence = "The fullest cup is never the first.";
    let files = [
        (
            "shelf/a/README_EN.md",
            page(12, "Fullest Cup", STORY, &format!("<li>{sentence}</li>")),
        ),
        ("shelf/a/Solution.py", solution("max(cups)")),
        ("study/fullest-cup/a.py", solution("max(cups[1:])")),
        ("study/fullest-cup/b.py", solution("min(cups)")),
    ];
    assert_eq!(audit(&files, "shelf study").0, "12 a.py DISPUTED, 12 b.py WA");
    let root = folder(&files);
    let out = versus_in(&root, "judge shelf/a study/fullest-cup/a.py").out;
    assert!(out.contains("cannot tell") && out.contains(sentence), "{out}");
}

#[test]
fn an_input_on_which_the_shelfs_solutions_differ_is_left_out() {
    if !have(PYTHON) {
        return;
    }
    let files = [
        ("shelf/a/README_EN.md", page(12, "Fullest Cup", STORY, "")),
        ("shelf/a/Solution.py", solution("max(cups)")),
        ("study/fullest-cup/a.py", solution("cups[-1]")),
        ("shelf/a/Solution2.py", solution("cups.pop()")),
    ];
    assert_eq!(audit(&files, "shelf study").0, "12 a.py AC");
    assert_eq!(audit(&files[..3], "shelf study").0, "12 a.py WA");

    let mut files = files;
    files[1].1.insert_str(0, "import atcoder\n");
    assert_eq!(audit(&files, "shelf study").0, "12 a.py AC");
}

#[test]
fn another_answer_a_hidden_api_or_a_guessed_function_gives_no_verdict() {
    if !have(PYTHON) {
        return;
    }
    let files = [
        ("a/README.md", page(1, "Any Cup", "Return any cup.", "")),
        ("a/a.py", solution("cups[0]")),
        (
            "b/README.md",
            page(2, "Hidden Cup", "You call an API int weigh(int cup).", ""),
        ),
        ("b/b.py", solution("weigh(0)")),
        ("c/README.md", page(3, "Fullest Cup", STORY, "")),
        (
            "c/c.py",
            solution("0") + "    def other(self, cups): return max(cups)",
        ),
    ];
    let (verdicts, report) = audit(&files, ".");
    assert_eq!(verdicts, "1 a.py DISPUTED, 2 b.py -, 3 c.py DISPUTED");
    assert_eq!(
        report["problems"][1]["unread"][0],
        "You call an API int weigh(int cup)."
    );
}

fn hub_page(title: &str, address: &str, body: &str) -> String {
    format!(
        "# [Bronze I] {title} \n\n[문제 링크](https://{address}) \n\n### 성능 요약\n\n메모리: 10.2 MB, 시간: 4 ms\n\n### 문제 설명\n\n{body}"
    )
}

#[test]
fn copies_of_a_page_in_a_repository_are_one_problem() {
    if !have(PYTHON) {
        return;
    }
    let page = hub_page(
        "세 배 - 90001",
        "school.programmers.co.kr/learn/courses/30/lessons/90001",
        "<p>n의 세 배를 return 하세요.</p>\n<h5>제한사항</h5>\n<ul><li>1 ≤ <code>n</code> ≤ 10<sup>3</sup></li></ul>\n<h5>입출력 예</h5>\n\
        <table><tr><th>n</th><th>result</th></tr>\n<tr><td>2</td><td>6</td></tr></table>",
    );
    let function = |body: &str| format!("def solution(n):\n    return {body}");
    let files = [
        ("a/90001. 세 배/README.md", page.clone()),
        ("a/90001. 세 배/a.py", function("3 * n")),
        ("b/90001. 세 배/README.md", page),
        ("b/90001. 세 배/b.py", function("n + n + n")),
        ("c/c_90001.py", function("3 * n % 2000")),
    ];
    let (verdicts, report) = audit(&files, ".");
    assert_eq!(
        verdicts,
        "90001 a.py AC, 90001 b.py AC, 90001 c_90001.py DISPUTED"
    );
    assert!(
        report["problems"][0]["solutions"][0]["memory_limit_bytes"].as_u64()
            > Some(1 << 30)
    );
    let no_pages = folder(&files[4..]);
    versus_in(&no_pages, "audit .").assert_refused("name a shelf");
}

fn drafted(page: &str) -> String {
    let root = folder(&[("page.md", page)]);
    versus_in(&root, "new p page.md").ok();
    std::fs::read_to_string(root.path().join("p.toml")).unwrap()
}

#[test]
fn new_takes_a_saved_page_even_with_no_sample() {
    let text = drafted(&hub_page(
        "짐 세기 - 90002",
        "www.acmicpc.net/problem/90002",
        "<p>짐을 센다.</p>\n\n### 입력 \n\n <p>첫째 줄에 짐의 수 M이 주어진다. (1 ≤ M ≤ 10<sup>4</sup>) 둘째 줄에 M개의 정수 W<sub>i</sub>가 주어진다. (0<W<sub>i</sub><500)</p>\n\n### 출력 \n\n <p>수를 출력한다.</p>",
    ));
    for part in [
        "title = \"짐 세기\"",
        "number = \"90002\"",
        "\nM\nW[M]\n1 ≤ M ≤ 10^4",
        "\n0<W<500",
    ] {
        assert!(text.contains(part), "{part}\n{text}");
    }
    let text = drafted(&page(12, "Fullest Cup", STORY, ""));
    assert!(
        text.contains("\n-105 ≤ cups ≤ 105") && !text.contains("\n?"),
        "{text}"
    );
}

#[test]
fn a_page_past_the_limits_is_refused() {
    let samples = "Example 1:\nInput: n = 1\nOutput: 1\n".repeat(3000);
    let root = folder(&[
        ("many.txt", format!("{samples}Constraints:\n1 <= n <= 9")),
        ("long.txt", "a ".repeat(600_000)),
    ]);
    versus_in(&root, "new p many.txt").assert_refused("up to 200");
    versus_in(&root, "new p long.txt").assert_refused("up to 1 MB");
}
