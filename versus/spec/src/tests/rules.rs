//! Each rule, against a check of its own that shares no code with the notation.

use std::collections::BTreeSet;

use super::{described, file, numbers, sample, shrunk};
use crate::{Generator, Hints};

/// Of an input's numbers.
type Check = fn(&[i64]) -> bool;

const ARRAY: &str = "N / a[N] / 1 ≤ N ≤ 6; 0 ≤ a ≤ 9; ";
const EDGES: &str = "N M / M lines: u v / 2 ≤ N ≤ 6; 1 ≤ M ≤ 9; ";
const MATRIX: &str = "2 lines: W[2] / 0 ≤ W ≤ 9; ";

fn is_distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    items.into_iter().all(|item| seen.insert(item))
}

/// The vertices at the end of some path of one edge or more from `start`.
fn reached(input: &[i64], start: i64, both_ways: bool) -> BTreeSet<i64> {
    let mut reached = BTreeSet::new();
    for _ in 0..input[0] {
        for edge in input[2..].chunks(2) {
            for (from, to) in [(edge[0], edge[1]), (edge[1], edge[0])]
                .into_iter()
                .take(1 + usize::from(both_ways))
            {
                if from == start || reached.contains(&from) {
                    reached.insert(to);
                }
            }
        }
    }
    reached
}

fn spans(input: &[i64], both_ways: bool) -> bool {
    (2..=input[0]).all(|vertex| reached(input, 1, both_ways).contains(&vertex))
}

/// A layout, a rule, its check, and inputs that break only that rule.
#[rustfmt::skip]
const RULES: &[(&str, &str, Check, &[&str])] = &[
    (ARRAY, "1 < a < 8", |v| v[1..].iter().all(|a| (2..8).contains(a)), &["2 / 2 1", "1 / 8"]),
    (ARRAY, "a ≠ N", |v| !v[1..].contains(&v[0]), &["2 / 1 2"]),
    (ARRAY, "a % 3 = 1", |v| v[1..].iter().all(|a| a % 3 == 1), &["2 / 4 5"]),
    (ARRAY, "|a - 5| ≤ N/2", |v| v[1..].iter().all(|a| (a - 5).abs() <= v[0] / 2), &["3 / 5 5 3"]),
    (ARRAY, "N = 2^k; 0 ≤ k ≤ 2", |v| v[0].count_ones() == 1, &["3 / 1 1 1"]),
    (ARRAY, "sum(a) = 9", |v| v[1..].iter().sum::<i64>() == 9, &["2 / 4 4", "2 / 5 5"]),
    (ARRAY, "min(a) = 2", |v| v[1..].iter().min() == Some(&2), &["2 / 3 4", "2 / 2 1"]),
    (ARRAY, "max(a) = 7", |v| v[1..].iter().max() == Some(&7), &["2 / 3 4", "2 / 7 8"]),
    (ARRAY, "count(a, 3) = 1", |v| v[1..].iter().filter(|&&a| a == 3).count() == 1, &["2 / 3 3", "1 / 4"]),
    (ARRAY, "a in {1, 4}", |v| v[1..].iter().all(|a| [1, 4].contains(a)), &["1 / 2"]),
    (ARRAY, "a[1] = 0", |v| v[1] == 0, &["2 / 1 0"]),
    (ARRAY, "a[N] = 0", |v| v.last() == Some(&0), &["2 / 0 1"]),
    (ARRAY, "a[i] ≤ i", |v| (1..).zip(&v[1..]).all(|(i, &a)| a <= i), &["2 / 1 3"]),
    (ARRAY, "a[i] < a[i+1]", |v| v[1..].is_sorted_by(|a, b| a < b), &["2 / 1 1", "2 / 2 1"]),
    (ARRAY, "distinct a", |v| is_distinct(&v[1..]), &["3 / 1 2 1"]),
    (ARRAY, "sorted a", |v| v[1..].is_sorted(), &["3 / 1 3 2"]),
    (ARRAY, "descending a", |v| v[1..].is_sorted_by(|a, b| a >= b), &["3 / 3 1 2"]),
    ("a b c / 1 ≤ a, b, c ≤ 4; ", "distinct a b c", |v| is_distinct(v), &["1 2 1"]),
    (MATRIX, "W[i][j] = W[j][i]", |v| v[1] == v[2], &["0 1 / 2 0"]),
    (MATRIX, "W[i][i] = 0", |v| v[0] + v[3] == 0, &["0 1 / 2 3"]),
    (MATRIX, "W[*][2] = 5", |v| v[1] == 5 && v[3] == 5, &["0 5 / 5 0"]),
    (MATRIX, "distinct W", |v| is_distinct(v), &["0 1 / 2 0"]),
    (EDGES, "1 ≤ u, v ≤ N; distinct u v", |v| is_distinct(v[2..].chunks(2)), &["2 3 / 1 2 / 2 1 / 1 2"]),
    (EDGES, "1 ≤ u, v ≤ N; sorted u v", |v| v[2..].chunks(2).is_sorted(), &["2 2 / 1 2 / 1 1"]),
    (EDGES, "1 ≤ u, v ≤ N; connected u v", |v| spans(v, true), &["4 3 / 1 2 / 2 1 / 3 4"]),
    (EDGES, "1 ≤ u < N; 2 ≤ v ≤ N; connected u v", |v| spans(v, true), &["3 2 / 1 2 / 1 2"]),
    (EDGES, "1 ≤ u, v ≤ N; tree u v", |v| spans(v, true) && v[1] == v[0] - 1, &["2 2 / 1 2 / 1 2", "3 2 / 1 2 / 2 1"]),
    (EDGES, "1 ≤ u, v ≤ N; rooted u v", |v| spans(v, false) && v[1] == v[0] - 1, &["2 1 / 2 1", "3 2 / 1 2 / 3 2"]),
    (EDGES, "1 ≤ u, v ≤ N; acyclic u v", |v| (1..=v[0]).all(|at| !reached(v, at, false).contains(&at)), &["2 1 / 1 1", "3 3 / 1 2 / 2 3 / 3 1"]),
    (EDGES, "1 ≤ u, v ≤ N; simple u v", |v| v[2..].chunks(2).all(|e| e[0] != e[1]) && is_distinct(v[2..].chunks(2).map(BTreeSet::from_iter)), &["3 1 / 2 2", "3 2 / 1 2 / 2 1"]),
    (ARRAY, "a_i < a_{i+1}", |v| v[1..].is_sorted_by(|a, b| a < b), &["2 / 1 1"]),
    (ARRAY, "a_i ≠ a_j", |v| is_distinct(&v[1..]), &["3 / 1 2 1"]),
    (ARRAY, "N(2 ≤ N ≤ 4)", |v| (2..=4).contains(&v[0]), &["1 / 1"]),
    (ARRAY, "a의 각 원소는 2 이상 N+3 미만인 정수입니다. / a의 길이는 4개 이하입니다.", |v| v[0] <= 4 && v[1..].iter().all(|a| (2..v[0] + 3).contains(a)), &["1 / 1", "1 / 4", "5 / 2 2 2 2 2"]),
    ("x y / ", "x와 y는 7 이하의 자연수입니다.", |v| v.iter().all(|x| (1..=7).contains(x)), &["0 1", "1 8"]),
    ("A[2] / B[3] / 1 ≤ A, B ≤ 5; distinct B; ", "A[i] ≠ B[j]", |v| v[2..].iter().all(|b| !v[..2].contains(b)), &["1 2 / 3 4 1"]),
    ("T / T times: /   N M / 1 ≤ T ≤ 4; 1 ≤ N, M ≤ 9; ", "sum(N*M) ≤ 20", |v| v[1..].chunks(2).map(|c| c[0] * c[1]).sum::<i64>() <= 20, &["2 / 2 5 / 3 4"]),
    ("N / N lines: p / 1 ≤ N ≤ 6; ", "0 ≤ p < i", |v| (1..).zip(&v[1..]).all(|(i, &p)| p < i), &["2 / 0 2"]),
    ("N / N lines: a[i] / ", "1 ≤ N ≤ 5; 0 ≤ a ≤ 9", |v| v.len() as i64 == 1 + v[0] * (v[0] + 1) / 2, &["2 / 1 / 2", "2 / 1 1 / 2 2"]),
    ("N / a[2N] / 2N-1 lines: b / ", "1 ≤ N ≤ 3; 0 ≤ a, b ≤ 2N", |v| v.len() as i64 == 4 * v[0], &["1 / 1 / 2"]),
    ("S / S matches [1-5]+; ", "distinct S", |v| is_distinct(v[0].to_string().chars()), &["121"]),
    ("S / T / S matches [1-9]+; T matches [1-9]+; ", "len(S) = L; len(T) = L; 2 ≤ L ≤ 6", |v| v[0].ilog10() == v[1].ilog10() && v[0] > 9, &["12 / 123", "1 / 2"]),
    ("N / S / 1 ≤ N ≤ 5; ", "S matches [1-3]+; len(S) = N", |v| v[1].to_string().len() as i64 == v[0] && v[1].to_string().chars().all(|c| "123".contains(c)), &["2 / 123", "2 / 14"]),
];

#[test]
fn each_rule_is_kept_by_what_is_made_and_refuses_what_breaks_it() {
    for (layout, rule, check, illegal) in RULES {
        let description = described(&format!("{layout}{rule}"));
        let generator = description.generator();
        let small =
            (0..40).map(|number| generator.small(1, number).expect(rule));
        let large = (0..Generator::SHAPES.len())
            .map(|shape| generator.large(1, shape).expect(rule));
        for drawn in small.chain(large) {
            let varied = (0..6)
                .filter_map(|number| {
                    generator.mutant(&drawn.input, Hints::default(), 1, number)
                })
                .chain(generator.repeated(&drawn.input, &[1, 2], 6));
            let varied = Vec::from_iter(varied);
            let smaller =
                description.generator().into_smaller(drawn.input.clone());
            for made in smaller.take(9).chain(varied).chain([drawn]) {
                assert!(check(&numbers(&made.text)), "{rule}: {}", made.text);
            }
        }
        for text in *illegal {
            assert!(!check(&numbers(text)), "{rule}: {text}");
            assert!(
                description.read(&text.replace(" / ", "\n")).is_err(),
                "{rule}: {text}"
            );
        }
    }
}

#[test]
fn a_graph_has_the_vertices_of_both_its_ends() {
    let description =
        described(&format!("{EDGES}1 ≤ u ≤ N-1; 2 ≤ v ≤ N; connected u v"));
    assert!(description.read("3 2\n1 2\n2 3").is_ok());
    assert!(
        description.generator().large(1, 0).unwrap().text.starts_with("6 9\n")
    );
}

#[test]
fn a_bound_is_the_number_that_was_meant() {
    for (rule, low, high) in [
        ("1 ≤ x ≤ 2.5×10^5", 1, 250_000),
        ("-1.5 × 10⁹ ≤ x ≤ 10^2*1.5", -1_500_000_000, 150),
        ("0 ≤ x ≤ 2.55×10^1", 0, 255),
        ("- 10^9 ≤ x ≤ 10^9", -1_000_000_000, 1_000_000_000),
        ("- 1 ≤ x ≤ 100", 1, 100),
        ("- 5 ≤ x ≤ 100 / - x ≠ 7", 5, 100),
    ] {
        let domain = described(&format!("x / {rule}")).domains[0];
        assert_eq!((domain.low, domain.high), (low, high), "{rule}");
    }
    assert_eq!(described("N M / 2 ≤ N ≤ 9; 1 ≤ M ≤ 0.5*N").vars[1].places(), 0);
}

#[test]
fn a_rule_that_would_be_misread_is_refused() {
    for (notation, more, cause) in [
        ("x / - 100 ≤ x ≤ 500", "", "a minus or a bullet"),
        (&format!("{MATRIX}W[0][1] = 1"), "", "cells count from 1"),
        (&format!("{MATRIX}W[1][3] = 1"), "", "no such cell"),
        (&format!("{ARRAY}a[N+1] = 1"), "", "no such cell"),
        (ARRAY, "time\u{A0}limit = 1", "non-breaking"),
    ] {
        let error = file(notation, more).err().expect(notation);
        assert!(error.cause.contains(cause), "{notation}: {}", error.cause);
    }
    assert_eq!(file(ARRAY, "time_limit\u{A0}=\u{A0}7").unwrap().seconds, 7.0);
}

#[test]
fn an_until_keeps_a_round_and_empty_lines_count_towards_the_limit() {
    assert_eq!(shrunk("until \"0\": /   N / 1 ≤ N ≤ 9", |_| true), "1 / 0");
    let description =
        file("N / N lines: \"\" / 1 ≤ N ≤ 10^11", &sample("1\n\n"))
            .unwrap()
            .description
            .unwrap();
    let drawn = description.generator().sized(1, 0, 100_000_000_000).unwrap();
    assert!(drawn.is_capped && drawn.text.len() < 4_000_000);
}

#[test]
fn a_margin_in_the_file_is_no_part_of_a_sample() {
    for (input, output, read) in [
        ("  1\n", "   *\n  **\n", " *\n**\n"),
        ("1\n", " *\n **\n", " *\n **\n"),
    ] {
        let sample =
            format!("[[sample]]\ninput = {input:?}\noutput = {output:?}");
        assert_eq!(
            file("N / 1 ≤ N ≤ 9", &sample).unwrap().samples[0].output,
            read
        );
    }
}

#[test]
fn rows_may_differ_in_length_and_a_query_may_span_lines() {
    for (notation, legal, illegal) in [
        (
            "f(a[N][K_i]) / 1 ≤ N ≤ 4; 0 ≤ K ≤ 3; 1 ≤ a ≤ 9",
            "[[1, 2], [], [3]]\n",
            "[[1, 2, 3, 4]]",
        ),
        ("f(a[N][i]) / 1 ≤ N ≤ 4; 1 ≤ a ≤ 9", "[[1], [2, 3]]\n", "[[1], [2]]"),
        (
            r"Q / Q lines: 1 x | 2 k \n a[k] / 1 ≤ Q, k, x, a ≤ 4",
            "3\n2 2\n3 4\n1 1\n2 1\n4\n",
            "1\n2 1 4",
        ),
    ] {
        let description = described(notation);
        assert_eq!(description.write(&description.read(legal).unwrap()), legal);
        assert!(description.read(illegal).is_err(), "{notation}");
        for number in 0..40 {
            let drawn = description.generator().small(1, number).unwrap();
            assert!(description.read(&drawn.text).is_ok(), "{}", drawn.text);
        }
    }
}

#[test]
fn a_limit_on_a_sum_leaves_few_values_at_zero() {
    let description =
        described("N / a[N] / 1 ≤ N ≤ 1000; 0 ≤ a ≤ 10^9; sum(a) ≤ 10^9");
    let values = numbers(&description.generator().large(1, 0).unwrap().text);
    assert!(
        values.len() == 1001 && values.iter().filter(|&&a| a == 0).count() < 10
    );
}

#[test]
fn a_ladder_doubles_its_paths_with_each_layer() {
    let description = described(
        "N M / M lines: u v / 1 ≤ N ≤ 41; 0 ≤ M ≤ 500; 1 ≤ u, v ≤ N; acyclic u v",
    );
    let shape =
        Generator::SHAPES.iter().position(|&name| name == "ladder").unwrap();
    let mut paths = [0; 42];
    paths[1] = 1;
    for edge in numbers(&description.generator().large(1, shape).unwrap().text)
        [2..]
        .chunks(2)
    {
        paths[edge[1] as usize] += paths[edge[0] as usize];
    }
    assert_eq!(paths[41], 1 << 19);
}

#[test]
fn a_long_text_is_not_copied_into_every_row() {
    let description = described(
        "N T / N lines: S / 1 ≤ N ≤ 2000; S matches [a-z]{1,2000}; T matches [a-z]{2000}; sum(len(S)) ≤ 2000",
    );
    for shape in 0..Generator::SHAPES.len() {
        let drawn = description.generator().large(1, shape).unwrap();
        assert!(!drawn.is_capped, "{shape}");
    }
}
