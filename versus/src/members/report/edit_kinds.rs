//! What each kind of edit is called, and what it does.

use judge::fix::Kind;
use locale::Text;

/// Its name in JSON, and the end of a sentence about it.
pub fn describe(kind: Kind) -> (&'static str, Text) {
    let (name, en, ko) = match kind {
        Kind::Boundary => (
            "boundary",
            "changes whether a comparison includes its bound",
            "비교에 경계값이 포함되는지를 바꿉니다",
        ),
        Kind::Comparison => {
            ("comparison", "changes a comparison", "비교 연산자를 바꿉니다")
        }
        Kind::Arithmetic => (
            "arithmetic",
            "changes an arithmetic operator",
            "산술 연산자를 바꿉니다",
        ),
        Kind::Logic => {
            ("logic", "changes a condition's logic", "조건의 논리를 바꿉니다")
        }
        Kind::Function => (
            "function",
            "uses another function, field or class",
            "다른 함수나 필드, 클래스를 씁니다",
        ),
        Kind::Control => (
            "control",
            "changes a keyword that directs the flow",
            "흐름을 정하는 키워드를 바꿉니다",
        ),
        Kind::OffByOne => {
            ("off-by-one", "moves a number by one", "값을 1만큼 조정합니다")
        }
        Kind::Constant => ("constant", "changes a constant", "상수를 바꿉니다"),
        Kind::Text => (
            "text",
            "changes a string or a character",
            "문자열이나 문자를 바꿉니다",
        ),
        Kind::Variable => {
            ("variable", "uses another variable", "다른 변수를 씁니다")
        }
        Kind::Order => (
            "order",
            "changes the order or the grouping of operands",
            "피연산자의 순서나 묶음을 바꿉니다",
        ),
        Kind::Term => (
            "term",
            "adds or drops a part of an expression",
            "식의 일부를 더하거나 뺍니다",
        ),
        Kind::Type => ("type", "widens a type", "자료형을 넓힙니다"),
        Kind::Cast => (
            "cast",
            "computes in a wider type",
            "더 넓은 자료형으로 계산합니다",
        ),
        Kind::Equals => (
            "equals",
            "compares values, and not objects",
            "객체가 아니라 값을 비교합니다",
        ),
        Kind::Modulus => {
            ("modulus", "takes a remainder", "나머지 연산을 넣습니다")
        }
        Kind::Clamp => (
            "clamp",
            "adds an absolute value, a minimum or a maximum",
            "절댓값이나 최솟값, 최댓값 계산을 넣습니다",
        ),
        Kind::Sort => ("sort", "adds a sort", "정렬을 넣습니다"),
        Kind::Reset => {
            ("reset", "sets something back", "값을 되돌리는 문장을 넣습니다")
        }
        Kind::Exit => (
            "exit",
            "leaves a loop or a function early",
            "반복이나 함수를 일찍 빠져나갑니다",
        ),
        Kind::Mirror => (
            "mirror",
            "repeats a statement the other way round",
            "같은 문장을 반대 방향으로도 실행합니다",
        ),
        Kind::Guard => (
            "guard",
            "checks whether a stack or a queue is empty",
            "스택이나 큐가 비었는지 확인합니다",
        ),
        Kind::Divisor => (
            "divisor",
            "checks whether a divisor is zero",
            "나누는 수가 0인지 확인합니다",
        ),
        Kind::RecursionLimit => (
            "recursion-limit",
            "raises the recursion limit",
            "재귀 깊이 제한을 높입니다",
        ),
        Kind::Removal => ("removal", "removes a statement", "문장을 지웁니다"),
        Kind::Move => ("move", "moves a statement", "문장 하나를 옮깁니다"),
        Kind::Direction => (
            "direction",
            "runs a loop in another order",
            "반복 순서를 바꿉니다",
        ),
        Kind::Rows => (
            "rows",
            "gives each row a list of its own",
            "행마다 리스트를 따로 만듭니다",
        ),
        Kind::Borrowed => (
            "borrowed",
            "takes a line from a solution that is right",
            "맞은 풀이의 한 줄을 가져옵니다",
        ),
    };
    (name, Text { en, ko })
}
