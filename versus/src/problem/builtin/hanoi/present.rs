//! Hanoi's part in a review.

use bench_suite::Roster;
use judge::likeness::lines;
use judge::{Run, Verdict};
use locale::say;
use problems::hanoi::{Hanoi, Peg, Tower};
use problems::{Entry, Kind, Text};
use serde_json::{Value, json};

use super::explain::{WrongMove, first_wrong_move};
use super::story::{self, caption};
use super::trace::{Moment, makes_calls, move_count};
use crate::problem::builtin::{Present, Replay};
use crate::problem::translations;
use crate::render::Document;

/// How many right moves are played before a wrong one.
const RUN_UP: u64 = 15;

impl Present for Hanoi {
    const FEATURED: &str = "text-20";
    const QUESTION: Text = Text {
        en: "The calls against the depth",
        ko: "호출 횟수와 스택 깊이의 차이",
    };
    const WORKLOADS: &[(&str, Text)] = &[
        (
            "checksum-N",
            Text {
                en: "every move of N disks, one at a time, with no text",
                ko: "원판 N개의 이동을 출력 없이 하나씩 만듭니다",
            },
        ),
        (
            "text-N",
            Text {
                en: "the whole output for N disks, written to memory",
                ko: "원판 N개의 출력 전체를 메모리에 씁니다",
            },
        ),
    ];
    const COUNT_TITLES: [Text; 2] = [
        Text { en: "calls", ko: "호출 수" },
        Text { en: "depth", ko: "스택 깊이" },
    ];

    fn sketch() -> Document {
        let outline = story::outline(&Self::VARIANTS[0], 4, 0);
        let mut document = Document::default();
        document.picture(outline.strip(0..=outline.last));
        document
    }

    fn replays() -> Vec<Replay> {
        let readable = Self::VARIANTS
            .iter()
            .filter(|entry| entry.about.kind == Kind::Readable);
        let runs = readable
            .map(|entry| (entry, 4))
            .chain([3, 6].map(|disks| (&Self::VARIANTS[0], disks)));
        let replays = runs.map(|(entry, disks)| {
            let stack = makes_calls(entry).then(|| entry.stack().local());
            let moments = (0..=move_count(disks)).map(|k| Moment::of(entry, disks, k));
            Replay {
                title: format!("{}, N = {disks}: {}", entry.about.name, translations::gist(&entry.about)),
                scene: json!({ "kind": "hanoi", "disks": disks, "stack": stack, "arguments": say!("h(disks, from, to, spare)", "h(원판 수, 출발, 도착, 보조)") }),
                frames: moments.map(|it| frame(&it, caption(&it, disks))).collect(),
            }
        });
        replays.collect()
    }

    fn replay_failure(
        tower: &Tower,
        run: &Run,
        _: Option<&Entry<Self>>,
    ) -> Option<Replay> {
        let disks = tower.disks();
        let mut lines = lines(&run.execution.output);
        let counted = lines.next()? == tower.move_count().to_string();
        if run.verdict() != Verdict::WrongAnswer
            || !counted
            || disks > Tower::MAX_PRINTED
        {
            return None;
        }
        // Until its wrong line, the solution moves as any right variant does.
        let WrongMove { line, why, tried, .. } =
            first_wrong_move(disks, lines)?;
        let moment = |k| Moment {
            stack: vec![],
            ..Moment::of(&Self::VARIANTS[0], disks, k)
        };
        let right = line - 2;
        let run_up = (right.saturating_sub(RUN_UP)..=right).map(moment);
        let mut frames: Vec<_> =
            run_up.map(|it| frame(&it, caption(&it, disks))).collect();
        let wrong = say!(
            "Line {line} is wrong: {why}.",
            "{line}번째 줄이 틀렸습니다. {why}."
        );
        let mut last = frame(&Moment { latest: None, ..moment(right) }, wrong);
        last["tried"] = json!(tried.map(|(from, to)| [from as u8, to as u8]));
        frames.push(last);
        Some(Replay {
            title: say!(
                "its first wrong move, with N = {disks}",
                "처음 틀리는 이동 (N = {disks})"
            ),
            scene: json!({ "kind": "hanoi", "disks": disks, "stack": null }),
            frames,
        })
    }
}

fn frame(moment: &Moment, caption: String) -> Value {
    json!({
        "caption": caption,
        "pegs": Peg::ALL.map(|peg| moment.pegs.on(peg)),
        "moved": moment.latest.map(|step| step.disk),
        "calls": moment.stack.iter().map(ToString::to_string).collect::<Vec<_>>(),
    })
}
