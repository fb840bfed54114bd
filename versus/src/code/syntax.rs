//! The programming languages that members write.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Syntax {
    Java,
    Python,
    C,
    Cpp,
    Rust,
}

impl Syntax {
    /// The language that a file's extension stands for.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        ["Java", "Python", "C", "C++", "Rust"][self as usize]
    }

    pub fn extension(self) -> &'static str {
        ["java", "py", "c", "cpp", "rs"][self as usize]
    }

    pub fn is_keyword(self, word: &str) -> bool {
        let own = match self {
            Self::Java => {
                "abstract boolean byte case catch char class default do double \
                 enum extends final finally float implements import instanceof \
                 int interface long new null package private protected public \
                 short static super switch this throw throws try var void"
            }
            Self::Python => {
                "and as assert class def del elif except False finally from \
                 global import in is lambda None nonlocal not or pass raise \
                 True try with yield"
            }
            Self::C | Self::Cpp => {
                "auto bool case char class const constexpr default define delete \
                 do double enum float include inline int long namespace new \
                 nullptr operator private public short signed sizeof static \
                 struct switch template this typedef typename unsigned using void"
            }
            Self::Rust => {
                "as const crate dyn enum fn impl in let loop match mod move mut \
                 pub ref self Self static struct super trait type unsafe use where"
            }
        };
        let shared = "break continue else false for if return true while";
        own.split(' ').chain(shared.split(' ')).any(|keyword| keyword == word)
    }
}
