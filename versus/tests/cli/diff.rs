//! `versus diff`

use unicode_width::UnicodeWidthStr;

use crate::run::{command, finish, folder, versus, versus_in};

#[test]
fn it_fits_the_terminal_in_two_columns_or_one() {
    for columns in [40, 80, 119, 120, 160, 200] {
        let mut diff = command("diff vec3d turn-end-cells --lang ko");
        let out = finish(diff.env("COLUMNS", columns.to_string())).ok();
        assert!(out.lines().all(|line| line.width() <= columns), "{out}");
        let first = out.lines().next().unwrap();
        assert_eq!(first.contains("turn-end-cells"), columns >= 120, "{out}");
    }
}

#[test]
fn a_users_files_are_aligned_and_stay_text() {
    let a = "def f():\n\treturn 1  # 하나\nprint(f())\n";
    let b = "import os\ndef f():\n\treturn 2  # \x1b[2J\nprint(f())\n";
    let folder = folder(&[("a.py", a), ("b.py", b)]);
    let outputs = ["120", "60"].map(|columns| {
        finish(
            command("diff a.py b.py")
                .current_dir(&folder)
                .env("COLUMNS", columns),
        )
        .ok()
    });
    insta::assert_snapshot!(outputs.join("\n"));
}

#[test]
fn a_misspelt_name_gets_the_list() {
    versus("diff recursive iterativ", "").assert_refused("iterative");
}

#[test]
fn a_huge_file_is_refused() {
    let folder = folder(&[
        ("a.py", "\n".repeat(3_000_000)),
        ("b.py", "x\n".repeat(30_000)),
    ]);
    versus_in(&folder, "diff a.py vec3d").assert_refused("a.py is over 1 MB");
    versus_in(&folder, "diff b.py vec3d")
        .assert_refused("b.py has 30000 lines");
}

#[test]
fn a_variant_shows_its_kernel_once_and_offers_its_companions() {
    let out = versus("diff masks wavefront", "").ok();
    assert!(out.contains("(from.here << 1)") && out.contains("vectors/avx2"));
    assert!(
        !out.contains("ABOUT")
            && !out.contains("A frontier is one colour of a")
    );
    assert!(
        versus("diff vectors/avx2 ground", "").ok().contains("_mm256_or_si256")
    );
}

#[test]
fn a_variant_alone_stands_beside_its_parent() {
    assert_eq!(
        versus("diff meet", "").ok(),
        versus("diff wavefront meet", "").ok()
    );
    versus("diff vec3d", "").assert_refused("name a second source");
}
