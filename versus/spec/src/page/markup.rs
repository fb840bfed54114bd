//! A saved page, in Markdown or HTML, as the text that a browser would copy.
//!
//! Unlike a copy, it keeps its powers and subscripts, and the problem's address.

use std::borrow::Cow;

use html5gum::{Token, Tokenizer};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

/// The elements that stand on lines of their own.
const BLOCKS: &str =
    "blockquote br div h1 h2 h3 h4 h5 h6 hr li ol p pre table tr ul";

/// The others that pages have. Any other `<` is a "less than", since some tools
/// save it bare.
const INLINE: &str = "b big body code em font head html i img kbd link meta s script \
    small span strong style sub sup tbody td th thead title tt u var a";

/// The address of a problem on a site whose pages are saved.
pub const ADDRESS: &str = r"https://(?:leetcode\.(?:com|cn)/problems/[\w-]+|(?:www\.)?acmicpc\.net/problem/\d+|(?:school\.)?programmers\.co\.kr/learn/courses/30/lessons/\d+)";

pub fn is_markup(text: &str) -> bool {
    regex!(r"^\s*(# |---\s|<[!a-zA-Z])").is_match(text)
}

pub fn text(markup: &str) -> String {
    let html = html(markup);
    let (mut text, mut open) = (String::new(), Vec::<(String, usize)>::new());
    let (mut address, mut is_preformatted, mut in_cell) = (None, false, false);
    for Ok(token) in Tokenizer::new(&*with_bare_signs_escaped(&html)) {
        let (name, is_start) = match &token {
            Token::StartTag(tag) => (String::from_utf8_lossy(&tag.name), true),
            Token::EndTag(tag) => (String::from_utf8_lossy(&tag.name), false),
            Token::String(words) => {
                let words = String::from_utf8_lossy(words);
                match is_preformatted {
                    true => text += &words,
                    false => add_words(&mut text, &words),
                }
                continue;
            }
            _ => continue,
        };
        match (&*name, &token) {
            ("a", Token::StartTag(tag)) if address.is_none() => {
                let target = tag.attributes.get(&b"href"[..]);
                let target = target.map(|own| String::from_utf8_lossy(own));
                address = target.and_then(|target| {
                    Some(regex!(ADDRESS).find(&target)?.as_str().to_owned())
                });
            }
            ("sup" | "sub" | "script" | "style", _) if is_start => {
                open.push((name.to_string(), text.len()));
            }
            ("td" | "th", _) => {
                in_cell = is_start;
                text += if is_start { "" } else { "\t" };
            }
            ("br", _) if in_cell => add_words(&mut text, " "),
            (name, _) if BLOCKS.split(' ').any(|block| block == name) => {
                is_preformatted = name == "pre" && is_start
                    || name != "pre" && is_preformatted;
                let is_fresh = text.is_empty() || text.ends_with('\n');
                text += if is_fresh || in_cell { "" } else { "\n" };
            }
            (name, _) => {
                if let Some((_, start)) = open.pop_if(|(own, _)| own == name) {
                    let inner = text.split_off(start);
                    text += &script(name, inner.trim());
                }
            }
        }
    }
    let lines = address
        .iter()
        .map(String::as_str)
        .chain(text.lines().map(str::trim_end));
    Vec::from_iter(lines).join("\n")
}

/// What follows a blank line inside a list is still HTML, however it is indented.
fn html(markup: &str) -> String {
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let mut is_indented = false;
    let events =
        Parser::new_ext(markup, options).filter_map(|event| match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => {
                is_indented = true;
                None
            }
            Event::End(TagEnd::CodeBlock)
                if std::mem::take(&mut is_indented) =>
            {
                None
            }
            Event::Text(text) if is_indented => Some(Event::Html(text)),
            other => Some(other),
        });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html.replace('\u{200B}', "")
}

fn with_bare_signs_escaped(html: &str) -> Cow<'_, str> {
    let sign = regex!(format!(
        r"<(/?(?:{})(?: ?/?>|\s+[\w-]+ ?=)|!)?",
        [BLOCKS, INLINE].join(" ").replace(' ', "|")
    ));
    sign.replace_all(html, |found: &regex::Captures| match found.get(1) {
        Some(_) => found[0].to_owned(),
        None => "&lt;".into(),
    })
}

/// No space begins a line or a cell. Others are kept, as they may be in a string.
fn add_words(text: &mut String, words: &str) {
    for mark in regex!(r"\s*[\n\t]\s*").replace_all(words, " ").chars() {
        if !mark.is_whitespace() {
            text.push(mark);
        } else if !text.is_empty() && !text.ends_with(['\n', '\t']) {
            text.push(' ');
        }
    }
}

/// What stands for a superscript or a subscript. A style or a script has no words.
fn script(element: &str, inner: &str) -> String {
    let is_word = inner.chars().all(char::is_alphanumeric);
    match element {
        _ if inner.is_empty() => String::new(),
        "sup" if is_word || inner.starts_with('-') => format!("^{inner}"),
        "sup" => format!("^({inner})"),
        "sub" if is_word => format!("_{inner}"),
        "sub" if inner.ends_with(',') => format!("_{inner} "),
        "sub" => format!("_{{{inner}}}"),
        _ => String::new(),
    }
}

#[test]
fn powers_signs_and_cells_are_kept() {
    let page = "# [7. Cups](https://leetcode.com/problems/cups/)\n\n\
        <ul>\n<li>1<n<10<sup>5</sup>, a<sub>i</sub> &lt;= 2<sup>n - 1</sup>\n\n\t<ul><li>x</li></ul></li></ul>\n\n\
        <table><tr>\n<th>n</th>\n<th>result</th></tr><tr><td><code>\"a  b\"</code></td><td>3</td></tr></table>";
    assert_eq!(
        text(page),
        "https://leetcode.com/problems/cups\n7. Cups\n1<n<10^5, a_i <= 2^(n - 1)\nx\nn\tresult\n\"a  b\"\t3"
    );
}
