//! `compare`

use crate::run::{BOARD, Done, command, finish, versus, write};

fn compare(arguments: &str, name: &str, input: &str) -> Done {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), name, input);
    let mut compare = command(&format!("compare {arguments}"));
    finish(compare.arg(name).current_dir(&folder))
}

#[test]
fn json_has_a_result_and_a_rank_for_each_chosen_variant() {
    let chosen = "log --variant vec3d --variant bitset --format json";
    let json = compare(chosen, "board.txt", BOARD).json();
    let results = json["results"].as_array().unwrap();
    assert_eq!(results.len(), 2);
    for (result, variant) in results.iter().zip(["vec3d", "bitset"]) {
        assert_eq!(result["input"], "board.txt");
        assert_eq!(result["variant"], variant);
        assert_eq!(result["answer"], 5);
        assert_eq!(result["states_reached"], 16);
        assert!(result["median_ns"].as_f64() > Some(0.0));
        assert!(result["peak_heap_bytes"].as_u64() > Some(0));
    }
    assert_eq!(json["ranking"][0]["ratio"], 1.0);
    assert_eq!(json["ranking"].as_array().unwrap().len(), 2);
}

#[test]
fn a_variant_alone_picks_its_problem_and_the_built_in_workloads() {
    let text = versus("compare --variant binary --details", "").ok();
    assert!(text.contains("hanoi text-20: answer 1,048,575"));
    assert!(text.contains("ranking by geometric mean over 6 inputs"));
    assert!(!text.contains("log "));
}

#[test]
fn a_file_name_stays_text() {
    let name = "=1+1,`x`[y].txt";
    let csv = compare("hanoi --format csv", name, "3").ok();
    assert!(csv.starts_with("problem,input,variant,answer,median_ns,"));
    assert!(csv.contains("hanoi,\"'=1+1,`x`[y].txt\",recursive,7,"), "{csv}");
    let markdown = compare("hanoi --format markdown", name, "3").ok();
    assert!(markdown.contains(r"=1+1,\`x\`\[y\].txt"), "{markdown}");
}

#[test]
fn bad_requests_are_refused_before_any_timing() {
    versus("compare --variant fast", "").assert_refused("recursive");
    versus("compare log --variant binary", "").assert_refused("vec3d");
    compare("hanoi", "n.txt", "40").assert_refused("n.txt: N is over 26");
    compare("log", "b.txt", "4\nBBB0").assert_refused("b.txt: line 3");
}

#[test]
fn the_ranking_comes_first_and_leaves_out_where_a_variant_only_calls_another() {
    let text = versus("compare hanoi", "").ok();
    assert!(text.starts_with("hanoi: ranking by geometric mean over 3 inputs"));
    assert!(text.lines().count() < 50 && text.contains("- text-N: "), "{text}");
    let mut single = text
        .lines()
        .filter(|it| it.starts_with("checksum-1") && it.contains(" µs"));
    assert!(
        single.clone().count() > 0 && single.all(|it| it.ends_with(" -")),
        "{text}"
    );
}

#[test]
#[ignore = "slow; run with --ignored"]
fn for_a_release_with_no_arguments_it_is_one_screen() {
    let text = versus("compare", "").ok();
    let parts = [
        "hanoi-recursive",
        "hanoi-iterative",
        "log-bfs-vec3d",
        "log-bfs-bitset",
        "The fastest",
        "--all",
    ];
    assert!(parts.map(|part| text.find(part).unwrap()).is_sorted(), "{text}");
    assert!(text.lines().count() <= 24, "{text}");
}

#[test]
fn a_board_of_one_strip_needs_no_heap_and_a_wider_one_is_not_for_rows() {
    for (size, is_narrow) in [(64, true), (65, false)] {
        let board =
            versus(&format!("gen log --shape dense --size {size}"), "").ok();
        let chosen = "log --variant rows --variant adaptive --format json";
        let results = &compare(chosen, "board.txt", &board).json()["results"];
        assert_eq!(results[0]["ranked"], is_narrow);
        assert_eq!(results[1]["peak_heap_bytes"] == 0, is_narrow);
    }
}
