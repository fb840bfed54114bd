//! What the tools need to know of any problem.

use std::fmt::Display;
use std::hash::Hash;
use std::io::{self, Read, Write};

use crate::{About, InputError, Parsed, Source};

/// A problem: its input, and the right output for it.
pub trait Problem: Sized + 'static {
    /// The problem's name on the command line.
    const NAME: &'static str;

    /// A valid input. It displays as a judge would send it.
    type Input: Clone + Display + Eq + Hash + Send + Sync;

    /// The compiled forms of a variant that are special to this problem.
    type Compiled: Send + Sync;

    /// Reads an input, however it was pasted or saved.
    fn read(source: impl Read) -> Result<Parsed<Self::Input>, InputError>;

    /// The right output, from the reference.
    fn expected(input: &Self::Input) -> String;
}

/// A variant, compiled down to function pointers so that it can be listed.
///
/// The variant is generic over whoever watches it, and each use is compiled
/// on its own. A timed run pays for one indirect call and for no watching.
pub struct Entry<P: Problem> {
    /// The variant's card.
    pub about: About,
    /// See [`Variant::PARENT`](crate::Variant::PARENT).
    pub parent: Option<&'static str>,
    /// See [`Variant::COMPANIONS`](crate::Variant::COMPANIONS).
    pub companions: &'static [Source],
    pub(crate) answer: fn(&P::Input, &mut dyn Write) -> io::Result<()>,
    pub(crate) compiled: P::Compiled,
}

impl<P: Problem> Entry<P> {
    /// Writes what this variant would send to a judge. Call a pitfall inside
    /// [`Stop::catch`](crate::Stop::catch).
    pub fn answer(
        &self,
        input: &P::Input,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        (self.answer)(input, out)
    }
}
