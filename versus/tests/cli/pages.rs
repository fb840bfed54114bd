//! `versus new`, on pages and tables as they are copied.

use std::fs;

use crate::run::{example, folder, versus_in};

/// The file's lines with their comments, and whether it is finished.
fn drafted(page: &str) -> (String, bool) {
    let root = folder(&[("page.txt", page)]);
    versus_in(&root, "new p page.txt").ok();
    let text = fs::read_to_string(root.path().join("p.toml")).unwrap();
    let lines = text
        .lines()
        .map(|line| Vec::from_iter(line.split_whitespace()).join(" ") + "\n");
    (lines.collect(), versus_in(&root, "gen p.toml").code == 0)
}

#[track_caller]
fn assert_drafts(page: &str, is_finished: bool, parts: &[&str]) {
    let (text, is_usable) = drafted(page);
    for part in parts {
        assert!(text.contains(part), "{part}\n{text}");
    }
    assert_eq!(is_usable, is_finished, "{text}");
}

#[test]
fn each_rule_has_its_sentence_and_an_open_question_stops_generating() {
    let (page, doubt) =
        (example("page.txt"), "한 자리에 말뚝이 둘 박힌 경우는 없다.");
    let parts = [
        "title = \"가장 넓은 간격\"",
        "time_limit = 1 ",
        "\na[N]\n",
        "a ≤ 1000000 # 위치는 100만보다",
        "output = '''\n6\n'''",
    ];
    assert_drafts(&page, false, &[&format!("? # {doubt}")]);
    assert_drafts(&page.replace(doubt, "").replace('\n', "\r\n"), true, &parts);
}

#[test]
fn a_page_with_a_drawn_format_is_read() {
    let page = "B - Lanterns\nTime Limit: 3 sec / Memory Limit: 1024 MiB\nProblem Statement\nCount the lit lanterns.\n\
        Constraints\n1≤N≤2×10 \n5\n \n0≤H \ni\n\u{200B}\n ≤N\nAll input values are integers.\n\
        Input\nThe input is given from Standard Input in the following format:\n\nN\nH_1 H_2 … H_N\nOutput\nPrint it.\n\
        Sample Input 1\nCopy\n3\n0 2 2\nSample Output 1\nCopy\n2\n\nThe first one is dark.\n";
    assert_drafts(
        page,
        true,
        &[
            "title = \"Lanterns\"",
            "memory_limit = 1024",
            "H[N]",
            "1≤N≤2*10^5",
            "0≤H≤N",
            "output = '''\n2\n'''",
        ],
    );
}

#[test]
fn a_functions_page_is_read_in_both_languages() {
    let english = "88. Shelf Loads\nEasy\nGiven loads, return the heaviest.\n\nExample 1:\n\nInput: loads = [4,1], label = \"a, b = c\"\nOutput: 4\n\
        Explanation: four is more.\n\nConstraints:\n\n1 <= loads.length <= 104\n0 <= loads[i] <= 99\n";
    assert_drafts(
        english,
        false,
        &[
            "title = \"Shelf Loads\"",
            "solution(loads[N], label)",
            "? 1 ≤ N ≤ 10^4",
            "\n0 ≤ loads ≤ 99",
            "\"a, b = c\"",
        ],
    );
    let korean = "짐 싣기\n문제 설명\n가장 무거운 짐을 구하세요.\n제한사항\nloads의 길이는 n입니다.\nn은 50 이하의 자연수입니다.\n\
        1 ≤ loads의 원소 ≤ 2,000\n입출력 예\nloads\tn\tresult\n[4, 1]\t2\t4\n입출력 예 설명\n4가 더 큽니다.\n";
    assert_drafts(korean, true, &["solution(loads[N], n)", "N = n", "n ≤ 50"]);
}

#[test]
fn tables_of_other_shapes_are_read() {
    assert_drafts(
        "매개변수\t값\nrows\t[5, 6]\nk\t2\n출력\t[\"x\"]\n",
        false,
        &["solution(rows[N], k)", "N = k", "[5, 6]\n2\n"],
    );
    assert_drafts(
        "값(cost)\tresult\n12,000\t24,000\n",
        false,
        &["solution(cost)", "\n12000\n", "\n24000\n"],
    );
    assert_drafts(
        "Input: b = [[1],[2,3]], a = 7\nOutput: true\n",
        false,
        &["solution(b[N][M_i], a)"],
    );
}

#[test]
fn a_page_is_read_alike_from_a_file_and_from_a_pipe() {
    let page = "상자\r\n입력\r\nN이 주어진다. (1 ≤ N ≤ 9)\r\n출력\r\n답\r\n예제 입력 1\r\n3\r\n예제 출력 1\r\n3\r\n";
    let saved = encoding_rs::EUC_KR.encode(page).0.into_owned();
    let folder = folder(&[("page.txt", &saved)]);
    versus_in(&folder, "new a page.txt").ok();
    let mut piped = crate::run::command("new b -");
    piped.current_dir(&folder).write_stdin(saved).assert().success();
    let [a, b] = ["a.toml", "b.toml"]
        .map(|name| std::fs::read_to_string(folder.path().join(name)).unwrap());
    assert!(a == b && a.contains("N ≤ 9"), "{a}\n{b}");
}

#[test]
fn a_functions_ten_seconds_are_the_same_in_every_language() {
    let folder = folder(&[("table.txt", "n\tresult\n1\t2\n3\t6\n")]);
    versus_in(&folder, "new p table.txt").ok();
    let draft = std::fs::read_to_string(folder.path().join("p.toml")).unwrap();
    assert!(
        draft.contains("time_limit = 10")
            && draft.contains("extra_time = false"),
        "{draft}"
    );
}
