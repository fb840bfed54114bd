//! What the user can change about judging.

use std::path::PathBuf;
use std::time::Duration;

use super::supervisor::Limits;
use crate::code::Syntax;
use crate::topic::{Cases, Statement};

/// A mistake that shows on one input in 400 escapes these once in 150 seeds.
const RANDOM_INPUTS: usize = 2000;

const MEGABYTE: u64 = 1 << 20;

#[derive(clap::Args)]
#[command(next_help_heading = "Judging")]
pub struct Options {
    /// Another seed gives other boards
    #[arg(long, value_name = "K", default_value_t = 1)]
    pub seed: u64,
    /// Run this many more random boards
    #[arg(long, value_name = "COUNT", default_value_t = 0)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    rounds: u32,
    /// Also run the .in files in this folder
    #[arg(long, value_name = "DIR")]
    pub cases: Option<PathBuf>,
    /// The time for one run, in every language [default: the problem's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The memory for one run, in every language [default: the problem's]
    #[arg(long, value_name = "MB")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,
    /// Hold Java and Python to the problem's own limits. Otherwise Java gets
    /// 2× + 1 s and 2× + 16 MB, and Python 3× + 2 s and 2× + 32 MB
    #[arg(long)]
    no_allowance: bool,
    /// How long to look for a smaller counter-example
    #[arg(long, value_name = "SECONDS", default_value = "8", value_parser = seconds)]
    pub shrink_time: Duration,
}

impl Options {
    pub(super) fn limits(
        &self,
        statement: &Statement,
        syntax: Option<Syntax>,
    ) -> Limits {
        let (s, mb) = (statement.seconds, statement.megabytes);
        let (seconds, megabytes) = match syntax.filter(|_| !self.no_allowance) {
            Some(Syntax::Java) => (2 * s + 1, 2 * mb + 16),
            Some(Syntax::Python) => (3 * s + 2, 2 * mb + 32),
            _ => (s, mb),
        };
        Limits {
            time: self.time_limit.unwrap_or(Duration::from_secs(seconds)),
            memory_bytes: self.memory_limit.unwrap_or(megabytes) * MEGABYTE,
        }
    }

    /// The inputs that follow the designed ones.
    pub(super) fn random<P: Cases>(
        &self,
    ) -> impl Iterator<Item = P::Input> + Send {
        P::random(self.seed).take(RANDOM_INPUTS + self.rounds as usize)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time =
        text.parse().ok().and_then(|s| Duration::try_from_secs_f64(s).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("expected a number of seconds above 0, such as 1.5")
}
