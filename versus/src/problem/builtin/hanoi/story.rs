//! Three ways to tell how a tower moves: move by move, in outline, and as a
//! tree of calls.

use std::ops::RangeInclusive;

use bench_suite::Roster;
use hanoi_recursive::kth_move;
use locale::say;
use problems::Entry;
use problems::hanoi::{Call, Hanoi, IllegalMove, Move, Tower};

use super::picture::{self, roles};
pub use super::trace::makes_calls;
use super::trace::{Fault, Moment, leaves_at_its_move, move_count};
use crate::render::picture::{Frame, Story};
use crate::render::units;
use crate::terminal::{DIM, paint};

/// A picture for each move, each at least `height` disks high.
pub fn moves(entry: &Entry<Hanoi>, disks: u32, height: usize) -> Story<'_> {
    let end = Moment::of(entry, disks, move_count(disks));
    let stopped = matches!(end.fault, Some(Fault::Stopped(_)));
    Story::new(end.number + u64::from(stopped), move |number| {
        let moment = Moment::of(entry, disks, number);
        let Moment { pegs, stack, latest, .. } = &moment;
        let moved = latest.map(|step| step.disk);
        let picture = if makes_calls(entry) {
            picture::pegs_and_stack(
                pegs,
                moved,
                stack,
                entry.stack().local(),
                height,
            )
        } else {
            picture::pegs(pegs, roles(), moved, height)
        };
        Frame { caption: caption(&moment, disks), picture }
    })
}

pub(super) fn caption(moment: &Moment, disks: u32) -> String {
    let (k, all) =
        (units::count(moment.number), units::count(move_count(disks)));
    match (moment.fault, moment.latest) {
        (Some(Fault::Stopped(stop)), _) => {
            let reason = stop.reason().local();
            say!("Moves made: {k}. {reason}", "{k}번 옮겼습니다. {reason}")
        }
        (Some(Fault::Illegal(why)), _) => {
            let why = illegal(why);
            say!(
                "Move {k} breaks the rules: {why}.",
                "{k}번째 이동이 규칙을 어깁니다: {why}."
            )
        }
        (None, Some(Move { disk, from, to })) => {
            let made = say!(
                "Move {k} of {all}: disk {disk} from peg {from} to peg {to}",
                "이동 {k}/{all}: {disk}번 원판을 {from}번 기둥에서 {to}번 기둥으로",
            );
            let right = Tower::new(disks)
                .and_then(|tower| kth_move(tower, &moment.number.into()));
            match right.filter(|right| (right.from, right.to) != (from, to)) {
                Some(right) => say!(
                    "{made} (the right move is {right})",
                    "{made} (올바른 이동은 {right})"
                ),
                None => made,
            }
        }
        (None, None) => say!(
            "Start: from is peg 1, temp is peg 2, and to is peg 3",
            "시작: 출발(from)은 1번, 보조(temp)는 2번, 도착(to)은 3번 기둥",
        ),
    }
}

pub(super) fn illegal(why: IllegalMove) -> String {
    match why {
        IllegalMove::Empty(peg) => {
            say!("{why}", "{peg}번 기둥이 비어 있습니다")
        }
        IllegalMove::SamePeg(peg) => {
            say!("{why}", "원판이 {peg}번 기둥에 그대로 있습니다")
        }
        IllegalMove::OnSmaller(disk, below) => {
            say!(
                "{why}",
                "{disk}번 원판이 더 작은 {below}번 원판 위에 놓입니다"
            )
        }
    }
}

/// Two pictures for each disk: the call that is trusted to clear its way,
/// and then its own move.
pub fn outline(entry: &Entry<Hanoi>, disks: u32, height: usize) -> Story<'_> {
    Story::new(u64::from(disks) * 2, move |at| {
        let frame = |number, labels: [&str; 3], moved, caption| {
            let pegs = Moment::of(entry, disks, number).pegs;
            Frame {
                caption,
                picture: picture::pegs(&pegs, labels, moved, height),
            }
        };
        let second_calls = |call: &Call| Some(call.split()?.2);
        let mut calls =
            std::iter::successors(Some(Call::first(disks)), second_calls);
        let call = at.checked_sub(1).and_then(|at| calls.nth(at as usize / 2));
        let Some(call @ Call { n, .. }) = call else {
            let start = say!(
                "Start: the whole tower is on from.",
                "시작: 탑 전체가 출발 기둥에 있습니다."
            );
            return frame(0, roles(), None, start);
        };
        let (rest, spare) = (n - 1, roles()[call.temp as usize]);
        let own_move = move_count(disks) - move_count(rest);
        match (at % 2 == 1, n) {
            (true, 1) => {
                let [from, temp, to] = roles().map(|role| format!("({role})"));
                let mut labels = [&*temp; 3];
                labels[call.from as usize] = &from;
                labels[call.to as usize] = &to;
                let caption = say!(
                    "The base case, {call}. The pegs now play these parts.",
                    "기저 조건 {call}. 지금 각 기둥이 맡은 역할은 이렇습니다."
                );
                frame(own_move - 1, labels, None, caption)
            }
            (true, 2) => frame(
                own_move - 1,
                roles(),
                Some(1),
                say!(
                    "Disk 1 moves to {spare}.",
                    "1번 원판을 {spare} 기둥으로 옮깁니다."
                ),
            ),
            (true, _) => frame(
                own_move - 1,
                roles(),
                None,
                say!(
                    "Trust the call for {rest}: disks 1–{rest} are on {spare}.",
                    "원판 {rest}개는 재귀 호출이 옮겨 줍니다. 1–{rest}번 원판이 {spare} 기둥에 있습니다."
                ),
            ),
            (false, 1) => frame(
                own_move,
                roles(),
                Some(1),
                say!("Disk 1 moves. Done.", "1번 원판을 옮기면 끝입니다."),
            ),
            (false, _) => frame(
                own_move,
                roles(),
                Some(n),
                say!(
                    "Disk {n} moves to its target, and can be forgotten.",
                    "{n}번 원판을 목표 기둥으로 옮깁니다. 이제 잊어도 됩니다."
                ),
            ),
        }
    })
}

/// The calls that lead to these moves, each under its caller.
pub fn call_tree(
    entry: &Entry<Hanoi>,
    disks: u32,
    moves: RangeInclusive<u64>,
) -> String {
    // It makes the recursion's calls, but its stack does not show whose they are.
    let entry =
        if leaves_at_its_move(entry) { &Hanoi::VARIANTS[0] } else { entry };
    let (mut lines, mut shown) = (vec!["h(n, from, to, temp)\n".to_owned()], 0);
    for number in moves.filter(|&number| number > 0) {
        let moment = Moment::of(entry, disks, number);
        let stack = &moment.stack;
        let mut trunk = String::new();
        for (depth, call) in stack.iter().enumerate() {
            // Only the first of a call's two calls lifts from the same peg.
            let (branch, below) = match depth.checked_sub(1) {
                None => ("", ""),
                Some(caller) if stack[caller].from == call.from => {
                    ("├─ ", "│  ")
                }
                Some(_) => ("└─ ", "   "),
            };
            if depth >= shown {
                lines.push(
                    paint(DIM, format!("{trunk}{branch}")) + &call.to_string(),
                );
            }
            trunk += below;
        }
        let what = match (moment.fault, moment.latest) {
            (None, Some(Move { disk, from, to })) => say!(
                "move {number}: disk {disk}, {from} → {to}",
                "이동 {number}: {disk}번 원판, {from} → {to}",
            ),
            _ => caption(&moment, disks),
        };
        match lines.last_mut() {
            Some(base_case) if stack.last().is_some_and(|call| call.n == 1) => {
                *base_case += &format!("  {what}")
            }
            _ => lines.push(paint(DIM, trunk + "├─ ") + &what),
        }
        shown = stack.len();
    }
    lines.join("\n")
}
