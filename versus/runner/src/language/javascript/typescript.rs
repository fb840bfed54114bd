//! TypeScript, which Node makes JavaScript by putting spaces for its types.

use anyhow::Result;

use crate::built::unaliased;
use crate::context::BuildContext;
use crate::{Source, Syntax, Unavailable, Unbuilt};

/// The release that brought `stripTypeScriptTypes`.
const NEEDED: &str = "Node.js 22.13";

/// The source as JavaScript, with every token on its own line still.
pub fn strip(context: &BuildContext) -> Result<Result<Source, Unbuilt>> {
    context.write("main.ts", &context.source.text)?;
    context.write("versus_strip.js", include_str!("strip.js"))?;
    let node = context.compiler("--no-warnings versus_strip.js");
    let stripped =
        context.cached("strip", || Ok(context.attempt(&node)?.map(drop)))?;
    let Err(said) = stripped else {
        let text = std::fs::read_to_string(context.path().join("stripped.js"))?;
        let syntax = Some(Syntax::JavaScript);
        return Ok(Ok(Source { syntax, ..context.source.with_text(text) }));
    };
    let (code, said) = said.split_once('\n').unwrap_or((said.trim(), ""));
    let name = context.source.file_name().to_owned();
    let said = unaliased(said.into(), &[("main.ts".into(), name)]);
    Ok(Err(match code.trim() {
        "TOO_OLD" => Unavailable::TooOld { needed: NEEDED.into() }.into(),
        "ERR_INVALID_TYPESCRIPT_SYNTAX" => Unbuilt::Refused(said),
        _ => Unavailable::NotOnlyTypes { said }.into(),
    }))
}
