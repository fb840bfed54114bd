//! Reads what the runtimes write to standard error.

use crate::render::excerpt;

pub const OUT_OF_MEMORY: &[&str] = &[
    "OutOfMemoryError",
    "MemoryError",
    "std::bad_alloc",
    "memory allocation of",
];
pub const OUT_OF_STACK: &[&str] =
    &["StackOverflowError", "RecursionError", "overflowed its stack"];
pub const OUT_OF_BOUNDS: &[&str] =
    &["IndexOutOfBounds", "IndexError", "out_of_range", "out of bounds"];

const LINES: usize = 5;

/// The cause of a crash, and the nearest lines of the member's own code. Java
/// and Rust give the cause first, and then the stack; Python, last.
pub fn telling_part(errors: &str) -> String {
    let is_library =
        |line: &str| line.trim_start().starts_with("at java.base/");
    let lines: Vec<_> = errors
        .lines()
        .filter(|line| !is_library(line))
        .map(without_folder)
        .collect();
    let cause = lines.iter().position(|line| {
        line.contains("Exception in thread") || line.contains("panicked")
    });
    let frame = lines.iter().rposition(|line| line.starts_with("  File \""));
    let last = lines.len().saturating_sub(LINES);
    let first = cause.or(frame.filter(|&at| at >= last)).unwrap_or(last);
    excerpt(&lines[first..lines.len().min(first + LINES)].join("\n"), LINES)
}

/// Python names the temporary copy by its whole path.
fn without_folder(line: &str) -> String {
    match line.split_once("main.py\"") {
        Some((_, rest)) if line.starts_with("  File \"") => {
            format!("  File \"main.py\"{rest}")
        }
        _ => line.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_the_cause_and_the_members_own_line() {
        let python = "Traceback:\n  File \"/t/main.py\", line 9\n    f()\n  File \"/t/main.py\", line 2\n    x\nNameError\n";
        assert_eq!(
            telling_part(python),
            "  File \"main.py\", line 2\n    x\nNameError"
        );
        let library = "\tat java.base/java.io.File.open\n".repeat(9);
        let java = format!(
            "debug\nException in thread \"main\"\n{library}\tat A.main(A.java:4)\n"
        );
        assert_eq!(
            telling_part(&java),
            "Exception in thread \"main\"\n\tat A.main(A.java:4)"
        );
    }
}
