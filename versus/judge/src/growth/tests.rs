//! Counts whose formulas are known: made-up ones, and recorded ones.

use runner::{Counts, Site, Work};

use super::inference::infer;
use super::sweep::{Point, Sweep};

type Law = fn(f64, f64) -> f64;

/// The formula of sites that follow these laws of N and Q, and its class.
fn formula(sizes: &[[u64; 2]], levels: usize, laws: &[Law]) -> String {
    // A Q beyond this is a bound on values, and no length.
    let lengths = if sizes[0][1] > 1 << 30 { 1 } else { 2 };
    let points = sizes.iter().map(|&[n, q]| {
        let sites = laws.iter().enumerate().map(|(line, law)| {
            (
                Site { line, name: String::new(), work: Work::Own },
                law(n as f64, q as f64) as u64,
            )
        });
        Point {
            wanted: vec![n, q],
            sizes: vec![n, q],
            counts: Counts(sites.collect()),
            ..Point::default()
        }
    });
    let names = vec!["N".to_owned(), "Q".to_owned()];
    let found = infer(
        &[Sweep {
            shape: 0,
            points: points.collect(),
            levels,
            sizes: lengths,
            has_logarithm: true,
        }],
        &names,
    );
    let formula = found.formula;
    match found.unexplained {
        Some(_) => "none".into(),
        None => format!("{formula} in {}", formula.class().unwrap_or("none")),
    }
}

fn uneven(n: f64, q: f64) -> f64 {
    1.0 + (n * 1.7 + q * 0.3).sin() / 30.0
}

#[test]
fn sums_and_products_are_told_apart() {
    let diagonal = (0..9).map(|down| [20_000 >> down; 2]);
    let rays = [20, 80, 320, 1250, 20_000]
        .into_iter()
        .flat_map(|size| [[size, 5000], [5000, size]]);
    let sizes = Vec::from_iter(
        diagonal.chain(rays).chain([[20_000, 320], [320, 20_000]]),
    );
    let known: [(&[Law], &str); 15] = [
        (&[|_, _| 40.0], "1 in 1"),
        (&[|n, _| 9.0 + 4.0 * n.log2().ceil()], "log N in log N"),
        (&[|n, q| 5.0 * n + q + 300.0], "N + Q in N"),
        (&[|n, q| 5.0 * n * uneven(n, q)], "N in N"),
        (&[|n, q| n * (q - 1.0), |n, _| n], "N Q in N^2"),
        (&[|n, _| 12.0 * n + n * n.log2(), |_, q| q], "N log N + Q in N log N"),
        (&[|n, q| (n + 2.0 * q) * n.log2()], "N log N + Q log N in N log N"),
        (
            &[|n, q| q * n.log2() * uneven(n, q), |n, _| n],
            "N + Q log N in N log N",
        ),
        (&[|n, _| n * n / 32.0 + 9.0 * n, |_, q| q], "N^2 + Q in N^2"),
        (&[|n, q| q * n.sqrt(), |n, _| n], "N + Q √N in none"),
        (&[|n, _| n * n.log2().powi(2)], "N log^2 N in none"),
        (&[|n, _| n, |_, q| q, |n, q| n.min(q)], "N + Q in N"),
        (&[|n, _| n, |n, _| n * (0.5 + n.log2() / 30.0)], "N in N"),
        (&[|n, _| n, |n, _| n.powf(1.75)], "none"),
        (&[|n, _| n, |n, q| n * n.log2() * uneven(n, q).powi(9)], "none"),
    ];
    for (laws, expected) in known {
        assert_eq!(formula(&sizes, 9, laws), expected);
    }
}

/// Q is a bound on values here, so it stays at its limit along the diagonal.
fn with_values() -> Vec<[u64; 2]> {
    let diagonal = (0..9).map(|down| [12_500 >> down, 1 << 36]);
    let ray = [12, 18, 24, 30].map(|bits| [3125, 1 << bits]);
    diagonal.chain(ray).collect()
}

#[test]
fn work_that_keeps_rising_with_a_value_is_not_called_linear() {
    let search: Law = |n, q| n * (q / n).log2();
    assert_eq!(formula(&with_values(), 9, &[|n, _| n, search]), "none");
}

#[test]
fn a_value_that_only_switches_a_branch_is_no_term() {
    let sizes = with_values();
    let branches: [Law; 3] = [
        |n, q| 2.0 * n - n.min(q / 5e5),
        |n, q| n + n.min(q / 5e5),
        |n, q| if q < 1e10 { n } else { 2.0 * n },
    ];
    for branch in branches {
        assert_eq!(formula(&sizes, 9, &[|n, _| n, branch]), "N in N");
    }
}

#[test]
fn small_sizes_tell_the_exponentials_apart() {
    let known: [(u64, Law, &str); 8] = [
        (20, |n, _| 3.0 * n.exp2() + 2.0, "2^N in 2^N"),
        (18, |n, _| n * n.exp2(), "N 2^N in none"),
        (9, |n, _| (1..=n as u32).map(f64::from).product(), "N! in N!"),
        (11, |n, _| (1..n as u32 - 1).map(f64::from).product(), "N! in N!"),
        (20, |n, _| n.exp2() * n * n.sqrt(), "N^2 2^N in none"),
        (25, |n, _| 1.618f64.powf(n), "1.6^N in none"),
        (12, |n, _| 3f64.powf(n), "3^N in none"),
        (14, |n, _| n.powf(n / 2.0), "none"),
    ];
    for (most, law, expected) in known {
        let sizes = Vec::from_iter((2..=most).rev().map(|n| [n, 1]));
        assert_eq!(formula(&sizes, sizes.len(), &[law]), expected);
    }
}

#[test]
fn a_formula_must_predict_the_largest_point() {
    let sizes = Vec::from_iter((0..9).map(|down| [20_000 >> down, 1]));
    assert_eq!(
        formula(&sizes, 9, &[|n, _| if n < 15e3 { n } else { 9.0 * n }]),
        "none"
    );
}

/// For N steps of its own and some of the library's, at these sizes.
fn with_library(
    sizes: [u64; 9],
    library: fn(u64) -> u64,
    has_logarithm: bool,
) -> Option<String> {
    let points = sizes.map(|n| {
        let site = |work| Site { line: 1, name: String::new(), work };
        let counts = [(site(Work::Own), n), (site(Work::Library), library(n))];
        Point {
            wanted: vec![n],
            sizes: vec![n],
            counts: Counts(counts.into()),
            ..Point::default()
        }
    });
    let points = points.into();
    let sweep = Sweep { shape: 0, points, levels: 9, sizes: 1, has_logarithm };
    let inference = infer(&[sweep], &["N".into()]);
    inference.unexplained.is_none().then(|| inference.formula.to_string())
}

#[test]
fn a_hash_table_that_fills_up_has_no_logarithm() {
    let sizes = std::array::from_fn(|down| 20_000 >> down);
    let formulas = [true, false].map(|has_logarithm| {
        with_library(sizes, |n| n * u64::from(n.ilog2()), has_logarithm)
    });
    assert_eq!(formulas, [Some("N log N".into()), Some("N".into())]);
}

#[test]
fn a_sort_of_a_few_items_is_not_called_quadratic() {
    let sizes = [50, 40, 32, 25, 20, 16, 12, 10, 8];
    let square = Some("N^2".to_owned());
    assert_eq!(with_library(sizes, |n| 9 * n * n, true), None);
    assert_eq!(with_library(sizes, |n| 9 * n * n, false), square);
    assert_eq!(with_library(sizes.map(|n| 9 * n), |n| n * n, true), square);
}

#[test]
fn a_large_fixed_loop_hides_no_term() {
    let sizes = Vec::from_iter((0..9).map(|down| [5000 >> down, 1]));
    let laws: [Law; 3] = [|_, _| 5e5, |n, _| n, |n, _| n * n.log2()];
    assert_eq!(formula(&sizes, 9, &laws), "N log N in N log N");
}

#[test]
fn an_uneven_number_of_calls_multiplies_what_each_does() {
    let sizes = [256, 181, 128, 90, 64, 45, 32, 22, 16].map(|n| [n, 1]);
    let calls: Law = |n, _| (n * (0.6 + (n * 1.7).sin() / 3.0)).floor();
    let work: Law = |n, _| (n * (0.6 + (n * 1.7).sin() / 3.0)).floor() * n * n;
    assert_eq!(formula(&sizes, 9, &[|n, _| n, calls, work]), "N^3 in N^3");
}

/// One record's sweeps, from its rows.
fn recorded<'a>(
    rows: impl Iterator<Item = &'a str>,
    sizes: usize,
) -> Vec<Sweep> {
    let mut sweeps = Vec::<Sweep>::new();
    for row in rows {
        let (kind, rest) = row.split_once(' ').unwrap();
        let figures =
            Vec::<u64>::from_iter(rest.split(' ').flat_map(str::parse));
        if kind == "sweep" {
            sweeps.push(Sweep {
                shape: 0,
                points: Vec::new(),
                levels: figures[0] as usize,
                sizes,
                has_logarithm: true,
            });
            continue;
        }
        let points = &mut sweeps.last_mut().unwrap().points;
        points.resize(figures.len(), Point::default());
        for (point, figure) in points.iter_mut().zip(figures) {
            let site = |work| {
                let (line, name) =
                    rest.split(' ').next().unwrap().split_once(':').unwrap();
                Site { line: line.parse().unwrap(), name: name.into(), work }
            };
            match kind {
                "wanted" => point.wanted.push(figure),
                "size" => point.sizes.push(figure),
                "cramped" => point.is_cramped = figure > 0,
                "own" => _ = point.counts.0.insert(site(Work::Own), figure),
                "library" => {
                    _ = point.counts.0.insert(site(Work::Library), figure)
                }
                _ => _ = point.counts.0.insert(site(Work::Copying), figure),
            }
        }
    }
    sweeps
}

#[test]
fn recorded_counts_get_their_formulas() {
    for record in include_str!("recorded.txt").split("\n= ").skip(1) {
        let mut rows = record.lines();
        let heading = Vec::from_iter(rows.next().unwrap().split(" | "));
        let names = Vec::from_iter(heading[1].split(' ').map(String::from));
        let found = infer(&recorded(rows, heading[2].parse().unwrap()), &names);
        assert_eq!(
            (&*found.formula.to_string(), found.unexplained),
            (heading[0], None),
            "{}",
            heading[3]
        );
    }
}

#[test]
fn an_exponential_is_believed_only_once_it_has_grown() {
    let up_to = |most: u64| {
        let sizes = Vec::from_iter((2..=most).rev().map(|n| [n, u64::MAX]));
        formula(&sizes, sizes.len(), &[|n, _| 20.0 * 1.618f64.powf(n)])
    };
    assert_eq!([10, 20].map(up_to), ["none", "1.6^N in none"]);
}
