//! The readers, on input as people paste it.

use std::io::{self, Read};

use problems::Problem;
use problems::hanoi::Hanoi;
use problems::log::{Board, Log, Shape, random_boards};
use proptest::prelude::*;

const CLEAN: &str = "5\n0BBB1\n00000\n10010\n00000\nEEE01\n";

fn board(bytes: impl AsRef<[u8]>) -> Board {
    Log::read(bytes.as_ref()).unwrap().value
}

fn refusal<P: Problem>(source: impl Read) -> String {
    P::read(source).err().expect("it should be refused").to_string()
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

/// Hands out one byte at a time, as a slow pipe might.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.iter_mut().zip(&mut self.0).for_each(|(to, byte)| *to = byte);
        Ok(buffer.len())
    }
}

fn endless(head: &'static str, tail: &'static str) -> impl Read {
    head.as_bytes().chain(Endless(tail.bytes().cycle()))
}

#[test]
fn other_encodings_give_the_same_board() {
    let titled = format!("예제 입력 1\r\n{CLEAN}답: 5");
    let marked = format!("\u{FEFF}{titled}");
    let forms = [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&titled, u16::to_le_bytes),
        utf16(&titled, u16::to_be_bytes),
        encoding_rs::EUC_KR.encode(&titled).0.into(),
        [b"caf\xE9 \xFF\n", CLEAN.as_bytes()].concat(),
    ];
    for form in forms {
        assert_eq!(board(form), board(CLEAN));
    }
}

#[test]
fn prose_is_skipped_with_a_note() {
    for title in ["BOJ 1938", "1938", "ex 10", "#1", "예제 1", "Test 101"] {
        for answer in ["5", "0", "10", "답 11", "ans: 10", "-> 11"] {
            let text = format!("{title}\n{CLEAN}\n{answer}\nthanks\n");
            let parsed = Log::read(text.as_bytes()).unwrap();
            assert_eq!(parsed.value, board(CLEAN));
            let notes = [
                "skipped the text above the board (line 1)",
                "skipped the text below the board (lines 9 to 10)",
            ];
            assert_eq!(parsed.notes, notes);
        }
    }
    assert_eq!(board(format!("5\nthe fifth\n{CLEAN}")), board(CLEAN));
    for fence in ["", "```", "~~~"] {
        let fenced = format!("{fence}\n{CLEAN}{fence}");
        assert!(Log::read(fenced.as_bytes()).unwrap().notes.is_empty());
    }
}

#[test]
fn each_sign_of_a_damaged_row_is_enough_alone() {
    let is_skipped = |size, line| {
        let board = Shape::Open.board(size, 1).unwrap();
        Log::read(format!("{board}{line}").as_bytes()).is_ok()
    };
    for row in [
        "01001x",
        "01x01x01xx",
        "OOOOO00000",
        "0100100100 is the last of the rows",
    ] {
        assert!(!is_skipped(10, row), "{row}");
    }
    for row in ["x 0110", "0x0 10", "Bxb 1E", "BBB 12"] {
        assert!(!is_skipped(5, row), "{row}");
    }
    assert!(is_skipped(10, "0100x") && is_skipped(10, "01x01x0xxx"));
}

#[test]
fn a_line_of_ones_and_zeros_is_a_size_or_a_row_as_the_width_demands() {
    assert_eq!(board("100\nBBB\nEEE").to_string(), "3\n100\nBBB\nEEE\n");
    for size in [10, 11, 100, 101, 1000] {
        let open = Shape::Open.board(size, 1).unwrap();
        assert!(board(format!("{open}101\n")) == open);
    }
}

#[test]
fn a_refusal_names_the_line_the_column_and_the_cause() {
    let edit = |from, to| CLEAN.replacen(from, to, 1);
    let wide = Shape::Open.board(10, 1).unwrap();
    let cases = [
        (String::new(), "line 1, column 1: the input is empty"),
        ("5\n".into(), "line 2, column 1: the input ends without a row"),
        (edit("5", "4097"), "line 1, column 1: the size must be from 3"),
        (edit("5", "2"), "line 1, column 1: the size must be from 3"),
        ("99999999999999999999999".into(), "line 1, column 1: the size must"),
        (edit("5", "6"), "line 2, column 6: this row has 5 cells, not 6"),
        (edit("0BBB1", "OBBB1"), "line 2, column 1: the letter O is not"),
        (edit("0BBB1", "-----"), "line 2, column 1: '-' is not a cell"),
        (
            edit("0BBB1", "title\n0BBB1"),
            "line 2, column 1: the letter t is not",
        ),
        (edit("0BBB1", "10200"), "line 2, column 3: '2' is not a cell"),
        (edit("10010", " 1 0 2 1 0"), "line 4, column 6: '2' is not a cell"),
        (edit("10010", "10\x1b10"), "line 4, column 3: '\\u{1b}' (U+001B)"),
        (
            edit("10010", "1001"),
            "line 4, column 5: this row has 4 cells, not 5",
        ),
        (edit("10010", "1"), "line 4, column 2: this row has 1 cell"),
        (edit("10010", "100100"), "line 4, column 6: this row has 6 cells"),
        (
            edit("10010\n", ""),
            "line 6, column 1: the board ends after 4 of the 5",
        ),
        (
            edit("EEE01", "answer: 5"),
            "line 6, column 1: the board ends after 4",
        ),
        (edit("00000", "0B000"), "line 3, column 2: a fourth B"),
        (edit("0BBB1", "0BB01"), "line 2, column 2: the log needs 3 B cells"),
        (edit("0BBB1", "B0BB1"), "line 2, column 1: the B cells are not three"),
        (edit("EEE", "000"), "line 2, column 1: the board has no E cells"),
        (format!("{CLEAN}00000"), "line 7, column 1: row 6 is one more than"),
        (format!("{CLEAN}0O0O0"), "line 7, column 1: row 6 is one more than"),
        (format!("{CLEAN}OOOO0"), "line 7, column 1: row 6 is one more than"),
        (format!("{wide}000"), "line 12, column 1: row 11 is one more than"),
        (edit("5", "1000"), "line 1, column 5: this row has 4 cells, not 5"),
        (format!("{CLEAN}000"), "line 7, column 1: row 6 is one more than"),
        (format!("{CLEAN}01000 // last row"), "line 7, column 1: row 6 is"),
        (format!("{CLEAN}{CLEAN}"), "line 7, column 1: a second board starts"),
        (format!("10000\n{CLEAN}"), "line 1, column 1: a row stands apart"),
        ("3\n003\nBBB\nEEE".into(), "line 2, column 3: '3' is not a cell"),
        (edit("5", "0O000"), "line 1, column 2: the letter O is not a cell"),
        ("3\nBBB\nOOO\nEEE".into(), "line 3, column 1: the letter O"),
        ("3\nBBO\nOOO\nEEO".into(), "line 2, column 3: the letter O"),
        ("0".repeat(4097), "line 1, column 1: this row has 4097 cells"),
    ];
    for (text, message) in cases {
        for text in [text.replace('\n', "\r\n"), text.replace('\n', "\r"), text]
        {
            let got = refusal::<Log>(text.as_bytes());
            assert!(got.starts_with(message), "{got}\nfor\n{text}");
        }
    }
}

#[test]
fn endless_input_is_refused() {
    for tail in ["0", "\0", "\n", "y\n", "00000\n", "5\n"] {
        for head in ["", "5\n", CLEAN] {
            assert!(Log::read(endless(head, tail)).is_err());
        }
    }
    assert!(refusal::<Hanoi>(endless("", "9")).contains("over the limit"));
    assert!(refusal::<Hanoi>(endless("3\n", "\n")).contains("over 8 MB"));
}

#[test]
fn exactly_8_mb_may_be_skipped() {
    // Long blank lines, of 1,024 bytes with their ends.
    let blank = |bytes: usize| {
        (" ".repeat(1023) + "\n").repeat(bytes / 1024)
            + &"\n".repeat(bytes % 1024)
    };
    let after = |bytes| Hanoi::read(format!("{}3", blank(bytes)).as_bytes());
    assert!(after(8 << 20).is_ok());
    assert!(after((8 << 20) + 1).is_err() && after(9 << 20).is_err());
    let around = format!("{0}{CLEAN}{0}", blank(5 << 20));
    assert!(Log::read(around.as_bytes()).is_err());
}

#[test]
fn a_read_is_tried_again_only_if_it_was_interrupted() {
    struct FailsOnce(Option<io::ErrorKind>);
    impl Read for FailsOnce {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            self.0.take().map_or(Ok(0), |kind| Err(kind.into()))
        }
    }
    let text = format!("3{}", "\n".repeat(999));
    let read = |kind| Hanoi::read(text.as_bytes().chain(FailsOnce(Some(kind))));
    assert!(read(io::ErrorKind::Interrupted).is_ok());
    assert!(read(io::ErrorKind::TimedOut).is_err());
}

#[test]
fn a_large_padded_board_is_not_mistaken_for_endless_prose() {
    let open = Shape::Open.board(1800, 1).unwrap();
    let padded = open.to_string().split_off(5).replace('0', "0, ");
    assert!(padded.len() > 8 << 20 && board(padded) == open);
}

#[test]
fn hanoi_reads_n_among_prose() {
    let forms = [
        "3",
        "\u{FEFF} 3\u{A0}\r\n",
        "```\n03\n```",
        "예제 입력 1\n3\n예제 출력 1\n7\n1 3\n",
        "1. Hanoi\n3\n7\n1 3\n1 2\n",
    ];
    for text in forms {
        assert_eq!(Hanoi::read(text.as_bytes()).unwrap().value.disks(), 3);
    }
    assert_eq!(Hanoi::read(&b"100000"[..]).unwrap().value.disks(), 100_000);
}

#[test]
fn hanoi_never_guesses_n() {
    let cases = [
        ("", "line 1, column 1: the input is empty"),
        ("three", "line 1, column 1: expected the number of disks"),
        ("-3\n7", "line 1, column 1: N is a whole number, but here is '-'"),
        (" 2.5", "line 1, column 3: N is a whole number, but here is '.'"),
        ("1O\n1023", "line 1, column 2: N is a whole number"),
        ("3 4", "line 1, column 1: expected one number"),
        ("3\n4", "line 2, column 1: a second number"),
        ("100001", "line 1, column 1: N is over the limit of 100000"),
    ];
    for (text, message) in cases {
        let got = refusal::<Hanoi>(text.as_bytes());
        assert!(got.starts_with(message), "{got}");
    }
}

fn any_board() -> impl Strategy<Value = Board> {
    (any::<u64>(), 0..60u32).prop_map(|(seed, trees)| {
        random_boards(3..=20, trees, seed).next().unwrap()
    })
}

proptest! {
    #[test]
    fn layout_changes_nothing(
        original in any_board(),
        ending in "(\n|\r\n|\r){1,2}",
        indent in "[ \t\u{A0}\u{200B}\u{3000}]{0,3}",
        gap in "(| |\t|,|, |\u{200B})",
        [lower, sized, fenced] in any::<[bool; 3]>(),
    ) {
        let clean = original.to_string();
        let rows = clean.lines().skip(1).map(|row| {
            row.chars().map(String::from).collect::<Vec<_>>().join(&gap)
        });
        let fence = fenced.then(|| "```".to_owned());
        let size = sized.then(|| original.size().to_string());
        let lines = fence.clone().into_iter().chain(size).chain(rows).chain(fence);
        let text = lines.collect::<Vec<_>>().join(&format!("{ending}{indent}"));
        let text = if lower { text.to_lowercase() } else { text };
        prop_assert_eq!(&board(&text), &original);
        prop_assert_eq!(Log::read(Trickle(text.as_bytes()))?.value, original);
    }

    #[test]
    fn a_damaged_cell_is_found_on_its_line(
        original in any_board(),
        place in any::<[prop::sample::Index; 2]>(),
        damage in "[2-9OxlI#.나]",
    ) {
        let [row, column] = place.map(|index| index.index(original.size()));
        let mut lines: Vec<String> =
            original.to_string().lines().map(String::from).collect();
        lines[row + 1].replace_range(column..=column, &damage);
        let got = refusal::<Log>(lines.join("\n").as_bytes());
        let place = format!("line {}, column {}:", row + 2, column + 1);
        prop_assert!(got.starts_with(&place), "{} in {:?}", got, lines);
    }

    #[test]
    fn what_is_accepted_reads_back_the_same(text in "[013BE \n\r,x]{0,40}") {
        if let Ok(parsed) = Log::read(text.as_bytes()) {
            prop_assert_eq!(board(parsed.value.to_string()), parsed.value);
        }
        if let Ok(parsed) = Hanoi::read(text.as_bytes()) {
            let again = Hanoi::read(parsed.value.to_string().as_bytes())?;
            prop_assert_eq!(again.value, parsed.value);
        }
    }
}
