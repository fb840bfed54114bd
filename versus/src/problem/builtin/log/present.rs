//! The log's part in a review.

use bench_suite::Roster;
use judge::Run;
use locale::say;
use problems::log::{Board, Log, Move, Orientation, Pose, Shape, shortest};
use problems::{Entry, Text};
use serde_json::{Value, json};

use super::flaw::Flaw;
use super::rules::blockers;
use super::trace::{Trace, Way};
use super::{picture, story};
use crate::problem::builtin::{Explain, Present, Replay};
use crate::problem::translations;
use crate::render::Document;
use crate::render::excerpt;

/// The variant that is played in floods, and not in rings of distance.
const FLOODING: &str = "detour";

impl Present for Log {
    const FEATURED: &str = "scatter-50";
    const QUESTION: Text = Text {
        en: "Brute force against BFS",
        ko: "브루트포스와 BFS의 차이",
    };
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

    fn sketch() -> Document {
        let mut document = Document::default();
        Self::explain_output(&mut document, &board(Shape::Scatter, 6), "");
        document
    }

    fn replays() -> Vec<Replay> {
        let (plain, tuned) = (&Self::VARIANTS[0], Self::find(FLOODING));
        let runs = [
            (
                Some(plain),
                Shape::Dense,
                9,
                say!(
                    "The plain search among many trees",
                    "나무가 많은 판에서의 기본 탐색"
                ),
            ),
            (
                tuned,
                Shape::Dense,
                9,
                say!(
                    "Flooding the same board",
                    "같은 판을 우회 횟수별로 채우기"
                ),
            ),
            (
                Some(plain),
                Shape::Rooms,
                14,
                say!(
                    "The plain search through rooms",
                    "방으로 나뉜 판에서의 기본 탐색"
                ),
            ),
            (
                Some(plain),
                Shape::Blocked,
                8,
                say!(
                    "The plain search with no way through",
                    "길이 없는 판에서의 기본 탐색"
                ),
            ),
        ];
        let replays =
            runs.into_iter().filter_map(|(entry, shape, size, what)| {
                let title =
                    format!("{what} ({}, {size}×{size})", entry?.about.name);
                Some(replay(title, entry?, &board(shape, size)))
            });
        replays.collect()
    }

    fn replay_failure(
        board: &Board,
        run: &Run,
        pitfall: Option<&Entry<Self>>,
    ) -> Option<Replay> {
        let title = match pitfall.map(|entry| entry.about.name) {
            Some(name) => translations::pitfall(name),
            None => say!(
                "the right search on its counter-example",
                "반례에서의 올바른 탐색"
            ),
        };
        let entry = pitfall.unwrap_or(&Self::VARIANTS[0]);
        let mut replay = replay(title, entry, board);
        let own = match excerpt(run.execution.output.trim(), 1) {
            printed if run.execution.fault.is_none() && !printed.is_empty() => {
                printed
            }
            _ => say!("none", "없음"),
        };
        replay.scene["own"] =
            say!("The member's answer: {own}", "이 풀이의 답: {own}").into();
        Some(replay)
    }
}

fn board(shape: Shape, size: usize) -> Board {
    shape.board(size, 1).expect("the size is legal")
}

/// The search spreading, and then the way.
fn replay(title: String, entry: &Entry<Log>, board: &Board) -> Replay {
    let trace = Trace::of(entry, board);
    let flaw = Flaw::of(&trace, board);
    let way =
        flaw.as_ref().map(|flaw| flaw.way.clone()).or_else(|| trace.way(board));

    let (goal, side) = (board.goal(), 0..board.size() as i32);
    let cells = || {
        side.clone()
            .flat_map(|row| side.clone().map(move |column| (row, column)))
    };
    let is_flooding = entry.about.name == FLOODING;
    let estimate = |it: Pose| {
        it.row.abs_diff(goal.row)
            + it.column.abs_diff(goal.column)
            + u32::from(it.orientation != goal.orientation)
    };
    let round = |pose: Pose| match trace.distances.get(pose)? {
        distance if is_flooding => {
            Some((distance + estimate(pose) - estimate(board.start())) / 2)
        }
        distance => Some(distance),
    };
    let poses = |orientation| {
        cells().map(move |(row, column)| Pose { row, column, orientation })
    };
    let last =
        Orientation::ALL.into_iter().flat_map(poses).filter_map(round).max();
    let spreading = (0..=last.unwrap_or(0)).map(|spread| {
        let caption = match is_flooding {
            true => say!("Flood: the states that take {spread} detours", "채우기: 우회 {spread}번으로 닿는 상태들"),
            false => say!("Search: the states at distance {spread}", "탐색: 거리가 {spread}인 상태들"),
        };
        json!({ "caption": caption, "spread": spread, "log": pose(trace.first) })
    });
    let mut frames: Vec<_> = spreading.collect();
    frames.extend(way.iter().flat_map(|way| walking(way, board)));
    let ending = match (flaw, &way) {
        (Some(flaw), _) => Some(flaw.text()),
        (None, None) => Some(say!(
            "No state is left to try: it is impossible, and the answer is 0.",
            "더 가 볼 상태가 없습니다. 불가능하므로 답은 0입니다."
        )),
        (None, Some(way)) => {
            let moves = way.moves.len();
            Some(say!(
                "The log is at its goal: the answer is {moves}.",
                "통나무가 목표에 도착했습니다. 답은 {moves}입니다."
            ))
        }
    };
    if let (Some(last), Some(ending)) = (frames.last_mut(), ending) {
        last["caption"] = ending.into();
    }

    let layers = Orientation::ALL.map(|orientation| json!({
        "name": picture::name(orientation),
        "distances": Vec::from_iter(poses(orientation).map(|it| trace.distances.get(it))),
        "rounds": Vec::from_iter(poses(orientation).map(round)),
    }));
    let answer = shortest(board).unwrap_or(0);
    let legend = [
        ("log", say!("the log", "통나무")),
        ("goal", say!("its goal", "목표")),
        ("tree", say!("a tree", "나무")),
        ("reached", say!("reached, in so many moves", "도달한 칸과 이동 횟수")),
        (
            "lit",
            say!(
                "reached just now, or on the way",
                "방금 도달한 칸, 또는 경로"
            ),
        ),
    ];
    let scene = json!({
        "kind": "log",
        "name": say!("board", "판"),
    "answer": say!("The right answer: {answer}", "정답: {answer}"),
    "legend": legend,
        "size": board.size(),
        "trees": cells().filter(|&(row, column)| !board.is_free(row, column)).collect::<Vec<_>>(),
        "goal": pose(board.goal()),
        "way": way.iter().flat_map(Way::poses).map(pose).collect::<Vec<_>>(),
        "layers": layers,
    });
    Replay { title, scene, frames }
}

fn walking(way: &Way, board: &Board) -> Vec<Value> {
    let steps = [None].into_iter().chain(way.steps().map(Some));
    let frames =
        (0..).zip(way.poses()).zip(steps).map(|((number, at), made)| {
            let step = made.map(|(_, step)| step);
            let caption = story::caption(number, step);
            let in_the_way = made
                .iter()
                .flat_map(|&(from, step)| blockers(board, from, step));
            json!({
                "caption": say!("Way, {caption}", "경로, {caption}"),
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
