//! How a problem's file was read.

use problems::{Language, say};
use spec::{Description, Explanation, Words};

use crate::render::Document;

pub fn explain(description: &Description, language: Language) -> Document {
    let Explanation { layout, values, rules } = description.explain();
    let said = |Words { en, ko }| say!(language, "{en}", "{ko}");
    let lines = layout
        .into_iter()
        .map(|(depth, words)| "  ".repeat(depth) + &said(words) + "\n");
    let mut document = Document::default();
    document
        .heading(say!(language, "The input", "입력"))
        .listing(lines.collect());
    document
        .heading(say!(language, "Its values", "값"))
        .list(values.into_iter().map(said));
    if !rules.is_empty() {
        document
            .heading(say!(language, "Its rules", "규칙"))
            .list(rules.into_iter().map(said));
    }
    document
}
