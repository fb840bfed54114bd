//! What a search has found.

use crate::{Case, Recipe, SolutionId};

#[derive(Default)]
pub struct Found {
    /// Inputs on which a solution has failed.
    pub failing: Vec<Case>,
    /// Inputs that did something that few others do.
    pub rare: Vec<Case>,
    /// Inputs that may take a solution too long.
    pub large: Vec<Case>,
    /// How such inputs are made, at any size. An audit does not keep these.
    pub costly: Vec<Recipe>,
    /// The solutions whose budget ended early.
    pub cut_short: Vec<SolutionId>,
}
