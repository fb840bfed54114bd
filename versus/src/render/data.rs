//! Output for programs.

use anyhow::Result;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::terminal::harmless;

pub fn json(value: &impl Serialize) -> Result<String> {
    // JSON lets DEL and the C1 codes stand as they are; a terminal obeys them.
    let mut text = String::new();
    for mark in serde_json::to_string_pretty(value)?.chars() {
        match mark {
            '\u{7F}'..='\u{9F}' => {
                text += &format!("\\u{:04x}", u32::from(mark))
            }
            _ => text.push(mark),
        }
    }
    Ok(text + "\n")
}

/// A column for each field that any of the rows has, named as in JSON.
pub fn csv(rows: impl IntoIterator<Item = impl Serialize>) -> Result<String> {
    let rows = serde_json::to_value(rows.into_iter().collect::<Vec<_>>())?;
    let rows: Vec<Map<String, Value>> = serde_json::from_value(rows)?;
    let mut columns = Vec::new();
    for name in rows.iter().flat_map(Map::keys) {
        if !columns.contains(&name) {
            columns.push(name);
        }
    }
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(&columns)?;
    for row in &rows {
        writer
            .write_record(columns.iter().map(|&name| field(row.get(name))))?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

fn field(value: Option<&Value>) -> String {
    match value {
        None | Some(Value::Null) => String::new(),
        // A spreadsheet would run these as formulas.
        Some(Value::String(text)) if text.starts_with(['=', '+', '-', '@']) => {
            format!("'{}", harmless(text))
        }
        Some(Value::String(text)) => harmless(text),
        Some(other) => other.to_string(),
    }
}
