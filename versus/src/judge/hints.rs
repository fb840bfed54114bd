//! Lines of a solution that may explain its verdict.

use problems::{Language, say};

use crate::code::{self, Source, Syntax, Token, tokens};

/// Ways to read a file instead of standard input, token by token.
const REDIRECTS: &[&str] = &[
    "System . setIn (",
    "new FileReader (",
    "new FileInputStream (",
    "new File (",
    "freopen (",
    "ifstream",
    "open (",
];

/// What is opened there is standard input after all.
const STANDARD_INPUT: [&str; 5] =
    ["0", "sys", "FileDescriptor", "\"/dev/stdin\"", "'/dev/stdin'"];

/// Ways to make a system call for each line printed.
const FLUSHES: &[&str] = &[
    "endl",
    "fflush (",
    "flush = True",
    ". flush (",
    "System . out . println (",
    "System . out . printf (",
    "System . out . print (",
];

pub struct Hint {
    kind: Kind,
    line: usize,
    pub code: String,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Redirect,
    Flush,
}

impl Hint {
    /// The likeliest line of this kind that is compiled and is not a comment.
    pub fn find(kind: Kind, source: &Source) -> Option<Self> {
        let patterns = match kind {
            Kind::Redirect => REDIRECTS,
            Kind::Flush => FLUSHES,
        };
        let code = live_code(&source.text, source.syntax?);
        let starts_at = |at: &usize| {
            patterns.iter().any(|pattern| {
                let mut rest = code[*at..].iter().map(|token| token.text);
                pattern.split(' ').all(|word| rest.next() == Some(word))
                    && !rest
                        .next()
                        .is_some_and(|next| STANDARD_INPUT.contains(&next))
            })
        };
        let lines = (0..code.len()).filter(starts_at).map(|at| code[at].line);
        // The line that prints a move, not the count, has a space in a string.
        let prints_a_move = |line: &usize| {
            let mut on_line = code.iter().filter(|token| token.line == *line);
            on_line.any(|token| {
                token.kind == code::Kind::Quoted && token.text.contains(' ')
            })
        };
        let line = match kind {
            Kind::Redirect => lines.min(),
            Kind::Flush => {
                lines.take(100).min_by_key(|line| !prints_a_move(line))
            }
        }?;
        let code = source.text.lines().nth(line - 1)?.trim().to_owned();
        Some(Self { kind, line, code })
    }

    pub fn text(&self, language: Language) -> String {
        let line = self.line;
        match self.kind {
            Kind::Redirect => say!(
                language,
                "Hint: line {line} opens a file in place of the standard streams. A judge has no such file, so use standard input and output instead.",
                "힌트: {line}번째 줄이 표준 입출력 대신 파일을 엽니다. 채점 서버에는 그 파일이 없으니 표준 입출력을 쓰세요.",
            ),
            Kind::Flush => say!(
                language,
                "Hint: line {line} flushes the output. Done for every line, that is slow; gather the text and print it once.",
                "힌트: {line}번째 줄은 출력 버퍼를 비웁니다. 줄마다 그러면 느리니 출력을 모아 한 번에 내보내세요.",
            ),
        }
    }
}

/// The code outside `#if` blocks, which is where people keep their `freopen`
/// from the judge.
fn live_code(text: &str, syntax: Syntax) -> Vec<Token<'_>> {
    let (mut depth, mut previous) = (0u32, "");
    let code = tokens(text, syntax).filter(Token::is_code);
    code.filter(|token| {
        match (std::mem::replace(&mut previous, token.text), token.text) {
            ("#", "if" | "ifdef" | "ifndef") => depth += 1,
            ("#", "endif") => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0
    })
    .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn redirect(syntax: Syntax, text: &str) -> Option<usize> {
        let source = Source {
            name: String::new(),
            syntax: Some(syntax),
            text: text.into(),
        };
        Hint::find(Kind::Redirect, &source).map(|hint| hint.line)
    }

    #[test]
    fn only_a_live_redirect_is_pointed_at() {
        assert_eq!(
            redirect(Syntax::Java, "// System.setIn(a);\nSystem.setIn(b);"),
            Some(2)
        );
        assert_eq!(
            redirect(Syntax::Python, "\n\nsys.stdin=open('in.txt')"),
            Some(3)
        );
        assert_eq!(
            redirect(Syntax::Python, "sys.stdin = open(0) # freopen()"),
            None
        );
        let guarded = "#ifndef ONLINE_JUDGE\nfreopen(a);\n#endif\n";
        assert_eq!(redirect(Syntax::Cpp, guarded), None);
        assert_eq!(
            redirect(Syntax::Cpp, &format!("{guarded}freopen(b);")),
            Some(4)
        );
    }

    #[test]
    fn the_flush_is_the_one_that_prints_a_move() {
        let text =
            "System.out.println(count);\nSystem.out.printf(\"%d %d%n\", a, b);";
        let source = Source {
            name: String::new(),
            syntax: Some(Syntax::Java),
            text: text.into(),
        };
        assert_eq!(Hint::find(Kind::Flush, &source).unwrap().line, 2);
    }
}
