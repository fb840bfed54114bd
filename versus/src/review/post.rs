//! The review as a GitHub comment, in the study group's form.

use locale::{Text, say};
use runner::Syntax;

use super::member::Member;
use super::{Chapter, Review, Room, Variants};
use crate::code::{align, columns, embedded};
use crate::problem::Card;
use crate::render::{Block, Cell, Document, fits_a_comment, picture};
use crate::variants::Comparison;
use crate::variants::report::method;

/// How many lines a problem's failures may take, outside the folds.
const FAILURE_LINES: usize = 26;

const COMPLEXITY: Text = Text {
    en: "🤔 Time complexity",
    ko: "🤔 시간복잡도 고려사항",
};
const IDEA: Text =
    Text { en: "💡 Solution idea", ko: "💡 풀이 아이디어" };

pub fn write(review: &Review) -> String {
    let write = |room| {
        let mut post = review.omissions();
        for chapter in &review.chapters {
            opening(&mut post, &chapter.card);
            if !chapter.members.is_empty() {
                members(&mut post, chapter, room);
            }
            if let Some(it) = &chapter.variants {
                variants(&mut post, it);
            }
        }
        post.markdown()
    };
    Room::fit(write, fits_a_comment)
}

fn section(post: &mut Document, title: String) -> &mut Document {
    post.push(Block::Heading(3, title))
}

/// The group's own lines, as far as they are known.
fn opening(post: &mut Document, card: &Card) {
    let Card { title, url, site, number, level, .. } = card;
    let known = |words: String, value: &Option<String>| {
        Some((words, value.clone()?.into()))
    };
    let facts = [
        known(say!("Site: ", "사이트: "), site),
        Some((
            say!("Problem: ", "문제: "),
            Cell { link: url.clone(), ..title.into() },
        )),
        known(say!("Number: ", "번호: "), number),
        known(say!("Level: ", "레벨: "), level),
    ];
    post.push(Block::Heading(2, title.into()))
        .push(Block::Facts(facts.into_iter().flatten().collect()));
}

/// The table, and the failures for as long as there are lines for them. All else
/// is folded.
fn members(post: &mut Document, chapter: &Chapter, room: Room) {
    post.append(chapter.table(room, |_| None));
    let shown = Vec::from_iter(chapter.members.iter().take(room.sections));
    let (mut lines_left, mut opened) = (FAILURE_LINES, Vec::new());
    for failed in shown
        .iter()
        .filter(|member| member.verdict.is_some() && !member.has_passed())
    {
        let explanation = &failed.explanation;
        let lines = explanation.unfolded_lines() + 2;
        if lines <= lines_left
            && opened.iter().all(|other: &&Member| {
                other.explanation.text() != explanation.text()
            })
        {
            lines_left -= lines;
            opened.push(failed);
            section(post, format!("{}: {}", failed.name, failed.label.text))
                .append(explanation.clone());
        }
    }
    let mut each = Document::default();
    for member in shown {
        let is_opened = opened.iter().any(|other| std::ptr::eq(*other, member));
        each.append(account(member, room, is_opened));
    }
    if !each.is_empty() {
        post.folded(say!("Each member's solution", "풀이별 상세"), each);
    }
    if !chapter.method.is_empty() {
        post.folded(
            say!("How it was measured", "측정 방법"),
            chapter.method.clone(),
        );
    }
}

fn account(member: &Member, room: Room, is_explained: bool) -> Document {
    let mut account = Document::default();
    section(&mut account, format!("{} ({})", member.name, member.label.text));
    if !is_explained {
        account.append(member.explanation.clone());
    }
    account
        .heading(COMPLEXITY.local())
        .append(member.complexity.clone())
        .heading(IDEA.local())
        .list([say!("(for the author to write)", "(작성자가 채워 주세요)")]);
    if let Some(source) = member.source(room) {
        let tag = source.syntax.map_or("text", Syntax::extension);
        account.folded(
            say!("Source", "소스 코드"),
            listing(source.text.clone(), tag),
        );
    }
    account
}

fn variants(post: &mut Document, variants: &Variants) {
    let Variants { comparison, approaches, growth, question, .. } = variants;
    section(post, question.local().into()).paragraph(growth.lesson.local());
    if let Some(comparison) = comparison {
        return in_full(post, variants, comparison);
    }
    let names =
        Vec::from_iter(approaches.iter().map(|it| it.about.name)).join(", ");
    let mut brief = Document::default();
    brief.paragraph(say!(
        "From the plainest to the most tuned: {names}.",
        "가장 단순한 것부터 차례로 {names}입니다.",
    ));
    post.folded(
        say!("The built-in variants in Rust", "Rust로 쓴 내장 풀이"),
        brief,
    );
}

fn in_full(post: &mut Document, variants: &Variants, comparison: &Comparison) {
    let Variants { growth, sketch, approaches, .. } = variants;
    let mut inputs = comparison.matrix();
    inputs.append(comparison.tables());
    post.folded(growth.title.local(), growth.table());
    section(post, say!("The built-in variants", "내장 풀이 비교"))
        .paragraph(comparison.ranking_title())
        .table(comparison.ranking_table())
        .aside(method())
        .folded(say!("Each input", "입력별 결과"), inputs)
        .folded(say!("Step by step", "단계별로 보기"), sketch.clone());
    if let [a, b, ..] = &approaches[..] {
        let sources = [a, b].map(|it| embedded(it.about.source));
        let patch =
            columns::one_column(&align(sources.each_ref()), usize::MAX, false);
        let title = format!("{} → {}", a.about.name, b.about.name);
        post.folded(title, listing(picture::plain(&patch), "diff"));
    }
    for approach in approaches {
        section(post, approach.about.name.into())
            .heading(COMPLEXITY.local())
            .list(approach.cost.clone())
            .heading(IDEA.local())
            .list([approach.about.idea.local().into()]);
    }
}

fn listing(text: String, language: &'static str) -> Document {
    let mut document = Document::default();
    document.push(Block::Listing(text, language));
    document
}
