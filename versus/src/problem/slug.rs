//! LeetCode's problems go by their titles, however the words are joined.

use spec::regex;

/// A title's letters and digits: `twosum` of "Two Sum" and of `two-sum`.
pub fn of(title: &str) -> String {
    title
        .chars()
        .filter(|mark| mark.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

/// That in a problem's address.
pub fn in_address(url: &str) -> Option<String> {
    Some(of(&regex!(r"leetcode\.\w+/problems/([\w-]+)").captures(url)?[1]))
}

/// The titles that a file's or a folder's name may be, the longest first. A number
/// or a member's name may stand before one, and a word after it that is no sequel's.
pub fn readings(name: &str) -> Vec<String> {
    let starts = [
        regex!("^"),
        regex!(r"^(?i:leetcode|lc)?[ _.-]*[0-9]*"),
        regex!(r"^[^_ ]+[_ ]"),
        regex!(r"^[^_ ]+[_ ][0-9]+"),
    ];
    let end = regex!(r"_([^_]+)$");
    let is_sequel = |word: &str| regex!("^(?i)[ivx]+$").is_match(word);
    let shorter = end.captures(name).filter(|found| !is_sequel(&found[1]));
    let shorter = shorter.map(|found| &name[..found.get_match().start()]);
    let names = [name].into_iter().chain(shorter);
    let mut all = Vec::from_iter(
        names.flat_map(|name| starts.map(|start| of(&start.replace(name, "")))),
    );
    all.sort_by_key(|slug| std::cmp::Reverse(slug.len()));
    all
}

/// The number in a name such as `0104`, `LC104`, `kim_104` or `104. Depth`.
pub fn number(name: &str) -> Option<&str> {
    let numbered = regex!(
        r"^(?:[^_]+_|(?i:leetcode|lc)[ .-]*)?0*([0-9]{1,4})(?:$|[ _.-])"
    );
    Some(numbered.captures(name)?.get(1)?.as_str())
}

#[test]
fn a_title_is_found_beside_a_number_or_a_name_but_not_in_a_sequel() {
    let has = |name: &str| readings(name).contains(&of("Two Sum"));
    for name in [
        "two-sum",
        "0001-two-sum",
        "1. Two Sum",
        "kim_TwoSum",
        "LC1_two_sum",
        "two_sum_kim",
    ] {
        assert!(has(name), "{name}");
    }
    for name in ["two-sum-ii", "two_sum_II", "add-two-sum", "two-summits"] {
        assert!(!has(name), "{name}");
    }
    assert_eq!(
        ["LC0104", "kim_7", "week3", "3sum"].map(number),
        [Some("104"), Some("7"), None, None]
    );
}
