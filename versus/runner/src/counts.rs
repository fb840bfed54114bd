//! How often each place in a program did some work.

use std::collections::BTreeMap;

/// So many elements are copied in one step.
pub(crate) const BLOCK: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Work {
    /// The member's own statements.
    Own,
    /// The library's work on a collection, such as a search or a sort.
    Library,
    /// Memory that is copied or filled, and text that is read or written.
    Copying,
}

/// A place at which work is counted.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Site {
    /// 0 if the work cannot be put down to a line.
    pub line: usize,
    /// Its statement's number, or its place in the library.
    pub name: String,
    pub work: Work,
}

impl Site {
    /// What one of its counts is worth, in steps. Unoptimised, C++ runs many lines
    /// of its library for one subscript.
    pub fn weight(&self) -> f64 {
        if self.work == Work::Copying || self.line == 0 {
            1.0 / BLOCK as f64
        } else {
            1.0
        }
    }
}

/// A site at which nothing was done is left out.
#[derive(Clone, Default)]
pub struct Counts(pub BTreeMap<Site, u64>);

impl Counts {
    pub fn total(&self) -> u64 {
        steps(self.0.iter())
    }

    /// The part of that which is the member's own statements.
    pub fn in_statements(&self) -> u64 {
        steps(self.0.iter().filter(|(site, _)| site.work == Work::Own))
    }

    pub fn on_line(&self, line: usize) -> u64 {
        steps(self.sites(line))
    }

    /// The part of that which is the library's.
    pub fn in_library(&self, line: usize) -> u64 {
        steps(self.sites(line).filter(|(site, _)| site.work != Work::Own))
    }

    /// How often the busiest statement on a line has run.
    pub fn runs(&self, line: usize) -> u64 {
        self.statements(line).map(|(_, &count)| count).max().unwrap_or(0)
    }

    /// How often its first statement has, which may hold a loop of its own.
    pub fn entries(&self, line: usize) -> u64 {
        let statements = self.statements(line);
        let first =
            statements.min_by_key(|(site, _)| site.name.parse::<usize>().ok());
        first.map_or(0, |(_, &count)| count)
    }

    fn sites(&self, line: usize) -> impl Iterator<Item = (&Site, &u64)> {
        let least = |line| Site { line, name: String::new(), work: Work::Own };
        self.0.range(least(line)..least(line + 1))
    }

    fn statements(&self, line: usize) -> impl Iterator<Item = (&Site, &u64)> {
        self.sites(line).filter(|(site, _)| site.work == Work::Own)
    }

    pub(crate) fn add(
        &mut self,
        line: usize,
        name: String,
        work: Work,
        count: u64,
    ) {
        if count > 0 {
            *self.0.entry(Site { line, name, work }).or_default() += count;
        }
    }
}

fn steps<'a>(sites: impl Iterator<Item = (&'a Site, &'a u64)>) -> u64 {
    sites.map(|(site, &count)| site.weight() * count as f64).sum::<f64>() as u64
}
