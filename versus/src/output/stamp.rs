//! A checksum inside a report, which tells an unchanged output of ours from a
//! file that somebody has written in.

use xxhash_rust::xxh3::xxh3_64;

const LABEL: &str = "versus-output-";
const BLANK: &str = "0000000000000000";

/// Where a kind of report has room for a stamp that its readers pass over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stamp {
    /// A comment at the end, in Markdown or HTML.
    Comment,
    /// The last field of a JSON object.
    Field,
    /// A last line. Git and `patch` pass over text after a patch.
    Line,
}

impl Stamp {
    pub fn put_on(self, report: &[u8]) -> Vec<u8> {
        let (body, before, after) = match self {
            Self::Comment => (report, "\n<!-- ", " -->\n"),
            Self::Line => (report, "\n", "\n"),
            Self::Field => {
                let object = report.trim_ascii_end();
                let fields = object.strip_suffix(b"}").unwrap_or(object);
                (fields.trim_ascii_end(), ",\n  \"stamp\": \"", "\"\n}\n")
            }
        };
        let stamped = |digits: &str| {
            [body, format!("{before}{LABEL}{digits}{after}").as_bytes()]
                .concat()
        };
        stamped(&checksum(&stamped(BLANK)))
    }
}

pub fn is_intact(file: &[u8]) -> bool {
    let mut windows = file.windows(LABEL.len());
    let label = windows.rposition(|window| window == LABEL.as_bytes());
    label.is_some_and(|at| {
        let (before, rest) = file.split_at(at + LABEL.len());
        rest.split_at_checked(BLANK.len()).is_some_and(|(digits, after)| {
            let blank = [before, BLANK.as_bytes(), after].concat();
            checksum(&blank).as_bytes() == digits
        })
    })
}

/// Git may change a file's line ends, and that is nobody's work.
fn checksum(file: &[u8]) -> String {
    let bytes =
        Vec::from_iter(file.iter().copied().filter(|&byte| byte != b'\r'));
    format!("{:016x}", xxh3_64(&bytes))
}

#[test]
fn any_change_but_of_line_ends_breaks_a_stamp() {
    for stamp in [Stamp::Comment, Stamp::Field, Stamp::Line] {
        let file = String::from_utf8(stamp.put_on(b"{\"a\": 1}\n")).unwrap();
        let copies = [
            file.clone(),
            file.replace('\n', "\r\n"),
            file.replace("a\"", "b\""),
            file.clone() + "my idea",
            "{\"a\": 1}\n".into(),
        ];
        let intact = copies.map(|copy| is_intact(copy.as_bytes()));
        assert_eq!(intact, [true, true, false, false, false]);
    }
}
