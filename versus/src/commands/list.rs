//! `versus list`

use anyhow::Result;
use bench_suite::Roster;
use locale::say;
use serde::Serialize;
use serde_json::json;

use crate::problem::builtin::{ProblemName, with_problem};
use crate::problem::translations;
use crate::render::{self, Document, TableOrJson};
use crate::terminal;
use crate::variants::report::complexity;

/// List the variants, with their ideas, complexities and source files, and then the pitfalls
#[derive(clap::Args)]
pub struct Args {
    /// How to print the list
    #[arg(long, default_value = "table")]
    format: TableOrJson,
}

#[derive(Serialize)]
struct Listing {
    name: &'static str,
    problem: &'static str,
    kind: &'static str,
    default: bool,
    idea: &'static str,
    time: &'static str,
    space: &'static str,
    source: &'static str,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let listings: Vec<Listing> = ProblemName::or_all(None)
            .into_iter()
            .flat_map(|problem| with_problem!(problem, P => listings::<P>()))
            .collect();
        let text = match self.format {
            TableOrJson::Table => document(&listings).text(),
            TableOrJson::Json => {
                render::json(&json!({ "variants": listings }))?
            }
        };
        Ok(terminal::print(&text)?)
    }
}

fn listings<P: Roster>() -> Vec<Listing> {
    let listings = P::entries().map(|entry| entry.about).map(|about| Listing {
        name: about.name,
        problem: P::NAME,
        kind: about.kind.name(),
        default: about.name == P::DEFAULT,
        idea: about.idea.local(),
        time: about.time,
        space: about.space,
        source: about.source.path,
    });
    listings.collect()
}

fn document(listings: &[Listing]) -> Document {
    let mut document = Document::default();
    let (pitfalls, variants): (Vec<_>, Vec<_>) =
        listings.iter().partition(|listing| listing.kind == "pitfall");
    for group in variants.chunk_by(|a, b| a.problem == b.problem) {
        let problem = group[0].problem;
        document
            .heading(say!("Variants of {problem}", "{problem}의 풀이"))
            .list(group.iter().copied().map(variant));
    }
    for group in pitfalls.chunk_by(|a, b| a.problem == b.problem) {
        let problem = group[0].problem;
        let names =
            group.iter().map(|listing| translations::pitfall(listing.name));
        document
            .heading(say!(
                "Pitfalls of {problem}",
                "{problem}에서 자주 하는 실수"
            ))
            .paragraph(Vec::from_iter(names).join(", "));
    }
    document.aside(say!(
        "A pitfall is a solution that is wrong on purpose. versus pitfalls NAME explains it.",
        "versus pitfalls 이름을 실행하면 그 실수의 원인과 반례가 나옵니다."
    ));
    document
}

fn variant(
    Listing { name, kind, default, idea, time, space, source, .. }: &Listing,
) -> String {
    let default =
        if *default { say!(", default", ", 기본값") } else { String::new() };
    let (kind, cost) = (translations::word(kind), complexity(time, space));
    format!("{name} ({kind}{default}): {idea} {cost} {source}")
}
