//! The report on a whole repository. It keeps only words, and no inputs.

use std::collections::BTreeMap;
use std::path::Path;

use judge::{Doubt, Judged, Outcome, Verdict};
use locale::say;
use serde_json::{Value, json};

use super::Report;
use crate::render::{
    Block, Cell, Document, Table, excerpt, fits_a_comment, units,
};

/// When room is short, so many files are listed for each that is explained.
const LINES_TO_AN_EXPLANATION: usize = 4;

/// The sections on files, in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Finding {
    Wrong,
    OverLimit,
    /// It fails before it has passed anything, so it may be for another problem.
    NeverRight,
    /// The vote, or a doubt about the problem itself, leaves it open.
    Unsure,
    /// It showed no fault, but nothing could check its answers.
    Unchecked,
    NotRun,
}

#[derive(Default)]
pub struct Audit {
    /// The files of each kind, and what there is to say of them.
    findings: BTreeMap<Finding, Vec<(String, Document)>>,
    rows: Vec<[Cell; 5]>,
    accepted: usize,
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
            let mut document = Document::default();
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
            self.findings
                .entry(finding)
                .or_default()
                .push((name.into(), document));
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
        self.accepted += all.len() - failed.len();
        let verdicts =
            if failed.is_empty() { "AC".into() } else { failed.join(", ") };
        let verdicts =
            Cell { good: Some(failed.is_empty()), ..verdicts.into() };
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
        self.findings.keys().any(|&finding| finding < Finding::Unchecked)
    }

    pub fn has_checked_any(&self) -> bool {
        self.accepted > 0 || self.has_failures()
    }

    /// The JSON's fields beside `problems`.
    pub fn lists(&self) -> [(&str, Value); 3] {
        let ambiguous =
            self.unmatched.iter().filter(|(_, claims)| !claims.is_empty());
        let doubtful = [Finding::NeverRight, Finding::Unsure]
            .into_iter()
            .flat_map(|finding| self.findings.get(&finding))
            .flatten()
            .map(|(name, _)| name.clone());
        [
            ("unmatched", self.unmatched.iter().map(|(path, _)| path.clone()).collect()),
            ("ambiguous", ambiguous.map(|(path, claims)| json!({ "path": path, "problems": claims })).collect()),
            ("doubtful", doubtful.collect()),
        ]
    }

    pub fn document(&self) -> Document {
        self.abridged(usize::MAX)
    }

    /// As much as fits in a comment on GitHub.
    pub fn markdown(&self) -> String {
        let fewer = std::iter::successors(Some(1024), |&most| {
            (most > 0).then_some(most * 3 / 4)
        });
        let mut texts = [usize::MAX]
            .into_iter()
            .chain(fewer)
            .map(|most| self.abridged(most).markdown());
        texts.find(|text| fits_a_comment(text)).unwrap_or_default()
    }

    /// With the `most` files of each section explained, and a few times as many
    /// lines in each list.
    fn abridged(&self, most: usize) -> Document {
        let most_lines = most.saturating_mul(LINES_TO_AN_EXPLANATION);
        let mut document = Document::default();
        let section = |title: String, count: usize| {
            Block::Heading(2, format!("{title}: {}", units::count(count)))
        };
        if self.accepted > 0 && !self.has_failures() {
            document.paragraph(say!(
                "No mistake was found in the files whose answers were checked ({}).",
                "답을 확인한 파일 {}개에서 실수를 찾지 못했습니다.",
                units::count(self.accepted)
            ));
        }
        for (finding, files) in &self.findings {
            let (title, meaning) = finding.in_words();
            document.push(section(title, files.len())).aside(meaning);
            for (_, explanation) in files.iter().take(most) {
                document.append(explanation.clone());
            }
            let rest = files.iter().skip(most).map(|(name, _)| name.clone());
            document.append(list(rest.collect(), most_lines));
        }
        let mut table = Table::default()
            .left(say!("problem", "문제"))
            .left(say!("title", "제목"))
            .right(say!("files", "파일"))
            .left(say!("verdicts", "결과"))
            .left(say!("notes", "비고"));
        let mut rows = Vec::from_iter(&self.rows);
        if rows.len() > most_lines {
            rows.sort_by_key(|[.., verdicts, _]| verdicts.good == Some(true));
        }
        rows.into_iter()
            .take(most_lines)
            .for_each(|row| table.push(row.clone()));
        if !self.rows.is_empty() {
            document
                .push(section(say!("Problems", "문제"), self.rows.len()))
                .table(table.without_empty_columns())
                .append(left_out(self.rows.len(), most_lines));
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
                .append(list(
                    ambiguous
                        .iter()
                        .map(|(path, claims)| {
                            format!("{path}: {}", claims.join(", "))
                        })
                        .collect(),
                    most_lines,
                ));
        }
        if !strays.is_empty() {
            let paths = strays.iter().map(|(path, _)| path.clone());
            let paths = list(paths.collect(), most_lines);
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

fn list(lines: Vec<String>, most: usize) -> Document {
    let (mut document, rest) =
        (Document::default(), left_out(lines.len(), most));
    if lines.len().min(most) > 0 {
        document.list(lines.into_iter().take(most));
    }
    document.append(rest);
    document
}

fn left_out(count: usize, most: usize) -> Document {
    let mut document = Document::default();
    if count > most {
        document.aside(say!(
            "For lack of room, {} more are left out. --format table has them all.",
            "분량 제한 때문에 {}개를 뺐습니다. --format table로는 모두 볼 수 있습니다.",
            units::count(count - most)
        ));
    }
    document
}

impl Finding {
    fn of(Judged { outcome, .. }: &Judged, is_shaken: bool) -> Option<Self> {
        let was_ever_right =
            matches!(outcome, Outcome::Ran(ran) if ran.evidence.inputs > 0);
        Some(match outcome.verdict() {
            None => Self::NotRun,
            Some(Verdict::Accepted) => return None,
            Some(Verdict::Unchecked) => Self::Unchecked,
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
                    "That is on this machine. Python is tried under PyPy too, if pypy3 is installed.",
                    "이 컴퓨터에서 잰 결과입니다. pypy3가 설치되어 있으면 Python 풀이는 PyPy로도 돌려 봅니다."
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
            Self::Unchecked => (
                say!("Unchecked", "답을 확인하지 못한 파일"),
                say!(
                    "They did not crash, but no sample output, reference or other solution could check their answers. They may be wrong.",
                    "비정상 종료는 없었지만 답을 비교할 예제 출력도, 기준 풀이도, 다른 풀이도 없습니다. 틀렸을 수도 있습니다."
                ),
            ),
            Self::NotRun => (
                say!("Not run", "채점하지 못한 파일"),
                say!(
                    "They need something that is not to be had here.",
                    "실행에 필요한 것이 여기에는 없습니다."
                ),
            ),
        }
    }
}
