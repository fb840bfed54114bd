//! `cargo bench`: a criterion group for each workload, with the variants side
//! by side. With no filter it runs only a few, and ends with a table.

mod peers;
mod summary;

use std::error::Error;
use std::hint::black_box;
use std::time::Duration;

use bench_suite::{Disagreement, HeapMeter, Pool};
use criterion::{Criterion, SamplingMode, Throughput};
use peers::{Peers, peers};
use problems::Problem;
use problems::hanoi::Hanoi;
use problems::log::{Log, Shape};
use summary::Estimates;

#[global_allocator]
static HEAP: HeapMeter = HeapMeter;

/// Criterion's options that are followed by no value, and that time as usual.
const SWITCHES: &str = "--bench --verbose -v --quiet --noplot -n --quick --nocapture --exact --discard-baseline";

fn main() -> Result<(), Box<dyn Error>> {
    let estimates = Estimates::from_now();
    // It would complain of a missing gnuplot, which its plots do not need.
    let quiet = gag::Gag::stderr();
    let criterion = Criterion::default();
    drop(quiet);
    let criterion = &mut criterion
        .output_directory(&estimates.folder)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(800))
        .sample_size(20)
        .nresamples(10_000)
        .configure_from_args();
    if wants_all() {
        variants::<Hanoi>(criterion, &Pool::built_in(), true)?;
        variants::<Log>(criterion, &Pool::built_in(), true)?;
        parsing(criterion)?;
        criterion.final_summary();
    } else {
        let (towers, boards) = (Pool::headline(), Pool::headline());
        variants::<Hanoi>(criterion, &towers, false)?;
        variants::<Log>(criterion, &boards, false)?;
        criterion.final_summary();
        summary::print(&towers, &estimates);
        summary::print(&boards, &estimates);
        println!("\nFor every benchmark, run: cargo bench -- .");
    }
    Ok(())
}

/// Whether the arguments have a filter, or only list or test the benchmarks.
fn wants_all() -> bool {
    let arguments = Vec::from_iter(std::env::args());
    let takes_value = |word: &str| {
        word.starts_with('-')
            && !word.contains('=')
            && !SWITCHES.split(' ').any(|switch| switch == word)
    };
    arguments.windows(2).any(|pair| {
        matches!(&*pair[1], "--list" | "--test")
            || !pair[1].starts_with('-') && !takes_value(&pair[0])
    })
}

fn variants<P: Peers>(
    criterion: &mut Criterion,
    pools: &[Pool<P>],
    with_peers: bool,
) -> Result<(), Disagreement> {
    for pool in pools {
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
        for (name, mut job) in if with_peers { peers(pool) } else { vec![] } {
            group.bench_function(name, |b| b.iter(&mut job));
        }
        group.finish();
    }
    Ok(())
}

/// Parsing is the same for every variant, so it is timed apart.
fn parsing(criterion: &mut Criterion) -> Result<(), Box<dyn Error>> {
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
