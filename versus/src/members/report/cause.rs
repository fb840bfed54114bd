//! The defect that makes a solution fail, in words and in JSON.

use judge::Symptom;
use locale::say;
use runner::trace::{Defect, DefectKind};
use serde_json::{Value, json};

use crate::render::units;

/// It ends with a colon, for the line of code to follow.
pub fn in_words(first: &Defect, others: &[Defect], has_answer: bool) -> String {
    let lines =
        units::listed(others.iter().map(|other| other.line.to_string()));
    let alike = match others.len() {
        0 => return alone(first, has_answer),
        1 => say!(
            "Line {lines} has the same fault",
            "{lines}번째 줄에도 같은 문제가 있습니다"
        ),
        _ => say!(
            "Lines {lines} have the same fault",
            "{lines}번째 줄에도 같은 문제가 있습니다"
        ),
    };
    let cause = alone(first, has_answer);
    let cause = cause.trim_end_matches(':');
    say!(
        "{cause}. {alike}, and all must be mended:",
        "{cause}. {alike}. 모두 고쳐야 합니다:"
    )
}

fn alone(
    Defect { kind, line, operation, type_name, values }: &Defect,
    has_answer: bool,
) -> String {
    let cured = match has_answer {
        true => say!("it is right on this input", "이 입력에서 맞습니다"),
        false => say!(
            "it runs to its end on this input",
            "이 입력에서 끝까지 실행됩니다"
        ),
    };
    let value = |at: usize| values.get(at).map_or("", String::as_str);
    let (first, second) = (value(0), value(1));
    match kind {
        DefectKind::Overflow => {
            let sum = if operation == "cast" {
                first.into()
            } else {
                format!("{first} {operation} {second}")
            };
            say!(
                "The cause is an overflow on line {line}: {sum} does not fit in the type {type_name}. With wider numbers {cured}:",
                "원인은 {line}번째 줄의 오버플로입니다. {sum}의 값이 {type_name} 범위를 벗어납니다. 더 큰 정수로 계산하면 {cured}:",
            )
        }
        DefectKind::Index if second == "0" => say!(
            "The cause is on line {line}: it reaches into a container that is empty:",
            "원인은 {line}번째 줄입니다. 비어 있는 컨테이너의 원소에 접근합니다:",
        ),
        DefectKind::Index if second == "-1" => say!(
            "The cause is on line {line}: the index {first} is out of range:",
            "원인은 {line}번째 줄입니다. 인덱스({first})가 범위를 벗어납니다:",
        ),
        DefectKind::Index => say!(
            "The cause is on line {line}: the index {first} is out of range, since the length is {second}:",
            "원인은 {line}번째 줄입니다. 인덱스({first})가 범위를 벗어납니다. 길이는 {second}입니다:",
        ),
        DefectKind::Identity => say!(
            "The cause is on line {line}: == and != ask whether two {type_name} objects are the same one, and here two different ones both hold {first}. With equals {cured}:",
            "원인은 {line}번째 줄입니다. ==와 !=는 두 {type_name} 객체가 같은 객체인지를 보는데, 여기서는 값({first})만 같고 서로 다른 객체입니다. equals로 비교하면 {cured}:",
        ),
        DefectKind::Unset => say!(
            "The cause is on line {line}: {first} is read before it is set. If variables start at zero, {cured}:",
            "원인은 {line}번째 줄입니다. 변수 {first}에 값을 넣기 전에 읽습니다. 변수가 0에서 시작하면 {cured}:",
        ),
    }
}

pub fn json(defects: &[Defect]) -> Option<Value> {
    let Defect { kind, line, operation, type_name, values } =
        defects.first()?;
    let lines = Value::from_iter(defects.iter().map(|defect| defect.line));
    let type_name = Some(type_name).filter(|_| {
        matches!(kind, DefectKind::Overflow | DefectKind::Identity)
    });
    Some(
        json!({ "kind": kind.name(), "line": line, "lines": lines, "operation": operation, "type": type_name, "values": values }),
    )
}

pub fn symptom(symptom: &Symptom) -> String {
    let Symptom::ExtraOutput { lines, is_answer_last_line } = symptom else {
        return say!(
            "The cause is Python's recursion limit. With sys.setrecursionlimit raised, it ends well on this input.",
            "원인은 Python의 재귀 깊이 제한입니다. sys.setrecursionlimit으로 제한을 높이면 이 입력에서 정상 종료합니다."
        );
    };
    let numbers = units::listed(lines.iter().map(usize::to_string));
    let rest = match lines.len() {
        1 => say!(
            "line {numbers} prints the rest",
            "나머지는 {numbers}번째 줄의 출력입니다"
        ),
        _ => say!(
            "lines {numbers} print the rest",
            "나머지는 {numbers}번째 줄의 출력입니다"
        ),
    };
    match is_answer_last_line {
        true => say!(
            "The last line is right; {rest}.",
            "마지막 줄은 정답입니다. {rest}."
        ),
        false => say!(
            "The right answer is among its lines; {rest}.",
            "출력 안에 정답이 들어 있습니다. {rest}."
        ),
    }
}
