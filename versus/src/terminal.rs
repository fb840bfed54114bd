//! Standard output for results, and standard error for all else.
//!
//! Text may carry styles. They are dropped unless the stream is a terminal
//! and `NO_COLOR` is unset.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use locale::say;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const ACCENT: Style = AnsiColor::Cyan.on_default();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// One line of somebody's text, with control codes shown instead of obeyed.
pub fn harmless(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for mark in text.chars() {
        let reorders =
            matches!(mark, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if mark.is_control() || reorders {
            shown.extend(mark.escape_default());
        } else {
            shown.push(mark);
        }
    }
    shown
}

/// The same for many lines, which keep their indentation.
pub fn harmless_lines(text: &str) -> String {
    let lines = text.lines().map(|line| harmless(&line.replace('\t', "    ")));
    lines.collect::<Vec<_>>().join("\n")
}

/// The width to fit output to, unless it goes to a file or a pipe.
pub fn columns() -> Option<usize> {
    let asked =
        std::env::var("COLUMNS").ok().and_then(|it| it.parse::<u16>().ok());
    let measured =
        || io::stdout().is_terminal().then(crossterm::terminal::size)?.ok();
    let columns = asked.or_else(|| Some(measured()?.0));
    columns.filter(|&columns| columns > 0).map(usize::from)
}

pub fn print(text: &str) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// A reader that has seen enough is no error.
pub fn unless_pipe_closed(error: io::Error) -> io::Result<()> {
    if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) }
}

pub fn note(message: &str) {
    report(ACCENT, &say!("note:", "참고:"), message);
}

pub fn warning(message: &str) {
    report(AnsiColor::Yellow.on_default(), &say!("warning:", "주의:"), message);
}

/// An error and its causes, on one line. The system's own are only in English.
pub fn causes(error: &anyhow::Error) -> String {
    let causes = error.chain().map(|cause| {
        match cause.downcast_ref().map(io::Error::kind) {
            Some(io::ErrorKind::NotFound) => {
                say!("{cause}", "그런 파일이나 폴더가 없습니다")
            }
            Some(io::ErrorKind::PermissionDenied) => {
                say!("{cause}", "권한이 없습니다")
            }
            _ => cause.to_string(),
        }
    });
    causes.collect::<Vec<_>>().join(": ")
}

pub fn error(message: &str) {
    // Its later lines may quote a file or a compiler.
    let (first, rest) = message.split_once('\n').unwrap_or((message, ""));
    report(BAD, &say!("error:", "오류:"), first);
    if !rest.is_empty() {
        let _ = writeln!(anstream::stderr(), "{}", harmless_lines(rest));
    }
}

fn report(style: Style, label: &str, message: &str) {
    let (label, message) = (paint(style.bold(), label), harmless(message));
    // If standard error is gone, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{label} {message}");
}

/// A bar that shows only on a terminal, and leaves no trace.
pub fn progress(steps: usize) -> ProgressBar {
    bar(steps, "{bar:24} {percent:>3}% {wide_msg}")
}

/// The same, with the time that is left.
pub fn long_progress(steps: usize) -> ProgressBar {
    let left = say!("{{eta}} left", "남은 시간 {{eta}}");
    bar(steps, &format!("{{bar:24}} {{pos}}/{{len}}, {left}  {{wide_msg}}"))
}

fn bar(steps: usize, template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).expect("the template is valid");
    ProgressBar::new(steps as u64)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
}

/// Warns that these files are left out, and why.
pub fn left_out(names: &[impl AsRef<str>], why: &str) {
    const MOST_NAMED: usize = 10;
    let named = names.iter().take(MOST_NAMED).map(AsRef::as_ref);
    let named = named.collect::<Vec<_>>().join(", ");
    match names.len() {
        0 => {}
        1..=MOST_NAMED => {
            warning(&say!("left out {named}: {why}", "제외: {named}. {why}"))
        }
        all => warning(&say!(
            "left out {named} and {} more: {why}",
            "제외: {named} 외 {}개. {why}",
            all - MOST_NAMED
        )),
    }
}
