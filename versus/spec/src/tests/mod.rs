//! Whole files: what is drawn from them, and what is said of bad ones.

mod rules;

use proptest::prelude::*;

use crate::{Description, Generator, ProblemFile};

/// One of each thing that the notation can say. `/` parts the lines.
const DESCRIPTIONS: &[&str] = &[
    "N M / M lines: u v w / 2 ≤ N ≤ 1,000, 1 ≤ M ≤ 10^4 / 1 ≤ u, v ≤ N, u ≠ v, 0 ≤ w ≤ 10^5 / connected u v",
    "N / N-1 lines: u v / 1 ≤ N ≤ 5000; 1 ≤ u < v ≤ N / tree u v",
    "N / N-1 lines: u v / 2 ≤ N ≤ 500; 1 ≤ u, v ≤ N / rooted u v",
    "N M / M lines: u v / 1 ≤ N ≤ 40; 0 ≤ M ≤ N*(N-1)/2; 0 ≤ u, v < N / simple u v / acyclic u v",
    "N M / N lines: G[M] / 2 ≤ N, M ≤ 50; G in \".#SE\"; count(G, \"S\") = 1; count(G, \"E\") = 1",
    "N M / N lines: G[M] / 2 ≤ N, M ≤ 50; N*M ≤ 400; G in \".#\"; G[1][1] = \".\"; G[*][M] = \".\"",
    "N M / N lines: G[N] / 2 ≤ N ≤ 50; 1 ≤ M ≤ 13; 0 ≤ G ≤ 2; M ≤ count(G, 2) ≤ 13; 1 ≤ count(G, 1) ≤ 2N",
    "N / N lines: W[N] / 2 ≤ N ≤ 16; 0 ≤ W ≤ 1e6; W[i][i] = 0; W[i][j] = W[j][i]",
    "a b c / 1 ≤ a, b, c ≤ 98, a + b + c = 100",
    "N / a[N] / N = 2^k; 0 ≤ k ≤ 10; |a| ≤ 5",
    "N M / h[N] / 1 ≤ N ≤ 1000; 1 ≤ M ≤ 2×10⁹; 0 ≤ h ≤ 10⁹; sum(h) ≥ M; N % 2 = 0",
    "N / p[N] / 1 ≤ N ≤ 1000; 1 ≤ p ≤ N; distinct p",
    "N / a[N] / 1 ≤ N ≤ 1000; −10^18 ≤ a ≤ 10^18; distinct a; sorted a; max(a) > 0",
    "N / N lines: x y / 1 ≤ N ≤ 100; 0 ≤ x, y ≤ 10; distinct x y",
    "N / N lines: s e / 1 ≤ N ≤ 1000; 0 <= s < e <= 2^31 - 1",
    "N / N lines: x op d / 1 ≤ N ≤ 99; 0.00 ≤ x ≤ 1000.00; op in {\"L\", \"R\"}; d in {1, 2, 4}",
    "Q / Q lines: 1 x | 2 | push x y / 1 ≤ Q ≤ 1000; 1 ≤ x ≤ y ≤ 99",
    "T / T times: /   N /   N lines: k a[k] / 1 ≤ T ≤ 10; 1 ≤ N ≤ 99; 0 ≤ k ≤ N; 1 ≤ a ≤ N; distinct a; sum(N) ≤ 200",
    "until \"0 0\": /   a b / 0 ≤ a, b ≤ 3",
    "until end: /   S / S matches [a-z]+( [a-z]+)*; len(S) ≤ 60",
    "N / N lines: S / 1 ≤ N ≤ 500; S matches [a-z]{1,20}; distinct S",
    "N / p[N-1] / 1 ≤ N ≤ 500; 1 ≤ p ≤ N; p[i] ≤ i",
    "N / r[N] / x / 1 ≤ N ≤ 256; 0 ≤ r ≤ 255; r[i] < r[i+1]; 0 ≤ x ≤ sum(r)",
    "until \"0\" (K): /   S / 1 ≤ K ≤ 300; S matches [A-J]([1-9]|1[0-9]|20)",
    "solution(n, a[N], G[N][M], edges[K](u, v)) / 1 ≤ n, N, M ≤ 30; 0 ≤ K ≤ 50; 0 ≤ a ≤ 9; G in \"ab\"; 1 ≤ u, v ≤ n",
    "solution(ListNode head[N], ListNode lists[K][L_i]) / 0 ≤ N, K, L ≤ 50; -9 ≤ head, lists ≤ 9; sorted head",
    "solution(TreeNode root[N], k) / 1 ≤ k ≤ N ≤ 500; 0 ≤ root ≤ 10^4; sorted root; distinct root",
    "Cache(capacity) / Q calls: put(key, value) | get(key) | size() / 1 ≤ capacity, Q ≤ 300; 0 ≤ key, value ≤ 99",
];

fn file(notation: &str, more: &str) -> crate::Result<ProblemFile> {
    ProblemFile::parse(&format!(
        "input = '''\n{}\n'''\n{more}",
        notation.replace(" / ", "\n")
    ))
}

fn described(notation: &str) -> Description {
    let file = file(notation, "").unwrap_or_else(|why| {
        panic!("{notation}: {}\n{}", why.cause, why.excerpt)
    });
    file.description.unwrap()
}

fn sample(input: &str) -> String {
    format!("[[sample]]\ninput = {input:?}\noutput = '0'")
}

/// Shrinks for as long as the text `fails`.
fn shrunk(notation: &str, fails: impl Fn(&str) -> bool) -> String {
    let description = described(notation);
    let mut drawn = (0..Generator::SHAPES.len())
        .filter_map(|it| description.generator().sized(1, it, 200));
    let mut best = drawn.find(|it| fails(&it.text)).unwrap();
    while let Some(smaller) = description
        .generator()
        .into_smaller(best.input.clone())
        .find(|it| fails(&it.text))
    {
        best = smaller;
    }
    best.text.trim_end().replace('\n', " / ")
}

fn numbers(text: &str) -> Vec<i64> {
    text.split_whitespace().filter_map(|it| it.parse().ok()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, max_shrink_iters: 0, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_drawn_changed_or_shrunk_reads_back_as_legal(seed: u64, number in 0usize..99) {
        for notation in DESCRIPTIONS {
            let description = described(notation);
            let generator = description.generator();
            let small = generator.small(seed, number).expect(notation);
            let large = generator.large(seed, number % Generator::SHAPES.len()).expect(notation);
            assert_eq!(generator.small(seed, number).unwrap().text, small.text);
            let varied = generator.mutant(&small.input, crate::Hints::default(), seed, number);
            let smaller = generator.into_smaller(small.input.clone()).take(40);
            for drawn in smaller.chain(varied).chain([small, large]) {
                let again = description.read(&drawn.text).unwrap_or_else(|why| panic!("{notation}: {}", why.cause));
                assert_eq!(description.write(&again), drawn.text);
            }
        }
    }
}

/// With `VERSUS_FUZZ` set, it goes on for that many thousand edits.
#[test]
fn no_edit_of_a_description_panics() {
    let thousands =
        std::env::var("VERSUS_FUZZ").map_or(2, |it| it.parse().unwrap());
    let random = &mut crate::random::Random(thousands);
    let pieces = DESCRIPTIONS.iter().flat_map(|it| {
        it.split_inclusive(|mark: char| !mark.is_alphanumeric())
    });
    let pieces: Vec<_> = pieces
        .chain(["10^18", "-", "0", "(", "\"", "|", "?", "가", "answer", "len("])
        .collect();
    let mut understood = 0;
    for _ in 0..thousands * 1000 {
        let mut edited: Vec<_> = random
            .among(DESCRIPTIONS)
            .split_inclusive(|mark: char| !mark.is_alphanumeric())
            .collect();
        for _ in 0..1 + random.below(3) {
            let at = random.below(edited.len());
            edited.splice(
                at..at + random.below(2),
                (0..random.below(3))
                    .map(|_| random.among(&pieces))
                    .collect::<Vec<_>>(),
            );
        }
        let (notation, seed) = (edited.concat(), random.next());
        let outcome = std::panic::catch_unwind(|| {
            let description = file(&notation, "").ok()?.description?;
            let drawn = description.generator().small(seed, 9)?;
            assert!(
                description.read(&drawn.text).is_ok()
                    && !description.explain().layout.is_empty()
            );
            Some(
                description
                    .generator()
                    .into_smaller(drawn.input)
                    .take(3)
                    .count(),
            )
        });
        understood += u64::from(
            outcome.unwrap_or_else(|_| panic!("{notation}")).is_some(),
        );
    }
    assert!(understood > thousands * 50);
}

#[test]
fn the_largest_inputs_are_as_large_as_the_bounds() {
    for (notation, head) in [
        (DESCRIPTIONS[0], "1000 10000\n"),
        (DESCRIPTIONS[3], "40 780\n"),
        (DESCRIPTIONS[9], "1024\n"),
        (DESCRIPTIONS[13], "100\n"),
        ("N / S / S matches [a-z]{1,900}; len(S) = N", "900\n"),
        (DESCRIPTIONS[22], "256\n0 1 2 "),
    ] {
        let text = described(notation).generator().large(1, 0).unwrap().text;
        assert!(text.starts_with(head), "{notation}: {}", &text[..20]);
    }
}

#[test]
fn shrinking_ends_on_a_handful_of_numbers() {
    let overflows =
        |text: &str| numbers(text)[1..].iter().sum::<i64>() > i32::MAX.into();
    assert!(
        shrunk("N / a[N] / 1 ≤ N ≤ 999; 0 ≤ a ≤ 10^9", overflows)
            .starts_with("3 / ")
    );
    let has_a_fork = |text: &str| {
        (1..200).any(|it| {
            numbers(text)[1..].iter().filter(|&&end| end == it).count() > 2
        })
    };
    assert!(shrunk(DESCRIPTIONS[1], has_a_fork).starts_with("4 / "));
    let is_heavy = |text: &str| numbers(text).iter().any(|&it| it > 5000);
    assert!(shrunk(DESCRIPTIONS[0], is_heavy).starts_with("2 1 / "));
    assert_eq!(
        shrunk(DESCRIPTIONS[4], |text| text.contains('#'))
            .matches(['.', '#'])
            .count(),
        2
    );
    assert_eq!(
        shrunk(DESCRIPTIONS[11], |text| !numbers(text)[1..].is_sorted()),
        "2 / 2 1"
    );
    assert_eq!(
        shrunk(DESCRIPTIONS[16], |text| text.contains("push")),
        "1 / push 1 1"
    );
    assert_eq!(
        shrunk(DESCRIPTIONS[17], |text| numbers(text).contains(&2)).len(),
        "1 / 2 / 0 / 0".len()
    );
}

#[test]
fn bounds_read_alike_however_they_were_pasted() {
    let domains = |rule: &str| described(&format!("N M / {rule}")).domains;
    for rule in [
        "1 <= N, M <= 100000",
        "(1 ≤ N ≤ 10^5, 1 ≦ M ≦ 10⁵)",
        "• 1\u{A0}≤\u{A0}N ≤ 1e5 / - １ ≤ Ｍ ≤ １００，０００",
        "$1 \\le N, M \\leq 10^{5}$",
        "0 < N ≤ 100 × 1,000; 100 000 ≥ M ≥ 2 − 1.",
        "1 ≤ N ≤ 100,000,1 ≤ M ≤ 100,000  # as on the page",
    ] {
        assert_eq!(
            domains(rule),
            domains("1 ≤ N ≤ 100,000, 1 ≤ M ≤ 100,000"),
            "{rule}"
        );
    }
}

#[test]
fn the_samples_say_whether_a_row_has_spaces() {
    for (rule, rows) in [("0 ≤ G ≤ 1", "01\n10"), ("G in \"01\"", "0 1\n1 0")]
    {
        let file =
            file(&format!("2 lines: G[2] / {rule}"), &sample(rows)).unwrap();
        let drawn = file.description.unwrap().generator().small(1, 9).unwrap();
        assert_eq!(drawn.text.len(), rows.len() + 1);
    }
}

#[test]
fn a_promise_on_the_answer_holds_for_each_number() {
    let description =
        described("N / 1 ≤ N ≤ 9; 1 ≤ answer ≤ N; answer ≠ \"NO\"");
    assert!(
        description.has_promises()
            && !described("N / 1 ≤ N ≤ 9").has_promises()
    );
    let input = description.read("5").unwrap();
    assert_eq!(
        ["1 5", "YES", "6", "1\n-1", "NO"]
            .map(|it| description.admits(&input, it)),
        [true, true, false, false, false]
    );
}

#[test]
fn a_mistake_gets_its_place_its_cause_and_its_fix() {
    let deep = format!("N / 1 ≤ N ≤ {}9{}", "(".repeat(99), ")".repeat(99));
    for (notation, more, line, cause, fix) in [
        ("N / 1 ≤ n ≤ 9", "", 3, "n is not a name", "did you mean N"),
        ("N M / 1 ≤ N ≤ 9", "", 2, "M has no bounds", "add a rule"),
        ("a[N] / N / 1 ≤ a, N ≤ 9", "", 2, "N is not a name", "before its use"),
        ("N / 9 ≤ N ≤ 5", "", 3, "no input meets", "bounds"),
        (
            "N / 1 ≤ N ≤ 9 / N % 2 = 0; N % 4 = 1",
            "",
            4,
            "no input meets",
            "bounds",
        ),
        ("N / 1 ≤ N ≤ 10^30", "", 2, "64 bits", "matches"),
        (
            "N / a[N] / 1 ≤ a, N ≤ 9 / distict a",
            "",
            5,
            "not a rule",
            "did you mean distinct",
        ),
        (&deep, "", 3, "nested", ""),
        (
            "N / 1 ≤ N ≤ 105",
            &sample("2000"),
            6,
            "N = 2000 breaks the rule N ≤ 105",
            "10^5",
        ),
        (
            "N / a[N] / 1 ≤ a, N ≤ 9",
            &sample("2\n1"),
            8,
            "the line ends before a",
            "",
        ),
        (
            "N / 1 ≤ N ≤ 9",
            "timelimit = 1",
            5,
            "no key called timelimit",
            "time_limit",
        ),
        ("N / 1 ≤ N ≤ 9", "format = 2\nnew = 1", 5, "newer version", ""),
    ] {
        let error = file(notation, more).err().expect(notation);
        assert!(error.cause.contains(cause), "{notation}: {}", error.cause);
        assert!(
            error.fix.clone().unwrap_or_default().contains(fix),
            "{notation}: {:?}",
            error.fix
        );
        assert_eq!(
            (error.place.line + 1, error.excerpt.contains('^')),
            (line, true),
            "{notation}"
        );
    }
}
