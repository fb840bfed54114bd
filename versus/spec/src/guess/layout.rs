//! A layout that has been guessed, part by part.

use std::collections::HashMap;
use std::fmt;

use crate::Description;

#[derive(Clone, Default)]
pub struct Layout {
    pub parts: Vec<Part>,
    /// The line that repeats the parts, and how many parts come before it.
    pub header: Option<(String, usize)>,
}

/// One line of the notation.
#[derive(Clone, Default)]
pub struct Part {
    /// How many lines of the input it stands for, unless it is just one.
    pub count: Option<String>,
    pub names: Vec<String>,
    /// The length of its last name, if that is an array.
    pub width: Option<String>,
    pub spelling: Spelling,
    /// If it has alternatives: each one's first word, and how many names follow.
    pub ways: Vec<(String, usize)>,
}

/// How a part's last name is written.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Spelling {
    #[default]
    Words,
    /// With no space between them.
    Characters,
    /// The whole line is one text.
    Phrase,
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(count) = &self.count {
            write!(f, "{count} lines: ")?;
        }
        let mut names = self.names.iter().map(String::as_str);
        let ways = self.ways.iter().map(|(word, count)| {
            Vec::from_iter(
                [&**word].into_iter().chain(names.by_ref().take(*count)),
            )
            .join(" ")
        });
        match (
            Vec::from_iter(ways).join(" | "),
            self.names.join(" "),
            &self.width,
        ) {
            (ways, ..) if !ways.is_empty() => f.write_str(&ways),
            (_, names, _) if names.is_empty() => f.write_str("\"\""),
            (_, names, Some(width)) => write!(f, "{names}[{width}]"),
            (_, names, None) => f.write_str(&names),
        }
    }
}

impl Layout {
    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::from_iter(self.parts.iter().map(Part::to_string));
        if let Some((header, at)) = &self.header {
            lines[*at..].iter_mut().for_each(|line| line.insert_str(0, "  "));
            lines.insert(*at, header.clone());
        }
        lines
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.parts.iter().flat_map(|part| &part.names)
    }

    pub fn part_of(&self, name: &str) -> Option<&Part> {
        self.parts.iter().find(|part| part.names.iter().any(|own| own == name))
    }

    pub fn spelling(&self, name: &str) -> Spelling {
        let part = self
            .parts
            .iter()
            .find(|part| part.names.last().is_some_and(|last| last == name));
        part.map_or(Spelling::Words, |part| part.spelling)
    }

    /// Whether the name says how many there are of something.
    pub fn is_size(&self, name: &str) -> bool {
        let sizes = self
            .parts
            .iter()
            .flat_map(|part| [&part.count, &part.width])
            .flatten();
        let header = self
            .header
            .iter()
            .filter(|(_, at)| *at > 0)
            .map(|(header, _)| header);
        sizes.chain(header).any(|size| {
            size.split([' ', '+', '-', '*']).any(|word| word == name)
        })
    }

    /// The same with other names. An old name that is now taken gives way.
    pub fn renamed(&self, mut names: HashMap<String, String>) -> Self {
        for own in self.names() {
            if !names.contains_key(own) {
                let is_free =
                    |name: &String| names.values().all(|taken| taken != name);
                let free = (1..).map(|times| own.repeat(times)).find(is_free);
                names.insert(own.clone(), free.unwrap_or_default());
            }
        }
        let mut layout = self.clone();
        let parts = layout.parts.iter_mut().flat_map(|part| {
            part.names.iter_mut().chain(&mut part.count).chain(&mut part.width)
        });
        let header = layout
            .header
            .iter_mut()
            .filter(|(_, at)| *at > 0)
            .map(|(header, _)| header);
        for text in parts.chain(header) {
            *text = renamed(text, &names);
        }
        layout
    }

    /// A description that takes any values in this layout.
    pub fn loosely(&self, samples: &[&str]) -> Option<Description> {
        let mark = if samples.iter().all(|sample| sample.is_ascii()) {
            "[!-~]"
        } else {
            "[^ ]"
        };
        let rules = self.names().map(|name| match self.spelling(name) {
            _ if self.is_size(name) => format!("0 ≤ {name} ≤ 10^7"),
            Spelling::Characters => format!("{name} matches [!-~]"),
            Spelling::Phrase => {
                format!("{name} matches ({mark}|\\x20){{1,10000000}}")
            }
            Spelling::Words => format!("{name} matches {mark}{{1,10000000}}"),
        });
        Description::of(
            &Vec::from_iter(self.lines().into_iter().chain(rules)).join("\n"),
            &[],
        )
    }
}

/// A text, with each of these names changed.
pub fn renamed(text: &str, names: &HashMap<String, String>) -> String {
    let rename = |word: &regex::Captures| {
        names.get(&word[0]).map_or(&word[0], |new| new).to_owned()
    };
    regex!("[A-Za-z][A-Za-z0-9_]*").replace_all(text, rename).into_owned()
}
