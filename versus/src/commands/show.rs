//! `versus show`

use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use problems::hanoi::{Hanoi, Tower};
use problems::log::{Board, Log};
use problems::{Entry, Language, Problem, Stop, say};

use crate::render::picture::Story;
use crate::render::{Document, excerpt};
use crate::topic::hanoi::story as hanoi;
use crate::topic::log::explain::{draw_reach, draw_track};
use crate::topic::log::flaw::Flaw;
use crate::topic::log::story::{self as log, CLOSE_UP, WHOLE};
use crate::topic::log::trace::Trace;
use crate::{cli, input, player, terminal};

/// How many pictures are printed if `--to` is not given, and if it is.
const USUAL_PICTURES: u64 = 64;
const MOST_PICTURES: u64 = 4096;

/// Draw a variant at work, step by step
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  versus show hanoi 4 --outline
  versus show hanoi 60 --from 1000000 --to 1000003 --variant iterative
  versus show log board.txt --search
  versus show log board.txt --play")]
pub struct Args {
    #[command(subcommand)]
    problem: Subject,
}

#[derive(clap::Subcommand)]
enum Subject {
    Hanoi(HanoiArgs),
    Log(LogArgs),
}

/// The pegs after each move, beside the stack
#[derive(clap::Args)]
struct HanoiArgs {
    /// The number of disks, up to 64
    #[arg(value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(Tower::MAX_MOVED)))]
    disks: u32,
    /// The variant to watch
    #[arg(long, value_name = "NAME", default_value = "recursive")]
    variant: String,
    /// Fold each trusted call into one picture
    #[arg(long)]
    outline: bool,
    /// Print the tree of calls
    #[arg(long, conflicts_with_all = ["outline", "play"])]
    calls: bool,
    #[command(flatten)]
    view: View,
}

/// The log's way, move by move
#[derive(clap::Args)]
struct LogArgs {
    /// The board [default: standard input]
    file: Option<PathBuf>,
    /// The variant to watch; a pitfall is shown going wrong
    #[arg(long, value_name = "NAME", default_value = "vec3d")]
    variant: String,
    /// Show the distances in the two orientations' layers
    #[arg(long)]
    search: bool,
    #[command(flatten)]
    view: View,
}

/// Which part of a story to show, and how.
#[derive(clap::Args)]
struct View {
    /// The first step to show; the start is step 0
    #[arg(long, value_name = "K", default_value_t = 0)]
    from: u64,
    /// The last step to show
    #[arg(long, value_name = "K")]
    to: Option<u64>,
    /// Animate it: space pauses, ← and → step, + and - change speed, q quits
    #[arg(long)]
    play: bool,
}

impl Args {
    pub fn run(self, language: Language) -> Result<()> {
        match self.problem {
            Subject::Hanoi(args) => args.run(language),
            Subject::Log(args) => args.run(language),
        }
    }
}

impl HanoiArgs {
    fn run(self, language: Language) -> Result<()> {
        let Self { disks, variant, outline, calls, view } = self;
        let entry = cli::variant::<Hanoi>(Some(&variant))?;
        ensure!(
            !outline || entry.about.kind.mistake().is_none(),
            "--outline trusts every call, so it takes no pitfall"
        );
        ensure!(
            !calls || hanoi::makes_calls(entry),
            "{variant} makes no calls; try --variant recursive"
        );

        // In an animation the pegs must not jump up and down.
        let height = if view.plays() { disks as usize } else { 0 };
        let tell = if outline { hanoi::outline } else { hanoi::moves };
        let story = tell(entry, disks, height, language);
        if view.plays() {
            return player::play(&story, view.range(&story)?, language);
        }
        view.print(&story, language, |range| match calls {
            true => hanoi::call_tree(entry, disks, range, language) + "\n",
            false => story.strip(range) + "\n",
        })
    }
}

impl LogArgs {
    fn run(self, language: Language) -> Result<()> {
        let entry = cli::variant::<Log>(Some(&self.variant))?;
        let board = &input::read::<Log>(self.file.as_deref())?;
        let trace = &Trace::of(entry, board);
        let flaw =
            entry.about.kind.mistake().and_then(|_| Flaw::of(trace, board));
        let mut document =
            summary(entry, board, trace, flaw.as_ref(), language);
        let way = flaw.map(|flaw| flaw.way).or_else(|| trace.way(board));

        // An animation has the whole screen, less its caption and its keys.
        let screen = self.view.plays().then(player::room).transpose()?;
        let side = screen.map(|(columns, rows)| {
            rows.saturating_sub(2).min(columns / 2).max(3)
        });
        if self.search || way.is_none() && screen.is_some() {
            let columns = terminal::columns().unwrap_or(usize::MAX);
            let story = log::search(
                board,
                trace,
                columns,
                side.unwrap_or(WHOLE),
                language,
            );
            let range = self.view.range(&story)?;
            if screen.is_some() {
                player::play(&story, range, language)?;
            } else {
                document.picture(story.frame(*range.end()));
            }
        } else if let Some(way) = &way {
            let story =
                log::moves(board, way, side.unwrap_or(CLOSE_UP), language);
            if screen.is_some() {
                player::play(&story, self.view.range(&story)?, language)?;
            } else {
                if (CLOSE_UP + 1..=WHOLE).contains(&board.size()) {
                    draw_track(&mut document, board, way, language);
                }
                return self.view.print(&story, language, |range| {
                    document
                        .picture(story.strip(range))
                        .aside(log::legend(board, language))
                        .text()
                });
            }
        }
        if way.is_none() {
            draw_reach(&mut document, board, &trace.distances, language);
        }
        if board.size() > WHOLE {
            terminal::note(&format!(
                "only {WHOLE}×{WHOLE} cells of the board are drawn"
            ));
        }
        Ok(terminal::print(&document.text())?)
    }
}

/// What the variant answers, and what is wrong with that.
fn summary(
    entry: &Entry<Log>,
    board: &Board,
    trace: &Trace,
    flaw: Option<&Flaw>,
    language: Language,
) -> Document {
    let mut document = Document::default();
    let [start, goal] =
        [board.start(), board.goal()].map(|pose| log::place(pose, language));
    document.paragraph(say!(
        language,
        "The log lies {start}. Its goal lies {goal}.",
        "출발: {start}. 목표: {goal}."
    ));
    if entry.about.kind.mistake().is_some() {
        let mut got = Vec::new();
        let got = Stop::catch(|| entry.answer(board, &mut got))
            .map(|_| String::from_utf8_lossy(&got));
        let got = got.as_ref().map_or("-", |text| text.trim());
        let (name, right) = (entry.about.name, Log::expected(board));
        let right = right.trim();
        document.paragraph(match trace.answer {
            Ok(_) => say!(
                language,
                "{name} answers {got}. The right answer is {right}.",
                "{name}의 답은 {got}, 정답은 {right}입니다."
            ),
            Err(_) => say!(
                language,
                "{name} gives no answer. The right answer is {right}.",
                "{name}: 답을 내지 못합니다. 정답은 {right}입니다."
            ),
        });
    }
    if let Some(flaw) = flaw {
        document.paragraph(flaw.text(language));
    } else if let Some(way) = trace.way(board) {
        let (moves, letters) = (way.moves.len(), excerpt(&way.letters(), 1));
        document.paragraph(say!(
            language,
            "Fewest moves: {moves} ({letters})",
            "최소 이동 횟수: {moves} ({letters})"
        ));
    }
    document
}

impl View {
    /// Without a terminal to play on, the pictures are printed.
    fn plays(&self) -> bool {
        self.play && io::stdout().is_terminal()
    }

    fn range(&self, story: &Story) -> Result<RangeInclusive<u64>> {
        let (from, last) = (self.from, story.last);
        let to = self.to.unwrap_or(last);
        ensure!(from <= last, "--from {from} is past the last step, {last}");
        ensure!(from <= to, "--from {from} is past --to {to}");
        Ok(from..=to.min(last))
    }

    /// Prints what `draw` makes of the range, or of as much as is reasonable.
    fn print(
        &self,
        story: &Story,
        language: Language,
        draw: impl FnOnce(RangeInclusive<u64>) -> String,
    ) -> Result<()> {
        let (from, to) = self.range(story)?.into_inner();
        let most =
            if self.to.is_some() { MOST_PICTURES } else { USUAL_PICTURES };
        let end = to.min(from.saturating_add(most - 1));
        terminal::print(&draw(from..=end))?;
        if end < to {
            let (next, last) = (end + 1, story.last);
            terminal::note(&say!(
                language,
                "cut after step {end} of {last}; to see more, give --from {next}, --to K or --play",
                "전체 {last}단계 중 {end}단계까지만 그렸습니다. 더 보려면 --from {next}, --to K, --play 중 하나를 쓰세요",
            ));
        }
        Ok(())
    }
}
