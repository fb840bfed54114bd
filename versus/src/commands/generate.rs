//! `versus gen`

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use problems::log::Shape;

use crate::terminal;

/// Print a seeded input
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  versus gen log --shape rooms --size 50 --seed 7 > board.txt")]
pub struct Args {
    /// The problem
    #[arg(value_parser = [PossibleValue::new("log").alias("1938")])]
    problem: String,
    /// The kind of board; sparse, scatter and dense have 5, 10 and 15% trees
    #[arg(long, value_name = "NAME", default_value = "scatter", value_parser = shape())]
    shape: Shape,
    /// The length of a side, from 3 to 4096
    #[arg(long, value_name = "N", default_value_t = 50)]
    size: usize,
    /// The same seed always gives the same board
    #[arg(long, value_name = "K", default_value_t = 1)]
    seed: u64,
}

fn shape() -> impl TypedValueParser<Value = Shape> {
    let shapes = || Shape::ALL.iter().copied();
    PossibleValuesParser::new(shapes().map(Shape::name)).try_map(move |name| {
        shapes().find(|shape| shape.name() == name).ok_or("no such shape")
    })
}

impl Args {
    pub fn run(self) -> Result<()> {
        let board = self.shape.board(self.size, self.seed);
        let board = board.with_context(|| format!("--size {}", self.size))?;
        Ok(terminal::print(&board.to_string())?)
    }
}
