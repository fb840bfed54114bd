//! An edit of a member's file, as a patch that `git apply` takes.

use std::ffi::{OsStr, OsString};
use std::fmt::Write;
use std::path::Path;

use runner::Source;
use runner::source::{MOST_MEGABYTES, read_file};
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
        let bytes = source
            .path
            .as_deref()
            .and_then(|path| read_file(path, MOST_MEGABYTES).ok());
        let saved = bytes.as_deref().map(|bytes| {
            // A byte order mark is part of the first line, for Git.
            let encoding = locale::decode(bytes).1;
            (
                encoding.decode_without_bom_handling(bytes).0.into_owned(),
                encoding,
            )
        });
        // The file may have been changed since it was judged.
        let saved = saved
            .filter(|(text, _)| lines(text).len() == lines(&source.text).len());
        let old = saved.as_ref().map_or(&source.text, |(text, _)| text);
        let new = as_saved(old, &source.text, edited);
        let (name, hunks) = (name(source), hunks(old, &new));
        let header =
            format!("--- {}\n+++ {}\n", label("a/", &name), label("b/", &name));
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

/// The names on the way from here to a source. If it is not under this folder,
/// they begin with `..`, and Git refuses the patch.
fn name(source: &Source) -> Vec<OsString> {
    let real = |path: &Path| path.canonicalize().unwrap_or(path.into());
    let path = real(source.path.as_deref().unwrap_or(source.name.as_ref()));
    let here = real(".".as_ref());
    let shared = here.iter().zip(&path).take_while(|(a, b)| a == b).count();
    let up = here.iter().skip(shared).map(|_| "..".as_ref());
    up.chain(path.iter().skip(shared)).map(OsStr::to_owned).collect()
}

/// Whether Git would take a patch to it, in this folder.
pub fn is_within_reach(source: &Source) -> bool {
    name(source).first().is_some_and(|first| first != "..")
}

/// A path as Git spells it: in quotes and with C's escapes, unless it is plain.
fn label(side: &str, names: &[OsString]) -> String {
    let names =
        Vec::from_iter(names.iter().map(|name| name.as_encoded_bytes()));
    let path = [side.as_bytes(), &names.join(&b'/')].concat();
    let is_special =
        |byte: &u8| byte.is_ascii_control() || b"\"\\".contains(byte);
    match str::from_utf8(&path).ok().filter(|_| !path.iter().any(is_special)) {
        // Git ends a name with spaces at a tab.
        Some(plain) if plain.contains(' ') => format!("{plain}\t"),
        Some(plain) => plain.into(),
        None => {
            let escaped = path.iter().map(|&byte| {
                match is_special(&byte) || !byte.is_ascii() {
                    true => format!("\\{byte:03o}"),
                    false => char::from(byte).into(),
                }
            });
            format!("\"{}\"", String::from_iter(escaped))
        }
    }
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
