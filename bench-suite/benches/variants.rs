//! `cargo bench`: a criterion group for each workload, with the variants side
//! by side.

mod peers;

use std::hint::black_box;
use std::time::Duration;

use bench_suite::{Disagreement, Pool};
use criterion::{Criterion, SamplingMode, Throughput};
use peers::{Peers, peers};
use problems::Problem;
use problems::hanoi::Hanoi;
use problems::log::{Log, Shape};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // It would complain of a missing gnuplot, which its plots do not need.
    let quiet = gag::Gag::stderr();
    let criterion = Criterion::default();
    drop(quiet);
    let mut criterion = criterion
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(800))
        .sample_size(20)
        .nresamples(10_000)
        .configure_from_args();
    variants::<Hanoi>(&mut criterion).map_err(|error| error.to_string())?;
    variants::<Log>(&mut criterion).map_err(|error| error.to_string())?;
    parsing(&mut criterion)?;
    criterion.final_summary();
    Ok(())
}

fn variants<P: Peers>(criterion: &mut Criterion) -> Result<(), Disagreement> {
    for pool in Pool::<P>::built_in() {
        pool.check(&Vec::from_iter(P::VARIANTS))?;
        let name = format!("{}-{}", P::NAME, pool.name);
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        group.throughput(Throughput::Elements(
            pool.works.iter().map(P::elements).sum(),
        ));
        for entry in
            P::VARIANTS.iter().filter(|it| P::competes(it, &pool.works[0]))
        {
            let mut job = pool.job(entry);
            group.bench_function(entry.about.name, |b| b.iter(&mut job));
        }
        for (name, mut job) in peers(&pool) {
            group.bench_function(name, |b| b.iter(&mut job));
        }
        group.finish();
    }
    Ok(())
}

/// Parsing is the same for every variant, so it is timed apart.
fn parsing(
    criterion: &mut Criterion,
) -> Result<(), Box<dyn std::error::Error>> {
    let mut group = criterion.benchmark_group("parse");
    for size in [50, 500] {
        let board = Shape::Scatter.board(size, 1)?;
        let text = board.to_string();
        assert!(Log::read(text.as_bytes())?.value == board);
        group.throughput(Throughput::Bytes(text.len() as u64));
        group.bench_function(format!("scatter-{size}"), |b| {
            b.iter(|| Log::read(black_box(text.as_bytes())));
        });
    }
    group.finish();
    Ok(())
}
