use super::*;

fn joined(lines: Vec<Remarked>) -> String {
    Vec::from_iter(lines.into_iter().map(|(line, _)| line)).join(" / ")
}

fn program(input: &str, limits: &str, sample: &str) -> String {
    joined(
        Prose {
            input: input.into(),
            limits: limits.into(),
            ..Prose::default()
        }
        .draft(&[sample])
        .unwrap(),
    )
}

fn function(limits: &str, arguments: &[(&str, &str)]) -> String {
    let parameters =
        Vec::from_iter(arguments.iter().map(|(name, value)| {
            ((*name).into(), vec![value.parse().unwrap()])
        }));
    let sample = String::from_iter(
        arguments.iter().flat_map(|(_, value)| [value, "\n"]),
    );
    joined(
        Prose { limits: limits.into(), ..Prose::default() }
            .draft_function("f", &parameters, &[&sample])
            .unwrap(),
    )
}

#[test]
fn korean_words_give_the_names_and_the_bounds() {
    assert_eq!(
        program(
            "첫째 줄에 화분의 수 P(1 ≤ P ≤ 2,000)가 주어진다. 둘째 줄에 화분의 무게가 주어진다. 무게는 5만보다 작거나 같은 자연수이다.",
            "",
            "3\n4 9 2\n"
        ),
        "P / a[P] / 1 ≤ P ≤ 2000 / a ≤ 50000 / 1 ≤ a"
    );
    assert_eq!(
        program(
            "첫 줄에 $R$과 $C$가 주어진다. ($1 \\le R, C \\le 30$) 다음 $R$개의 줄에 지도가 주어진다. 지도는 '.'과 '#'으로만 이루어져 있다.",
            "",
            "2 3\n.#.\n##.\n"
        ),
        "R C / R lines: a[C] / 1 ≤ R, C ≤ 30 / a matches [\\x23\\.]"
    );
}

#[test]
fn a_format_of_symbols_gives_the_names() {
    assert_eq!(
        program(
            "The input is given in the following format:\nK Q\nL_1 R_1\n⋮\nL_Q R_Q",
            "1≤K,Q≤300\n1≤L_i≤R_i≤K\nAll input values are integers.",
            "3 3\n1 2\n2 2\n1 3\n"
        ),
        "K Q / Q lines: L R / 1≤K,Q≤300 / 1≤L≤R≤K"
    );
}

#[test]
fn what_is_in_doubt_is_asked_and_never_taken() {
    let head = "첫째 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 50) ";
    for doubtful in [
        "A와 B의 합은 60 이하이다.",
        "A가 홀수라면 B ≤ 9이다.",
        "A는 B의 약수가 아니다.",
        // The sample has 3.
        "A는 10 이상이다.",
    ] {
        assert_eq!(
            program(&format!("{head}{doubtful}"), "", "3 7\n"),
            "A B / 1 ≤ A, B ≤ 50 / ?",
            "{doubtful}"
        );
    }
    assert_eq!(
        program(
            "첫째 줄에 N이 주어진다. 이때 y가 각각 1 이상 9 이하의 값을 가진다.",
            "",
            "3\n"
        ),
        "N / ? ≤ N ≤ ? / ?"
    );
    assert_eq!(
        program("첫째 줄에 N이 주어진다. (1 ≤ N ≤ 2×105)", "", "3\n"),
        "N / ? 1 ≤ N ≤ 2*10^5"
    );
    assert_eq!(
        program("첫째 줄에 N이 주어진다. (1 ≤ N)", "", "3\n"),
        "N / 1 ≤ N / N ≤ ?"
    );
}

#[test]
fn an_argument_may_be_the_length_of_another() {
    assert_eq!(
        function(
            "1 ≤ loads의 길이 = n ≤ 70\nloads의 원소는 0 이상 9 이하인 정수입니다.",
            &[("loads", "[4, 0]"), ("n", "2")]
        ),
        "f(loads[N], n) / 1 ≤ N = n ≤ 70 / 0 ≤ loads ≤ 9"
    );
    assert_eq!(
        function(
            "m == tags.length\n1 <= m <= 40\n1 <= tags[i].length <= 8\ntags[i] consists of lowercase English letters.",
            &[("tags", "[\"ab\", \"c\"]")]
        ),
        "f(tags[m]) / 1 ≤ m ≤ 40 / 1 ≤ len(tags) ≤ 8 / tags matches [a-z]+"
    );
}
