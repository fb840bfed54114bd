//! Fixes, and the want of one, in words and in JSON.

use judge::Judged;
use judge::fix::{Fix, NoFix, Repair};
use locale::say;
use runner::Source;
use serde_json::{Value, json};

use super::Report;
use super::edit_kinds::describe;
use crate::members::patch::{Patch, hunks};
use crate::render::{Block, Document, excerpt, units};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// Only the line and the kind.
    Hint,
    Diff,
}

#[derive(Clone, Copy)]
pub struct Fixes<'a> {
    pub report: Report<'a>,
    pub repairs: &'a [Repair],
    pub detail: Detail,
}

impl<'a> Fixes<'a> {
    pub fn of(self, judged: &Judged) -> Option<&'a Repair> {
        self.repairs.iter().find(|repair| repair.id == judged.id)
    }

    /// The line that its fix changes, or else that of its failure's cause.
    pub fn faulty_line(self, judged: &Judged) -> Option<usize> {
        let fix = self.of(judged).and_then(|repair| repair.fix.as_ref().ok());
        let fixed =
            fix.and_then(|fix| fix.edits.first().map(|&(_, line)| line));
        fixed.or_else(|| Some(judged.outcome.ran()?.cause.first()?.line))
    }

    pub fn document(self) -> Document {
        let (report, mut document) = (self.report, Document::default());
        document
            .append(report.doubts())
            .table(report.table(&report.judgement.solutions));
        for judged in report
            .judgement
            .solutions
            .iter()
            .filter(|judged| !judged.outcome.has_passed())
        {
            let title = format!(
                "{}: {}",
                judged.solution.name(),
                report.verdict(&judged.outcome).text
            );
            document
                .heading(title)
                .append(report.explanation(judged))
                .append(self.section(judged));
        }
        document
    }

    /// A solution's fix, or why it has none.
    pub fn section(self, judged: &Judged) -> Document {
        let mut document = Document::default();
        let Some(repair) = self.of(judged) else { return document };
        match (&repair.fix, judged.solution.source()) {
            (Ok(fix), Some(source)) => self.show(&mut document, fix, source),
            (Err(why), source) => {
                document.paragraph(excuse(*why, repair.tried));
                if let Some(source) =
                    source.filter(|_| !repair.suspects.is_empty())
                {
                    let lines = repair.suspects.iter().map(|&line| {
                        format!("{line:>4}  {}", excerpt(source.line(line), 1))
                    });
                    document
                        .paragraph(say!("These lines are the most suspect, though the mistake may be elsewhere:", "가장 의심스러운 줄입니다. 실수는 다른 곳에 있을 수도 있습니다:"))
                        .listing(Vec::from_iter(lines).join("\n"));
                }
            }
            (Ok(_), None) => {}
        }
        document
    }

    fn show(self, document: &mut Document, fix: &Fix, source: &Source) {
        let inputs = units::count(fix.passed.inputs);
        let passed = match fix.passed.is_searched {
            _ if fix.passed.is_slow => say!(
                "With that change its answers are right on {inputs} inputs, but it is still too slow for the largest.",
                "이렇게 고치면 입력 {inputs}개에서 답은 맞지만, 가장 큰 입력에서는 여전히 너무 느립니다."
            ),
            true => say!(
                "With that change it passes {inputs} inputs, some from a search aimed at it; tested, not proved.",
                "이렇게 고치면 입력 {inputs}개(고친 코드를 겨냥해 찾은 것 포함)를 통과합니다. 시험한 것이지 증명은 아닙니다."
            ),
            false => say!(
                "With that change it passes {inputs} inputs; tested, not proved.",
                "이렇게 고치면 입력 {inputs}개를 통과합니다. 시험한 것이지 증명은 아닙니다."
            ),
        };
        document.paragraph(summary(fix));
        if self.detail == Detail::Diff {
            let diff = hunks(&source.text, &fix.text);
            let lines = diff.lines().filter(|line| !line.starts_with('\\'));
            document
                .push(Block::Listing(Vec::from_iter(lines).join("\n"), "diff"));
        }
        document.paragraph(passed);
        if fix.is_in_doubt {
            document.paragraph(say!(
                "That only makes it agree with the reference, which is itself in doubt.",
                "이 수정은 기준 풀이와 답을 맞출 뿐이며, 그 기준 풀이가 틀렸을 수도 있습니다."
            ));
        }
    }

    fn patch(self, judged: &Judged) -> Option<Patch> {
        let fix = self
            .of(judged)?
            .fix
            .as_ref()
            .ok()
            .filter(|_| self.detail == Detail::Diff)?;
        Some(Patch::new(judged.solution.source()?, &fix.text))
    }

    pub fn patches(self) -> Vec<u8> {
        self.report
            .judgement
            .solutions
            .iter()
            .filter_map(|judged| self.patch(judged))
            .flat_map(|patch| patch.bytes)
            .collect()
    }

    /// What `judge` gives, with more for each solution.
    pub fn json(self) -> Value {
        let mut report = self.report.json();
        for (at, judged) in self.report.judgement.solutions.iter().enumerate() {
            let (own, repair) = (&mut report["solutions"][at], self.of(judged));
            let (diff, source) = self
                .patch(judged)
                .map(|patch| (patch.diff, patch.source))
                .unzip();
            own["fix"] = json!(repair.and_then(|repair| repair.fix.as_ref().ok()).map(|fix| json!({
                "diff": diff,
                "source": source,
                "summary": summary(fix),
                "edits": Value::from_iter(fix.edits.iter().map(|&(kind, line)| json!({ "kind": describe(kind).0, "line": line }))),
                "inputs": fix.passed.inputs,
                "still_too_slow": fix.passed.is_slow,
                "reference_in_doubt": fix.is_in_doubt,
            })));
            own["suspects"] =
                json!(repair.map_or(&[][..], |repair| &repair.suspects));
            own["edits_tried"] = json!(repair.map_or(0, |repair| repair.tried));
            own["no_fix"] =
                json!(repair.and_then(|repair| repair.fix.as_ref().err()).map(
                    |why| match why {
                        NoFix::Untrusted => "untrusted",
                        NoFix::Disputed => "disputed",
                        NoFix::Sequence => "sequence",
                        NoFix::Unsupported => "unsupported",
                        NoFix::Unconfined { .. } => "unconfined",
                        NoFix::Exhausted => "exhausted",
                        NoFix::OutOfTime => "out-of-time",
                    }
                ));
        }
        report
    }
}

fn summary(fix: &Fix) -> String {
    let sentences = fix.edits.iter().enumerate().map(|(at, &(kind, line))| {
        let what = describe(kind).1.local();
        match at {
            0 => say!(
                "At line {line}, the fix {what}.",
                "고치는 법: {line}번째 줄에서 {what}."
            ),
            _ => say!(
                "At line {line}, it also {what}.",
                "또 {line}번째 줄에서 {what}."
            ),
        }
    });
    Vec::from_iter(sentences).join(" ")
}

fn excuse(why: NoFix, tried: usize) -> String {
    let tried = units::count(tried);
    match why {
        NoFix::Untrusted => say!(
            "No fix is offered, since too few answers beyond the samples are certain. A fix needs a description of the input and a trusted solution: name one with --trust, or as the problem's reference.",
            "예제 말고는 확실한 답이 너무 적어서 고치는 법을 제안하지 않습니다. 입력 설명과 믿을 수 있는 풀이가 필요합니다. --trust나 문제 파일의 reference로 지정하세요.",
        ),
        NoFix::Disputed => say!(
            "No fix is offered, since the right answer to that input is not known.",
            "그 입력의 정답을 알 수 없어서 고치는 법을 제안하지 않습니다."
        ),
        NoFix::Sequence => say!(
            "No fix was looked for. Make what it keeps anew in each call.",
            "고치는 법을 찾지 않았습니다. 남는 값을 호출할 때마다 새로 만드세요."
        ),
        NoFix::Unsupported => say!(
            "No fix was looked for. That works on a Java, Python, C or C++ file of up to 64 KB, which is not nested 200 deep.",
            "고치는 법을 찾지 않았습니다. 64 KB 이하이고 중첩이 200단계를 넘지 않는 Java, Python, C, C++ 파일만 고칠 수 있습니다.",
        ),
        NoFix::Unconfined { line } => {
            let place = match line {
                Some(line) => say!("line {line}", "{line}번째 줄"),
                None => say!("a file that it uses", "이 풀이가 불러오는 파일"),
            };
            say!(
                "No edit was tried. There is no sandbox here, and {place} may write or delete files, start processes or use the network, so an edit could do harm. Take that out, and try again.",
                "고쳐 보지 않았습니다. 샌드박스가 없는 상태에서 {place}이 파일을 쓰거나 지우거나, 프로세스를 띄우거나, 네트워크를 쓸 수 있어 잘못 고치면 피해가 생길 수 있습니다. 그 부분을 빼고 다시 해 보세요.",
            )
        }
        NoFix::Exhausted => say!(
            "No small change was enough; {tried} were tried.",
            "작은 수정 {tried}가지를 해 보았지만 어느 것으로도 고쳐지지 않았습니다."
        ),
        NoFix::OutOfTime => say!(
            "Time ran out after {tried} small changes, and none was enough. --fix-time gives it longer.",
            "작은 수정 {tried}가지를 해 보았지만 고치지 못한 채 시간이 다 되었습니다. --fix-time으로 시간을 늘릴 수 있습니다.",
        ),
    }
}
