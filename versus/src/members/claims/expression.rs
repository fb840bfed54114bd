//! What stands inside `O(…)`, as people write it.

use std::f64::consts::LN_2;

use spec::regex;

/// A longer text is prose, and could nest without end.
const MOST_BYTES: usize = 120;

#[derive(Clone, Debug)]
pub enum Expression {
    Number(f64),
    Letter(String),
    /// A sum grows like its greatest term, so `max` is one too.
    Sum(Vec<Self>),
    Least(Vec<Self>),
    Product(Vec<Self>),
    Power(Box<[Self; 2]>),
    Log(Box<Self>),
    Factorial(Box<Self>),
}

impl Expression {
    pub fn parse(text: &str) -> Option<Self> {
        let text = text
            .to_lowercase()
            .replace("**", "^")
            .replace('²', "^2")
            .replace('³', "^3");
        // A logarithm's base changes nothing, and nor do the bars of |V|.
        let text = regex!(r"(log|lg)(?:_?2|₂|_?10)\b|(log)2([a-z])")
            .replace_all(&text, "log $3");
        // n2 may be a square, or the second n.
        if regex!("[a-z][0-9]").is_match(&text) {
            return None;
        }
        let words = regex!(r"[0-9]+(\.[0-9]+)?|[a-z]+|[^\s|]").find_iter(&text);
        let mut tokens =
            Vec::from_iter(words.flat_map(|word| split(word.as_str())));
        tokens.reverse();
        let mut parser = Parser(tokens);
        let whole = (text.len() <= MOST_BYTES).then(|| parser.sum())??;
        parser.0.is_empty().then_some(whole)
    }

    /// Each once, in their order.
    pub fn letters(&self) -> Vec<&str> {
        let parts = match self {
            Self::Number(_) => return Vec::new(),
            Self::Letter(name) => return vec![name],
            Self::Sum(parts) | Self::Least(parts) | Self::Product(parts) => {
                parts
            }
            Self::Power(parts) => &parts[..],
            Self::Log(part) | Self::Factorial(part) => {
                std::slice::from_ref(&**part)
            }
        };
        let mut letters = Vec::new();
        for letter in parts.iter().flat_map(Self::letters) {
            letters.extend((!letters.contains(&letter)).then_some(letter));
        }
        letters
    }

    /// The logarithm of its value, given those of its letters. The value itself
    /// may be far too large.
    pub fn ln(&self, letter: &dyn Fn(&str) -> f64) -> f64 {
        let each = |parts: &[Self]| {
            Vec::from_iter(parts.iter().map(|part| part.ln(letter))).into_iter()
        };
        match self {
            Self::Number(number) => number.ln(),
            Self::Letter(name) => letter(name),
            Self::Sum(parts) => each(parts).fold(f64::MIN, f64::max),
            Self::Least(parts) => each(parts).fold(f64::MAX, f64::min),
            Self::Product(parts) => each(parts).sum(),
            Self::Power(parts) => {
                parts[0].ln(letter) * parts[1].ln(letter).exp()
            }
            Self::Log(part) => (part.ln(letter) / LN_2).max(1.0).ln(),
            Self::Factorial(part) => part.ln(letter).exp() * part.ln(letter),
        }
    }
}

/// `nlogn` and `mn` are products, and `amount` is a name.
fn split(word: &str) -> Vec<&str> {
    if let Some((before, after)) = word.split_once("log") {
        return [split(before), vec!["log"], split(after)].concat();
    }
    match word.len() {
        0 => Vec::new(),
        2 if word.bytes().all(|byte| byte.is_ascii_lowercase())
            && !matches!(word, "lg" | "ln") =>
        {
            vec![&word[..1], &word[1..]]
        }
        _ => vec![word],
    }
}

/// The tokens that are left, from the last.
struct Parser<'a>(Vec<&'a str>);

impl Parser<'_> {
    fn takes(&mut self, wanted: &[&str]) -> bool {
        self.0.pop_if(|token| wanted.contains(token)).is_some()
    }

    fn sum(&mut self) -> Option<Expression> {
        let mut terms = vec![self.product()?];
        loop {
            if self.takes(&["+"]) {
                terms.push(self.product()?);
            } else if self.takes(&["-"]) {
                self.product()?;
            } else {
                return Some(Expression::Sum(terms));
            }
        }
    }

    fn product(&mut self) -> Option<Expression> {
        let mut factors = vec![self.power()?];
        while self
            .0
            .last()
            .is_some_and(|next| !matches!(*next, "+" | "-" | ")" | ","))
        {
            if self.takes(&["/"]) {
                // Only a constant divisor can be left out.
                self.power().filter(|divisor| divisor.letters().is_empty())?;
            } else {
                self.takes(&["*", "×", "·", "⋅", "x"]);
                factors.push(self.power()?);
            }
        }
        Some(Expression::Product(factors))
    }

    fn power(&mut self) -> Option<Expression> {
        let base = self.atom()?;
        if self.takes(&["!"]) {
            return Some(Expression::Factorial(base.into()));
        }
        self.raised(base)
    }

    fn raised(&mut self, base: Expression) -> Option<Expression> {
        Some(match self.takes(&["^"]) {
            true => Expression::Power([base, self.atom()?].into()),
            false => base,
        })
    }

    fn atom(&mut self) -> Option<Expression> {
        let power = |base, exponent| Expression::Power([base, exponent].into());
        Some(match self.0.pop()? {
            "(" => Expression::Sum(self.list()?),
            "max" if self.takes(&["("]) => Expression::Sum(self.list()?),
            "min" if self.takes(&["("]) => Expression::Least(self.list()?),
            "sqrt" | "√" => power(self.atom()?, Expression::Number(0.5)),
            "log" | "lg" | "ln" if self.takes(&["^"]) => {
                let exponent = self.atom()?;
                power(Expression::Log(self.atom()?.into()), exponent)
            }
            "log" | "lg" | "ln" => Expression::Log(self.atom()?.into()),
            word if word.bytes().all(|byte| byte.is_ascii_lowercase()) => {
                // A call, such as len(s), is no product.
                let is_call = word.len() > 1 && self.0.last() == Some(&"(");
                (!is_call).then(|| Expression::Letter(word.into()))?
            }
            word => Expression::Number(
                word.parse().ok().filter(|&number: &f64| number > 0.0)?,
            ),
        })
    }

    /// What stands before a closing bracket.
    fn list(&mut self) -> Option<Vec<Expression>> {
        let mut parts = vec![self.sum()?];
        while self.takes(&[","]) {
            parts.push(self.sum()?);
        }
        self.takes(&[")"]).then_some(parts)
    }
}

#[test]
fn it_reads_what_people_write() {
    let at_1024 = |text| {
        Some(Expression::parse(text)?.ln(&|_| 1024f64.ln()).exp().round())
    };
    let texts = [
        "1",
        "NlogN",
        "n * log2(n)",
        "m×n",
        "n²",
        "|V| + |E|",
        "√n",
        "log^2 N",
        "n(n-1)/2",
        "len(s)",
        "많다",
    ];
    let values = [
        1.0, 10240.0, 10240.0, 1048576.0, 1048576.0, 1024.0, 32.0, 100.0,
        1048576.0,
    ];
    assert_eq!(
        texts.map(at_1024)[..],
        [&values.map(Some)[..], &[None, None]].concat()
    );
}
