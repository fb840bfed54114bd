//! `versus solve`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use bench_suite::Roster;
use hanoi_recursive::kth_move;
use num_bigint::BigUint;
use problems::Entry;
use problems::hanoi::{Hanoi, Tower};
use problems::log::Log;

use crate::{cli, input, os};

/// Enough output to make a system call worth its cost.
const BUFFER: usize = 128 << 10;

/// Print exactly what the judge expects for an input
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  echo 3 | versus solve hanoi
  versus solve log board.txt --variant vec3d")]
pub struct Args {
    #[command(subcommand)]
    problem: Problem,
}

#[derive(clap::Subcommand)]
enum Problem {
    /// The number of moves for N up to 100,000, and the moves for N up to 20
    Hanoi {
        #[command(flatten)]
        task: Task,
        /// Print the moves for any N up to 64
        #[arg(long)]
        all_moves: bool,
        /// Print only the K-th move, counted from 1, without making the others
        #[arg(long = "move", value_name = "K")]
        #[arg(conflicts_with_all = ["all_moves", "variant"])]
        only_move: Option<BigUint>,
    },
    /// The fewest moves on a board of 3×3 to 4096×4096, or 0 if there is no way
    Log {
        #[command(flatten)]
        task: Task,
    },
}

/// An input and a variant to run on it.
#[derive(clap::Args)]
pub struct Task {
    /// The input [default: standard input]
    file: Option<PathBuf>,
    /// The variant to run; `versus list` names them
    #[arg(long, value_name = "NAME")]
    variant: Option<String>,
}

impl Task {
    fn load<P: Roster>(&self) -> Result<(&'static Entry<P>, P::Input)> {
        let entry = cli::variant::<P>(self.variant.as_deref())?;
        Ok((entry, input::read::<P>(self.file.as_deref())?))
    }
}

impl Args {
    pub fn run(self) -> Result<()> {
        let out = &mut BufWriter::with_capacity(BUFFER, io::stdout().lock());
        match self.problem {
            Problem::Hanoi { task, all_moves, only_move } => {
                let (entry, tower) = task.load::<Hanoi>()?;
                if let Some(k) = only_move {
                    writeln!(out, "{}", kth_move(tower, &k).with_context(|| {
   format!("--move {k}: the moves are numbered from 1 to 2^{} − 1", tower.disks())
 })?)?;
                } else if all_moves {
                    write_all_moves(entry, tower, out)?;
                } else {
                    entry.answer(&tower, out)?;
                }
            }
            Problem::Log { task } => {
                let (entry, board) = task.load::<Log>()?;
                entry.answer(&board, out)?;
            }
        }
        Ok(out.flush()?)
    }
}

fn write_all_moves(
    entry: &Entry<Hanoi>,
    tower: Tower,
    out: &mut dyn Write,
) -> Result<()> {
    let (disks, limit) = (tower.disks(), Tower::MAX_MOVED);
    ensure!(disks <= limit, "--all-moves takes N up to {limit}, not {disks}");
    os::widen_stdout_pipe();
    writeln!(out, "{}", tower.move_count())?;
    Ok(entry.write_moves(disks, out)?)
}
