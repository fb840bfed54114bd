//! What a statement says of each line of the input.

use super::sentence::{Section, Sentence};

const NAME: &str = r"[A-Za-z][A-Za-z0-9]*(?:_\{[^{}]*\}|_[A-Za-z0-9]+)?";
const SIZE: &str = r"(?:[0-9] ?\*? ?)?[A-Za-z]{1,2}(?: ?[-+] ?1)?";

/// What the statement says of one part of the layout.
#[derive(Default)]
pub struct Clause {
    pub text: String,
    /// The places of its sentences.
    pub sentences: Vec<usize>,
    pub count: Option<String>,
    /// Whether it is about several lines, or has only begun: "from line two".
    pub is_block: bool,
    pub names: Vec<String>,
    /// The names that it bounds without giving them.
    pub mentioned: Vec<String>,
    /// The sizes in it, such as the N of "N integers".
    pub widths: Vec<String>,
}

/// A name less its subscript `i`, or with its number joined to it.
fn stem(name: &str) -> String {
    regex!(r"(.)(_?(ij|[ij])|_\{.*\})$").replace(name, "$1").replace('_', "")
}

/// The lines of a format that is drawn: `N M`, `A_1 … A_N`.
pub fn in_symbols(sentences: &mut [Sentence]) -> Vec<Clause> {
    let is_drawn = |sentence: &Sentence| {
        sentence.section == Section::Input
            && regex!(format!("^(?:(?:{NAME}|…) ?)+$")).is_match(&sentence.text)
            && !regex!("[a-z]{2} [a-z]{2}").is_match(&sentence.text)
    };
    let mut clauses = Vec::<Clause>::new();
    for sentence in sentences.iter_mut().filter(|sentence| is_drawn(sentence)) {
        let text = std::mem::take(&mut sentence.text);
        let words = Vec::from_iter(
            regex!(r"([A-Za-z]+)(?:_(\{[^{}]*\}|[0-9]+|[A-Za-z]))?")
                .captures_iter(&text),
        );
        let Some(last) = words.last() else { continue };
        let mut subscripts = last
            .get(2)
            .into_iter()
            .flat_map(|all| all.as_str().trim_matches(['{', '}']).split(','))
            .map(|size| size.replace(' ', ""));
        let widths = Vec::from_iter(
            text.contains('…').then(|| subscripts.next_back()).flatten(),
        );
        let mut stems =
            Vec::from_iter(words.iter().map(|word| word[1].to_owned()));
        stems.dedup();
        let count = subscripts.next();
        match clauses
            .last_mut()
            .filter(|clause| clause.names == stems && count.is_some())
        {
            Some(clause) => clause.count = count,
            None if widths.is_empty() && stems.len() < words.len() => clauses
                .push(Clause {
                    names: words.iter().map(|word| stem(&word[0])).collect(),
                    ..Clause::default()
                }),
            None => clauses.push(Clause {
                names: stems,
                widths,
                ..Clause::default()
            }),
        }
    }
    clauses
}

/// The lines of a format that is told: "on the first line …".
pub fn in_words(sentences: &[Sentence]) -> Vec<Clause> {
    let opener = regex!(format!(
        "(?:첫|첫째|둘째|셋째|넷째|다섯째|(?:첫|두|세|네|다섯) ?번 ?째|마지막|다음|이어지는) ?(?:줄|행|라인)(부터|[에으]서?부터|과)?|({SIZE}) ?(?:개의? ?)?줄(까지)?|각 테스트 ?케이스는 한 줄|이어서 (?:그 수만큼 )?한 줄에|(?i:the (?:first|second|third|next) line|the next ({SIZE}) lines)"
    ));
    let chains = sentences.iter().flat_map(|sentence| {
        regex!("[^≤<가-힣(]*[≤<][^≤<가-힣]*").find_iter(&sentence.text)
    });
    let bounded = Vec::from_iter(
        chains
            .flat_map(|chain| regex!(NAME).find_iter(chain.as_str()))
            .map(|word| stem(word.as_str())),
    );
    let (mut clauses, mut declared) = (Vec::<Clause>::new(), Vec::new());
    for (at, sentence) in sentences
        .iter()
        .enumerate()
        .filter(|(_, sentence)| sentence.section == Section::Input)
    {
        let text = &sentence.text;
        let is_preface = regex!("^입력(은| 데이터는) .*(표준 ?입력|(케이스|데이터|줄)로 [가-힣]+( 있다)?\\.$)").is_match(text);
        if is_preface
            && clauses.is_empty()
            && sentences[at + 1..].iter().any(|next| {
                next.section == Section::Input && opener.is_match(&next.text)
            })
        {
            continue;
        }
        let is_giving = regex!(
            "주어[지진집져]|입력|들어[온오]|받[고는]|(?i:contains?|given)"
        )
        .is_match(text)
            || opener.find(text).is_some_and(|found| {
                found.start() == 0 && found.as_str().contains('째')
            });
        let (mut start, mut pieces) = (0, Vec::new());
        for found in opener
            .captures_iter(text)
            .filter(|found| is_giving && found.get(3).is_none())
            // "… are given on the first line" has had its say.
            .filter(|found| {
                !clauses.is_empty()
                    || !text[found.get_match().end()..].starts_with("에 주어")
            })
        {
            let whole = found.get_match();
            pieces.push((&text[start..whole.start()], Some(found)));
            start = whole.end();
        }
        pieces.push((&text[start..], None));
        for (piece, opening) in pieces {
            if clauses.is_empty()
                && opening.is_none()
                && is_giving
                && piece.contains(|mark: char| mark.is_ascii_alphabetic())
            {
                clauses.push(Clause::default());
            }
            if let Some(clause) = clauses.last_mut() {
                let is_new = !clause.sentences.is_empty()
                    && clause.sentences.last() != Some(&at);
                if is_giving
                    && !(is_new
                        && (opening.is_some()
                            || !clause.names.is_empty()
                                && !regex!(format!(
                                    "{NAME}[^가-힣]*[이가] (주어|입력)"
                                ))
                                .is_match(piece)))
                {
                    clause.read(piece, &bounded, &mut declared);
                }
                if opening.is_none() || !is_new {
                    clause.text += piece;
                    clause.sentences.push(at);
                }
            }
            let Some(opening) = opening else { continue };
            let has_only_begun = clauses.last().is_some_and(|clause| {
                clause.is_block
                    && clause.names.is_empty()
                    && (clause.count.is_none() || opening.get(2).is_none())
                    && (sentence.is_restatement()
                        || clause.sentences.iter().all(|&own| own == at))
            });
            if !has_only_begun {
                clauses.push(Clause::default());
            }
            let last = clauses.len() - 1;
            let count = opening.get(2).or(opening.get(4)).map(|count| {
                regex!("^([0-9])([A-Za-z])")
                    .replace(&count.as_str().replace(' ', ""), "$1*$2")
                    .into_owned()
            });
            clauses[last].is_block = count.is_some()
                || opening.get(1).is_some_and(|word| word.as_str() != "과");
            clauses[last].count = count;
        }
    }
    if clauses.is_empty() {
        let limits = sentences
            .iter()
            .filter(|sentence| sentence.section == Section::Limits);
        let sentences = (0..)
            .zip(sentences)
            .filter(|(_, sentence)| sentence.section == Section::Input);
        let (sentences, text) =
            sentences.map(|(at, sentence)| (at, &*sentence.text)).unzip();
        let mut clause = Clause { sentences, text, ..Clause::default() };
        // With no word on the input, the limits name its values.
        if clause.sentences.is_empty() {
            limits.for_each(|sentence| {
                clause.read(&sentence.text, &bounded, &mut declared)
            });
        }
        clauses.push(clause);
    }
    for clause in clauses.iter_mut().filter(|clause| clause.names.is_empty()) {
        let words = clause
            .sentences
            .iter()
            .flat_map(|&at| regex!(NAME).find_iter(&sentences[at].text));
        for name in words.map(|word| stem(word.as_str())) {
            if bounded.contains(&name)
                && is_name(&name, &bounded)
                && !declared.contains(&name)
            {
                declared.push(name.clone());
                clause.mentioned.push(name);
            }
        }
    }
    clauses
}

impl Clause {
    /// The words for what the line has, which stand before "is given".
    pub fn given(&self) -> &str {
        self.text.split_once("주어").map_or(&self.text, |(given, _)| given)
    }

    /// `bounded` holds each name that has bounds somewhere.
    fn read(
        &mut self,
        text: &str,
        bounded: &[String],
        declared: &mut Vec<String>,
    ) {
        let sequence = regex!(format!(
            r"([A-Za-z])_?[01][, ]*(?:[A-Za-z]_?[12][, ]*)?…[, ]*[A-Za-z]_?\{{?({SIZE})\}}?"
        ));
        self.widths.extend(
            sequence.captures_iter(text).map(|found| found[2].replace(' ', "")),
        );
        let text = sequence.replace_all(text, "$1");
        let widths = regex!(format!("({SIZE}) ?개|길이가? ({SIZE})"))
            .captures_iter(&text)
            .map(|found| found.extract::<1>().1[0].replace(' ', ""));
        self.widths.extend(widths.filter(|width| {
            declared
                .iter()
                .any(|name| width.trim_end_matches(['-', '+', '1']) == name)
        }));
        let text =
            regex!(r#"'[^' ]*'|"[^" ]*"|[-+A-Za-z0-9 ]+번|[A-Za-z]\([a-z]\)|([≤<] ?[A-Za-z]+)|[A-Za-z]+의 [^형]"#)
                .replace_all(&text, "$1 ");
        // Names that stand only in their bounds come after the others.
        let outside = regex!(r"\([^()]*[≤<][^()]*\)").replace_all(&text, " ");
        for word in [&outside, &text]
            .into_iter()
            .flat_map(|text| regex!(NAME).find_iter(text))
        {
            let name = stem(word.as_str());
            if is_name(&name, bounded) && !declared.contains(&name) {
                declared.push(name.clone());
                self.names.push(name);
            }
        }
    }
}

fn is_name(word: &str, bounded: &[String]) -> bool {
    !["i", "j", "min", "max", "of", "is", "in", "to", "an", "by", "on"]
        .contains(&word)
        && (word.len() <= 2 || bounded.iter().any(|name| name == word))
}
