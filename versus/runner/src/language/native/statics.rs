//! The static arrays of a source, as its assembly gives their sizes.

use crate::Source;

/// Anything smaller is not worth a word.
const LEAST_BYTES: u64 = 4096;

/// Each one's line and its bytes.
pub fn find(assembly: &str, source: &Source) -> Vec<(usize, u64)> {
    let code = source.code();
    let sized = assembly.lines().filter_map(|row| {
        let row = row.trim_start();
        let rest = row.strip_prefix(".size").or(row.strip_prefix(".comm"))?;
        let mut parts = rest.split(',').map(str::trim);
        let (symbol, bytes) = (parts.next()?, parts.next()?.parse().ok()?);
        (bytes >= LEAST_BYTES).then_some((symbol, bytes))
    });
    let placed = sized.filter_map(|(symbol, bytes)| {
        let token =
            code.iter().find(|token| is_symbol_of(symbol, token.text))?;
        Some((token.line, bytes))
    });
    placed.collect()
}

/// C++ puts a name's length before it, and C a number after a local one.
fn is_symbol_of(symbol: &str, name: &str) -> bool {
    let symbol = symbol.trim_end_matches("B5cxx11");
    let mangled = || format!("{}{name}", name.len());
    symbol.split('.').next() == Some(name)
        || symbol.starts_with("_Z")
            && symbol.trim_end_matches('E').ends_with(&mangled())
}

#[test]
fn a_large_object_is_put_down_to_its_declaration() {
    let text = "int n, dp[5000];\nint main() {\nstatic char seen[9000]; }";
    let assembly = "\t.size\tn, 4\n\t.size\tdp, 20000\n\t.size\tmain, .-main\n\t.comm\t_ZZ4mainE4seen,9000,32";
    let source = Source::new("", crate::Syntax::Cpp, text);
    assert_eq!(find(assembly, &source), [(1, 20000), (3, 9000)]);
}
