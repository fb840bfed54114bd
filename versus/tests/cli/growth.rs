//! `versus growth`

use crate::run::versus;

#[test]
#[ignore = "slow; run with --ignored"]
fn each_count_has_its_law_and_says_how_it_was_found() {
    let results = versus("growth --format json", "").json();
    let find = |measure: &str, n: u32| {
        let rows = results["results"].as_array().unwrap().iter();
        let row = rows
            .filter(|row| row["measure"] == measure)
            .find(|row| row["n"] == n);
        ["count", "method", "fit"]
            .map(|field| row.unwrap()[field].as_str().unwrap())
    };
    assert_eq!(find("calls", 20), ["1048575", "counted", "2^N"]);
    assert_eq!(find("stack_depth", 20), ["20", "counted", "N"]);
    assert_eq!(find("states_reached", 50), ["4800", "counted", "N²"]);
    assert_eq!(find("sequences", 4), ["97", "counted", "24^N"]);
    let [count, method, _] = find("sequences", 50);
    assert_eq!((count.len(), method), (66, "computed"));
}

#[test]
fn it_has_the_formats_of_compare() {
    let csv = versus("growth hanoi --format csv", "").ok();
    assert!(csv.contains("\nhanoi,recursive,calls,4,15,counted,2^N\n"));
    let markdown = versus("growth hanoi --format markdown", "").ok();
    assert!(
        markdown.contains("| 4 | 15 | 4 | 15 | 4 |")
            && markdown.contains("```text")
    );
}
