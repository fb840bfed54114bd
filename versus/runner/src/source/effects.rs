//! The lines of a source that can reach outside its own process.
//!
//! Where there is no sandbox, this decides whether edits of a source may run.
//! So it errs towards saying that a line can.

use super::{Kind, Source, Token, starts_with};
use crate::Syntax;

/// Python's modules that only compute. Any other may do anything.
const PURE_MODULES: &str = "__future__ abc array bisect builtins cmath \
    collections copy dataclasses datetime decimal enum fractions functools gc \
    graphlib heapq io itertools json math numbers operator os pprint queue \
    random re resource sortedcontainers statistics string sys threading time \
    typing atexit __pypy__ numpy";

/// What quick input and output takes from Python's `os` and `io`.
const STREAM_MEMBERS: &str = "read write fstat _exit BytesIO StringIO IOBase";

/// What is opened there is a standard stream.
const STANDARD_STREAMS: &str = "0 1 sys System FileDescriptor new \
    \"/dev/stdin\" '/dev/stdin'";

/// Each line that can write or delete a file, start a process or use the
/// network. `parts` are the names of the modules that are looked at as well.
pub fn lines(source: &Source, parts: &[&str]) -> Vec<usize> {
    let (Some(syntax), code) = (source.syntax, source.code()) else {
        return Vec::new();
    };
    let vocabulary = syntax.vocabulary();
    let is_in = |words: &str, at: usize| {
        code.get(at).is_some_and(|token| {
            words.split(' ').any(|word| word == token.text)
        })
    };
    let has_effect = |&at: &usize| {
        let (rest, before) = (&code[at..], at.wrapping_sub(1));
        let is_method = is_in(".", before) && syntax != Syntax::Java;
        if is_in(vocabulary.effects, at) {
            // To include a header does nothing yet.
            return !(is_in("<", before)
                && is_in("include", at.wrapping_sub(2)));
        } else if is_in(vocabulary.effect_calls, at) && is_in("(", at + 1) {
            return !(is_method
                || is_in(STANDARD_STREAMS, at + 2)
                    && !starts_with(&rest[2..], "new String")
                || only_reads(rest));
        }
        match syntax {
            Syntax::Python if is_in("os io", at) => {
                is_in(".", at + 1) && !is_in(STREAM_MEMBERS, at + 2)
            }
            Syntax::Python
                if at == 0
                    || code[before].line != code[at].line
                    || is_in("; :", before) =>
            {
                imports_more(rest, parts)
            }
            // The algorithm of this name takes three arguments.
            Syntax::C | Syntax::Cpp if starts_with(rest, "remove (") => {
                !is_method && arguments(rest).len() == 1
            }
            _ => false,
        }
    };
    (0..code.len()).filter(has_effect).map(|at| code[at].line).collect()
}

/// Whether a call's mode is `"r"`, or it is Python's `open` with a path alone.
fn only_reads(call: &[Token]) -> bool {
    match arguments(call)[..] {
        [_] => call[0].text == "open",
        [_, [mode], ..] => {
            matches!(mode.text.trim_matches(['"', '\'']), "r" | "rb" | "rt")
        }
        _ => false,
    }
}

/// The tokens of each argument of the call that `call` begins with.
fn arguments<'a, 't>(call: &'a [Token<'t>]) -> Vec<&'a [Token<'t>]> {
    let (mut all, mut start, mut depth) = (Vec::new(), 2, 0);
    for (at, token) in call.iter().enumerate().skip(2) {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" if depth > 0 => depth -= 1,
            "," | ")" if depth == 0 => {
                all.push(&call[start..at]);
                start = at + 1;
                if token.text == ")" {
                    break;
                }
            }
            _ => {}
        }
    }
    all
}

/// Whether a statement in Python imports anything that can do more than compute.
fn imports_more(statement: &[Token], parts: &[&str]) -> bool {
    let line = statement.iter().take_while(|token| {
        token.line == statement[0].line && token.text != ";"
    });
    let words = Vec::from_iter(line.map(|token| token.text));
    let is_pure = |module: &&str| {
        parts.contains(module)
            || PURE_MODULES.split(' ').any(|pure| pure == *module)
    };
    let is_stream = |name: &&str| {
        *name == "," || STREAM_MEMBERS.split(' ').any(|member| member == *name)
    };
    match words[..] {
        ["from", "os" | "io", "import", ref names @ ..] => {
            !names.iter().all(is_stream)
        }
        ["from", module, ..] => {
            statement[1].kind == Kind::Word && !is_pure(&module)
        }
        ["import", ref modules @ ..] => {
            modules.split(|word| *word == ",").any(|module| match module {
                ["os" | "io", "as" | ".", ..] | [] => true,
                [name, ..] => !is_pure(name),
            })
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Syntax::{Cpp, Java, JavaScript, Python};

    fn has_effect((syntax, text): (Syntax, &str)) -> bool {
        !lines(&Source::new("", syntax, text), &["mine"]).is_empty()
    }

    #[test]
    fn writes_processes_and_the_network_are_seen() {
        for source in [
            (Python, "if DEBUG: open(path, 'w')"),
            (Python, "open(path, mode='a')"),
            (Python, "import sys, shutil"),
            (Python, "x = 1; from pathlib import Path"),
            (Python, "import os\nos.system('ls')"),
            (Python, "import os as o"),
            (Python, "from os import *"),
            (Python, "__import__('socket')"),
            (Java, "new PrintWriter(\"log.txt\")"),
            (Java, "new FileOutputStream(name)"),
            (Java, "java.nio.file.Files.write(a, b)"),
            (Java, "Runtime.getRuntime().exec(a)"),
            (Cpp, "freopen(\"out\", \"w\", stdout);"),
            (Cpp, "std::remove(name(1, 2));"),
            (Cpp, "std::ofstream log(name);"),
            (Cpp, "system(\"pause\");"),
            (JavaScript, "require('fs').writeFileSync(a, b)"),
        ] {
            assert!(has_effect(source), "{source:?}");
        }
    }

    #[test]
    fn the_usual_ways_to_read_and_print_are_none() {
        for source in [
            (Python, "import os, io, mine\nio.BytesIO(os.read(0, 9))"),
            (Python, "open(0).read(); open('in.txt'); a.remove(1) # shutil"),
            (Java, "new PrintWriter(new OutputStreamWriter(System.out))"),
            (Java, "new FileOutputStream(FileDescriptor.out)"),
            (Cpp, "freopen(\"in\", \"r\", stdin); a.remove(1);"),
            (Cpp, "a.erase(remove(a.begin(), a.end(), 0), a.end());"),
        ] {
            assert!(!has_effect(source), "{source:?}");
        }
    }
}
