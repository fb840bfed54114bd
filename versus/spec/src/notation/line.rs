//! A line of the layout as it is written: its header and its words.

pub type Marks = [(usize, char)];

pub struct Line {
    pub number: usize,
    pub indent: usize,
    pub marks: Vec<(usize, char)>,
}

/// How many characters come before a repetition's word, and before what follows
/// its colon.
pub fn header_of(line: &str) -> Option<(usize, usize)> {
    let count = |text: &str| text.chars().count();
    if line.starts_with("until ") {
        let quoted = line.rfind('"').unwrap_or(0);
        return Some((0, count(&line[..=quoted + line[quoted..].find(':')?])));
    }
    let (head, _) = line.split_once(':')?;
    let size = ["lines", "line", "times", "calls"]
        .iter()
        .find_map(|it| head.trim_end().strip_suffix(it))?;
    size.ends_with(' ').then(|| (count(size), count(head) + 1))
}

/// Splits at the spaces outside brackets and quotes.
pub fn words_of(marks: &Marks) -> Vec<&Marks> {
    let (mut words, mut start, mut depth, mut quoted) =
        (Vec::new(), 0, 0, false);
    for (at, &(_, mark)) in marks.iter().enumerate() {
        quoted ^= mark == '"';
        match mark {
            _ if quoted => {}
            '[' | '(' if at > start => depth += 1,
            ']' | ')' if depth > 0 => depth -= 1,
            _ if depth == 0 && (mark.is_whitespace() || mark == '|') => {
                words.extend([
                    &marks[start..at],
                    &marks[at..at + usize::from(mark == '|')],
                ]);
                start = at + 1;
            }
            _ => {}
        }
    }
    words.push(&marks[start..]);
    words.retain(|word| !word.is_empty());
    words
}
