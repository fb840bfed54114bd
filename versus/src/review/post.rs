//! The review as a GitHub comment, in the study group's form.

use problems::{Language, Text, say};
use runner::Syntax;

use super::member::Member;
use super::{Chapter, Room, Variants};
use crate::catalog::Card;
use crate::code::{align, columns, embedded};
use crate::comparison::Comparison;
use crate::render::{Block, Cell, Document, picture};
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
            opening(&mut post, &chapter.card, language);
            if !chapter.members.is_empty() {
                members(&mut post, chapter, room, language);
            }
            if let Some(it) = &chapter.variants {
                variants(&mut post, it, language);
            }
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

/// The group's own lines, as far as they are known.
fn opening(post: &mut Document, card: &Card, language: Language) {
    let Card { title, url, site, number, level, .. } = card;
    let known = |words: String, value: &Option<String>| {
        Some((words, value.clone()?.into()))
    };
    let facts = [
        known(say!(language, "Site: ", "사이트: "), site),
        Some((
            say!(language, "Problem: ", "문제: "),
            Cell { link: url.clone(), ..title.into() },
        )),
        known(say!(language, "Number: ", "번호: "), number),
        known(say!(language, "Level: ", "레벨: "), level),
    ];
    post.push(Block::Heading(2, title.into()))
        .push(Block::Facts(facts.into_iter().flatten().collect()));
}

fn members(
    post: &mut Document,
    chapter: &Chapter,
    room: Room,
    language: Language,
) {
    post.append(chapter.table(room, |_| None, language));
    let shown = || chapter.members.iter().take(room.sections);
    for failed in shown().filter(|it| !it.is_accepted()) {
        section(post, format!("{}: {}", failed.verdict.text, failed.name))
            .append(failed.explanation.clone());
    }
    if chapter.differences.columns.len() > 1 && room.sections > 0 {
        section(post, say!(language, "How they differ", "풀이별 차이"))
            .table(chapter.differences.clone());
    }
    for it in shown() {
        member(post, it, room, language);
    }
}

fn member(
    post: &mut Document,
    member: &Member,
    room: Room,
    language: Language,
) {
    section(post, member.name.clone());
    if member.is_accepted() {
        post.append(member.explanation.clone());
    }
    post.heading(COMPLEXITY.get(language))
        .append(member.complexity.clone())
        .heading(IDEA.get(language))
        .list([say!(
            language,
            "(for the author to write)",
            "(작성자가 채워 주세요)"
        )]);
    if let Some(source) = member.source(room) {
        let tag = source.syntax.map_or("text", Syntax::extension);
        post.folded(
            say!(language, "Source", "소스 코드"),
            listing(source.text.clone(), tag),
        );
    }
}

fn variants(post: &mut Document, variants: &Variants, language: Language) {
    let Variants { problem, comparison, approaches, growth, question, .. } =
        variants;
    section(post, question.get(language).into())
        .paragraph(growth.lesson.get(language));
    if let Some(comparison) = comparison {
        return in_full(post, variants, comparison, language);
    }
    let names =
        Vec::from_iter(approaches.iter().map(|it| it.about.name)).join(", ");
    let mut brief = Document::default();
    brief.paragraph(say!(
        language,
        "From the plainest to the most tuned: {names}. versus compare {problem} ranks them, and --variants puts them all in this review.",
        "가장 단순한 것부터 차례로 {names}입니다. versus compare {problem} 명령으로 속도를 비교할 수 있고, --variants를 붙이면 리뷰에도 모두 들어갑니다.",
    ));
    post.folded(
        say!(language, "The built-in variants in Rust", "Rust로 쓴 내장 풀이"),
        brief,
    );
}

fn in_full(
    post: &mut Document,
    variants: &Variants,
    comparison: &Comparison,
    language: Language,
) {
    let Variants { growth, sketch, approaches, .. } = variants;
    let mut inputs = comparison.matrix(language);
    inputs.append(comparison.tables(language));
    post.folded(growth.title.get(language), growth.table(language));
    section(post, say!(language, "The built-in variants", "내장 풀이 비교"))
        .paragraph(comparison.ranking_title(language))
        .table(comparison.ranking_table(language))
        .aside(method(language))
        .folded(say!(language, "Each input", "입력별 결과"), inputs)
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
    for approach in approaches {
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
