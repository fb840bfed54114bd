//! Text in English and in Korean.
//!
//! **Internal to `versus`**, but for the items that `problems` exports again.

use std::borrow::Cow;
use std::sync::OnceLock;

use encoding_rs::{EUC_KR, Encoding, UTF_8};

/// A language to explain things in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// English.
    English,
    /// Korean.
    Korean,
}

static CURRENT: OnceLock<Language> = OnceLock::new();

/// Chooses the process's language. Only the first choice counts.
pub fn choose(language: Language) {
    CURRENT.get_or_init(|| language);
}

/// The process's language: English, unless another was chosen.
pub fn current() -> Language {
    CURRENT.get().copied().unwrap_or(Language::English)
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

    /// The words in the process's language.
    pub fn local(self) -> &'static str {
        self.get(current())
    }
}

/// A word with the Korean particle that suits it: the first after a final
/// consonant, and the second after a vowel. A number goes by how it is read. In
/// English it is the word alone.
///
/// ```
/// # use locale::{Language, particle};
/// locale::choose(Language::Korean);
/// let copula = |word| particle(word, ["이어야", "여야"]);
/// assert_eq!(["정수", "문자열"].map(copula), ["정수여야", "문자열이어야"]);
/// assert_eq!([2, 3, 10].map(|n| particle(n, ["이", "가"])), ["2가", "3이", "10이"]);
/// ```
pub fn particle(word: impl ToString, [closed, open]: [&str; 2]) -> String {
    let word = word.to_string();
    if current() == Language::English {
        return word;
    }
    let is_closed = match word.chars().rfind(|mark| mark.is_alphanumeric()) {
        // Syllables are in order of their 28 endings, of which the first is none.
        Some(syllable @ '가'..='힣') => {
            !(syllable as u32 - '가' as u32).is_multiple_of(28)
        }
        last => last.is_some_and(|last| "013678LMNRlmn".contains(last)),
    };
    word + if is_closed { closed } else { open }
}

/// Formats the English or the Korean sentence: in the language that is given,
/// or else in the process's.
///
/// ```
/// # use locale::{Language, say};
/// let n = 3;
/// assert_eq!(say!(Language::Korean, "{n} disks", "원판 {n}개"), "원판 3개");
/// assert_eq!(say!("{} disks", "원판 {}개", n + 1), "4 disks");
/// assert_eq!(say!(both: "{n} disks", "원판 {n}개"), ["3 disks", "원판 3개"]);
/// ```
#[macro_export]
macro_rules! say {
    (both: $en:literal, $ko:literal $(, $argument:expr)* $(,)?) => {
        [format!($en $(, $argument)*), format!($ko $(, $argument)*)]
    };
    ($en:literal, $ko:literal $(, $argument:expr)* $(,)?) => {
        $crate::say!($crate::current(), $en, $ko $(, $argument)*)
    };
    ($language:expr, $en:literal, $ko:literal $(, $argument:expr)* $(,)?) => {
        match $language {
            $crate::Language::English => format!($en $(, $argument)*),
            $crate::Language::Korean => format!($ko $(, $argument)*),
        }
    };
}

/// Text as people save it, and its encoding. A byte order mark decides, and is
/// dropped. Without one, what is not UTF-8 is CP949, the default of Korean Windows.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    let unmarked = if str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR };
    let (text, encoding, _) = unmarked.decode(bytes);
    (text, encoding)
}
