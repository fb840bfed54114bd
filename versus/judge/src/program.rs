//! The judge's view of something that runs, which tests can stand in for.

use std::time::Duration;

use anyhow::Result;
use runner::{Built, Company, Crew, Execution, Limits};

/// What a small input is given, beyond start-up, before it seems endless.
const MOMENT: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Usual,
    /// With nothing else of ours running.
    Alone,
    /// With only a moment's time.
    Hurried,
}

pub trait Program: Sync {
    fn run(
        &self,
        input: &str,
        most_output_bytes: u64,
        pace: Pace,
    ) -> Result<Execution>;

    fn has_sieve(&self) -> bool;

    /// See [`Built::sift`]. It ends at an input that takes more than moments.
    fn sift(&self, inputs: &[&str]) -> Result<(Vec<Option<String>>, Duration)>;

    /// How long an empty program takes in its language.
    fn startup(&self) -> Option<Duration> {
        None
    }
}

pub struct Real<'a> {
    pub crew: &'a Crew,
    pub built: &'a Built,
    pub limits: Limits,
    pub startup: Option<Duration>,
}

impl Real<'_> {
    fn limited_to(&self, time: Duration) -> Limits {
        Limits {
            time: self
                .limits
                .time
                .min(self.startup.unwrap_or(MOMENT) * 3 + time),
            ..self.limits
        }
    }
}

impl Program for Real<'_> {
    fn run(
        &self,
        input: &str,
        most_output_bytes: u64,
        pace: Pace,
    ) -> Result<Execution> {
        let (limits, company) = match pace {
            Pace::Usual => (self.limits, Company::Shared),
            Pace::Alone => (self.limits, Company::Alone),
            Pace::Hurried => (self.limited_to(MOMENT), Company::Shared),
        };
        self.built.run(self.crew, input, limits, most_output_bytes, company)
    }

    fn has_sieve(&self) -> bool {
        self.built.has_sieve()
    }

    fn sift(&self, inputs: &[&str]) -> Result<(Vec<Option<String>>, Duration)> {
        self.built.sift(self.crew, inputs, self.limited_to(MOMENT * 3))
    }

    fn startup(&self) -> Option<Duration> {
        self.startup.filter(|_| !self.built.is_call())
    }
}
