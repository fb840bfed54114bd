//! The rules that a sentence has in symbols, such as `1 ≤ N ≤ 100`.

use super::Fact;
use super::cues::is_asserted;
use super::names::Names;
use super::sentence::Section;

const RELATIONS: [char; 6] = ['≤', '<', '≥', '>', '=', '≠'];

/// Takes them out of the text.
pub fn take(text: &mut String, section: Section, names: &Names) -> Vec<Fact> {
    let mut facts = Vec::new();
    let mut rest = text.clone();
    if names.get("i").is_none() {
        let of_index = regex!(
            r"(?:for )?[01] ?[≤<] ?[ij](?: ?[,<≤] ?[ijk])* ?[≤<] ?[-+A-Za-z0-9]+(?: - 1)?|\bi ?= ?1, (?:2, ?)?…, ?[A-Za-z]"
        );
        rest = of_index.replace_all(&rest, "").into_owned();
    }
    let marked = with_brackets_marked(&rest);
    let runs = regex!(r"[-A-Za-z0-9_{}\[\]|^*/%+,.() ≤<≥>=≠]+");
    *text = runs
        .replace_all(&marked, |run: &regex::Captures| {
            // In "1 ≤ c ≤ 9, c is whole", the last name begins a new clause.
            let next =
                regex!("(, ?[A-Za-z0-9_]+)+$").find(&run[0]).filter(|_| {
                    marked[run.get_match().end()..].starts_with(['은', '는'])
                });
            let (own, next) =
                run[0].split_at(next.map_or(run[0].len(), |next| next.start()));
            let (chain, after) = (
                own.trim_matches([' ', ',', '.']),
                &marked[run.get_match().end()..],
            );
            let mut words = regex!("[A-Za-z][A-Za-z0-9_]*").find_iter(chain);
            let is_chain = chain.contains(RELATIONS)
                && !chain.starts_with(RELATIONS)
                && !chain.ends_with(RELATIONS);
            // It may go on in words: "at most N's square".
            let is_whole =
                regex!("^($|[;이입을를인가은는와과]|만족)").is_match(after);
            let is_story = section == Section::Story;
            // A story has formulas of its own, about other things than the input.
            if is_story && !words.all(|word| names.get(word.as_str()).is_some())
            {
                return " ".into();
            }
            if is_chain
                && is_whole
                && is_asserted(after)
                && (!is_story
                    || after.starts_with(';') && chain.contains(['≤', '<']))
            {
                facts.push(Fact::Rule(chain.into()));
                return next.into();
            }
            run[0].to_owned()
        })
        .replace(";;", "");
    facts
}

/// The text with `;` for each bracket that is round a rule or round words.
fn with_brackets_marked(text: &str) -> String {
    let (mut marks, mut open) = (Vec::from_iter(text.chars()), Vec::new());
    for at in 0..marks.len() {
        let is_quoted = at > 0
            && "'\"".contains(marks[at - 1])
            && marks.get(at + 1) == Some(&marks[at - 1]);
        match marks[at] {
            _ if is_quoted => {}
            '(' => open.push(at),
            ')' => {
                if let Some(start) = open.pop() {
                    let inside = &marks[start + 1..at];
                    if inside.iter().all(|mark| ", ".contains(*mark))
                        || inside.iter().any(|mark| {
                            RELATIONS.contains(mark) || !mark.is_ascii()
                        })
                    {
                        (marks[start], marks[at]) = (';', ';');
                    }
                }
            }
            _ => {}
        }
    }
    marks.into_iter().collect()
}
