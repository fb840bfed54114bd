//! `cargo bench --bench ladder`: every variant against the better outside
//! peer, in turns within one run, as Markdown tables. An argument picks the
//! tables whose titles hold it.

mod peers;

use std::error::Error;
use std::time::Duration;

use bench_suite::{Contest, Pool, interleave, log_pool};
use peers::{Peers, peers};
use problems::hanoi::Hanoi;
use problems::log::{Log, Shape};

const BUDGET: Duration = Duration::from_millis(700);

fn main() -> Result<(), Box<dyn Error>> {
    for (size, boards) in [(50, 1000), (500, 48)] {
        let pools =
            (0..=25).step_by(5).map(|trees| log_pool(size, trees, boards));
        table(&format!("Pools of {boards} random boards, N = {size}"), pools)?;
    }

    let (open, lanes) = Shape::ALL.split_at(8);
    let shapes = |shapes: &'static [Shape], size| {
        shapes.iter().map(move |shape| {
            let board = shape.board(size, 1).expect("the size is legal");
            Pool::<Log>::new(shape.name(), vec![board])
        })
    };
    table("The eight designed shapes, N = 50", shapes(open, 50))?;
    table("The other shapes, N = 50", shapes(lanes, 50))?;
    table("All the shapes, N = 500", shapes(Shape::ALL, 500))?;

    let texts =
        Hanoi::workloads().into_iter().filter(|it| it.work.buffer().is_some());
    table::<Hanoi>("Hanoi's text", texts.map(Pool::from))
}

/// Prints how many times faster than the peer each variant is, and the last
/// one's time over that of the best before it. A variant is left out if it
/// would only hand an input on to another.
fn table<P: Peers>(
    title: &str,
    pools: impl Iterator<Item = Pool<P>>,
) -> Result<(), Box<dyn Error>> {
    let wanted = std::env::args().skip(1).find(|it| !it.starts_with('-'));
    if wanted.is_some_and(|it| !title.contains(&it)) {
        return Ok(());
    }
    let pools = Vec::from_iter(pools);
    let works = || pools.iter().flat_map(|pool| &pool.works);
    let competes = |entry: &_| works().all(|work| P::competes(entry, work));
    let entries: Vec<_> = P::VARIANTS.iter().filter(|e| competes(e)).collect();
    let names: Vec<_> = entries.iter().map(|entry| entry.about.name).collect();
    println!(
        "\n{title}\n\n| input | peer | {} | over the best |",
        names.join(" | ")
    );
    println!("|:--|--:|--:|{}", "--:|".repeat(names.len()));

    let mut rows = Vec::new();
    for pool in pools {
        pool.check(&entries).map_err(|error| error.to_string())?;
        let variants = entries.iter().map(|entry| pool.job(entry));
        let mut jobs = Vec::from_iter(
            variants.chain(peers(&pool).into_iter().map(|it| it.1)),
        );
        let timings = interleave(&mut jobs, BUDGET);
        let (variants, peers) = timings.split_at(names.len());
        let peer = peers.iter().map(|t| t.median_ns).fold(f64::MAX, f64::min);
        let ratios: Vec<_> =
            variants.iter().map(|t| peer / t.median_ns).collect();
        let (last, before) = ratios.split_last().ok_or("no variant")?;
        let lag = before.iter().fold(0.0, |a, &b| b.max(a)) / last;
        let micros = peer / 1e3 / pool.works.len() as f64;
        row(
            &pool.name,
            &format!("{micros:.2} µs"),
            &ratios,
            &format!("{lag:.2}×"),
        );
        rows.push(ratios);
    }

    let columns = || (0..names.len()).map(|at| rows.iter().map(move |r| r[at]));
    let mean = |logs: f64| (logs / rows.len() as f64).exp();
    let means = columns().map(|column| mean(column.map(f64::ln).sum()));
    row("geometric mean", "", &Vec::from_iter(means), "");
    let least = columns().map(|column| column.fold(f64::MAX, f64::min));
    row("worst", "", &Vec::from_iter(least), "");
    Ok(())
}

fn row(name: &str, peer: &str, ratios: &[f64], lag: &str) {
    let cell = |ratio: &f64| match ratio {
        ..2.0 => format!("{ratio:.2}×"),
        ..10.0 => format!("{ratio:.1}×"),
        _ => format!("{ratio:.0}×"),
    };
    let cells: Vec<_> = ratios.iter().map(cell).collect();
    println!("| {name} | {peer} | {} | {lag} |", cells.join(" | "));
}
