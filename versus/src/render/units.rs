//! Numbers, to as many digits as they deserve.

use std::time::Duration;

use locale::{Language, say};

pub fn duration(duration: Duration) -> String {
    time(duration.as_nanos() as f64)
}

pub fn time(nanoseconds: f64) -> String {
    scaled(nanoseconds, 1000.0, &["ns", "µs", "ms", "s"])
}

pub fn bytes(bytes: u64) -> String {
    match bytes {
        ..1000 => format!("{bytes} B"),
        _ => scaled(bytes as f64 / 1024.0, 1024.0, &["KB", "MB", "GB"]),
    }
}

pub fn ratio(ratio: f64) -> String {
    three_digits(ratio) + "×"
}

/// As in "4, 6 and 9".
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    match &Vec::from_iter(items)[..] {
        [most @ .., last] if !most.is_empty() => {
            say!("{} and {last}", "{}, {last}", most.join(", "))
        }
        all => all.concat(),
    }
}

/// An exact count, with its thousands marked.
pub fn count(count: impl ToString) -> String {
    let digits = count.to_string();
    let groups = digits.as_bytes().rchunks(3).rev();
    groups.map(String::from_utf8_lossy).collect::<Vec<_>>().join(",")
}

/// A count to two digits, in words: "3.4 million", or "340만".
pub fn roughly(count: u64) -> String {
    let rounded: f64 = format!("{:.1e}", count as f64).parse().unwrap_or(0.0);
    let words: &[(f64, &str)] = match locale::current() {
        Language::English => {
            &[(1e12, " trillion"), (1e9, " billion"), (1e6, " million")]
        }
        Language::Korean => &[(1e12, "조"), (1e8, "억"), (1e4, "만")],
    };
    match words.iter().find(|(unit, _)| rounded >= *unit) {
        Some((unit, word)) => format!("{}{word}", rounded / unit),
        None => self::count(rounded),
    }
}

/// A bar that fills `share` of `width` columns, and never quite vanishes.
pub fn bar(share: f64, width: usize) -> String {
    let eighths = ((share * width as f64 * 8.0).round() as usize).max(1);
    let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
    "█".repeat(eighths / 8) + tip
}

fn scaled(mut value: f64, step: f64, mut units: &[&str]) -> String {
    while value >= 999.5 && units.len() > 1 {
        value /= step;
        units = &units[1..];
    }
    format!("{} {}", three_digits(value), units[0])
}

fn three_digits(value: f64) -> String {
    match value {
        ..9.995 => format!("{value:.2}"),
        ..99.95 => format!("{value:.1}"),
        _ => format!("{value:.0}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_up_moves_to_the_next_unit() {
        assert_eq!(time(999.4), "999 ns");
        assert_eq!(time(999.6), "1.00 µs");
        assert_eq!(time(99_960_000.0), "100 ms");
        assert_eq!(bytes(3 << 20), "3.00 MB");
        assert_eq!(
            [3_449_000, 996_000, 12_345].map(roughly),
            ["3.4 million", "1 million", "12,000"]
        );
        assert_eq!(count(1_048_575), "1,048,575");
        assert_eq!((bar(0.0, 8), bar(0.3, 5)), ("▏".into(), "█▌".into()));
    }
}
