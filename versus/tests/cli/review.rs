//! `versus review`. A browser drives the page in `page/page.test.mjs`.

use std::fs;

use crate::run::{example, folder, versus_in};
use crate::tools::{PYTHON, have};

#[test]
fn the_post_has_the_groups_form_and_invents_no_idea() {
    if !have(PYTHON) {
        return;
    }
    let folder = folder(&[("a.py", example("hanoi/wrong_peg.py"))]);
    let post = versus_in(&folder, "review hanoi a.py --lang ko").ok();
    for heading in ["🤔 시간복잡도 고려사항", "💡 풀이 아이디어"]
    {
        let variants =
            <problems::hanoi::Hanoi as bench_suite::Roster>::VARIANTS;
        assert_eq!(post.matches(heading).count(), 1 + variants.len());
    }
    for part in [
        "문제 번호: 11729",
        "| `a.py` | **WA** |",
        "`wrong-peg`",
        "호출 수 1,048,575",
    ] {
        assert!(post.contains(part), "no {part} in {post}");
    }
    let (_, idea) = post.split_once("💡 풀이 아이디어\n\n").unwrap();
    assert!(idea.starts_with("- (작성자가 채워 주세요)\n"));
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
            Event::Start(Tag::Link { .. }) => panic!("a link in {post}"),
            Event::Start(Tag::TableCell) => text += "\t",
            Event::Text(part) | Event::Code(part) => text += &part,
            _ => {}
        }
    }
    assert!(
        text.contains("\t./<b>a|b`[x](y)\\u{1b}[2J\\n# c.py\tWA\t"),
        "{text}"
    );
    assert!(text.contains("\t</details>|`<i>\\u{1b}[2J"), "{text}");
    assert!(text.contains("\n```\n````\n<script>\\u{1b}[2J\n"), "{text}");
}

#[test]
#[ignore = "slow; run with --ignored"]
fn a_large_group_still_fits() {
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
        ("review log gone.py --output old.md", "gone.py"),
        ("review a.py --output old.md", "which problem a.py solves"),
    ] {
        versus_in(&folder, arguments).assert_refused(cause);
    }
    assert_eq!(
        fs::read_to_string(folder.path().join("old.md")).unwrap(),
        "kept"
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}
