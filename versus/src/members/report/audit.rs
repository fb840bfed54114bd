//! The report on a whole repository. It keeps only words, and no inputs.

use std::collections::BTreeMap;
use std::path::Path;

use judge::{Doubt, Judged, Outcome, Verdict};
use locale::say;
use serde_json::{Value, json};

use super::Report;
use crate::render::{Block, Cell, Document, Table, excerpt, units};

/// The sections on files, in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Finding {
    Wrong,
    OverLimit,
    /// It fails before it has passed anything, so it may be for another problem.
    NeverRight,
    /// The vote, or a doubt about the problem itself, leaves it open.
    Unsure,
    NotRun,
}

#[derive(Default)]
pub struct Audit {
    /// The files of each kind, and what there is to say of them.
    findings: BTreeMap<Finding, (Vec<String>, Document)>,
    rows: Vec<[Cell; 5]>,
    judged: usize,
    /// Each with the problems that it may be for.
    unmatched: Vec<(String, Vec<String>)>,
}

impl Audit {
    pub fn add(&mut self, report: Report) {
        let (card, all) = (report.problem.card(), &report.judgement.solutions);
        let is_shaken = report.judgement.doubts.iter().any(Doubt::is_grave);
        let title =
            if card.title == card.name { String::new() } else { card.title };
        let (mut failed, mut has_said_why) = (Vec::new(), false);
        for judged in all {
            let Some(finding) = Finding::of(judged, is_shaken) else {
                continue;
            };
            let (name, verdict) =
                (judged.solution.name(), report.verdict(&judged.outcome).text);
            let (names, document) = self.findings.entry(finding).or_default();
            names.push(name.into());
            document.heading(format!(
                "{name}: {verdict} ({})",
                format!("{} {title}", card.name).trim_end()
            ));
            if finding == Finding::Unsure
                && is_shaken
                && !std::mem::replace(&mut has_said_why, true)
            {
                document.append(report.doubts());
            }
            document.append(report.explanation(judged));
            failed.push(verdict);
        }
        let lacks = report
            .problem
            .folder()
            .into_iter()
            .flat_map(|folder| folder.lacks())
            .map(|lack| lack.what);
        let caveat =
            all.iter().find_map(|judged| report.caveat(&judged.outcome));
        let notes = Vec::from_iter(lacks.chain(caveat));
        let verdicts =
            if failed.is_empty() { "AC".into() } else { failed.join(", ") };
        let verdicts =
            Cell { good: Some(failed.is_empty()), ..verdicts.into() };
        self.judged += all.len();
        self.rows.push([
            card.name.into(),
            title.into(),
            units::count(all.len()).into(),
            verdicts,
            notes.join(", ").into(),
        ]);
    }

    pub fn add_broken(&mut self, name: &str, files: usize, why: &str) {
        let why = excerpt(why.lines().next().unwrap_or(why), 1);
        self.rows.push([
            name.into(),
            Cell::default(),
            units::count(files).into(),
            say!("not run", "미채점").into(),
            why.into(),
        ]);
    }

    pub fn add_unmatched(&mut self, path: &Path, claims: Vec<String>) {
        self.unmatched.push((path.display().to_string(), claims));
    }

    pub fn has_failures(&self) -> bool {
        self.findings.keys().any(|&finding| finding != Finding::NotRun)
    }

    /// The JSON's fields beside `problems`.
    pub fn lists(&self) -> [(&str, Value); 3] {
        let ambiguous =
            self.unmatched.iter().filter(|(_, claims)| !claims.is_empty());
        let doubtful = [Finding::NeverRight, Finding::Unsure]
            .into_iter()
            .flat_map(|finding| self.findings.get(&finding))
            .flat_map(|(names, _)| names.clone());
        [
            ("unmatched", self.unmatched.iter().map(|(path, _)| path.clone()).collect()),
            ("ambiguous", ambiguous.map(|(path, claims)| json!({ "path": path, "problems": claims })).collect()),
            ("doubtful", doubtful.collect()),
        ]
    }

    pub fn document(&self) -> Document {
        let mut document = Document::default();
        let section = |title: String, count: usize| {
            Block::Heading(2, format!("{title}: {}", units::count(count)))
        };
        if self.findings.is_empty() {
            document.paragraph(say!(
                "No mistake was found in the files that were judged ({}).",
                "채점한 파일 {}개에서 실수를 찾지 못했습니다.",
                units::count(self.judged)
            ));
        }
        for (finding, (names, explanations)) in &self.findings {
            let (title, meaning) = finding.in_words();
            document
                .push(section(title, names.len()))
                .aside(meaning)
                .append(explanations.clone());
        }
        let mut table = Table::default()
            .left(say!("problem", "문제"))
            .left(say!("title", "제목"))
            .right(say!("files", "파일"))
            .left(say!("verdicts", "결과"))
            .left(say!("notes", "비고"));
        self.rows.iter().for_each(|row| table.push(row.clone()));
        if !self.rows.is_empty() {
            document
                .push(section(say!("Problems", "문제"), self.rows.len()))
                .table(table.without_empty_columns());
        }
        let (strays, ambiguous): (Vec<_>, Vec<_>) =
            self.unmatched.iter().partition(|(_, claims)| claims.is_empty());
        if !ambiguous.is_empty() {
            document
                .push(section(
                    say!(
                        "Files that may be for several problems",
                        "어느 문제인지 가릴 수 없는 파일"
                    ),
                    ambiguous.len(),
                ))
                .aside(say!(
                    "Put the problem's number in the name.",
                    "파일 이름에 문제 번호를 넣으세요."
                ))
                .list(ambiguous.iter().map(|(path, claims)| {
                    format!("{path}: {}", claims.join(", "))
                }));
        }
        if !strays.is_empty() {
            let mut paths = Document::default();
            paths.list(strays.iter().map(|(path, _)| path.clone()));
            document
                .push(section(
                    say!(
                        "Files that match no problem",
                        "맞는 문제가 없는 파일"
                    ),
                    strays.len(),
                ))
                .folded(say!("Their paths", "경로 보기"), paths);
        }
        document
    }
}

impl Finding {
    fn of(Judged { outcome, .. }: &Judged, is_shaken: bool) -> Option<Self> {
        let was_ever_right =
            matches!(outcome, Outcome::Ran(ran) if ran.evidence.inputs > 0);
        Some(match outcome.verdict() {
            None => Self::NotRun,
            Some(Verdict::Accepted) => return None,
            Some(Verdict::Disputed) => Self::Unsure,
            Some(Verdict::WrongAnswer) if is_shaken => Self::Unsure,
            _ if !was_ever_right => Self::NeverRight,
            Some(Verdict::TimeLimit | Verdict::MemoryLimit) => Self::OverLimit,
            _ if is_shaken => Self::Unsure,
            _ => Self::Wrong,
        })
    }

    fn in_words(self) -> (String, String) {
        match self {
            Self::Wrong => (
                say!("Wrong", "틀린 파일"),
                say!(
                    "Each is shown on the smallest input found. versus fix PROBLEM FILE looks for the change that makes it right.",
                    "찾은 반례 중 가장 작은 것을 보여 줍니다. 고칠 곳은 versus fix에 문제와 풀이를 주면 찾아 줍니다."
                ),
            ),
            Self::OverLimit => (
                say!("Over a limit", "제한을 넘는 파일"),
                say!(
                    "That is on this machine. For Python that was submitted as PyPy, add --python pypy3.",
                    "이 컴퓨터에서 잰 결과입니다. PyPy로 제출한 Python 풀이라면 --python pypy3를 붙이세요."
                ),
            ),
            Self::NeverRight => (
                say!("Failing from the start", "처음부터 실패하는 파일"),
                say!(
                    "These do not build, or fail the very first input. Each is plainly wrong, unfinished, or for another problem than its name suggests.",
                    "빌드되지 않거나 첫 입력부터 실패합니다. 틀렸거나, 미완성이거나, 이름과 다른 문제의 풀이입니다."
                ),
            ),
            Self::Unsure => (
                say!("Cannot tell", "판단할 수 없는 파일"),
                say!(
                    "Work the input out by hand to see who is right.",
                    "누가 맞는지는 입력을 직접 풀어 확인하세요."
                ),
            ),
            Self::NotRun => (
                say!("Not run", "채점하지 못한 파일"),
                say!(
                    "This machine lacks what they need.",
                    "이 컴퓨터에 필요한 도구가 없습니다."
                ),
            ),
        }
    }
}
