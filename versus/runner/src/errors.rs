//! Reads what the runtimes write to standard error.
//!
//! A command may be in any language, so every language's signs are tried.

use anstream::adapter::strip_str;

use crate::syntax::{Signs, Syntax};

const MOST_LINES: usize = 5;
const MOST_MARKS: usize = 160;

fn shows(text: &str, signs: fn(&Signs) -> &[&'static str]) -> bool {
    let mut signs =
        Syntax::ALL.iter().flat_map(|it| signs(&it.vocabulary().signs));
    signs.any(|sign| text.contains(sign))
}

pub(crate) fn is_out_of_memory(errors: &str) -> bool {
    shows(errors, |signs| signs.out_of_memory)
}

pub(crate) fn is_out_of_stack(errors: &str) -> bool {
    shows(errors, |signs| signs.out_of_stack)
}

pub fn is_out_of_bounds(errors: &str) -> bool {
    shows(errors, |signs| signs.out_of_bounds)
}

/// Whether the system refused it a file, a socket or the like. A refused socket
/// also shows as a name that cannot be looked up.
pub fn is_refusal(errors: &str) -> bool {
    const SIGNS: [&str; 8] = [
        "Permission denied",
        "Operation not permitted",
        "EACCES",
        "EPERM",
        "AccessDeniedException",
        "UnknownHostException",
        "EAI_AGAIN",
        "failure in name resolution",
    ];
    SIGNS.iter().any(|sign| errors.contains(sign))
}

/// Whether an uncaught exception ended the run whose errors these are.
pub fn is_exception(errors: &str) -> bool {
    shows(errors, |signs| signs.cause) || own_line(errors).is_some()
}

/// Whether that was an assertion that failed.
pub fn is_assertion(errors: &str) -> bool {
    shows(errors, |signs| signs.assertion)
}

/// The line of the program's own source that the nearest frame is on.
pub fn own_line(errors: &str) -> Option<usize> {
    let number = |text: &str| {
        text.split(|mark: char| !mark.is_ascii_digit()).next()?.parse().ok()
    };
    errors.lines().find_map(|line| {
        let is_frame = line.trim_start().starts_with("at ")
            || line.contains("panicked at");
        match line.strip_prefix("  File \"") {
            Some(rest) => number(rest.split_once("\", line ")?.1),
            None => {
                line.split(':').skip(1).find_map(number).filter(|_| is_frame)
            }
        }
    })
}

pub(crate) fn without_colour(text: &str) -> String {
    strip_str(text).to_string()
}

/// A compiler's messages, less what its launcher adds.
pub(crate) fn without_noise(text: &str) -> String {
    let lines = text.lines().filter(|line| !shows(line, |signs| signs.noise));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// The cause of a crash, and the nearest lines of the member's own code.
pub(crate) fn telling_part(errors: &str) -> String {
    let lines = errors.lines().filter(|line| !line.trim().is_empty());
    let lines: Vec<_> = lines.map(shortened).collect();
    let lines: Vec<_> = lines
        .iter()
        .map(String::as_str)
        .filter(|line| !shows(line, |signs| signs.noise))
        .collect();
    let telling = cause_last(&lines).or_else(|| cause_first(&lines));
    let last = || lines[lines.len().saturating_sub(MOST_LINES)..].to_vec();
    telling.unwrap_or_else(last).join("\n")
}

fn shortened(line: &str) -> String {
    // Python names the temporary copy by its whole path.
    let line = without_colour(line);
    let place =
        line.strip_prefix("  File \"").and_then(|it| it.split_once('"'));
    let line = match place {
        Some((path, rest)) => {
            let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
            format!("  File \"{file}\"{rest}")
        }
        None => line,
    };
    match line.char_indices().nth(MOST_MARKS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

/// Python's order: frames, each with its source, and then the cause.
fn cause_last<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let frame = |start| lines.iter().rposition(|it| it.starts_with(start));
    let last = frame("  File \"")?;
    let own = frame("  File \"main.py\"").unwrap_or(last);
    let source =
        lines[own + 1..].iter().take_while(|it| it.starts_with("    "));
    let cause = lines[last..].iter().find(|line| !line.starts_with(' '));
    let telling = [&lines[own]].into_iter().chain(source.take(2)).chain(cause);
    Some(telling.copied().collect())
}

/// The other runtimes' order: the cause, perhaps of many lines, and then the
/// frames.
fn cause_first<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let is_cause = |line: &&str| {
        let name = line.split([':', ' ']).next().unwrap_or("");
        shows(line, |signs| signs.cause) || name.ends_with("Error")
    };
    let rest = &lines[lines.iter().rposition(is_cause)?..];
    let is_frame = |line: &&&str| line.trim_start().starts_with("at ");
    let message = rest.iter().take_while(|line| !is_frame(line)).take(2);
    let frames = rest.iter().filter(is_frame);
    Some(message.chain(frames).take(MOST_LINES).copied().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_the_cause_and_the_members_own_line() {
        let python = "Traceback:\n  File \"/t/main.py\", line 9\n    f()\n  File \x1b[35m\"/t/main.py\"\x1b[0m, line 2\n    x\n  File \"/lib/re.py\", line 7\n    y\nNameError\n";
        assert_eq!(
            telling_part(python),
            "  File \"main.py\", line 2\n    x\nNameError"
        );
        for frame in ["java.base/java.io.File.open", "java.io.File.open"] {
            let library = format!("\tat {frame}\n").repeat(9);
            let java = format!(
                "debug\nException in thread \"main\"\n{library}\tat A.main(A.java:4)\n"
            );
            assert_eq!(
                telling_part(&java),
                "Exception in thread \"main\"\n\tat A.main(A.java:4)"
            );
        }
        let node = "node:fs:448\n    return binding.read();\n    ^\n\nError: ENOENT: no such file\n    at Object.read (node:fs:448:20)\n    at /a.js:1:9\n    at node:internal/main:28:49 {\n  errno: -2,\n  code: 'ENOENT',\n  syscall: 'open',\n  path: 'in'\n}\n\nNode.js v20.1.0\n";
        assert_eq!(
            telling_part(node),
            "Error: ENOENT: no such file\n    at /a.js:1:9"
        );
    }

    #[test]
    fn a_frame_gives_its_line_and_a_plain_message_is_no_exception() {
        for frame in [
            "  File \"main.py\", line 12, in f",
            "\tat A.f(A.java:12)",
            "    at f (main.js:12:9)",
            "thread 'main' panicked at main.rs:12:5:",
        ] {
            assert_eq!(own_line(frame), Some(12), "{frame}");
        }
        assert!(!is_exception("Error: at line 3 the sum is wrong:4"));
    }

    #[test]
    fn a_long_message_and_the_launcher_crowd_nothing_out() {
        let message = "x\n".repeat(1000);
        let java = format!(
            "Exception in thread \"main\" E: {message}\tat A.f(A.java:4)"
        );
        assert_eq!(
            telling_part(&java),
            "Exception in thread \"main\" E: x\nx\n\tat A.f(A.java:4)"
        );
        assert_eq!(telling_part("Picked up JAVA_TOOL_OPTIONS: -Da=b\n"), "");
    }
}
