//! The two languages that explanations come in.

/// A language to explain things in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// English.
    English,
    /// Korean.
    Korean,
}

/// One thing said in both languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    /// In English.
    pub en: &'static str,
    /// In Korean.
    pub ko: &'static str,
}

impl Text {
    /// The words in `language`.
    pub const fn get(self, language: Language) -> &'static str {
        match language {
            Language::English => self.en,
            Language::Korean => self.ko,
        }
    }
}

/// Formats the English or the Korean sentence, as `language` asks.
///
/// ```
/// # use problems::{Language, say};
/// let n = 3;
/// assert_eq!(say!(Language::Korean, "{n} disks", "원판 {n}개"), "원판 3개");
/// ```
#[macro_export]
macro_rules! say {
    ($language:expr, $en:literal, $ko:literal $(,)?) => {
        match $language {
            $crate::Language::English => format!($en),
            $crate::Language::Korean => format!($ko),
        }
    };
}
