//! The review as a GitHub comment, in the study group's form.

use problems::{Language, Text, say};
use runner::Syntax;

use super::chapter::{Member, Variants};
use super::{Chapter, Room};
use crate::catalog::Card;
use crate::code::{align, columns, embedded};
use crate::render::{Block, Document, picture};
use crate::report::comparison::method;

/// GitHub refuses a longer comment.
const MOST_CHARACTERS: usize = 65_535;

const COMPLEXITY: Text = Text {
    en: "🤔 Time complexity",
    ko: "🤔 시간복잡도 고려사항",
};
const IDEA: Text =
    Text { en: "💡 Solution idea", ko: "💡 풀이 아이디어" };

pub fn write(chapters: &[Chapter], language: Language) -> String {
    let write = |room| {
        let mut post = Document::default();
        for chapter in chapters {
            opening(&mut post, chapter, room, language);
            chapter
                .variants
                .iter()
                .for_each(|it| comparison(&mut post, it, language));
            for it in chapter.members.iter().take(room.sections) {
                member(&mut post, it, room, language);
            }
            chapter
                .variants
                .iter()
                .for_each(|it| approaches(&mut post, it, language));
        }
        post.markdown()
    };
    // A browser sends each line end as two characters.
    let length =
        |text: &str| text.encode_utf16().count() + text.lines().count();
    Room::fit(write, |text| length(text) <= MOST_CHARACTERS)
}

fn section(post: &mut Document, title: String) -> &mut Document {
    post.push(Block::Heading(3, title))
}

fn opening(
    post: &mut Document,
    chapter: &Chapter,
    room: Room,
    language: Language,
) {
    let Card { title, site, number, level, limits, .. } = &chapter.card;
    let blank = say!(language, "(to fill in)", "(직접 적어 주세요)");
    let [site, number, level] =
        [site, number, level].map(|it| it.as_ref().unwrap_or(&blank));
    post.push(Block::Heading(2, title.into())).list([
        say!(language, "Site: {site}", "문제 사이트: {site}"),
        say!(language, "Problem: {title}", "문제 이름: {title}"),
        say!(language, "Number: {number}", "문제 번호: {number}"),
        say!(language, "Level: {level}", "난이도: {level}"),
        say!(language, "Limits: {limits}", "제한: {limits}"),
    ]);
    let findings = chapter.findings(language).into_iter().map(|it| it.text);
    section(post, say!(language, "Findings", "요약")).list(findings);
    if !chapter.members.is_empty() {
        section(post, say!(language, "Verdicts", "채점 결과"))
            .append(chapter.verdicts(room, language));
    }
}

fn comparison(post: &mut Document, variants: &Variants, language: Language) {
    let Variants { comparison, growth, sketch, approaches, .. } = variants;
    section(post, say!(language, "Comparison", "풀이 비교"))
        .paragraph(comparison.ranking_title(language))
        .table(comparison.ranking_table(language))
        .aside(method(language))
        .folded(
            say!(language, "Each input", "입력별 결과"),
            comparison.tables(language),
        )
        .folded(growth.title.get(language), growth.document(language))
        .folded(
            say!(language, "Step by step", "단계별로 보기"),
            sketch.clone(),
        );
    if let [a, b, ..] = &approaches[..] {
        let sources = [a, b].map(|it| embedded(it.about.source));
        let patch = columns::one_column(&align(sources.each_ref()), usize::MAX);
        let title = format!("{} → {}", a.about.name, b.about.name);
        post.folded(title, listing(picture::plain(&patch), "diff"));
    }
}

fn member(
    post: &mut Document,
    member: &Member,
    room: Room,
    language: Language,
) {
    section(post, format!("{} ({})", member.name, member.verdict.text));
    if !member.explanation.is_empty() {
        post.folded(
            say!(language, "What the judge found", "채점 상세와 반례"),
            member.explanation.clone(),
        );
    }
    if let Some(source) = member.source(room) {
        let tag = source.syntax.map_or("text", Syntax::extension);
        post.folded(
            say!(language, "Source", "소스 코드"),
            listing(source.text.clone(), tag),
        );
    }
    let blank = || {
        say!(language, "(for the author to write)", "(작성자가 채워 주세요)")
    };
    post.heading(COMPLEXITY.get(language))
        .list(member.measured.iter().cloned().chain([blank()]));
    post.heading(IDEA.get(language)).list([blank()]);
}

fn approaches(post: &mut Document, variants: &Variants, language: Language) {
    for approach in &variants.approaches {
        section(post, approach.about.name.into())
            .heading(COMPLEXITY.get(language))
            .list(approach.cost.clone())
            .heading(IDEA.get(language))
            .list([approach.about.idea.get(language).into()]);
    }
}

fn listing(text: String, language: &'static str) -> Document {
    let mut document = Document::default();
    document.push(Block::Listing(text, language));
    document
}
