//! Guesses what a name holds.

/// A rule for a name that has these values in the samples, and a remark.
pub fn rule(name: &str, mut seen: Vec<String>) -> (String, String) {
    seen.sort();
    seen.dedup();
    let is_number = |it: &String| {
        it.len() < 19
            && it.parse::<f64>().is_ok()
            && !it.contains(char::is_alphabetic)
            && (!it.starts_with('0') || it.len() == 1 || it.contains('.'))
    };
    if seen.iter().all(is_number) {
        seen.sort_by(|a, b| {
            a.parse().unwrap_or(0f64).total_cmp(&b.parse().unwrap_or(0.0))
        });
        let ends = seen
            .first()
            .zip(seen.last())
            .map(|(least, most)| format!("{least} … {most}"));
        return (format!("? ≤ {name} ≤ ?"), ends.unwrap_or_default());
    }
    for_words(name, seen)
}

/// The same for values that are words, even if of digits.
pub fn for_words(name: &str, mut seen: Vec<String>) -> (String, String) {
    seen.sort();
    seen.dedup();
    let mut marks: Vec<_> = seen.iter().flat_map(|it| it.chars()).collect();
    marks.sort();
    marks.dedup();
    if seen.iter().all(|it| it.chars().count() == 1)
        && marks.len() <= 8
        && !marks.contains(&'"')
    {
        return (format!("{name} in \"{}\"", seen.concat()), String::new());
    }
    let class = |it: &char| match it {
        'a'..='z' => "a-z".into(),
        'A'..='Z' => "A-Z".into(),
        '0'..='9' => "0-9".into(),
        '"' | '\'' | '#' | ' ' | ';' => format!("\\x{:x}", *it as u8),
        _ => regex_syntax::escape(&it.to_string()),
    };
    let mut classes: Vec<String> = marks.iter().map(class).collect();
    classes.dedup();
    let lengths = seen.iter().map(|it| it.chars().count());
    let (least, most) =
        (lengths.clone().min().unwrap_or(0), lengths.max().unwrap_or(0));
    match most {
        1 => (format!("{name} matches [{}]", classes.concat()), String::new()),
        _ => (
            format!(
                "{name} matches [{}]+; ? ≤ len({name}) ≤ ?",
                classes.concat()
            ),
            format!("{least} … {most}"),
        ),
    }
}
