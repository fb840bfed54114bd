//! Korean for the names that are English words.

use locale::Language;
use problems::About;

const PITFALLS: &[(&str, &str)] = &[
    ("turn-end-cells", "회전할 때 끝 칸만 검사"),
    ("turn-swept-corners", "회전할 때 시계 방향 모서리만 검사"),
    ("turn-swept-anticlockwise", "회전할 때 반시계 방향 모서리만 검사"),
    ("turn-swept-either-way", "한쪽 방향만 비어도 회전"),
    ("turn-ignores-border", "회전할 때 경계 검사 누락"),
    ("turn-tilde", "방향을 ~로 뒤집음"),
    ("slide-centre-only", "이동할 때 중심만 검사"),
    ("slide-skips-middle", "이동할 때 가운데 칸 누락"),
    ("slide-skips-last", "이동할 때 마지막 칸 누락"),
    ("visited-without-orientation", "방문 배열에 방향 누락"),
    ("goal-without-orientation", "도착 판정에 방향 누락"),
    ("last-cell-as-centre", "마지막 칸을 중심으로 착각"),
    ("orientation-from-neighbour", "옆 글자로 방향을 잘못 판단"),
    ("row-zero-as-unset", "0행을 미발견으로 취급"),
    ("depth-first", "DFS로 탐색"),
    ("minus-one", "불가능할 때 -1 출력"),
    ("brute-force", "방문 처리 없는 브루트포스"),
    ("wrong-peg", "기둥 인자 순서 실수"),
    ("no-base-case", "기저 조건 누락"),
    ("count-off-by-one", "횟수에서 1을 빼지 않음"),
    ("count-float", "횟수를 지수 표기로 출력"),
    ("count-point-zero", "횟수 뒤에 .0 출력"),
    ("count-rounded", "실수 계산의 반올림 오차"),
    ("count-32-bits", "32비트 오버플로"),
    ("count-64-bits", "64비트 오버플로"),
    ("count-unsigned-64-bits", "부호 없는 64비트 오버플로"),
    ("count-32-bit-shift", "32비트 시프트 범위 초과"),
    ("count-64-bit-shift", "64비트 시프트 범위 초과"),
    ("moves-past-20", "N이 20을 넘어도 이동 출력"),
    ("count-by-recursing", "횟수를 재귀로 셈"),
];

const WORDS: &[(&str, &str)] = &[
    ("random", "무작위"),
    ("highest", "최댓값"),
    ("ascending", "오름차순"),
    ("descending", "내림차순"),
    ("lowest", "최솟값"),
    ("plain", "단순"),
    ("few", "중복 많음"),
    ("mixed", "혼합"),
    ("wide", "가로로 긺"),
    ("tall", "세로로 긺"),
    ("many", "케이스 많음"),
    ("ladder", "사다리"),
    ("snake-inverse", "반전된 왕복 외길"),
    ("prime", "소수"),
    ("generator", "생성기의 입력"),
    ("costliest", "최악 입력"),
    ("judged", "채점한 입력"),
    ("searched", "탐색으로 찾은 입력"),
    ("readable", "읽기용"),
    ("tuned", "최적화"),
    ("pitfall", "틀린 풀이"),
    ("tower", "탑"),
    ("blocked", "막힌 판"),
    ("open", "빈 판"),
    ("snake", "왕복 외길"),
];

fn find(
    translations: &[(&str, &'static str)],
    name: &str,
) -> Option<&'static str> {
    let found = translations.iter().find(|it| it.0 == name).map(|it| it.1);
    found.filter(|_| locale::current() == Language::Korean)
}

/// It keeps its name, which is what `versus pitfalls` takes.
pub fn pitfall(name: &str) -> String {
    find(PITFALLS, name).map_or(name.into(), |it| format!("{name}: {it}"))
}

/// The shape of an input, or the kind of a variant.
pub fn word(name: &str) -> String {
    find(WORDS, name).unwrap_or(name).into()
}

/// The beginning of a variant's idea, short enough for a menu.
pub fn gist(about: &About) -> String {
    let sentence = about
        .idea
        .local()
        .split(". ")
        .next()
        .unwrap_or("")
        .trim_end_matches('.');
    let lines = textwrap::wrap(sentence, 64);
    format!("{}{}", lines[0], if lines.len() > 1 { "…" } else { "" })
}

#[test]
fn every_name_has_a_translation() {
    use bench_suite::Roster;
    use problems::hanoi::Hanoi;
    use problems::log::Log;

    use crate::problem::builtin::Cases;

    let hanoi = Hanoi::PITFALLS.iter().map(|it| it.about.name);
    for name in hanoi.chain(Log::PITFALLS.iter().map(|it| it.about.name)) {
        assert!(PITFALLS.iter().any(|it| it.0 == name), "{name}");
    }
    for name in
        [&spec::Generator::SHAPES, Hanoi::SHAPES.0, Log::SHAPES.0].concat()
    {
        assert!(WORDS.iter().any(|it| it.0 == name), "{name}");
    }
}
