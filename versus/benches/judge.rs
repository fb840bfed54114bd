//! `cargo bench --bench judge`: what judging costs, as Markdown tables. It
//! needs `g++`, `javac` and Python.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use bench_suite::{Job, interleave};
use problems::log::random_boards;
use serde_json::Value;

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    println!(
        "| five right log solutions | time | cases each | real runs each |"
    );
    println!("|:--|--:|--:|--:|");
    for name in ["Right.java", "right.py", "right.cpp"] {
        let mut command = five_copies(name, folder)?;
        let began = Instant::now();
        let first = verdict(&mut command)?;
        let (time, cases, runs) =
            (began.elapsed(), &first["cases"], &first["runs"]);
        println!("| `{name}` | {time:.1?} | {cases} | {runs} |");
    }

    println!("\n| five Java solutions | one plain run | ratio |");
    println!("|--:|--:|--:|");
    against_plain_runs(folder)?;

    println!("\n| five Java solutions to `teams` | `--search 0` | ratio |");
    println!("|--:|--:|--:|");
    with_search(folder)?;

    let binary = folder.join("right");
    let mut compiler = Command::new("g++");
    compiler
        .args(["-O2", "-std=c++17", "-o"])
        .args([&binary, &example("right.cpp")]);
    ensure!(compiler.status()?.success());
    println!("\n| runs of `right.cpp` | judge | bare loop | on all cores |");
    println!("|--:|--:|--:|--:|");
    overhead(&binary)
}

fn example(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/log").join(name)
}

fn judge() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_versus"));
    command.args(["judge", "log", "--no-cache", "--format", "json"]);
    command
}

fn five_copies(name: &str, folder: &Path) -> Result<Command> {
    let mut command = judge();
    for copy in 0..5 {
        let path = folder.join(format!("{copy}{name}"));
        fs::copy(example(name), &path)?;
        command.arg(path);
    }
    Ok(command)
}

/// Judging five Java files, in units of `java Right` on one small board.
fn against_plain_runs(folder: &Path) -> Result<()> {
    const RUNS: usize = 20;
    let mut javac = Command::new("javac");
    ensure!(
        javac
            .arg("-d")
            .arg(folder)
            .arg(example("Right.java"))
            .status()?
            .success()
    );
    let board = fs::read_to_string(example("board.txt"))?;
    let mut java = Command::new("java");
    java.arg("-cp").arg(folder).arg("Right");
    let mut judge = five_copies("Right.java", folder)?;
    let mut jobs: [Job; 2] = [
        Box::new(|| _ = verdict(&mut judge).expect("it has run before")),
        Box::new(|| {
            (0..RUNS).try_for_each(|_| run(&mut java, &board)).expect("it runs")
        }),
    ];
    let timings = interleave(&mut jobs, Duration::ZERO);
    let (ours, plain) =
        (timings[0].median_ns, timings[1].median_ns / RUNS as f64);
    println!(
        "| {:.1} s | {:.1} ms | {:.0} runs |",
        ours / 1e9,
        plain / 1e6,
        ours / plain
    );
    Ok(())
}

/// A week's problem with no reference, with the search and without.
fn with_search(folder: &Path) -> Result<()> {
    let mut commands = ["1", "0"].map(|scale| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_versus"));
        command
            .args([
                "judge",
                "--no-cache",
                "--format",
                "json",
                "--search",
                scale,
            ])
            .arg(example("../week/teams.toml"));
        command
    });
    let text = fs::read_to_string(example("../week/teams/Colours.java"))?;
    for member in 0..5 {
        // Plain copies would have one vote between them.
        let path = folder.join(format!("{member}Colours.java"));
        fs::write(
            &path,
            format!("{text}class Member {{ int number = {member}; }}\n"),
        )?;
        commands.iter_mut().for_each(|command| _ = command.arg(&path));
    }
    let mut jobs = commands.each_mut().map(|command| -> Job {
        Box::new(|| _ = verdict(command).expect("they are right"))
    });
    let timings = interleave(&mut jobs, Duration::ZERO);
    let [with, without] = [0, 1].map(|at| timings[at].median_ns / 1e9);
    println!("| {with:.1} s | {without:.1} s | {:.1}× |", with / without);
    Ok(())
}

/// The first solution's result, once all are known to be right.
fn verdict(judge: &mut Command) -> Result<Value> {
    let output = judge.output()?;
    ensure!(output.status.success(), "a solution was not accepted");
    Ok(serde_json::from_slice::<Value>(&output.stdout)?["solutions"][0].take())
}

/// The whole judge against loops that only start as many processes.
fn overhead(binary: &Path) -> Result<()> {
    let mut judge = judge();
    judge.arg("--cmd").arg(format!("'{}'", binary.display()));
    let runs =
        verdict(&mut judge)?["runs"].as_u64().context("no runs")? as usize;
    let boards = random_boards(4..=8, 15, 1).take(runs);
    let boards: Vec<_> = boards.map(|board| board.to_string()).collect();
    let bare = |cores: usize| {
        thread::scope(|scope| {
            for share in boards.chunks(runs.div_ceil(cores)) {
                scope.spawn(move || {
                    share
                        .iter()
                        .try_for_each(|board| {
                            run(&mut Command::new(binary), board)
                        })
                        .expect("it has run before")
                });
            }
        });
    };
    let cores = thread::available_parallelism()?.get();
    let mut jobs: [Job; 3] = [
        Box::new(|| _ = verdict(&mut judge).expect("it has run before")),
        Box::new(|| bare(1)),
        Box::new(|| bare(cores)),
    ];
    let timings = interleave(&mut jobs, Duration::from_secs(10));
    let [ours, one, all] = [0, 1, 2].map(|at| timings[at].median_ns / 1e9);
    println!(
        "| {runs} | {ours:.2} s | {one:.2} s ({:.2}×) | {all:.2} s ({:.2}×) |",
        ours / one,
        ours / all
    );
    Ok(())
}

fn run(program: &mut Command, input: &str) -> Result<()> {
    let mut child =
        program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().context("no pipe")?.write_all(input.as_bytes())?;
    ensure!(child.wait_with_output()?.status.success());
    Ok(())
}
