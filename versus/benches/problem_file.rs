//! `cargo bench --bench problem_file`: what it costs to generate and to read an
//! input, as it grows.

use std::time::Duration;

use anyhow::{Context, Result};
use bench_suite::{HeapMeter, Job, interleave};
use spec::ProblemFile;

#[global_allocator]
static HEAP: HeapMeter = HeapMeter;

/// Each with the size that gives it a million values.
const DESCRIPTIONS: [(&str, &str, u64); 4] = [
    ("array", "N\na[N]\n1 ≤ N ≤ 10^6; 1 ≤ a ≤ 10^9", 1_000_000),
    ("permutation", "N\na[N]\n1 ≤ a ≤ N ≤ 10^6; distinct a", 1_000_000),
    ("tree", "N\nN-1 lines: u v\n1 ≤ u, v ≤ N ≤ 10^6; tree u v", 500_000),
    (
        "queries",
        "N\nN lines: 1 x y | 2 l r\n1 ≤ x, y ≤ N ≤ 10^6; 1 ≤ l ≤ r ≤ N",
        333_333,
    ),
];

fn main() -> Result<()> {
    println!(
        "| a million numbers | generate | read | peak heap | over a tenth as many |"
    );
    println!("|:--|--:|--:|--:|--:|");
    for (name, notation, size) in DESCRIPTIONS {
        let file =
            ProblemFile::parse(&format!("input = '''{notation}'''")).ok();
        let description = file.and_then(|it| it.description).context(name)?;
        let generator = description.generator();
        let generate =
            |size| generator.sized(1, 0, size).expect("it is satisfiable").text;
        let read =
            |text: &str| _ = description.read(text).expect("it is legal");
        let sizes = [size, size / 10];
        let texts = sizes.map(generate);
        texts.iter().for_each(|text| read(text));

        let mut jobs: [Job; 4] = [
            Box::new(|| _ = generate(sizes[0])),
            Box::new(|| read(&texts[0])),
            Box::new(|| _ = generate(sizes[1])),
            Box::new(|| read(&texts[1])),
        ];
        let timings = interleave(&mut jobs, Duration::ZERO);
        let ms = [0, 1, 2, 3].map(|at| timings[at].median_ns / 1e6);
        let mb = sizes.map(|it| {
            HeapMeter::peak(|| _ = generate(it)).unwrap_or(0) as f64
                / f64::from(1 << 20)
        });
        println!(
            "| {name} | {:.0} ms | {:.0} ms | {:.0} MB | {:.1}×, {:.1}×, {:.1}× |",
            ms[0],
            ms[1],
            mb[0],
            ms[0] / ms[2],
            ms[1] / ms[3],
            mb[0] / mb[1],
        );
    }
    Ok(())
}
