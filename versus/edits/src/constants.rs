//! Other numbers and other strings in place of those that a source has.

use std::collections::BTreeSet;

use runner::source::{Kind as TokenKind, number};
use tree_sitter::Node;

use crate::editor::Editor;
use crate::tree::{
    Code, Role, is_field, operator, parent_role, parts, role, sides,
};
use crate::{Ingredients, Kind};

/// A number from here on is a limit, an infinity or a modulus.
const LARGE: i64 = 1000;

/// The usual infinities and moduli, the safest first.
const USUAL: [(i64, f64); 6] = [
    (1_000_000_000_000_000_000, 1.0),
    (2_000_000_000, 0.8),
    (i32::MAX as i64, 0.5),
    (1_000_000_000, 0.4),
    (1_000_000_007, 0.3),
    (998_244_353, 0.3),
];

pub fn propose(editor: &mut Editor, ingredients: &Ingredients) {
    let code = editor.code;
    let tokens = Vec::from_iter(
        ingredients
            .donors
            .iter()
            .chain([&code.source])
            .flat_map(|source| source.code()),
    );
    let literals = |kind| {
        tokens
            .iter()
            .filter(move |token| token.kind == kind)
            .map(|token| token.text)
    };
    let limits = ingredients
        .limits
        .iter()
        .flat_map(|&limit| [limit, limit.saturating_add(limit.signum())]);
    let numbers = BTreeSet::from_iter(
        literals(TokenKind::Number).filter_map(number).chain(limits),
    );
    let quoted =
        literals(TokenKind::Quoted).map(|text| text.trim_matches(['"', '\'']));
    let words = BTreeSet::from_iter(
        quoted
            .chain(ingredients.words.iter().map(String::as_str))
            .chain(["", " "])
            .filter(|word| {
                word.len() < 30 && !word.contains(['"', '\'', '\n'])
            }),
    );

    for &node in &code.nodes {
        let is_whole =
            node.parent().is_none_or(|parent| value(code, parent).is_none());
        match value(code, node) {
            Some(own) if is_whole => other_numbers(editor, node, own, &numbers),
            // A part of `10**9 + 7`.
            Some(own) if role(node) == Role::Number && own < LARGE => {
                [own + 1, own - 1, own * 2]
                    .into_iter()
                    .filter(|&other| other >= 0)
                    .for_each(|other| {
                        editor.replace(
                            Kind::Constant,
                            0.1,
                            node,
                            other.to_string(),
                        )
                    });
            }
            None if role(node) == Role::Quoted => {
                other_strings(editor, node, &words)
            }
            None if node.kind() == "preproc_arg" => {
                number(code.text(node).trim())
                    .into_iter()
                    .for_each(|own| other_numbers(editor, node, own, &numbers));
            }
            _ => {}
        }
    }
}

/// The value of an expression that has no variables.
fn value(code: &Code, node: Node) -> Option<i64> {
    let text = code.text(node);
    let of = |node| value(code, node);
    match (role(node), sides(node)) {
        (Role::Number, _) => number(text),
        (Role::Binary, Some((left, operator, right))) => {
            let (a, b) = (of(left)?, of(right)?);
            match operator {
                "+" => a.checked_add(b),
                "-" => a.checked_sub(b),
                "*" => a.checked_mul(b),
                "/" | "//" => a.checked_div(b),
                "**" => a.checked_pow(b.try_into().ok()?),
                "<<" => a.checked_mul(2i64.checked_pow(b.try_into().ok()?)?),
                _ => None,
            }
        }
        _ if node.kind() == "parenthesized_expression"
            && !is_field(node, "condition") =>
        {
            of(*parts(node).first()?)
        }
        _ if node.kind().starts_with("unary") && text.starts_with('-') => {
            of(*parts(node).first()?)?.checked_neg()
        }
        _ => match text {
            "Integer.MAX_VALUE" | "INT_MAX" => Some(i32::MAX.into()),
            "Integer.MIN_VALUE" | "INT_MIN" => Some(i32::MIN.into()),
            "Long.MAX_VALUE" | "LLONG_MAX" => Some(i64::MAX),
            _ => None,
        },
    }
}

fn other_numbers<'t>(
    editor: &mut Editor<'t>,
    node: Node<'t>,
    own: i64,
    pool: &BTreeSet<i64>,
) {
    let (code, is_large) = (editor.code, own.unsigned_abs() >= LARGE as u64);
    // Only a sum makes `x + 0` of `x + 1`, and that is to drop a term.
    let is_term = node
        .parent()
        .is_some_and(|parent| matches!(operator(parent), "+" | "-"));
    let mut offer = |kind, share, other: Option<i64>| {
        if let Some(other) =
            other.filter(|&other| other != own && !(is_term && other <= 0))
        {
            editor.replace(kind, share, node, spelling(code, node, other));
        }
    };
    for step in [1, -1] {
        offer(
            Kind::OffByOne,
            if is_large { 0.3 } else { 0.7 },
            own.checked_add(step),
        );
    }
    let is_alike =
        |other: &&i64| (other.unsigned_abs() >= LARGE as u64) == is_large;
    let alike = pool.iter().filter(is_alike).count() as f64;
    for other in pool {
        offer(
            Kind::Constant,
            if is_alike(&other) { 0.5 } else { 0.1 } / alike.max(3.0),
            Some(*other),
        );
    }
    if is_large {
        for (usual, share) in USUAL {
            offer(Kind::Constant, share, Some(usual * own.signum()));
        }
        for (other, share) in [
            (own.checked_mul(10), 0.6),
            (own.checked_mul(2), 0.4),
            (Some(own / 2), 0.2),
            (Some(own / 10), 0.1),
            (Some(0), 0.1),
        ] {
            offer(Kind::Constant, share, other);
        }
    } else {
        // A best so far that starts at 0 may have to start at an infinity.
        let is_start = matches!(own, 0 | -1)
            && (parent_role(node) == Role::Assignment
                || is_field(node, "value"));
        for (usual, share) in USUAL.into_iter().take(2).filter(|_| is_start) {
            offer(Kind::Constant, share / 5.0, Some(-usual));
            offer(Kind::Constant, share / 20.0, Some(usual));
        }
        for other in [
            Some(0),
            Some(1),
            Some(-1),
            Some(-own),
            own.checked_mul(2),
            own.checked_mul(10),
            Some(own + 2),
            Some(own - 2),
        ] {
            offer(Kind::Constant, 0.05, other);
        }
    }
    // Python's numbers have no limit, so its infinity may be far larger.
    if is_large && code.spelt(false, true, false) {
        editor.replace(
            Kind::Constant,
            0.25,
            node,
            format!("{}10**100", if own < 0 { "-" } else { "" }),
        );
    }
    let scalars = Vec::from_iter(
        editor
            .variables
            .visible(node)
            .into_iter()
            .filter(|variable| variable.is_scalar()),
    );
    for variable in &scalars {
        editor.replace(
            Kind::Variable,
            0.4 / scalars.len() as f64,
            node,
            variable.name,
        );
    }
}

/// A number as its language would have it, in the place of `node`.
fn spelling(code: &Code, node: Node, number: i64) -> String {
    let zeros = number.unsigned_abs().checked_ilog10().filter(|&zeros| {
        zeros > 5 && 10u64.pow(zeros) == number.unsigned_abs()
    });
    let sign = if number < 0 { "-" } else { "" };
    let is_decimal =
        role(node) == Role::Number && code.text(node).contains('.');
    let is_wide =
        i32::try_from(number).is_err() || code.text(node).ends_with(['l', 'L']);
    match zeros.filter(|_| code.spelt(false, true, false)) {
        _ if is_decimal => format!("{number}.0"),
        Some(zeros) => format!("{sign}10**{zeros}"),
        None => format!(
            "{number}{}",
            if is_wide { code.spelt("L", "", "LL") } else { "" }
        ),
    }
}

fn other_strings(editor: &mut Editor, node: Node, pool: &BTreeSet<&str>) {
    let text = editor.code.text(node);
    let Some(quote) =
        text.chars().next().filter(|quote| matches!(quote, '"' | '\''))
    else {
        return;
    };
    let own = text.trim_matches(quote);
    let padded = [
        own.replace("%2d", "%02d"),
        own.replace("%d", "%02d"),
        own.replace("%f", "%.10f"),
        format!("{own} "),
        format!("{own}\\n"),
    ];
    let recased = [own.to_uppercase(), own.to_lowercase()]
        .into_iter()
        .filter(|_| !own.contains(['%', '\\']));
    for other in padded.into_iter().chain(recased) {
        editor.replace(
            Kind::Text,
            if other.starts_with(own) { 0.02 } else { 0.1 },
            node,
            format!("{quote}{other}{quote}"),
        );
    }
    let is_character = node.kind().starts_with("char");
    for other in
        pool.iter().filter(|other| !is_character || other.chars().count() == 1)
    {
        let likeness = f64::from(
            similar::TextDiff::from_chars(
                &own.to_lowercase(),
                &other.to_lowercase(),
            )
            .ratio(),
        );
        editor.replace(
            Kind::Text,
            likeness.powi(3).max(0.3 / pool.len() as f64),
            node,
            format!("{quote}{other}{quote}"),
        );
    }
}
