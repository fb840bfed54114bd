//! The names that a statement's rules may be about.

use regex::Captures;

use crate::Remarked;

#[derive(Clone, Default)]
pub struct Name {
    pub name: String,
    /// Its values in the samples.
    pub seen: Vec<String>,
    pub kind: Kind,
    pub is_repeated: bool,
    /// The length of its array or its row.
    pub width: Option<String>,
    /// Its part of the layout.
    pub line: usize,
    /// Whether in each sample it has several texts, all of one length.
    pub seems_grid: bool,
    /// How many lines or rows it has.
    pub count: Option<String>,
    /// The argument that it is a field of, if that is made of tuples.
    pub tuple: Option<String>,
}

impl Name {
    pub fn is_coordinate(&self) -> bool {
        regex!("^(?i)[xy][0-9]?$").is_match(&self.name)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Number,
    Size,
    Character,
    Text,
    Truth,
}

#[derive(Default)]
pub struct Names {
    pub layout: Vec<Remarked>,
    pub all: Vec<Name>,
    pub is_function: bool,
    /// Whether it is a function on a page in English.
    pub is_english: bool,
    pub has_nodes: bool,
    /// The name for how many calls a class gets.
    pub calls: Option<String>,
    /// What the statement says of each part of the layout.
    pub lines: Vec<String>,
}

impl Names {
    pub fn get(&self, name: &str) -> Option<&Name> {
        self.all.iter().find(|own| own.name == name)
    }

    pub fn fields(&self, argument: &str) -> Vec<&Name> {
        self.all
            .iter()
            .filter(|own| own.tuple.as_deref() == Some(argument))
            .collect()
    }

    /// The first two fields of a function's first tuples, which may be edges.
    pub fn ends(&self) -> Option<String> {
        let mut fields = self.all.iter().filter(|own| own.tuple.is_some());
        Some(format!("{} {}", fields.next()?.name, fields.next()?.name))
    }

    /// The two ends of each of N-1 edges, and that N.
    pub fn edge(&self) -> Option<[&str; 3]> {
        self.all.windows(2).find_map(|ends| {
            let vertices = ends[0].count.as_ref()?.strip_suffix("-1")?;
            let are_ends = ends[0].line == ends[1].line
                && ends
                    .iter()
                    .all(|end| end.kind == Kind::Number && end.width.is_none());
            are_ends.then_some([&*ends[0].name, &ends[1].name, vertices])
        })
    }

    /// The length of a text, or of a row of characters.
    pub fn length(&self, name: &str) -> String {
        self.get(name)
            .filter(|name| name.kind == Kind::Character && !self.is_function)
            .and_then(|name| name.width.clone())
            .unwrap_or(format!("len({name})"))
    }

    /// A sentence, with our names in place of `Ai`, `x_1`, `|S|` and `S의 길이`.
    pub fn in_symbols(&self, text: &str) -> String {
        let name = regex!(
            r"[A-Za-z][A-Za-z0-9]*(_\{[^{}]*\}|_[A-Za-z0-9_]+|(\[[ij]\])+)?"
        );
        // Two cells of one array are being compared.
        let keeps_cells = regex!(r"_j|_\{[ij] ?[-+]|_1").is_match(text)
            && text.contains("_i")
            && !text.contains('…');
        let keeps_cells = keeps_cells || self.is_english && text.contains('[');
        let text = name.replace_all(text, |word: &Captures| {
            let word = &word[0];
            let stem = regex!(r"(_?(ij|[ij])|_\{[ij], ?[ij]\}|(\[[ij]\])+)$")
                .replace(word, "");
            let is_cell = self.get(&stem).is_some_and(|name| name.is_repeated)
                && !keeps_cells;
            let joined = word.replace('_', "");
            match self.get(word) {
                None if is_cell => stem.into_owned(),
                None if self.get(&joined).is_some() => joined,
                _ => word.to_owned(),
            }
        });
        let length = regex!(
            r"\|([A-Za-z][A-Za-z0-9_]*)\||([A-Za-z][A-Za-z0-9_]*)의 길이|[Tt]he length of ([A-Za-z][A-Za-z0-9_]*)"
        );
        let text = length.replace_all(&text, |found: &Captures| {
            let (whole, [name]) = found.extract();
            let is_text = self.get(name).is_some_and(|name| {
                matches!(name.kind, Kind::Text | Kind::Character)
                    || !whole.starts_with('|')
            });
            if is_text { self.length(name) } else { whole.into() }
        });
        text.into_owned()
    }
}
