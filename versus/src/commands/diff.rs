//! `versus diff`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use bench_suite::Roster;
use judge::{Builder, Options, Solution, growth};
use locale::{Language, say};
use problems::About;
use runner::source::Kind;
use runner::{Counts, Source};

use super::judging::{Running, study};
use crate::code::highlight::Mark;
use crate::code::{
    Hunk, align, are_comparable, columns, companion_name, embedded,
    is_reordered, not_aligned, reordering,
};
use crate::problem::Problem;
use crate::problem::builtin::{ProblemName, no_such_variant, with_problem};
use crate::render::{units, wrapped};
use crate::terminal::{self, BOLD, DIM, paint};

/// Narrower than this, two columns would fold most lines.
const TWO_COLUMNS: usize = 120;

/// Output to a file or a pipe gets room for two whole sides.
const UNBOUNDED: usize = 173;

/// Far more than anybody reads side by side.
const MOST_LINES: usize = 20_000;
const MOST_MEGABYTES: u64 = 1;

/// Print two sources side by side, aligned, with their differences marked
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  versus diff rows
  versus diff recursive iterative
  versus diff vec3d my_solution.rs")]
pub struct Args {
    /// A variant's name, one of its companions, or a file
    a: PathBuf,
    /// Another [default: A is put beside the variant that it builds on]
    b: Option<PathBuf>,
    /// Put how often each line runs in the margin, on an input of this problem
    #[arg(long, value_name = "PROBLEM")]
    counts: Option<PathBuf>,
    #[command(flatten)]
    running: Running,
}

struct Side {
    source: Source,
    about: Option<About>,
    parent: Option<&'static str>,
    companions: &'static [problems::Source],
}

impl Args {
    pub fn run(self) -> Result<()> {
        let first = Side::find(&self.a)?;
        let (a, b) = match &self.b {
            Some(second) => (first, Side::find(second)?),
            None => {
                let name = self.a.display();
                let parent = first.parent.with_context(|| say!(
                    "{name} builds on no other variant; name a second source",
                    "{name}: 바탕이 되는 풀이가 없습니다. 비교할 소스를 하나 더 적으세요"
                ))?;
                (Side::find(parent.as_ref())?, first)
            }
        };
        let mut hunks = align([&a.source, &b.source]);
        let (width, mut totals) =
            (terminal::columns().unwrap_or(UNBOUNDED).max(20), String::new());
        if let Some(name) = &self.counts {
            let (sizes, counts) = count(
                &self.running,
                &Problem::find(name)?,
                [&a.source, &b.source],
            )?;
            let [first, second] =
                [0, 1].map(|side| units::count(counts[side].total()));
            let (left, right) = (
                terminal::harmless(&a.source.name),
                terminal::harmless(&b.source.name),
            );
            totals = say!(
                "Steps at {sizes}: {first} for {left}, and {second} for {right}. The margin has each line's.",
                "{sizes}일 때 연산 횟수: {left} {first}번, {right} {second}번. 여백의 수는 줄별 횟수입니다."
            );
            totals = wrapped(&totals, "", width) + "\n\n";
            with_margins(&mut hunks, &counts);
        }
        if !are_comparable([&a.source, &b.source]) {
            terminal::note(&not_aligned());
        } else if is_reordered(&hunks) {
            terminal::note(&reordering());
        }
        let text = if width >= TWO_COLUMNS {
            let width = columns::side_width(width);
            let cards = [a, b].map(|side| side.card("", width));
            let rules = [(); 2].map(|()| vec![paint(DIM, "─".repeat(width))]);
            columns::pair(cards, " ", width)
                + &columns::pair(rules, " ", width)
                + &columns::two_columns(&hunks, width)
        } else {
            let cards = [a.card("- ", width), b.card("+ ", width)];
            let rule = paint(DIM, "─".repeat(width));
            format!(
                "{}\n{rule}\n{}",
                cards.concat().join("\n"),
                columns::one_column(&hunks, width, true)
            )
        };
        Ok(terminal::print(&(totals + &text))?)
    }
}

fn count(
    running: &Running,
    problem: &Problem,
    sources: [&Source; 2],
) -> Result<(String, Vec<Counts>)> {
    let cannot = say!(
        "--counts takes two files in Java, Python, JavaScript, C or C++ that run on this problem's inputs",
        "--counts에는 이 문제의 입력으로 실행되는 Java, Python, JavaScript, C, C++ 파일 두 개가 필요합니다"
    );
    ensure!(
        sources.iter().all(|it| it.path.is_some() && it.syntax.is_some()),
        cannot
    );
    let solutions = sources.map(|source| Solution::File(source.clone()));
    let options = &Options { seed: 1, ..Options::default() };
    let runner = &running.runner(Default::default())?;
    study(runner, problem, options.seed)?;
    let builder = Builder { runner, task: problem.task(), options };
    let (suite, submissions) =
        (builder.suite(&|_| {})?, builder.submissions(&solutions)?);
    let alike = growth::counts_alike(&suite, &Vec::from_iter(&submissions))?;
    alike
        .and_then(|alike| {
            Some((
                alike.sizes,
                alike.counts.into_iter().collect::<Option<_>>()?,
            ))
        })
        .context(cannot)
}

fn with_margins(hunks: &mut [Hunk], counts: &[Counts]) {
    let steps = |counts: &Counts, line: usize| {
        Some(counts.on_line(line))
            .filter(|&it| it > 0)
            .map(units::count)
            .unwrap_or_default()
    };
    let width = counts
        .iter()
        .map(|it| units::count(it.total()).len())
        .max()
        .unwrap_or(0);
    for hunk in hunks {
        for (side, counts) in hunk.sides.iter_mut().zip(counts) {
            for (number, line) in side {
                let margin = format!("{:>width$}  ", steps(counts, *number));
                line.splice(
                    ..0,
                    margin.chars().map(|mark| Mark {
                        mark,
                        kind: Kind::Number,
                        differs: false,
                    }),
                );
            }
        }
    }
}

impl Side {
    /// A variant's name wins over a file of that name, which `./` reaches.
    fn find(name: &Path) -> Result<Self> {
        let mut known = Vec::new();
        for problem in ProblemName::or_all(None) {
            with_problem!(problem, P => known.extend(P::entries().map(|it| (it.about, it.companions, it.parent))));
        }
        let alone = |source| Self {
            source,
            about: None,
            parent: None,
            companions: &[],
        };
        let mut companions = known.iter().flat_map(|it| it.1);
        if let Some(&(about, companions, parent)) =
            known.iter().find(|it| name.as_os_str() == it.0.name)
        {
            Ok(Self {
                source: embedded(about.source),
                about: Some(about),
                parent,
                companions,
            })
        } else if name.exists() {
            let source = Source::read_up_to(name, MOST_MEGABYTES)?;
            let lines = source.text.lines().count();
            ensure!(
                lines <= MOST_LINES,
                say!(
                    "{} has {lines} lines; the most is {MOST_LINES}",
                    "{}: {lines}줄입니다. {MOST_LINES}줄까지만 됩니다",
                    name.display()
                )
            );
            Ok(alone(source))
        } else if let Some(&source) =
            companions.find(|it| name.as_os_str() == companion_name(it))
        {
            Ok(alone(embedded(source)))
        } else {
            let name = name.to_string_lossy();
            Err(no_such_variant(&name, known.iter().map(|it| it.0.name)))
                .with_context(|| {
                    say!("there is no file {name}", "파일이 없습니다: {name}")
                })
        }
    }

    /// What stands above the source.
    fn card(&self, sign: &str, width: usize) -> Vec<String> {
        let path = &self.source.name;
        let title = self
            .about
            .map_or(path.clone(), |about| format!("{}  ({path})", about.name));
        let mut lines: Vec<_> = wrapped(&title, sign, width)
            .lines()
            .map(|line| paint(BOLD, line))
            .collect();
        // The source opens with its idea, but only in English.
        let idea = self
            .about
            .filter(|_| locale::current() != Language::English)
            .map(|it| it.idea.local().to_owned());
        let names = Vec::from_iter(self.companions.iter().map(companion_name))
            .join(", ");
        let more = (!names.is_empty()).then(|| {
            say!(
                "diff also takes its companions: {names}",
                "함께 볼 파일도 diff에 넣을 수 있습니다: {names}"
            )
        });
        for text in idea.into_iter().chain(more) {
            lines.extend(
                wrapped(&text, &" ".repeat(sign.len()), width)
                    .lines()
                    .map(String::from),
            );
        }
        lines
    }
}
