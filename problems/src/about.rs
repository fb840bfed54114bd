//! What a variant says about itself.

use crate::{Mistake, Text};

/// A way to solve a problem, with the card that describes it.
pub trait Variant {
    /// What lists, tables and reviews show for it.
    const ABOUT: About;

    /// The name of the variant that it adds one idea to, if any.
    const PARENT: Option<&'static str> = None;

    /// Other files that a reader of its own may want.
    const COMPANIONS: &'static [Source] = &[];
}

/// A variant's card.
#[derive(Clone, Copy, Debug)]
pub struct About {
    /// The name to pass to `--variant`.
    pub name: &'static str,
    /// What it is written for.
    pub kind: Kind,
    /// The idea in a sentence or two.
    pub idea: Text,
    /// Its time complexity.
    pub time: &'static str,
    /// Its space complexity.
    pub space: &'static str,
    /// Its own file, from [`source!`](crate::source).
    pub source: Source,
}

/// What a variant is written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// To be read.
    Readable,
    /// To be fast.
    Tuned,
    /// To be wrong, in a way that people really are.
    Pitfall(Mistake),
}

impl Kind {
    /// The kind's name in lists and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Readable => "readable",
            Self::Tuned => "tuned",
            Self::Pitfall(_) => "pitfall",
        }
    }

    /// What it declares, if it is a pitfall.
    pub const fn mistake(self) -> Option<Mistake> {
        match self {
            Self::Pitfall(mistake) => Some(mistake),
            _ => None,
        }
    }
}

/// A source file, carried inside the program.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    /// Its path from the root of the workspace.
    pub path: &'static str,
    /// All of its text.
    pub text: &'static str,
}

/// Embeds a file of the calling crate's `src` folder as a [`Source`].
#[macro_export]
macro_rules! source {
    ($file:literal) => {
        $crate::Source {
            path: concat!(env!("CARGO_PKG_NAME"), "/src/", $file),
            text: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/src/",
                $file
            )),
        }
    };
}
