//! `cargo bench --bench ladder`: every variant against the better outside
//! peer, in turns within one run, as Markdown tables.

mod peers;

use std::error::Error;
use std::time::Duration;

use bench_suite::{Workload, interleave};
use peers::Peers;
use problems::hanoi::Hanoi;
use problems::log::{Board, Log, Shape, random_boards, shortest};

fn main() -> Result<(), Box<dyn Error>> {
    let named =
        |name: &str, work: Board| Workload::<Log> { name: name.into(), work };
    let mut shapes = Vec::new();
    for &shape in Shape::ALL.iter().filter(|&&s| s != Shape::Blocked) {
        shapes.push(named(shape.name(), shape.board(50, 1)?));
    }
    table("50×50", &shapes, true)?;

    // Boards that nothing was tuned on, so only their summary matters.
    let mut others = Vec::new();
    for (seed, shape) in (100..).zip(Shape::ALL) {
        let images = shape.board(50, seed)?.symmetries();
        others.extend(images.skip(1).map(|image| named("", image)));
    }
    table("The shapes with other seeds, turned and mirrored", &others, false)?;
    let anywhere = [5, 10, 15, 20].into_iter().flat_map(|trees| {
        let boards = random_boards(50..=50, trees, 100);
        boards.filter(|board| shortest(board).is_some()).take(16)
    });
    let anywhere: Vec<_> = anywhere.map(|board| named("", board)).collect();
    table("Start and goal anywhere, 5 to 20% trees", &anywhere, false)?;

    let mut texts = <Hanoi as bench_suite::Contest>::workloads();
    texts.retain(|workload| workload.work.buffer().is_some());
    table("Hanoi's text, against memset", &texts, true)
}

/// Prints how many times faster than the peer each variant is.
fn table<P: Peers>(
    title: &str,
    workloads: &[Workload<P>],
    each_row: bool,
) -> Result<(), Box<dyn Error>> {
    let names: Vec<_> = P::VARIANTS.iter().map(|e| e.about.name).collect();
    println!("\n{title}\n\n| input | peer | {} |", names.join(" | "));
    println!("|:--|--:|{}", "--:|".repeat(names.len()));

    let budget = Duration::from_millis(if each_row { 1000 } else { 0 });
    let mut rows = Vec::new();
    for workload in workloads {
        workload.check(P::VARIANTS).map_err(|error| error.to_string())?;
        let variants = P::VARIANTS.iter().map(|e| P::job(e, &workload.work));
        let peers = P::peers(&workload.work).into_iter().map(|(_, job)| job);
        let timings =
            interleave(&mut Vec::from_iter(variants.chain(peers)), budget);
        let (variants, peers) = timings.split_at(names.len());
        let peer = peers.iter().map(|t| t.median_ns).fold(f64::MAX, f64::min);
        let ratios: Vec<_> =
            variants.iter().map(|t| peer / t.median_ns).collect();
        if each_row {
            row(&workload.name, &format!("{:.2} µs", peer / 1e3), &ratios);
        }
        rows.push(ratios);
    }

    let columns = || (0..names.len()).map(|at| rows.iter().map(move |r| r[at]));
    let mean = |logs: f64| (logs / rows.len() as f64).exp();
    let means = columns().map(|column| mean(column.map(f64::ln).sum()));
    row("geometric mean", "", &Vec::from_iter(means));
    let least = columns().map(|column| column.fold(f64::MAX, f64::min));
    row("worst", "", &Vec::from_iter(least));
    Ok(())
}

fn row(name: &str, peer: &str, ratios: &[f64]) {
    let cell = |ratio: &f64| match ratio {
        ..2.0 => format!("{ratio:.2}×"),
        ..10.0 => format!("{ratio:.1}×"),
        _ => format!("{ratio:.0}×"),
    };
    let cells: Vec<_> = ratios.iter().map(cell).collect();
    println!("| {name} | {peer} | {} |", cells.join(" | "));
}
