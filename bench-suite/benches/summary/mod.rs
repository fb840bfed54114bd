//! The table that `cargo bench` ends with, from criterion's own estimates.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use bench_suite::{Contest, HeapMeter, Pool};
use problems::Entry;

/// What criterion writes during this run.
pub struct Estimates {
    pub folder: PathBuf,
    since: SystemTime,
}

impl Estimates {
    pub fn from_now() -> Self {
        let usual =
            Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion");
        let chosen = std::env::var_os("CRITERION_HOME");
        Self {
            folder: chosen.map_or(usual, PathBuf::from),
            since: SystemTime::now(),
        }
    }

    /// In nanoseconds. An earlier run's is never taken.
    fn median<P: Contest>(
        &self,
        pool: &Pool<P>,
        entry: &Entry<P>,
    ) -> Option<f64> {
        let group = format!("{}-{}", P::NAME, pool.name);
        let path = self
            .folder
            .join(group)
            .join(entry.about.name)
            .join("new/estimates.json");
        if fs::metadata(&path).ok()?.modified().ok()? < self.since {
            return None;
        }
        let json: serde_json::Value =
            serde_json::from_slice(&fs::read(path).ok()?).ok()?;
        json["median"]["point_estimate"].as_f64()
    }
}

/// A variant, and on each pool how many times as fast as the plainest it is.
struct Row<P: Contest> {
    entry: &'static Entry<P>,
    speeds: Vec<Option<f64>>,
}

impl<P: Contest> Row<P> {
    fn crate_name(&self) -> &'static str {
        self.entry.about.source.path.split('/').next().unwrap_or_default()
    }

    fn geometric_mean(&self) -> f64 {
        let logarithms = Vec::from_iter(
            self.speeds.iter().flatten().map(|speed| speed.ln()),
        );
        (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp()
    }
}

/// Prints nothing if criterion was told to keep no estimates.
pub fn print<P: Contest>(pools: &[Pool<P>], estimates: &Estimates) {
    let plainest = &P::VARIANTS[0];
    let mut rows = Vec::from_iter(P::VARIANTS.iter().map(|entry| {
        let speed = |pool| {
            Some(
                estimates.median(pool, plainest)?
                    / estimates.median(pool, entry)?,
            )
        };
        Row { entry, speeds: pools.iter().map(speed).collect() }
    }));
    if rows[0].speeds.contains(&None) {
        return;
    }
    let crates = Vec::from_iter(rows.iter().map(Row::crate_name));
    rows.sort_by_key(|row| {
        crates.iter().position(|&name| name == row.crate_name())
    });

    println!("\n{}: times as fast as {}\n", P::NAME, plainest.about.name);
    let titles = pools.iter().map(|pool| pool.name.clone());
    print_line("crate", "variant", titles, "peak heap");
    for (at, row) in rows.iter().enumerate() {
        let is_first = at == 0 || rows[at - 1].crate_name() != row.crate_name();
        let speeds =
            row.speeds.iter().map(|speed| speed.map_or("-".into(), ratio));
        let timed =
            pools.iter().zip(&row.speeds).filter(|(_, speed)| speed.is_some());
        let peaks =
            timed.filter_map(|(pool, _)| HeapMeter::peak(pool.job(row.entry)));
        print_line(
            if is_first { row.crate_name() } else { "" },
            row.entry.about.name,
            speeds,
            &peaks.max().map_or("-".into(), bytes),
        );
    }
    rows.sort_by(|a, b| b.geometric_mean().total_cmp(&a.geometric_mean()));
    let winner = rows[0].entry.about;
    println!("\n{} wins:\n{}", winner.name, textwrap::fill(winner.idea.en, 78));
}

fn print_line(
    crate_name: &str,
    variant: &str,
    cells: impl Iterator<Item = String>,
    heap: &str,
) {
    let cells = String::from_iter(cells.map(|cell| format!("{cell:>13}")));
    println!("{crate_name:<17}{variant:<11}{cells}{heap:>11}");
}

fn ratio(ratio: f64) -> String {
    match ratio {
        ..9.995 => format!("{ratio:.2}×"),
        _ => format!("{ratio:.0}×"),
    }
}

fn bytes(bytes: usize) -> String {
    match bytes {
        ..1024 => format!("{bytes} B"),
        _ => format!("{} KB", bytes.div_ceil(1024)),
    }
}
