//! The log's part in a review.

use bench_suite::Roster;
use judge::Run;
use problems::log::{Board, Log, Move, Orientation, Pose, Shape};
use problems::{Entry, Language, Text, say};
use serde_json::{Value, json};

use super::flaw::Flaw;
use super::rules::blockers;
use super::trace::{Trace, Way};
use super::{picture, story};
use crate::render::Document;
use crate::topic::{Explain, Present, Replay};

impl Present for Log {
    const FEATURED: &str = "scatter-50";
    const WORKLOADS: &[(&str, Text)] = &[
        (
            "open-N",
            Text {
                en: "an N×N board with no trees, from corner to corner",
                ko: "나무가 없는 N×N 판의 구석에서 반대쪽 구석까지",
            },
        ),
        (
            "sparse, scatter, dense",
            Text {
                en: "the same with 5%, 10% and 15% of trees",
                ko: "같은 판에 나무가 5%, 10%, 15%",
            },
        ),
        (
            "rooms",
            Text {
                en: "rooms of 7×7, joined by narrow doors",
                ko: "좁은 문으로 이어진 7×7 방들",
            },
        ),
        (
            "wall, blocked",
            Text {
                en: "the goal is behind a long wall, or fenced off",
                ko: "목표가 긴 벽 뒤에 있거나 완전히 막힌 판",
            },
        ),
        (
            "snake, snake-upright",
            Text {
                en: "one lane, to and fro along rows or columns",
                ko: "가로나 세로로 왕복하는 외길",
            },
        ),
        (
            "zigzag, spiral, staircase",
            Text {
                en: "one lane that winds, coils or climbs",
                ko: "구불구불한 외길, 나선형 외길, 계단형 외길",
            },
        ),
        (
            "pool10-N",
            Text {
                en: "many random boards with 10% of trees and the ends anywhere",
                ko: "나무가 10%이고 시작과 목표가 무작위인 판 여러 개",
            },
        ),
    ];
    const COUNT_TITLES: [Text; 2] = [
        Text { en: "states", ko: "방문 상태" },
        Text { en: "queue", ko: "큐 최대" },
    ];

    fn sketch(language: Language) -> Document {
        let mut document = Document::default();
        Self::explain_output(
            &mut document,
            &board(Shape::Scatter, 6),
            "",
            language,
        );
        document
    }

    fn replays(language: Language) -> Vec<Replay> {
        let (plain, tuned) = (&Self::VARIANTS[0], Self::find(Self::DEFAULT));
        let runs = [
            (Some(plain), Shape::Dense, 9),
            (tuned, Shape::Dense, 9),
            (Some(plain), Shape::Rooms, 14),
            (Some(plain), Shape::Blocked, 8),
        ];
        let replays = runs.into_iter().filter_map(|(entry, shape, size)| {
            let title =
                format!("{}, {}-{size}", entry?.about.name, shape.name());
            Some(replay(title, entry?, &board(shape, size), language))
        });
        replays.collect()
    }

    fn replay_failure(
        board: &Board,
        _: &Run,
        pitfall: Option<&Entry<Self>>,
        language: Language,
    ) -> Option<Replay> {
        let title = match pitfall.map(|entry| entry.about.name) {
            Some(name) => name.to_owned(),
            None => say!(
                language,
                "the right search on its counter-example",
                "반례에서의 올바른 탐색"
            ),
        };
        let entry = pitfall.unwrap_or(&Self::VARIANTS[0]);
        Some(replay(title, entry, board, language))
    }
}

fn board(shape: Shape, size: usize) -> Board {
    shape.board(size, 1).expect("the size is legal")
}

/// The search spreading, and then the way.
fn replay(
    title: String,
    entry: &Entry<Log>,
    board: &Board,
    language: Language,
) -> Replay {
    let trace = Trace::of(entry, board);
    let flaw = Flaw::of(&trace, board);
    let way =
        flaw.as_ref().map(|flaw| flaw.way.clone()).or_else(|| trace.way(board));

    let spreading = (0..=trace.farthest).map(|spread| {
        let caption = say!(language, "Search: the states at distance {spread}", "탐색: 거리가 {spread}인 상태들");
        json!({ "caption": caption, "spread": spread, "log": pose(trace.first) })
    });
    let mut frames: Vec<_> = spreading.collect();
    frames.extend(way.iter().flat_map(|way| walking(way, board, language)));
    let ending = match (flaw, &way) {
        (Some(flaw), _) => Some(flaw.text(language)),
        (None, None) => Some(say!(
            language,
            "No state is left to try: it is impossible.",
            "더 가 볼 상태가 없습니다. 불가능합니다."
        )),
        (None, Some(_)) => None,
    };
    if let (Some(last), Some(ending)) = (frames.last_mut(), ending) {
        last["caption"] = ending.into();
    }

    let side = 0..board.size() as i32;
    let cells = || {
        side.clone()
            .flat_map(|row| side.clone().map(move |column| (row, column)))
    };
    let layers = Orientation::ALL.map(|orientation| {
        let distances = cells().map(|(row, column)| trace.distances.get(Pose { row, column, orientation }));
        json!({ "name": picture::name(orientation, language), "distances": distances.collect::<Vec<_>>() })
    });
    let scene = json!({
        "kind": "log",
        "name": say!(language, "board", "판"),
        "size": board.size(),
        "trees": cells().filter(|&(row, column)| !board.is_free(row, column)).collect::<Vec<_>>(),
        "goal": pose(board.goal()),
        "way": way.iter().flat_map(Way::poses).map(pose).collect::<Vec<_>>(),
        "layers": layers,
    });
    Replay { title, scene, frames }
}

fn walking(way: &Way, board: &Board, language: Language) -> Vec<Value> {
    let steps = [None].into_iter().chain(way.steps().map(Some));
    let frames =
        (0..).zip(way.poses()).zip(steps).map(|((number, at), made)| {
            let step = made.map(|(_, step)| step);
            let caption = story::caption(number, step, language);
            let in_the_way = made
                .iter()
                .flat_map(|&(from, step)| blockers(board, from, step));
            json!({
                "caption": say!(language, "Way, {caption}", "경로, {caption}"),
                "log": pose(at),
                "walked": number,
                "turned": step == Some(Move::Turn),
                "blockers": in_the_way.collect::<Vec<_>>(),
            })
        });
    frames.collect()
}

fn pose(Pose { row, column, orientation }: Pose) -> Value {
    json!([row, column, orientation as u8])
}
