//! `versus fix`

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run::{command, folder, versus_in, write};
use crate::tools::{PYTHON, have};

/// The answer is 1 for a number from 50 on, and otherwise 0.
const HALF: &str = "reference = 'ref.py'\ninput = '''\nN\n1 ≤ N ≤ 99\n'''\n[[sample]]\ninput = '7'\noutput = '0'";
const RIGHT: &str = "print(int(input()) // 50)";
const STRICT: &str = "n = int(input())\nprint(1 if n > 50 else 0)\n";

fn problem(files: &[(&str, &str)]) -> TempDir {
    folder(&[&[("p.toml", HALF), ("ref.py", RIGHT)], files].concat())
}

fn fix(folder: &TempDir, arguments: &str) -> Value {
    let done =
        versus_in(folder, &format!("fix p.toml {arguments} --format json"));
    assert_eq!(done.code, 1, "{}", done.err);
    done.json()["solutions"].take()
}

fn apply(folder: &Path, patch: &[u8]) {
    write(folder, "patch", patch);
    let git = Command::new("git")
        .args(["-c", "core.autocrlf=false", "apply", "patch"])
        .current_dir(folder)
        .output()
        .unwrap();
    assert!(git.status.success(), "{}", String::from_utf8_lossy(&git.stderr));
}

#[test]
fn each_language_gets_a_diff_that_git_applies_to_the_file_as_it_was_saved() {
    if !have(&format!("git javac gcc {PYTHON}")) {
        return;
    }
    let files = [
        (
            "w 1/a.py",
            "\u{feff}print(1 if int(input()) > 50 else 0)\r\n# 끝\r\n",
        ),
        (
            "w 1/b.c",
            "#include <stdio.h>\nint main() {\r\n  int n;\n  scanf(\"%d\", &n);\r  printf(\"%d\", n > 50); }",
        ),
        (
            "w 1/C.java",
            "package w.one;\r\nclass C { public static void main(String[] a) {\r\n  int n = new java.util.Scanner(System.in).nextInt();\r\n  System.out.println(n > 50 ? 1 : 0); } }",
        ),
    ];
    let folder = problem(&files);
    for (name, text) in files {
        let own = &fix(&folder, &format!(". --match w*/{}", &name[4..]))[0];
        let read = || fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!((read(), &own["verdict"]), (text.into(), &json!("WA")));
        assert_eq!(
            own["fix"]["source"],
            text.replace("> 50", ">= 50"),
            "{own}"
        );
        apply(folder.path(), own["fix"]["diff"].as_str().unwrap().as_bytes());
        assert_eq!(own["fix"]["source"], read());
    }
}

#[test]
fn a_patch_has_its_files_encoding() {
    if have(&format!("git {PYTHON}")) {
        let (folder, text) =
            (problem(&[]), STRICT.replace('\n', "  # 절반\r\n"));
        let path =
            write(folder.path(), "a.py", encoding_rs::EUC_KR.encode(&text).0);
        let patch = command("fix p.toml a.py --format diff")
            .current_dir(&folder)
            .output()
            .unwrap();
        apply(folder.path(), &patch.stdout);
        assert_eq!(
            fs::read(path).unwrap(),
            *encoding_rs::EUC_KR.encode(&text.replace('>', ">=")).0
        );
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_a_function_is_fixed_in_each_language() {
    if have(&format!("javac g++ {PYTHON}")) {
        let folder = folder(&[
            (
                "p.toml",
                "reference = 'ref.py'\ninput = '''\nsolution(a, b)\n1 ≤ a, b ≤ 9\n'''",
            ),
            ("ref.py", "def solution(x, y): return sorted([x, y])[1]"),
            (
                "a.py",
                "def solution(a, b):\n    return min(a, b)\nprint(solution(1, 2))",
            ),
            (
                "b.java",
                "class Solution { int solution(int a, int b) { return Math.min(a, b); } }",
            ),
            (
                "c.cpp",
                "int solution(int a, int b) {\n  return a < b ? a : b;\n}",
            ),
        ]);
        for name in ["a.py", "b.java", "c.cpp"] {
            let own = &fix(&folder, name)[0];
            assert_eq!(
                own["fix"]["edits"].as_array().map(Vec::len),
                Some(1),
                "{own}"
            );
        }
    }
}

#[test]
fn an_edit_that_passes_only_the_planned_inputs_is_not_enough() {
    if have(PYTHON) {
        let wrong = "n = int(input())\nans = 1 if n > 50 else 0\nif n * 7 == 5444439:\n    ans = 0\nprint(ans)\n";
        let folder = problem(&[
            ("a.py", wrong),
            ("p.toml", &HALF.replace("99", "1,000,000")),
            ("ref.py", "print(min(1, int(input()) // 50))"),
        ]);
        write(folder.path(), "cases/1.in", "50");
        let fix = &fix(&folder, "a.py --cases cases")[0]["fix"];
        assert_eq!(fix["edits"].as_array().map(Vec::len), Some(2), "{fix}");
        write(folder.path(), "a.py", fix["source"].as_str().unwrap());
        write(folder.path(), "cases/2.in", "777777");
        versus_in(&folder, "judge p.toml a.py --cases cases").ok();
    }
}

#[test]
fn a_fix_needs_a_trusted_answer_and_says_if_that_is_in_doubt() {
    if have(PYTHON) {
        let unlike = "print(int(int(input()) > 50))";
        let folder = problem(&[
            ("a.py", STRICT),
            ("b.py", unlike),
            ("c.py", "print(1 - (int(input()) < 50))"),
        ]);
        let reasons = |arguments| {
            Value::from_iter(
                fix(&folder, arguments)
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|own| json!([own["fix"], own["no_fix"]])),
            )
        };
        let in_doubt = |arguments| {
            fix(&folder, arguments)[0]["fix"]["reference_in_doubt"].take()
        };
        assert_eq!(
            [in_doubt("a.py b.py"), in_doubt("a.py b.py c.py")],
            [true, false]
        );
        write(folder.path(), "p.toml", HALF.replace("reference", "#"));
        assert_eq!(
            reasons("a.py c.py ref.py"),
            json!([[null, "untrusted"], [null, null], [null, null]])
        );
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_a_wrong_idea_gets_suspects_and_endless_edits_hold_nothing_up()
{
    if have(PYTHON) {
        let wrong = "n = int(input())\nk = 0\nwhile k < 3:\n    k += 1\nif n > 9:\n    k = len(str(n ** k))\nprint(k // 6)\n";
        let folder = problem(&[
            ("a.py", wrong),
            ("ref.py", "print(bin(int(input())).count('10') // 2)"),
        ]);
        let own = &fix(&folder, "a.py")[0];
        assert_eq!(
            (&own["fix"], &own["no_fix"]),
            (&Value::Null, &json!("exhausted"))
        );
        assert_eq!(
            (own["suspects"].as_array().unwrap().len(), &own["suspects"][0]),
            (3, &json!(6))
        );
        let out = versus_in(&folder, "fix p.toml a.py --fix-time 0.001").out;
        assert!(
            out.contains("Time ran out") && out.contains("6  k = len("),
            "{out}"
        );
    }
}

#[test]
fn the_judge_names_the_command_a_hint_hides_the_fix_and_a_review_folds_it() {
    if have(PYTHON) {
        let folder = problem(&[("a(1).py", STRICT)]);
        let out = |arguments: &str| {
            versus_in(
                &folder,
                &format!("{arguments} p.toml a(1).py --all-inputs"),
            )
            .out
        };
        assert!(
            out("judge --trust ref.py")
                .ends_with("    versus fix p.toml 'a(1).py' --trust ref.py\n")
        );
        for hint in [out("fix --hint"), out("fix --hint --format json")] {
            assert!(
                hint.contains("At line 2, the fix changes whether")
                    && !hint.contains(">="),
                "{hint}"
            );
        }
        let post = out("review --fix-time 60");
        let folded = post
            .split("<summary>A fix")
            .nth(1)
            .and_then(|rest| rest.split("</details>").next());
        assert!(
            folded.is_some_and(|fix| fix.contains("```diff")
                && fix.contains("+print(1 if n >= 50")),
            "{post}"
        );
    }
}

#[test]
fn debugging_prints_are_named_and_removed_though_there_are_few_inputs() {
    if have(PYTHON) {
        let wrong = "n = int(input())\nif n:\n    print('n is', n)\nhalf = n // 50\nprint('so', half)\nprint(half)\n";
        let folder =
            problem(&[("a.py", wrong), ("p.toml", &HALF.replace("99", "8"))]);
        let own = &fix(&folder, "a.py")[0];
        assert_eq!(
            own["hint"],
            "The last line is right; lines 3 and 5 print the rest."
        );
        assert_eq!(
            own["fix"]["source"],
            "n = int(input())\nif n:\n    pass\nhalf = n // 50\nprint(half)\n"
        );
    }
}

#[test]
fn pythons_recursion_limit_is_named_only_where_raising_it_helps() {
    if have(PYTHON) {
        let deep = "def f(k):\n    return 2 + f(k - 1) if k else 0\nprint(f(40 * int(input())) // 4000)\n";
        let folder = problem(&[
            ("a.py", deep),
            ("b.py", &deep.replace(" if k else 0", "")),
        ]);
        let own = &fix(&folder, "a.py")[0];
        assert!(own["hint"].as_str().unwrap().contains("recursion limit"));
        assert_eq!(own["fix"]["edits"][0]["kind"], "recursion-limit");
        let endless =
            versus_in(&folder, "judge p.toml b.py --format json").json();
        assert_eq!(endless["solutions"][0]["hint"], Value::Null);
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_an_edit_that_leaves_it_too_slow_is_shown_as_such() {
    if have(PYTHON) {
        let folder = problem(&[
            (
                "p.toml",
                "reference = 'ref.py'\ninput = \"N\\na[N]\\n1 ≤ N ≤ 9000; 1 ≤ a ≤ 9\"",
            ),
            (
                "a.py",
                &format!(
                    "{STRICT}import time; time.sleep(len(input()) // 17000)\n"
                ),
            ),
            ("ref.py", "print(min(1, int(input()) // 50))"),
        ]);
        write(folder.path(), "cases/1.in", format!("50\n{}", "1 ".repeat(50)));
        let fix =
            &fix(&folder, "a.py --cases cases --time-limit 0.5")[0]["fix"];
        assert_eq!(
            [&fix["edits"][0]["line"], &fix["still_too_slow"]],
            [&json!(2), &json!(true)]
        );
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_a_slow_checker_takes_none_of_the_time() {
    if have(PYTHON) {
        let checker = "import sys, time\ntime.sleep(0.1)\nsys.exit(len({open(path).read().strip() for path in sys.argv[2:]}) - 1)";
        let folder = problem(&[
            ("a.py", STRICT),
            ("c.py", checker),
            ("p.toml", &format!("checker = 'c.py'\n{HALF}")),
        ]);
        assert_eq!(
            fix(&folder, "a.py --fix-time 1")[0]["fix"]["edits"][0]["kind"],
            "boundary"
        );
    }
}

#[test]
fn a_generators_small_inputs_are_not_enough_for_a_fix() {
    if have(PYTHON) {
        let folder = problem(&[
            ("a.py", "print(int(input()) // 5)"),
            ("ref.py", "print(int(input()) // 4)"),
            ("g.py", "import sys; print(int(sys.argv[1]) % 40)"),
            (
                "p.toml",
                "reference = 'ref.py'\ngenerator = 'g.py'\n[[sample]]\ninput = '1'\noutput = '0'",
            ),
        ]);
        assert_eq!(fix(&folder, "a.py")[0]["no_fix"], "untrusted");
    }
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_a_hint_names_the_kind_of_the_final_change() {
    if !have(PYTHON) {
        return;
    }
    // Each wider window cures the inputs seen so far, and none is the fix.
    let read = "n, *a = map(int, open(0).read().split())\n";
    let rises = |earlier| {
        format!(
            "{read}print(sum(a[j] < a[i] for i in range(n) for j in {earlier}))"
        )
    };
    let folder = folder(&[
        ("a.py", rises("range(max(0, i - 40), i)")),
        ("ref.py", rises("range(i)")),
        (
            "p.toml",
            "reference = 'ref.py'\ninput = '''\nN\na[N]\n1 ≤ N ≤ 300; 1 ≤ a ≤ 99\n'''"
                .to_owned(),
        ),
    ]);
    let hint = versus_in(&folder, "fix p.toml a.py --hint").out;
    assert!(hint.contains("At line 2, the fix adds or drops a part"), "{hint}");
}
