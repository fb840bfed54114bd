//! `versus review`. A browser drives the page in `page/page.test.mjs`.

use std::fs;

use crate::run::{example, folder, root, versus_in};
use crate::tools::{PYTHON, have};

#[test]
fn the_post_has_the_groups_form_and_invents_no_idea() {
    if !have(PYTHON) {
        return;
    }
    let folder = folder(&[("a.py", example("hanoi/wrong_peg.py"))]);
    let review = |flags| {
        versus_in(
            &folder,
            &format!("review hanoi 11729 a.py --lang ko {flags}"),
        )
        .ok()
    };
    let (post, whole) = (review(""), review("--variants"));
    let variants = <problems::hanoi::Hanoi as bench_suite::Roster>::VARIANTS;
    for heading in ["🤔 시간복잡도 고려사항", "💡 풀이 아이디어"]
    {
        assert_eq!(
            [&post, &whole].map(|it| it.matches(heading).count()),
            [1, 1 + variants.len()]
        );
    }
    for part in [
        "- 번호: 11729",
        "(https://www.acmicpc.net/problem/11729)",
        "| `a.py` | **WA** |",
        "wrong-peg: 기둥 인자 순서 실수",
        "번 기둥으로 옮겼습니다",
    ] {
        assert!(post.contains(part), "no {part} in {post}");
    }
    assert!(!post.contains("레벨") && !whole.contains("cores"), "{whole}");
    let (_, idea) = post.split_once("💡 풀이 아이디어\n\n").unwrap();
    assert!(idea.starts_with("- (작성자가 채워 주세요)\n"));
}

#[test]
#[ignore = "slow; run with --ignored"]
fn a_week_has_each_file_under_its_own_problem_and_is_short() {
    if !have(PYTHON) {
        return;
    }
    let problem = |title| {
        format!(
            "title = '{title}'\nurl = 'https://school.programmers.co.kr/a_(b)'\ninput = \"N\\n1 ≤ N ≤ 20,000\""
        )
    };
    let names = ["a", "b", "c", "d", "#12"]
        .map(|it| format!("study/{it}/w1/sum up.py"));
    let mut files = Vec::from_iter(names.iter().map(|it| {
        (
            &**it,
            "s = 0\nfor i in range(int(input())):\n    s += i\nprint(s)".into(),
        )
    }));
    files.push(("study/a/sum up/sum up 2.py", "print(input())".into()));
    files.extend(
        [
            ("w/1000.toml", "sum up"),
            ("w/2000.toml", "sum up 2"),
            ("w/3000.toml", "unsolved"),
        ]
        .map(|it| (it.0, problem(it.1))),
    );
    let folder = folder(&files);
    let done = versus_in(&folder, "review w/*.toml w/1000.toml study");
    assert!(done.err.contains("left out 3000"), "{}", done.err);
    let post = &done.out;
    let chapters = Vec::from_iter(post.split("\n## "));
    assert!(
        chapters.len() == 2
            && chapters[1].contains("| `sum up 2.py` | UNCHECKED |"),
        "{post}"
    );
    for part in [
        "- Site: Programmers\n- Problem: [sum up](https://school.programmers.co.kr/a_%28b%29)\n",
        "### \\#\u{2060}12/sum up.py",
        "- O(N): about 40,000 steps at the limits; the busiest line is 3.\n",
        "- Line 3: `s += i`",
        "| approach | who | time | space |",
        "| member | verdict | time | complexity |",
        "a/sum up.py, b/sum up.py, c/sum up.py, d/sum up.py.",
    ] {
        assert!(chapters[0].contains(part), "no {part} in {post}");
    }
    assert!(
        done.err.contains("--trust") && !post.contains("--trust"),
        "{post}"
    );
    let (unfolded, _) = chapters[0].split_once("<details>").unwrap();
    assert!(unfolded.lines().count() < 24, "{post}");
}

#[test]
#[ignore = "slow; run with --ignored"]
fn a_shelf_gives_the_problems() {
    if have(&format!("g++ {PYTHON}")) {
        let done = versus_in(root(), "review examples/shelf examples/study");
        assert!(
            done.err.contains("left out examples/study/scratch.py"),
            "{}",
            done.err
        );
        let post = done.ok();
        assert!(
            post.starts_with("## Widest gap") && post.contains("**WA**"),
            "{post}"
        );
    }
}

#[test]
fn errors_follow_the_language() {
    let folder = folder(&[("board.txt", "4\nBBB0\n00x0\n"), ("a.rb", "")]);
    for (arguments, cause) in [
        (
            "judge log gone.py",
            "오류: 읽을 수 없습니다: gone.py: 그런 파일이나 폴더가 없습니다",
        ),
        ("judge log a.rb", "지원하는 언어"),
        ("review --output a.txt", "확장자는"),
        ("solve log board.txt", "3번째 줄 3번째 칸: 'x': 칸에는"),
    ] {
        versus_in(&folder, &format!("{arguments} --lang ko"))
            .assert_refused(cause);
    }
}

#[test]
#[cfg(unix)]
fn members_text_stays_text() {
    use pulldown_cmark::{Event, Options, Parser, Tag};

    if !have(PYTHON) {
        return;
    }
    let name = "<b>a|b`[x](y)\x1b[2J\n# c.py";
    let source = "print('</details>|`<i>\\x1b[2J')\n\"\"\"\n```\n````\n<script>\x1b[2J\n\"\"\"\n";
    let folder = folder(&[(name, source)]);
    let done = versus_in(&folder, "review hanoi .");
    assert!(!done.err.contains('\x1b') && !done.out.contains('\x1b'));
    let (post, mut text) = (done.ok(), String::new());
    for event in Parser::new_ext(&post, Options::ENABLE_TABLES) {
        match event {
            Event::Html(html) | Event::InlineHtml(html) => {
                let ours = ["<details>", "</details>", "<summary>"];
                assert!(ours.iter().any(|tag| html.starts_with(tag)), "{html}");
                text += "\n";
            }
            Event::Start(Tag::Link { dest_url, .. }) => {
                assert!(dest_url.ends_with("/11729"), "{post}")
            }
            Event::Start(Tag::TableCell) => text += "\t",
            Event::Text(part) | Event::Code(part) => text += &part,
            _ => {}
        }
    }
    assert!(text.contains("\t<b>a|b`[x](y)\\u{1b}[2J\\n# c.py\tWA"), "{text}");
    assert!(text.contains("\t</details>|`<i>\\u{1b}[2J"), "{text}");
    assert!(text.contains("\n```\n````\n<script>\\u{1b}[2J\n"), "{text}");
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_a_large_group_still_fits() {
    if !have(PYTHON) {
        return;
    }
    let source = "def f(:\n".to_owned() + &"if 1 < 2: x = 3\n".repeat(1000);
    let names: Vec<_> =
        (0..70).map(|at| format!("{}{at}.py", "m".repeat(150))).collect();
    let folder = folder(
        &names.iter().map(|name| (name.as_str(), &source)).collect::<Vec<_>>(),
    );
    for (file, most) in [("post.md", 65_536), ("page.html", 2_000_000)] {
        assert_eq!(
            versus_in(&folder, &format!("review hanoi . --output {file}")).ok(),
            ""
        );
        let text = fs::read_to_string(folder.path().join(file)).unwrap();
        assert!(text.len() < most, "{file}");
        assert!(text.contains("lack of room") && text.contains(&names[69]));
    }
}

#[test]
fn a_bad_request_loses_nothing() {
    let folder = folder(&[("old.md", "kept"), ("a.py", "")]);
    for (arguments, cause) in [
        ("review --output a.py", "must end in .md or .html"),
        ("review --output gone/a.md", "cannot write gone/a.md"),
        ("review log gone.py --output old.md --force", "gone.py"),
        ("review a.py --output old.md --force", "which problem a.py solves"),
    ] {
        versus_in(&folder, arguments).assert_refused(cause);
    }
    assert_eq!(
        fs::read_to_string(folder.path().join("old.md")).unwrap(),
        "kept"
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}
