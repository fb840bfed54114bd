//! Putting anybody's text into GitHub's Markdown, as text.

use crate::terminal::harmless;

/// One line of running text.
pub fn text(raw: &str) -> String {
    let mut escaped = String::new();
    for mark in harmless(raw).chars() {
        match mark {
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '&' => escaped += "&amp;",
            // GitHub finds mentions after it has read the escapes.
            '@' => escaped += "@\u{2060}",
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' => {
                escaped.extend(['\\', mark]);
            }
            _ => escaped.push(mark),
        }
    }
    escaped
}

/// A name, in code type wherever that is safe inside a table.
pub fn code(raw: &str) -> String {
    if raw.is_empty() || raw.contains(['`', '|', '<']) {
        text(raw)
    } else {
        format!("`{}`", harmless(raw))
    }
}
