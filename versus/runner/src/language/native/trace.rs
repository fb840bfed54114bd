//! Traces C and C++ through the calls that the compiler's sanitizers put in.
//!
//! In the assembly, each such call from the member's own lines is sent to a
//! function of its own, which knows its number. The library's only count a step.

use std::collections::{BTreeSet, HashSet};
use std::fmt::Write;
use std::fs;

use anyhow::Result;

use super::{
    Recipe, Runtime, as_worker, executable, portable, statics, write_source,
};
use crate::context::BuildContext;
use crate::trace::Tracer;

/// Unoptimised, so that each line stays itself.
const FLAGS: &str = "-w -O0 -g1 -S -include versus_index.hpp \
    -fsanitize-coverage=trace-pc,trace-cmp \
    -fsanitize=signed-integer-overflow,shift,bounds";

/// About how many steps it takes in a second.
pub const SPEED: u64 = 100_000_000;

const HOOK_DECLARATIONS: &str =
    "void versus_hit(int, int), versus_compare(int, long long, long long);\n";

const BLOCK: &str = "__sanitizer_cov_trace_pc";

/// Each hook for a comparison, and the type of its operands.
const COMPARISONS: [(&str, &str); 6] = [
    ("__sanitizer_cov_trace_cmp1", "signed char"),
    ("__sanitizer_cov_trace_cmp4", "int"),
    ("__sanitizer_cov_trace_cmp8", "long long"),
    ("__sanitizer_cov_trace_const_cmp1", "signed char"),
    ("__sanitizer_cov_trace_const_cmp4", "int"),
    ("__sanitizer_cov_trace_const_cmp8", "long long"),
];

/// `None` on Windows, which cannot fork.
pub fn trace(
    context: &BuildContext,
    recipe: &Recipe,
) -> Result<Option<Tracer>> {
    if cfg!(windows) {
        return Ok(None);
    }
    write_source(context, &context.source.text)?;
    context.write("versus_index.hpp", include_str!("index.hpp"))?;
    let (file, objects) =
        (recipe.file, recipe.objects(context, Runtime::Tracer)?);
    // Clang leaves out the blocks whose runs it could work out from the others'.
    let is_clang = portable::is_clang(&context.toolchain.installation);
    let pruning = if is_clang { "-fsanitize-coverage=no-prune" } else { "" };
    for dialect in recipe.dialects(context) {
        let compile = recipe.compiler(
            context,
            &format!("{dialect} {FLAGS} {pruning} {file} -o main.s"),
        );
        if super::compile(context, &compile)?.is_err() {
            continue;
        }
        let assembly = fs::read(context.path().join("main.s"))?;
        let Hooked { assembly, hooks, sites } =
            hooked(&String::from_utf8_lossy(&assembly));
        let rows = sites.iter().enumerate().map(|(site, lines)| {
            let is_code = |line: &&usize| {
                context.source.line(**line).contains(char::is_alphanumeric)
            };
            lines
                .iter()
                .filter(is_code)
                .fold(site.to_string(), |row, line| format!("{row} {line}"))
                + "\n"
        });
        context.write("sites", &rows.collect::<String>())?;
        context.write("main.s", &assembly)?;
        context
            .write("versus_hooks.c", &[HOOK_DECLARATIONS, &hooks].concat())?;
        let link = format!(
            "-w -O1 main.s {objects} -x c versus_hooks.c -x none -o main"
        );
        let is_linked =
            context.compile(&recipe.compiler(context, &link))?.is_ok();
        return is_linked
            .then(|| {
                Ok(Tracer::new(
                    context,
                    as_worker(executable(context)?),
                    SPEED,
                )?
                .checking(false)
                .with_statics(statics::find(&assembly, context.source)))
            })
            .transpose();
    }
    Ok(None)
}

#[derive(Default)]
struct Hooked {
    assembly: String,
    /// The functions that it now calls, in C.
    hooks: String,
    /// The lines of each basic block.
    sites: Vec<BTreeSet<usize>>,
}

fn hooked(assembly: &str) -> Hooked {
    let (mut all, mut own_files) = (Hooked::default(), HashSet::new());
    let (mut line, mut is_in_block, mut probes) = (None, false, 0);
    for row in assembly.lines() {
        let mut renamed = None;
        // The store changes no register and no flag.
        if cfg!(all(target_arch = "x86_64", target_os = "linux"))
            && let Some(line) = line.filter(|_| {
                row.starts_with("\tcall") && !row.contains("__sanitizer")
            })
        {
            let _ = writeln!(all.assembly, "\tmovl ${line}, versus_line(%rip)");
        }
        match row.split_whitespace().collect::<Vec<_>>()[..] {
            [".file", number, ..]
                if row.contains("main.c\"") || row.contains("main.cpp\"") =>
            {
                own_files.insert(number);
            }
            [".loc", file, number, ..] => {
                line = number
                    .parse()
                    .ok()
                    .filter(|&number| number > 0 && own_files.contains(file));
            }
            [".cfi_endproc"] => is_in_block = false,
            [_, target, ..] if !row.trim_start().starts_with('.') => {
                let is = |name: &str| {
                    target.split('@').next().is_some_and(|symbol| {
                        symbol.trim_start_matches('_')
                            == name.trim_start_matches('_')
                    })
                };
                if is(BLOCK) {
                    is_in_block = line.is_some();
                    renamed = line.map(|line| {
                        let site = all.sites.len();
                        all.sites.push([line].into());
                        let _ = writeln!(all.hooks, "void versus_site{site}(void) {{ versus_hit({site}, {line}); }}");
                        (BLOCK, format!("versus_site{site}"))
                    });
                } else if let Some(&(hook, kind)) = COMPARISONS
                    .iter()
                    .find(|(hook, _)| is(hook) && line.is_some())
                {
                    probes += 1;
                    let _ = writeln!(
                        all.hooks,
                        "void versus_probe{probes}({kind} a, {kind} b) {{ versus_compare({probes}, a, b); }}"
                    );
                    renamed = Some((hook, format!("versus_probe{probes}")));
                } else if let Some(name) = ["memset", "memcpy", "memmove"]
                    .into_iter()
                    .find(|name| is(name))
                {
                    renamed = Some((name, format!("versus_{name}")));
                }
            }
            _ => {}
        }
        let is_instruction =
            row.starts_with('\t') && !row.trim_start().starts_with('.');
        if let Some(lines) =
            all.sites.last_mut().filter(|_| is_in_block && is_instruction)
        {
            lines.extend(line);
        }
        match renamed {
            Some((old, new)) => all.assembly += &row.replace(old, &new),
            None => all.assembly += row,
        }
        all.assembly.push('\n');
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_members_blocks_become_sites() {
        let call = "\tcall __sanitizer_cov_trace_pc@PLT\n";
        let assembly = format!(
            ".file 1 \"main.cpp\"\n.file 2 \"vector\"\n.loc 1 4 1\n{call}.loc 1 5 1\n\tnop\n.loc 1 6 1\n{call}.cfi_endproc\n\
             .loc 1 9 1\n.loc 2 70 1\n{call}"
        );
        let Hooked { assembly, sites, .. } = hooked(&assembly);
        assert_eq!(sites, [[4, 5].into(), [6].into()]);
        assert!(
            assembly.contains("call versus_site0@PLT")
                && assembly.ends_with(call)
        );
    }
}
