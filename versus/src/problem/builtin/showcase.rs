//! What a built-in problem has to show beyond its cases.

use judge::{Failure, Task, Verdict};
use problems::{About, Entry, Text};

use super::{Builtin, Present, Replay, Statement};
use crate::render::Document;

pub trait Showcase: Task {
    fn pitfall(&self, name: &str) -> Option<About>;

    /// What a pitfall does, for a solution that may do so from another cause.
    fn behaviour(&self, pitfall: &str) -> Option<Text>;

    /// Draws what went wrong.
    fn explain(&self, document: &mut Document, failure: &Failure);

    /// The same for the page's player, if it can be played.
    fn replay(&self, failure: &Failure) -> Option<Replay>;
}

impl<P: Present> Builtin<P> {
    pub fn boxed(statement: &'static Statement) -> Box<dyn Showcase> {
        Box::new(Self::new(statement))
    }

    fn evident_pitfall(failure: &Failure) -> Option<&'static Entry<P>> {
        P::find(failure.diagnosis.filter(|it| it.is_evident)?.name)
    }
}

impl<P: Present> Showcase for Builtin<P> {
    fn pitfall(&self, name: &str) -> Option<About> {
        P::find(name).map(|entry| entry.about)
    }

    fn behaviour(&self, pitfall: &str) -> Option<Text> {
        P::LOOKALIKES
            .iter()
            .find(|it| it.pitfall == pitfall)
            .map(|it| it.behaviour)
    }

    fn explain(&self, document: &mut Document, failure: &Failure) {
        let (run, input) = (&failure.run, &Self::input(&failure.run.case));
        if let Some(pitfall) = Self::evident_pitfall(failure) {
            P::explain_pitfall(document, pitfall, input);
        } else if run.verdict() == Verdict::WrongAnswer {
            P::explain_output(document, input, &run.execution.output);
        }
    }

    fn replay(&self, failure: &Failure) -> Option<Replay> {
        let (run, pitfall) = (&failure.run, Self::evident_pitfall(failure));
        P::replay_failure(&Self::input(&run.case), run, pitfall)
    }
}
