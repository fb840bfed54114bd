use super::*;
use crate::guess::Parameter;

fn joined(Drafted { lines, .. }: Drafted) -> String {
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
    function_in("", limits, arguments)
}

fn function_in(
    story: &str,
    limits: &str,
    arguments: &[(&str, &str)],
) -> String {
    let parameters =
        Vec::from_iter(arguments.iter().map(|(name, value)| Parameter {
            name: (*name).into(),
            values: vec![value.parse().unwrap()],
            class: None,
        }));
    let sample = String::from_iter(
        arguments.iter().flat_map(|(_, value)| [value, "\n"]),
    );
    let call = Call {
        name: "f".into(),
        own: parameters.len(),
        parameters,
        methods: Vec::new(),
    };
    joined(
        Prose {
            story: story.into(),
            limits: limits.into(),
            ..Prose::default()
        }
        .draft_function(&call, &[&sample])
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
        "f(tags[m]) / 1 ≤ m ≤ 40 / 1 ≤ len(tags) ≤ 8 / tags matches [a-z]*"
    );
}

#[test]
fn the_statement_chooses_among_the_layouts_that_fit() {
    for (input, sample, draft) in [
        (
            "정수 p, q, r, s가 주어진다. (0 ≤ p, q, r, s ≤ 9)",
            "3 1 4 1\n",
            "p q r s / 0 ≤ p, q, r, s ≤ 9",
        ),
        (
            "첫째 줄에 수열 B의 길이 L이 주어진다. (1 ≤ L ≤ 70) 둘째 줄에 B1부터 BL까지 주어진다. (0 ≤ Bi ≤ 9)",
            "2\n7 0\n",
            "L / B[L] / 1 ≤ L ≤ 70 / 0 ≤ B ≤ 9",
        ),
        (
            "첫째 줄에 R이 주어진다. (1 ≤ R ≤ 8) 둘째 줄부터 밭의 지도가 주어진다. 돌은 -1, 흙은 0, 싹은 1로 적는다.",
            "3\n0 1 0\n-1 0 0\n0 0 1\n",
            "R / R lines: a[R] / 1 ≤ R ≤ 8 / a in {-1, 0, 1}",
        ),
        (
            "첫째 줄에 R과 C가 주어진다. (1 ≤ R, C ≤ 8) 다음 R개의 줄에 벼의 키가 주어진다. 키는 0 이상 9 이하이다.",
            "2 3\n5 1 0\n2 7 4\n",
            "R C / R lines: a[C] / 1 ≤ R, C ≤ 8 / 0 ≤ a ≤ 9",
        ),
        (
            "입력은 여러 줄이다. 각 줄에 D가 주어진다. (1 ≤ D ≤ 30)",
            "4\n9\n7\n20\n",
            "until end: /   D / 1 ≤ D ≤ 30",
        ),
        (
            "각 줄에 D가 주어진다. (1 ≤ D ≤ 30) 입력의 마지막 줄에는 0이 주어진다.",
            "4\n9\n0\n",
            "until \"0\": /   D / 1 ≤ D ≤ 30",
        ),
        (
            "입력은 두 줄로 이루어져 있다. 첫째 줄에 A가, 둘째 줄에 B가 주어진다. (1 ≤ A, B ≤ 7)",
            "4\n6\n",
            "A / B / 1 ≤ A, B ≤ 7",
        ),
    ] {
        assert_eq!(program(input, "", sample), draft, "{input}");
    }
}

#[test]
fn a_noun_stands_for_the_values_that_it_was_said_of() {
    for (input, sample, draft) in [
        (
            "첫째 줄에 화분의 개수가 주어진다. 화분의 개수는 2 이상 40 이하이다.",
            "7\n",
            "N / 2 ≤ N ≤ 40",
        ),
        (
            "첫째 줄에 P가 주어진다. (1 ≤ P ≤ 9) 둘째 줄에 화분의 무게가 주어진다. (3 ≤ 무게 ≤ 80) 같은 수가 두 번 이상 주어지는 경우는 없다.",
            "2\n7 3\n",
            "P / a[P] / 1 ≤ P ≤ 9 / 3 ≤ a ≤ 80 / distinct a",
        ),
        (
            "첫째 줄에 꽃값과 배달비가 주어진다. 이 값은 0 이상 90 이하이다.",
            "7 3\n",
            "N M / 0 ≤ N ≤ 90 / 0 ≤ M ≤ 90",
        ),
    ] {
        assert_eq!(program(input, "", sample), draft, "{input}");
    }
    let story = "선반의 수 k와 화분의 무게를 담은 배열 pots가 주어집니다.";
    let limits = "k는 1 이상 5 이하입니다.\n화분의 수는 1개 이상 60개 이하입니다.\n화분의 무게는 2 이상 70 이하입니다.";
    let arguments = [("k", "3"), ("pots", "[4, 9]")];
    assert_eq!(
        function_in(story, limits, &arguments),
        "f(k, pots[N]) / 1 ≤ k ≤ 5 / 1 ≤ N ≤ 60 / 2 ≤ pots ≤ 70"
    );
}

#[test]
fn arguments_have_rows_choices_and_multiples() {
    for (limits, argument, draft) in [
        (
            "1 ≤ g의 길이 ≤ 5\n1 ≤ g[i]의 길이 ≤ 6\ng의 원소는 0 또는 1 입니다.",
            ("g", "[[0, 1, 1], [1, 0, 0]]"),
            "f(g[N][M]) / 1 ≤ N ≤ 5 / 1 ≤ M ≤ 6 / g in {0, 1}",
        ),
        (
            "1 ≤ g의 길이 ≤ 5\n2 ≤ g[i]의 길이 ≤ 6\ng의 원소의 길이는 모두 같습니다.\n문자열은 알파벳 x와 o로만 이루어져 있습니다.",
            ("g", "[\"xo\", \"oo\"]"),
            "f(g[N]) / 1 ≤ N ≤ 5 / 2 ≤ len(g) ≤ 6 / g matches [ox]+ / 2 ≤ len(g) = W ≤ 6",
        ),
        (
            "v의 길이는 9보다 작거나 같습니다.\n1 ≤ v의 원소 ≤ 7\n중복된 원소는 없습니다.",
            ("v", "[3, 1]"),
            "f(v[N]) / N ≤ 9 / 1 ≤ v ≤ 7 / distinct v / 1 ≤ N",
        ),
        (
            "side는 \"up\" 또는 \"down\" 입니다.",
            ("side", "\"up\""),
            "f(side) / side in {\"down\", \"up\"}",
        ),
        (
            "3 ≤ n ≤ 90\nn은 3의 배수입니다.\n즉, 셋씩 묶으면 남는 것이 없습니다.\n예를 들어 n = 4는 주어지지 않습니다.",
            ("n", "6"),
            "f(n) / 3 ≤ n ≤ 90 / n % 3 = 0",
        ),
    ] {
        assert_eq!(function(limits, &[argument]), draft, "{limits}");
    }
}

#[test]
fn no_rule_is_taken_from_words_that_may_mean_something_else() {
    for (input, sample, draft) in [
        // The last two names begin a new clause.
        (
            "첫째 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 50, A, B는 정수)",
            "7 3\n",
            "A B / 1 ≤ A, B ≤ 50",
        ),
        // It was 10¹⁰⁰.
        (
            "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 10100)",
            "7\n",
            "N / ? 1 ≤ N ≤ 10^100 / N ≤ ?",
        ),
        (
            "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 50) N의 마지막 숫자는 0이 아니다.",
            "7\n",
            "N / 1 ≤ N ≤ 50 / ?",
        ),
        (
            "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 50) 약수의 합이 40 이하인 수만 주어진다.",
            "7\n",
            "N / 1 ≤ N ≤ 50 / ?",
        ),
        (
            "첫째 줄에 N이 주어진다. N은 1 이상 50 이하이며, 제곱수가 될 수 없다.",
            "7\n",
            "N / ? 1 ≤ N ≤ 50 / ?",
        ),
        (
            "첫째 줄에 양의 정수 A, B가 주어진다. (A + B ≤ 9, 1 ≤ B ≤ 8, A ≤ B)",
            "2 3\n",
            "A B / A + B ≤ 9, 1 ≤ B ≤ 8, A ≤ B / 1 ≤ A",
        ),
        // The legend leaves out the heights from 2 to 5.
        (
            "첫째 줄에 R이 주어진다. (1 ≤ R ≤ 8) 둘째 줄에 높이 H가 R개 주어진다. (0 ≤ H ≤ 5) 0은 물, 1은 모래이다.",
            "2\n0 1\n",
            "R / H[R] / 1 ≤ R ≤ 8 / 0 ≤ H ≤ 5 / ?",
        ),
        (
            "첫째 줄에 R이 주어진다. (1 ≤ R ≤ 8) 다음 R개의 줄에 거리 D가 R개씩 주어진다. (0 ≤ D ≤ 9)",
            "3\n0 1 4\n1 0 2\n4 2 0\n",
            "R / R lines: D[R] / 1 ≤ R ≤ 8 / 0 ≤ D ≤ 9 / ? D[i][j] = D[j][i] / ? D[i][i] = 0",
        ),
    ] {
        assert_eq!(program(input, "", sample), draft, "{input}");
    }
    let story = "3의 배수가 아닌 정수 n(1 ≤ n ≤ 80)이 주어집니다.";
    assert_eq!(function_in(story, "", &[("n", "7")]), "f(n) / 1 ≤ n ≤ 80 / ?");
}

#[test]
fn edges_make_a_tree_only_if_the_statement_says_so() {
    let head = "첫째 줄에 V가 주어진다. (2 ≤ V ≤ 70) 다음 V-1개의 줄에 ";
    let start = "V / V-1 lines: p q / 2 ≤ V ≤ 70";
    for (input, end) in [
        ("트리의 간선 p q가 주어진다.", "1 ≤ p, q ≤ V; tree p q"),
        ("길 p q가 주어진다. (1 ≤ p, q ≤ V)", "1 ≤ p, q ≤ V / ? tree p q"),
        (
            "트리의 간선 p q가 주어진다. (1 ≤ p, q ≤ V) 앞의 것이 부모이다.",
            "1 ≤ p, q ≤ V / ? tree p q / ?",
        ),
    ] {
        assert_eq!(
            program(&format!("{head}{input}"), "", "4\n1 2\n1 3\n3 4\n"),
            format!("{start} / {end}")
        );
    }
}

#[test]
fn places_are_pairs() {
    assert_eq!(
        program(
            "첫째 줄에 K가 주어진다. (1 ≤ K ≤ 9) 다음 K개의 줄에 우물의 좌표 x, y가 주어진다. 각 좌표의 절댓값은 30 이하이다. 두 우물의 위치가 같은 경우는 없다.",
            "",
            "3\n1 5\n1 -2\n0 5\n"
        ),
        "K / K lines: x y / 1 ≤ K ≤ 9 / |x| ≤ 30 / |y| ≤ 30 / distinct x y"
    );
}

#[test]
fn a_bound_is_not_given_to_the_wrong_name() {
    assert_eq!(
        function(
            "w는 무게를 담은 배열이며, 길이(화분의 개수)는 1 이상 30 이하입니다.\nw의 원소는 1 이상 900 이하입니다.",
            &[("w", "[4, 9]")]
        ),
        "f(w[N]) / 1 ≤ N ≤ 30 / 1 ≤ w ≤ 900"
    );
    for (more, end) in [
        ("물을 준 화분의 수는 20 이하이다.", "?"),
        ("P는 20 이하이다.", "? P ≤ 20 / ?"),
    ] {
        let input =
            format!("첫째 줄에 화분의 수 P(1 ≤ P ≤ 50)가 주어진다. {more}");
        assert_eq!(
            program(&input, "", "7\n"),
            format!("P / 1 ≤ P ≤ 50 / {end}")
        );
    }
}

#[test]
fn a_blank_for_a_name_among_alternatives_leaves_a_draft() {
    let start = "Q\nQ lines: 1 x | 2\n1 ≤ Q ≤ 9\n";
    let is_whole =
        |rest| crate::Description::of(&format!("{start}{rest}"), &[]).is_some();
    assert!(!is_whole("? ≤ x ≤ ?"));
    assert!(is_whole("? ≤ x ≤ ?\n1 ≤ x ≤ 5"));
}

#[test]
fn no_part_of_a_sentence_is_lost() {
    assert_eq!(
        function(
            "p와 q의 길이는 같으며, 이는 1 이상 30 이하입니다.\n0 ≤ p의 원소, q의 원소 ≤ 9",
            &[("p", "[4, 9]"), ("q", "[0, 1]")]
        ),
        "f(p[N], q[N]) / 1 ≤ N ≤ 30 / 0 ≤ p, q ≤ 9"
    );
    assert_eq!(
        function("n은 -5 이상 8 이하인 자연수입니다.", &[("n", "3")]),
        "f(n) / ? -5 ≤ n ≤ 8 / ?"
    );
}

#[test]
fn the_story_may_name_the_fields_of_a_tuple() {
    assert_eq!(
        function_in(
            "cuts의 원소는 [s, e] 꼴입니다.",
            "1 ≤ cuts의 길이 ≤ 7\n0 ≤ s < e ≤ 9",
            &[("cuts", "[[0, 4], [1, 2], [3, 9]]")]
        ),
        "f(cuts[N](s, e)) / 1 ≤ N ≤ 7 / 0 ≤ s < e ≤ 9"
    );
}

#[test]
fn short_rows_are_tuples_only_if_the_statement_says_so() {
    let limits = "1 ≤ g의 길이 ≤ 5\ng의 원소는 0 이상 9 이하입니다.";
    let draft = |more| {
        function(
            &format!("{limits}\n{more}"),
            &[("g", "[[0, 4], [1, 2], [3, 9]]")],
        )
    };
    assert!(draft("").starts_with("f(g[N](a, b)) / ? / "));
    assert!(!draft("g의 원소의 길이 = 2").contains('?'));
}

#[test]
fn lines_are_alternatives_only_if_the_statement_speaks_of_commands() {
    let sample = "5\n4\n1 2\n1 3\n2 4\n2 5\n";
    let head = "첫째 줄에 섬의 수가 주어진다. 둘째 줄에 다리의 수가 주어진다.";
    let told = program(
        &format!("{head} 이어서 한 줄에 다리가 하나씩 주어진다."),
        "",
        sample,
    );
    assert!(told.starts_with("N / M / M lines: a b / "), "{told}");
    let untold = program(head, "", sample);
    assert!(untold.contains(" / ? / "), "{untold}");
}

#[test]
fn the_story_gives_the_characters_of_a_text_that_it_names() {
    let draft = |story, more| {
        let limits = format!("1 ≤ lamps의 길이 ≤ 40\n{more}");
        function_in(story, &limits, &[("lamps", "\"abba\"")])
    };
    let head = "f(lamps) / 1 ≤ len(lamps) ≤ 40 /";
    let story = "영어 대소문자로 이루어진 문자열 lamps가 주어집니다.";
    assert_eq!(draft(story, ""), format!("{head} lamps matches [A-Za-z]+"));
    assert_eq!(
        draft(story, "lamps는 소문자로만 이루어져 있습니다."),
        format!("{head} lamps matches [a-z]+")
    );
    for other in [
        "영어 대소문자로 이루어진 문자열 key가 주어집니다.",
        "밑줄과 영어 대소문자로 이루어진 문자열 lamps가 주어집니다.",
        "영어 대소문자로 이루어진 문자열 lamps의 앞부분을 지웁니다.",
        "영어 대문자로 이루어진 문자열 lamps가 주어집니다.",
    ] {
        assert_eq!(
            draft(other, ""),
            format!("{head} ? lamps matches [a-z]+"),
            "{other}"
        );
    }
}

#[test]
fn a_value_may_have_to_come_once_or_more_or_never_twice() {
    for (said, rule) in [
        ("pots에는 0이 적어도 하나 존재합니다.", "count(pots, 0) ≥ 1"),
        ("pots에는 0이 한 개 이상 있습니다.", "count(pots, 0) ≥ 1"),
        ("pots에는 0이 하나만 있습니다.", "count(pots, 0) = 1"),
        ("pots에는 같은 값이 2개 이상 들어있지 않습니다.", "distinct pots"),
        ("pots에는 0이 적어도 두 개 있습니다.", "?"),
    ] {
        assert_eq!(
            function(
                &format!("1 ≤ pots의 길이 ≤ 9\n0 ≤ pots의 원소 ≤ 9\n{said}"),
                &[("pots", "[4, 0]")]
            ),
            format!("f(pots[N]) / 1 ≤ N ≤ 9 / 0 ≤ pots ≤ 9 / {rule}"),
            "{said}"
        );
    }
}

#[test]
fn what_english_only_allows_is_asked() {
    for said in ["A_i are not necessarily distinct.", "A_i may be distinct."] {
        let draft = program(
            "N\nA_1 … A_N",
            &format!("1≤N≤9\n1≤A_i≤9\n{said}"),
            "2\n3 4\n",
        );
        assert!(draft.ends_with(" / ?"), "{draft}");
        assert!(!draft.contains("/ distinct"), "{draft}");
    }
}

#[test]
fn what_is_denied_or_only_possible_is_no_rule() {
    let head = "f(pots[N]) / 1 ≤ N ≤ 9 / 0 ≤ pots ≤ 9";
    for (said, question) in [
        ("pots에는 0이 하나 이상 있을 수 있습니다.", ""),
        ("pots는 오름차순으로 정렬되어 있을 수도 있습니다.", ""),
        ("pots는 오름차순으로 정렬되어 있지 않을 수도 있습니다.", ""),
        ("pots의 원소는 중복되지 않을 수도 있습니다.", ""),
        ("pots의 길이는 2 이상일 수도 있습니다.", " / ?"),
        ("pots의 원소는 5 이하가 아닐 수도 있습니다.", " / ?"),
        ("pots의 길이 = 2인 경우도 있습니다.", " / ?"),
        ("pots의 원소 < 5를 만족하지 않을 수도 있습니다.", ""),
        ("pots는 오름차순으로 주어지지 않습니다.", " / ?"),
        ("pots에는 0이 하나만 있지는 않습니다.", " / ?"),
    ] {
        assert_eq!(
            function(
                &format!("1 ≤ pots의 길이 ≤ 9\n0 ≤ pots의 원소 ≤ 9\n{said}"),
                &[("pots", "[0, 4]")]
            ),
            format!("{head}{question}"),
            "{said}"
        );
    }
}

#[test]
fn a_story_that_calls_things_different_is_asked_about() {
    for (story, question) in [
        ("화분의 무게는 모두 서로 다르다.", " / ?"),
        ("화분의 무게는 모두 다릅니다.", " / ?"),
        ("화분의 무게가 모두 다르다면 1점을 얻습니다.", ""),
    ] {
        assert_eq!(
            function_in(story, "1 ≤ n ≤ 9", &[("n", "4")]),
            format!("f(n) / 1 ≤ n ≤ 9{question}"),
        );
    }
}
