//! `cargo bench`: a criterion group for each workload, with the variants side
//! by side.

mod peers;

use std::hint::black_box;
use std::time::Duration;

use bench_suite::Disagreement;
use criterion::{Criterion, SamplingMode, Throughput};
use peers::Peers;
use problems::Problem;
use problems::hanoi::Hanoi;
use problems::log::{Log, Shape};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut criterion = Criterion::default()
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
    for workload in P::workloads() {
        workload.check(P::VARIANTS)?;
        let name = format!("{}-{}", P::NAME, workload.name);
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        group.throughput(Throughput::Elements(P::elements(&workload.work)));
        for entry in P::VARIANTS {
            let mut job = P::job(entry, &workload.work);
            group.bench_function(entry.about.name, |b| b.iter(&mut job));
        }
        for (name, mut job) in P::peers(&workload.work) {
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
