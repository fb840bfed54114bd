use super::*;

/// What is learnt from a validator that checks `truth`, and says nothing of why.
fn learnt(truth: &str) -> String {
    let truth = Description::of(truth, &[]).unwrap();
    let generator = truth.generator();
    let examples = Vec::from_iter(
        (0..60).filter_map(|number| Some(generator.medium(7, number, 9)?.text)),
    );
    let examples = Vec::from_iter(examples.iter().map(String::as_str));
    let learnt =
        learn(&examples, &|text| truth.read(text).err().map(|_| String::new()))
            .unwrap();
    assert!(learnt.is_close, "{}", learnt.notation);
    learnt.notation.replace('\n', "; ")
}

#[test]
fn a_silent_validator_gives_away_its_bounds_and_rules() {
    for (truth, wanted) in [
        (
            "n\nv[n]\n1 ≤ n ≤ 300; -7 ≤ v ≤ 123456; sorted v",
            "N; a[N]; 1 ≤ N ≤ 300; -7 ≤ a ≤ 123456; sorted a",
        ),
        (
            "n m\nm lines: u v\n2 ≤ n ≤ 500; 1 ≤ m ≤ 900; 1 ≤ u, v ≤ n; u ≠ v",
            "a ≠ b",
        ),
        ("n q\nq lines: x\n1 ≤ n ≤ 1000; 1 ≤ q ≤ 40; 0 ≤ x < n", "0 ≤ a ≤ N-1"),
        ("s\ns matches [a-f]{2,77}", "N matches [a-f]+; 2 ≤ len(N) ≤ 77"),
        (
            "h w\nh lines: g[w]\n2 ≤ h, w ≤ 30; g in \".#S\"; count(g, \"S\") = 1",
            "count(a, \"S\") = 1",
        ),
    ] {
        let learnt = learnt(truth);
        assert!(learnt.contains(wanted), "{learnt}");
    }
}

#[test]
fn testlibs_complaint_gives_a_name_and_a_range() {
    let said = "FAIL Integer element A_i[3] equals to 7, violates the range [-10^9, 2*10^18] (stdin, line 2)";
    let stated = probe::Stated::read(said).unwrap();
    assert_eq!(
        (stated.name.unwrap(), stated.whole.unwrap()),
        ("A".into(), [-1_000_000_000, 2 * 10i128.pow(18)])
    );
}

#[test]
fn nothing_is_learnt_where_generated_inputs_are_never_legal() {
    let examples = ["2\n1 2\n", "3\n7 8 9\n"];
    let ask = |text: &str| (!examples.contains(&text)).then(String::new);
    let learnt = learn(&["2\n10 200\n", "3\n7000 80 9\n"], &ask);
    assert!(learnt.is_none());
}
