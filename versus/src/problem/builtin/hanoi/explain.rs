//! Finds the first wrong line of an output, and says why it is wrong.

use judge::likeness::lines;
use locale::say;
use num_bigint::BigInt;
use problems::hanoi::{Hanoi, Move, Peg, Pegs, Tower, shortest};
use problems::{Entry, Stop};

use super::picture::{self, roles};
use super::story::illegal;
use crate::problem::builtin::Explain;
use crate::render::{Document, units};

impl Explain for Hanoi {
    fn explain_pitfall(
        document: &mut Document,
        pitfall: &Entry<Self>,
        tower: &Tower,
    ) {
        let mut output = Vec::new();
        match Stop::catch(|| pitfall.answer(tower, &mut output)) {
            Ok(_) => Self::explain_output(
                document,
                tower,
                &String::from_utf8_lossy(&output),
            ),
            Err(stop) => {
                document.paragraph(stop.reason().local());
            }
        }
    }

    fn explain_output(document: &mut Document, tower: &Tower, output: &str) {
        let (n, count) = (tower.disks(), tower.move_count());
        let mut lines = lines(output);
        let first = lines.next().unwrap_or("");
        if first != count.to_string() {
            let why = wrong_count(first);
            document.paragraph(say!(
                "Line 1 must be the number of moves, 2^{n} − 1 = {count}{why}",
                "첫 줄에는 이동 횟수(2^{n} − 1 = {count})를 출력해야 합니다{why}",
            ));
        } else if n > Tower::MAX_PRINTED {
            document.paragraph(say!(
                "Line 2 is one too many: past 20 disks, only the count is wanted.",
                "둘째 줄부터는 필요 없습니다. 원판이 20개를 넘으면 횟수만 출력합니다.",
            ));
        } else if let Some(WrongMove { line, why, pegs, .. }) =
            first_wrong_move(n, lines)
        {
            let line = units::count(line);
            document
                .paragraph(say!(
                    "Line {line} is wrong: {why}. The pegs at that moment:",
                    "{line}번째 줄이 틀렸습니다. {why}. 그 순간의 기둥:",
                ))
                .picture(picture::pegs(&pegs, roles(), None, 0));
        }
    }
}

/// The rest of the sentence, by what was printed.
fn wrong_count(line: &str) -> String {
    if line.parse::<BigInt>().is_ok() {
        ".".into()
    } else if line.parse::<f64>().is_ok() {
        say!(
            ", as an integer with all its digits.",
            ". 실수가 아닌 정수로 모든 자릿수를 쓰세요."
        )
    } else {
        say!(", and nothing else.", ". 첫 줄에 다른 내용은 쓰지 마세요.")
    }
}

pub(super) struct WrongMove {
    pub line: u64,
    pub why: String,
    /// As they were before it.
    pub pegs: Pegs,
    /// From where to where, if the line is a move at all.
    pub tried: Option<(Peg, Peg)>,
}

pub(super) fn first_wrong_move<'a>(
    disks: u32,
    mut lines: impl Iterator<Item = &'a str>,
) -> Option<WrongMove> {
    let (mut pegs, mut line) = (Pegs::tower(disks, Peg::One), 2);
    for Move { disk, from, to } in shortest(disks) {
        let read = lines.next().map(read_move);
        let why = match read {
            Some(Some(step)) if step == (from, to) => {
                pegs.play(from, to).ok()?;
                line += 1;
                continue;
            }
            None => say!(
                "the output ends before the tower has moved",
                "탑을 다 옮기기 전에 출력이 끝납니다"
            ),
            Some(None) => say!(
                "a move is two pegs from 1 to 3, with one space between",
                "이동은 1부터 3까지의 기둥 번호 둘을 공백 하나로 띄워 써야 합니다"
            ),
            Some(Some((a, b))) => match pegs.clone().play(a, b) {
                Err(why) => illegal(why),
                Ok(_) => say!(
                    "the move is legal, but the one shortest way takes disk {disk} from peg {from} to peg {to}",
                    "규칙에는 맞지만, 하나뿐인 최단 순서에서는 {disk}번 원판을 {from}번 기둥에서 {to}번 기둥으로 옮깁니다",
                ),
            },
        };
        let tried = read.flatten();
        let named = tried.map(|(from, to)| {
            say!(
                "it moves from peg {from} to peg {to}; ",
                "{from}번 기둥에서 {to}번 기둥으로 옮겼습니다. "
            )
        });
        return Some(WrongMove {
            line,
            why: named.unwrap_or_default() + &why,
            pegs,
            tried,
        });
    }
    let why =
        say!("the tower has already arrived", "탑은 이미 다 옮겨졌습니다");
    lines.next().map(|extra| WrongMove {
        line,
        why,
        pegs,
        tried: read_move(extra),
    })
}

fn read_move(line: &str) -> Option<(Peg, Peg)> {
    let peg = |name: &str| match name.as_bytes() {
        [digit @ b'1'..=b'3'] => Some(Peg::ALL[usize::from(digit - b'1')]),
        _ => None,
    };
    let (from, to) = line.split_once(' ')?;
    peg(from).zip(peg(to))
}
