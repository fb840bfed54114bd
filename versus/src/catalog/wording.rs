//! A mistake in a problem file, in words.

use problems::{Language, say};
use spec::Words;

/// The place and the cause, then the line with a caret, then the likely fix.
pub fn in_words(error: &spec::Error, language: Language) -> String {
    let said = |Words { en, ko }: &Words| say!(language, "{en}", "{ko}");
    let (line, column, cause) =
        (error.place.line + 1, error.place.column + 1, said(&error.cause));
    let first = say!(
        language,
        "line {line}, column {column}: {cause}",
        "{line}번째 줄 {column}번째 칸: {cause}"
    );
    let fix = error
        .fix
        .as_ref()
        .map(said)
        .map(|fix| say!(language, "help: {fix}", "도움말: {fix}"));
    let excerpt = Some(error.excerpt.clone()).filter(|it| !it.is_empty());
    excerpt.into_iter().chain(fix).fold(first, |all, it| all + "\n" + &it)
}
