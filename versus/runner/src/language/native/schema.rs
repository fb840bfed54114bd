//! Builds many edits of a C or C++ source as one program, which chooses among
//! them as it runs: a mutant schema (Untch, Offutt and Harrold, 1993).

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;
use std::ops::Range;

use anyhow::Result;

use super::precompiled::hastened;
use super::{Recipe, Runtime, as_worker, executable, write_source};
use crate::context::BuildContext;
use crate::source::Edit;
use crate::trace::{Edited, Tracer};

/// How often it is built again, without the edits that the compiler refused.
const MOST_ROUNDS: usize = 5;

/// The name that the compiler's messages give an edit, before its number.
const FILE: &str = "versus_edit_";

/// `None` on Windows, which cannot fork.
pub fn edit(
    context: &BuildContext,
    recipe: &Recipe,
    edits: &[&Edit],
) -> Result<Option<Edited>> {
    if cfg!(windows) {
        return Ok(None);
    }
    context.write("sites", "")?;
    let objects = recipe.objects(context, Runtime::Tracer)?;
    let (Recipe { file, .. }, dialect) = (recipe, recipe.dialects(context)[0]);
    let compile = recipe.compiler(context, &format!("{dialect} -w -O0 -fsanitize-coverage=trace-pc -fno-show-column -c {file} -o main.o"));
    let link =
        recipe.compiler(context, &format!("-w -O1 main.o {objects} -o main"));
    let mut built = Vec::from_iter(
        edits.iter().map(|edit| edit.statement.as_ref().map(|_| true)),
    );
    for _ in 0..MOST_ROUNDS {
        let kept = edits
            .iter()
            .copied()
            .enumerate()
            .filter(|&(at, _)| built[at] == Some(true));
        write_source(context, &schema(&context.source.text, kept))?;
        let Err(complaint) = context.attempt(&hastened(context, &compile)?)?
        else {
            let is_linked = context.attempt(&link)?.is_ok();
            return is_linked
                .then(|| {
                    Ok(Edited::new(
                        Tracer::new(
                            context,
                            as_worker(executable(context)?),
                            super::trace::SPEED,
                        )?,
                        built,
                    ))
                })
                .transpose();
        };
        let named = complaint
            .split(FILE)
            .skip(1)
            .filter_map(|rest| rest.split(':').next()?.parse().ok());
        let refused =
            HashSet::<usize>::from_iter(named.filter(|&at| at < edits.len()));
        if refused.is_empty() {
            break;
        }
        refused.into_iter().for_each(|at| built[at] = Some(false));
    }
    Ok(None)
}

/// The text, with each edited statement put before its original, under an `if`.
fn schema<'a>(
    text: &str,
    edits: impl Iterator<Item = (usize, &'a Edit)>,
) -> String {
    let mut openings = BTreeMap::<_, String>::new();
    for (at, edit) in edits {
        let Some(Range { start, end }) = edit.statement else { continue };
        let edited = edit.apply_within(text, start..end);
        let opening =
            openings.entry((start, Reverse(end))).or_insert_with(|| "{".into());
        let _ = write!(
            opening,
            "if (versus_edit == {at}) {{\n#line 1 \"{FILE}{at}\"\n{edited}\n#line 1 \"main\"\n}} else "
        );
    }
    // At one place, what ends comes first, and then what begins, the outermost first.
    let ends =
        openings.keys().map(|&(_, Reverse(end))| (end..end, "}}".to_owned()));
    let starts = openings
        .iter()
        .map(|(&(start, _), opening)| (start..start, format!("{opening}{{")));
    let mut changes = Vec::from_iter(ends.chain(starts));
    changes.sort_by_key(|(range, _)| range.start);
    let declaration = "#ifdef __cplusplus\nextern \"C\"\n#else\nextern\n#endif\nint versus_edit;\n";
    declaration.to_owned() + &Edit { changes, statement: None }.apply(text)
}
