//! The command line: its commands, and the choice of language.

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use locale::Language;
use runner::os;

use crate::commands::{
    audit, compare, diff, fix, generate, growth, judge, list, new, pitfalls,
    review, show, solve,
};
use crate::terminal;

/// Compare, judge and explain a study group's solutions: to the Tower of Hanoi,
/// to moving a log across a grid, or to any problem that a file describes.
#[derive(Parser)]
#[command(name = "versus", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The language of explanations [default: from the locale]
    #[arg(long, global = true, value_parser = ["en", "ko"], display_order = 100)]
    lang: Option<String>,
}

const EXAMPLES: &str = "\
Examples:
  versus compare                        which variant is fastest?
  versus judge log Main.java            why is mine wrong?
  versus audit testcase/ study/         which of all our files are wrong?
  versus new 1707 page.txt              describe this week's problem
  versus judge 1707.toml study/         who is wrong, and on what?
  versus fix 1707.toml Main.java        what small change makes it right?
  versus show hanoi 4 --play            how does it work?
  versus review log study/ -o log.html  all of that, as a page

Exit status: 0 for success, 1 for a disagreement or a failed verdict, 2 for
bad input or usage.";

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Compare(Box<compare::Args>),
    Judge(Box<judge::Args>),
    Audit(Box<audit::Args>),
    Fix(Box<fix::Args>),
    Review(Box<review::Args>),
    Show(show::Args),
    Growth(Box<growth::Args>),
    Diff(diff::Args),
    Pitfalls(pitfalls::Args),
    List(list::Args),
    New(new::Args),
    Gen(generate::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(versus completions bash)")]
    Completions {
        shell: clap_complete::Shell,
    },
}

impl Cli {
    pub fn run(self) -> Result<ExitCode> {
        let tag = self.lang.or_else(os::locale).unwrap_or_default();
        if tag.split(['_', '-', '.']).next() == Some("ko") {
            locale::choose(Language::Korean);
        }
        match self.command {
            Command::Judge(args) => return args.run(),
            Command::Audit(args) => return args.run(),
            Command::Fix(args) => return args.run(),
            Command::Review(args) => args.run()?,
            Command::Show(args) => args.run()?,
            Command::Growth(args) => args.run()?,
            Command::Diff(args) => args.run()?,
            Command::Pitfalls(args) => args.run()?,
            Command::Solve(args) => args.run()?,
            Command::Compare(args) => args.run()?,
            Command::List(args) => args.run()?,
            Command::New(args) => args.run()?,
            Command::Gen(args) => args.run()?,
            Command::Completions { shell } => {
                let (mut cli, mut script) = (Self::command(), Vec::new());
                clap_complete::generate(shell, &mut cli, "versus", &mut script);
                terminal::print(&String::from_utf8(script)?)?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
