//! Compares an output with the right one.

use problems::Verdict;

/// The most that a program may print: room for any forgiven layout, and for a
/// good deal of debugging.
pub fn most_output_bytes(expected: &str) -> u64 {
    2 * expected.len() as u64 + (1 << 20)
}

/// OLE, WA or AC.
pub fn grade(output: &str, expected: &str) -> Verdict {
    if output.len() as u64 > most_output_bytes(expected) {
        Verdict::OutputLimit
    } else if output == expected || lines(output).eq(lines(expected)) {
        Verdict::Accepted
    } else {
        Verdict::WrongAnswer
    }
}

/// The lines, less all that is forgiven: CRLF, spaces at the end of a line,
/// and a missing final newline.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end_matches(' ').lines().map(|line| line.trim_end_matches(' '))
}

/// Whether the two differ in white space alone.
pub fn same_words(a: &str, b: &str) -> bool {
    a.split_whitespace().eq(b.split_whitespace())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forgives_three_things_and_nothing_else() {
        let right = "1\n1 3\n";
        for output in ["1\r\n1 3\r\n", "1  \n1 3 \r\n", "1\n1 3", "1\n1 3\n "] {
            assert_eq!(grade(output, right), Verdict::Accepted, "{output:?}");
        }
        for output in [
            "1 1 3\n",
            " 1\n1 3\n",
            "1\n1  3\n",
            "1\n1 3\n\n",
            "1\t\n1 3",
            "1\r1 3",
        ] {
            assert_eq!(
                grade(output, right),
                Verdict::WrongAnswer,
                "{output:?}"
            );
            assert!(same_words(output, right), "{output:?}");
        }
        assert!(!same_words("1\n13\n", right));
    }
}
