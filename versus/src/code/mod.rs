//! Source code, ours or a member's: reading, highlighting and comparing it.

mod align;
pub mod columns;
pub mod highlight;
mod lexer;
mod source;
mod syntax;

pub use align::align;
pub use lexer::{Kind, Token, tokens};
pub use source::Source;
pub use syntax::Syntax;
