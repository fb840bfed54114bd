//! The programming languages that members write.

mod vocabulary;

use std::path::Path;

pub(crate) use vocabulary::{Signs, Vocabulary};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Syntax {
    Java,
    Python,
    C,
    Cpp,
    Rust,
    JavaScript,
    TypeScript,
    Kotlin,
}

impl Syntax {
    pub const ALL: [Self; 8] = [
        Self::Java,
        Self::Python,
        Self::C,
        Self::Cpp,
        Self::Rust,
        Self::JavaScript,
        Self::TypeScript,
        Self::Kotlin,
    ];

    pub(crate) fn vocabulary(self) -> &'static Vocabulary {
        match self {
            Self::Java => &vocabulary::JAVA,
            Self::Python => &vocabulary::PYTHON,
            Self::C => &vocabulary::C,
            Self::Cpp => &vocabulary::CPP,
            Self::Rust => &vocabulary::RUST,
            Self::JavaScript => &vocabulary::JAVASCRIPT,
            Self::TypeScript => &vocabulary::TYPESCRIPT,
            Self::Kotlin => &vocabulary::KOTLIN,
        }
    }

    /// The language that a file's extension stands for.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        let has = |it: &Self| it.vocabulary().extensions.contains(&&*extension);
        Self::ALL.into_iter().find(has)
    }

    /// The language that it is run in, and so is read like.
    pub(crate) fn runtime(self) -> Self {
        if self == Self::TypeScript { Self::JavaScript } else { self }
    }

    pub fn name(self) -> &'static str {
        self.vocabulary().name
    }

    pub fn extension(self) -> &'static str {
        self.vocabulary().extensions[0]
    }

    pub(crate) fn is_keyword(self, word: &str) -> bool {
        let shared = "break continue else false for if return true while";
        let own = self.vocabulary().keywords.split(' ');
        own.chain(shared.split(' ')).any(|keyword| keyword == word)
    }
}
