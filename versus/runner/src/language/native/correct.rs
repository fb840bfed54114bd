//! Builds C or C++ as it would be without a kind of defect. If it is then right,
//! that defect was the cause.

use std::env::consts::EXE_SUFFIX;
use std::time::Duration;

use anyhow::Result;

use super::{Recipe, Runtime, executable, write_source};
use crate::context::BuildContext;
use crate::source::{Kind, Token, tokens};
use crate::trace::{Defect, DefectKind};
use crate::{Built, Corrected, Source, Syntax};

const INTEGERS: [&str; 6] =
    ["int", "long", "short", "signed", "int32_t", "int64_t"];

const ZEROING: &str =
    "-ftrivial-auto-var-init=zero -Wuninitialized -Wmaybe-uninitialized";

pub fn correct(
    context: &BuildContext,
    recipe: Recipe,
    kind: DefectKind,
) -> Result<Option<Corrected>> {
    let (text, flags) = match kind {
        DefectKind::Unset => (context.source.text.clone(), ZEROING),
        // The overloads that make up for the missing ones need C++.
        DefectKind::Overflow => (
            widened(context.source),
            "-w -fpermissive -include versus_wide.hpp -x c++",
        ),
        _ => return Ok(None),
    };
    write_source(context, &text)?;
    context.write("versus_wide.hpp", include_str!("wide.hpp"))?;
    let (file, objects) =
        (recipe.file, recipe.objects(context, Runtime::None)?);
    let is_widened_c = kind == DefectKind::Overflow
        && context.source.syntax == Some(Syntax::C);
    let dialect = if is_widened_c {
        "-std=gnu++17 -fno-exceptions"
    } else {
        recipe.dialects(context)[0]
    };
    let compiler = recipe.compiler(
        context,
        &format!(
            "{dialect} {flags} {file} -x none {objects} -o main{EXE_SUFFIX}"
        ),
    );
    let Some(warnings) = context.warnings(&compiler.with("LC_ALL", "C"))?
    else {
        return Ok(None);
    };
    let built = context.built(executable(context)?);
    let built = Built { lead: context.entry.map(|_| Duration::ZERO), ..built };
    Ok(Some(Corrected {
        built,
        defects: warnings.lines().filter_map(unset).collect(),
    }))
}

/// From a warning such as `main.c:7:9: warning: 'sum' is used uninitialized`.
fn unset(warning: &str) -> Option<Defect> {
    let (place, text) = warning
        .trim_start_matches("./")
        .strip_prefix("main.c")?
        .split_once(": warning: ")?;
    let name =
        text.split('\'').nth(1).filter(|_| text.contains("uninitialized"))?;
    Some(Defect {
        kind: DefectKind::Unset,
        line: place.split(':').nth(1)?.parse().ok()?,
        operation: "read".into(),
        type_name: String::new(),
        values: vec![name.split(['[', '.']).next()?.into()],
    })
}

/// The source with 128 bits for each signed integer.
fn widened(source: &Source) -> String {
    let all = Vec::from_iter(tokens(&source.text, Syntax::Cpp));
    let code = Vec::from_iter((0..all.len()).filter(|&at| all[at].is_code()));
    let mut words =
        Vec::from_iter(all.iter().map(|token| token.text.to_owned()));
    let word = |at: usize| code.get(at).map_or("", |&at| all[at].text);
    let is_integer = |token: &Token| INTEGERS.contains(&token.text);
    let mut at = 0;
    while at < code.len() {
        let first = &all[code[at]];
        let run = code[at..]
            .iter()
            .take_while(|&&next| {
                is_integer(&all[next]) && all[next].line == first.line
            })
            .count();
        let beside = |at: usize| {
            code.get(at)
                .map(|&at| all[at])
                .filter(|token| token.line == first.line)
                .map_or("", |token| token.text)
        };
        let (before, after) = (beside(at.wrapping_sub(1)), beside(at + run));
        if run > 0 && before == "define" {
            // As in `#define int long long`, where only the name must go.
            words[code[at]] = "versus_unused_".into();
            at += 1;
            continue;
        }
        if run > 0
            && before != "unsigned"
            && !["main", "double", "unsigned", "char"].contains(&after)
        {
            code[at..at + run].iter().for_each(|&part| words[part].clear());
            words[code[at]] = "__int128_t".into();
        } else if first.kind == Kind::Number
            && before != "."
            && [word(at + 1), word(at + 2)] == ["<", "<"]
        {
            words[code[at]] = format!("__int128_t({})", first.text);
        }
        at += run.max(1);
    }
    words.concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_signed_integers_are_widened() {
        let text = "#define int long long\nunsigned long long h; long double d; int main() { int a = 1 << 2; }";
        assert_eq!(
            widened(&Source::new("", Syntax::Cpp, text))
                .replace("__int128_t", "W"),
            "#define versus_unused_ W \nunsigned long long h; long double d; int main() { W a = W(1) << 2; }"
        );
    }
}
