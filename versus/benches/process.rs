//! `cargo bench --bench process`: the whole `versus solve`, from start to exit
//! with its parsing, as Markdown tables. The pipe table needs `dd` and `cat`.

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use bench_suite::{Job, Roster, Timing, interleave};
use problems::log::{Log, Shape};
use wait4::Wait4;

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let input = folder.path().join("input");

    println!("| 2000×2000 | `vec3d` | default | ratio |\n|:--|--:|--:|--:|");
    for shape in Shape::ALL.iter().map(|shape| shape.name()) {
        let [slow, fast] = race(&input, shape, 2000, Log::DEFAULT)?;
        let ratio = slow.median_ns / fast.median_ns;
        println!("| {shape} | {} | {} | {ratio:.1}× |", ms(slow), ms(fast));
    }

    println!("\n| scatter | `vec3d` | `bitset` | ratio |\n|:--|--:|--:|--:|");
    for size in [2000, 4096] {
        let [slow, fast] = race(&input, "scatter", size, "bitset")?;
        let ratio = slow.median_ns / fast.median_ns;
        println!("| N = {size} | {} | {} | {ratio:.1}× |", ms(slow), ms(fast));
    }

    println!("\n| scatter | `vec3d` | peak | default | peak |");
    println!("|:--|--:|--:|--:|--:|");
    for size in [50, 500, 4096] {
        let [slow, fast] = race(&input, "scatter", size, Log::DEFAULT)?.map(ms);
        let [large, small] = contenders(&input, Log::DEFAULT).map(peak_mb);
        let (large, small) = (large?, small?);
        println!(
            "| N = {size} | {slow} | {large:.1} MB | {fast} | {small:.1} MB |"
        );
    }

    println!("\n| 4096×4096 | default's peak |\n|:--|--:|");
    for shape in Shape::ALL.iter().map(|shape| shape.name()) {
        generate(&input, shape, 4096)?;
        let [_, default] = contenders(&input, Log::DEFAULT);
        println!("| {shape} | {:.1} MB |", peak_mb(default)?);
    }

    std::fs::write(&input, "28")?;
    pipe(&input)
}

fn versus(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_versus"));
    command.args(arguments.split(' '));
    command
}

/// Boards are made by a child, because a child's peak memory can never be
/// reported as less than this process's.
fn generate(input: &Path, shape: &str, size: usize) -> Result<()> {
    let mut command = versus(&format!("gen log --shape {shape} --size {size}"));
    ensure!(command.stdout(File::create(input)?).status()?.success());
    Ok(())
}

fn contenders(input: &Path, rival: &str) -> [Command; 2] {
    ["vec3d", rival].map(|variant| {
        let mut command = versus(&format!("solve log --variant {variant}"));
        command.arg(input);
        command
    })
}

fn race(
    input: &Path,
    shape: &str,
    size: usize,
    rival: &str,
) -> Result<[Timing; 2]> {
    generate(input, shape, size)?;
    let [mut slow, mut fast] = contenders(input, rival);
    let answer = slow.output()?;
    ensure!(answer.status.success() && answer == fast.output()?, "{shape}");
    Ok(time([slow, fast].map(|mut command| -> Job {
        Box::new(move || _ = command.output().expect("it ran a moment ago"))
    })))
}

fn pipe(input: &Path) -> Result<()> {
    let all_moves = || {
        let mut command = versus("solve hanoi --all-moves");
        command.arg(input);
        command
    };
    let mut dd = Command::new("dd");
    dd.args(["if=/dev/zero", "bs=128K", "count=8192"]).stderr(Stdio::null());
    let [ours, dd] = time([all_moves(), dd].map(|mut command| -> Job {
        Box::new(move || into_cat(&mut command).expect("dd and cat are there"))
    }));
    println!("\n| 1 GiB into `cat` | `dd` | N = 28 | time ratio | peak |");
    println!("|:--|--:|--:|--:|--:|");
    let (ratio, peak) = (ours.median_ns / dd.median_ns, peak_mb(all_moves())?);
    println!("| | {} | {} | {ratio:.2}× | {peak:.1} MB |", ms(dd), ms(ours));
    Ok(())
}

fn into_cat(writer: &mut Command) -> Result<()> {
    let mut writer = writer.stdout(Stdio::piped()).spawn()?;
    let pipe = writer.stdout.take().context("no pipe")?;
    let cat = Command::new("cat").stdin(pipe).stdout(Stdio::null()).status()?;
    ensure!(writer.wait()?.success() && cat.success());
    Ok(())
}

fn time(mut jobs: [Job; 2]) -> [Timing; 2] {
    let timings = interleave(&mut jobs, Duration::from_secs(2));
    [timings[0], timings[1]]
}

fn peak_mb(mut command: Command) -> Result<f64> {
    let usage = command.stdout(Stdio::null()).spawn()?.wait4()?;
    ensure!(usage.status.success());
    Ok(usage.rusage.maxrss as f64 / f64::from(1 << 20))
}

fn ms(timing: Timing) -> String {
    format!("{:.1} ms", timing.median_ns / 1e6)
}
