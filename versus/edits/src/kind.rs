//! The kinds of edit, and how likely each is to be the fix.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Boundary,
    Comparison,
    Arithmetic,
    Logic,
    Function,
    Control,
    OffByOne,
    Constant,
    Text,
    Variable,
    Order,
    Term,
    Type,
    Cast,
    Equals,
    Modulus,
    Clamp,
    Sort,
    Reset,
    Exit,
    Mirror,
    Guard,
    Divisor,
    RecursionLimit,
    Removal,
    Move,
    Direction,
    Rows,
    Borrowed,
}

impl Kind {
    /// Of a thousand such edits, about how many were the author's own fix;
    /// `docs/fix.md` says where that was counted.
    pub(crate) fn prior(self) -> f64 {
        match self {
            Self::Text => 61.0,
            Self::Boundary => 24.0,
            Self::Type => 8.8,
            Self::Equals => 8.7,
            Self::Cast => 7.0,
            Self::Borrowed => 4.9,
            Self::OffByOne => 4.6,
            Self::Removal => 4.3,
            Self::Constant => 2.7,
            Self::Function => 2.2,
            Self::Logic => 1.8,
            Self::Modulus => 1.4,
            Self::Order => 1.3,
            Self::Variable => 1.2,
            Self::Comparison => 1.2,
            Self::Term => 1.1,
            Self::Control => 1.0,
            Self::Arithmetic => 0.9,
            Self::Move => 0.8,
            Self::Clamp => 0.8,
            // Those fixes each changed a line, and hardly any added one.
            Self::Sort | Self::Reset | Self::Exit | Self::Mirror => 0.5,
            // Not counted: well-known slips, with few places to make them.
            Self::Direction
            | Self::Rows
            | Self::Guard
            | Self::Divisor
            | Self::RecursionLimit => 2.0,
        }
    }
}
