//! An edit of a member's file, as a patch that `git apply` takes.

use std::fmt::Write;
use std::path::Path;

use runner::Source;
use runner::source::{MOST_MEGABYTES, read_saved};
use similar::udiff::UnifiedHunkHeader;
use similar::{ChangeTag, TextDiff};

/// Git needs a line after a change. Any more might be in an encoding that a
/// patch inside JSON cannot have.
const CONTEXT: usize = 1;

pub struct Patch {
    /// The whole edited file, with the line ends that it was saved with.
    pub source: String,
    pub diff: String,
    /// The diff, in the file's own encoding.
    pub bytes: Vec<u8>,
}

impl Patch {
    pub fn new(source: &Source, edited: &str) -> Self {
        let saved = source
            .path
            .as_deref()
            .and_then(|path| read_saved(path, MOST_MEGABYTES).ok());
        // The file may have been changed since it was judged.
        let saved = saved
            .filter(|(text, _)| lines(text).len() == lines(&source.text).len());
        let old = saved.as_ref().map_or(&source.text, |(text, _)| text);
        let new = as_saved(old, &source.text, edited);
        let (name, hunks) = (name(source), hunks(old, &new));
        // Git ends a name with spaces at a tab.
        let end = if name.contains(' ') { "\t" } else { "" };
        let header = format!("--- a/{name}{end}\n+++ b/{name}{end}\n");
        let body =
            saved.as_ref().map_or(hunks.as_bytes().into(), |(_, encoding)| {
                encoding.encode(&hunks).0
            });
        Self {
            source: new,
            bytes: [header.as_bytes(), &body].concat(),
            diff: header + &hunks,
        }
    }
}

/// Its path from here; or, if it is elsewhere, from its own folder.
fn name(source: &Source) -> String {
    let inside = source.path.as_deref().and_then(|path| {
        let (path, here) =
            (path.canonicalize().ok()?, Path::new(".").canonicalize().ok()?);
        let names = path
            .strip_prefix(here)
            .ok()?
            .components()
            .map(|part| part.as_os_str().to_string_lossy());
        Some(Vec::from_iter(names).join("/"))
    });
    inside.unwrap_or(source.file_name().into())
}

/// Each with its end, of any of the three kinds.
fn lines(text: &str) -> Vec<&str> {
    similar::DiffableStr::tokenize_lines(text)
}

/// `new`, in the form that `old` has in `saved`.
fn as_saved(saved: &str, old: &str, new: &str) -> String {
    let unmarked = saved.trim_start_matches('\u{feff}');
    let (mut text, saved) =
        (saved[..saved.len() - unmarked.len()].to_owned(), lines(unmarked));
    let end = |line: &'_ str| {
        line[line.trim_end_matches(['\r', '\n']).len()..].to_owned()
    };
    let mut last_end = saved
        .first()
        .map(|line| end(line))
        .filter(|end| !end.is_empty())
        .unwrap_or("\n".into());
    for change in TextDiff::from_lines(old, new).iter_all_changes() {
        let own = change.old_index().map_or("", |at| saved[at]);
        last_end =
            Some(end(own)).filter(|end| !end.is_empty()).unwrap_or(last_end);
        match change.tag() {
            ChangeTag::Equal => text += own,
            ChangeTag::Insert => {
                text += &change.value().replace('\n', &last_end)
            }
            ChangeTag::Delete => {}
        }
    }
    text
}

/// For Git, only `\n` ends a line.
pub fn hunks(old: &str, new: &str) -> String {
    let [old, new] =
        [old, new].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    let (diff, mut text) = (TextDiff::from_slices(&old, &new), String::new());
    for group in diff.grouped_ops(CONTEXT) {
        let _ = writeln!(text, "{}", UnifiedHunkHeader::new(&group));
        for change in group.iter().flat_map(|step| diff.iter_changes(step)) {
            let unended = if change.value().ends_with('\n') {
                ""
            } else {
                "\n\\ No newline at end of file\n"
            };
            let _ = write!(text, "{}{}{unended}", change.tag(), change.value());
        }
    }
    text
}
