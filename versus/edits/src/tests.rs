use runner::Source;
use runner::Syntax::{self, Cpp, Java, Python};

use crate::{Ingredients, Kind, candidates};

/// The kind of the edit that makes the changes which are marked `«old=>new»`.
fn kind_of(syntax: Syntax, marked: &str, donor: &str) -> Option<Kind> {
    let version = |side: usize| {
        let pieces = marked.split(['«', '»']).enumerate();
        pieces
            .map(|(at, piece)| {
                if at % 2 == 0 {
                    piece
                } else {
                    piece.split("=>").nth(side).unwrap()
                }
            })
            .collect::<String>()
    };
    let (wrong, donor) =
        (Source::new("", syntax, &version(0)), Source::new("", syntax, donor));
    let ingredients = Ingredients {
        donors: vec![&donor],
        limits: vec![200_000],
        words: vec!["Yes".into()],
    };
    let all = candidates(&wrong, &ingredients).unwrap();
    all.iter()
        .find(|candidate| candidate.edit.apply(&wrong.text) == version(1))
        .map(|candidate| candidate.kind)
}

#[test]
fn each_kind_of_edit_is_proposed() {
    let java =
        |body: &str| format!("import java.util.*;\nclass A {{\n{body}\n}}");
    let rows = [
        (Kind::Boundary, Python, "if 0 < a «< =><= »b: f()".into()),
        (Kind::Comparison, Cpp, "int f(int a) { return a «== =>!= »2; }".into()),
        (Kind::Arithmetic, Python, "a = 1\nb = a «/=>//» 2".into()),
        (Kind::Logic, Java, java("boolean f(int a) { return a > 0 «&&=>||» a < 5; }")),
        (Kind::Function, Cpp, "void f() { g(«lower=>upper»_bound(a, b, c)); }".into()),
        (Kind::Control, Python, "for a in b:\n  «break=>continue»".into()),
        (Kind::OffByOne, Python, "n = 3\nf(range(n«=> + 1»))".into()),
        (Kind::OffByOne, Python, "n = 3\nf(2 * «n=>(n - 1)»)".into()),
        (Kind::Constant, Python, "best = 10**«9=>18»".into()),
        (Kind::Constant, Cpp, "int a[«1000=>200001»];".into()),
        (Kind::Text, Python, "print('«YES=>Yes»')".into()),
        (Kind::Variable, Cpp, "void f(int n, int m) { rep(i, «n=>m») g(i); }".into()),
        (Kind::Order, Java, java("int f(int[][] a, int i, int j) { return a[«i][j=>j][i»]; }")),
        (Kind::Term, Python, "f(a« + b=>»)".into()),
        (Kind::Cast, Java, java("long f(int a) { return «=>(long) »a * a * a; }")),
        (Kind::Type, Java, java("«int=>long» f(int n) { «int=>long»[] s = new «int=>long»[n]; int i = s.length; «int=>long» t = s[i]; return t; }")),
        (Kind::Type, Cpp, "int main() { int n; «int=>long long» s = n; printf(\"%d %«=>ll»d\", n, s); return 0; }".into()),
        (Kind::Equals, Java, java("boolean f(Long a, Long b) { return «a != b=>!a.equals(b)»; }")),
        (Kind::Modulus, Python, "MOD = 7\ns = 0\ns «+= 2=>= (s + 2) % MOD»".into()),
        (Kind::Clamp, Java, java("int f(int a, int b) { return «a - b=>Math.abs(a - b)»; }")),
        (Kind::Sort, Python, "a = f()\n«=>a.sort()\n»print(a[0])".into()),
        (Kind::Reset, Cpp, "int seen[9];\nvoid f() {\n  «=>memset(seen, 0, sizeof seen);\n  »g(seen[0]);\n}".into()),
        (Kind::Exit, Python, "for a in b:\n  if a:\n    f()  # found«=>\n    break»\n".into()),
        (Kind::Mirror, Python, "g, u, v = f()\ng[u].append(v)«=>\ng[v].append(u)»".into()),
        (Kind::Removal, Python, "f()\n«print(1)\n=>»g()".into()),
        (Kind::Move, Python, "for a in b:\n  f()\n«=>  »g()\n".into()),
        (Kind::Direction, Cpp, "void f() { for (int j = «w; j <= k; j++=>k; j >= w; j--») g(j); }".into()),
        (Kind::Direction, Python, "for «i in a=>k in b»:\n  for «k in b=>i in a»:\n    f()".into()),
        (Kind::Rows, Python, "a = [[0] * m«] * n=> for _ in range(n)]»".into()),
        (Kind::Variable, Python, "i, k = f()\ng(a[«i - 1=>k»])".into()),
        (Kind::Exit, Java, java("void f(int a) { switch (a) { case 1: g();«=> break;» default: h(); } }")),
        (Kind::Exit, Cpp, "void f(int a) { switch (a) { case 1: g();«=> break;» default: h(); } }".into()),
        (Kind::Term, Python, "f(range(«max(0, i - 9), =>»i))".into()),
        (Kind::Control, Java, java("void f() { for (;;) { «break=>return»; } }")),
        (Kind::Divisor, Python, "a, b = f()\nc = a / b«=> if b else 0»".into()),
        (Kind::Divisor, Cpp, "int f(int a, int b) { return 1 + «a % b=>(b == 0 ? 0 : a % b)»; }".into()),
        (Kind::Guard, Python, "s = f()\nif «=>s and »s.pop() == 1: g()".into()),
        (Kind::Guard, Java, java("int f(Stack s) { if (g()) return -1; «=>if (s.isEmpty()) return -1; »s.pop(); return 0; }")),
        (Kind::Guard, Cpp, "int f(stack<int> s) { if (s.top()) return -1; «=>if (!s.empty()) return -1; »return 0; }".into()),
    ];
    for (kind, syntax, marked) in rows {
        assert_eq!(kind_of(syntax, &marked, ""), Some(kind), "{marked}");
    }
}

#[test]
fn a_borrowed_line_takes_this_sources_names() {
    let donor = "xs = read()\nk = len(xs)\nprint(xs[k // 2] ** k + 4)";
    let marked = "a = read()\nn = len(a)\nprint(a[n // 2]«=> ** n + 4»)";
    assert_eq!(kind_of(Python, marked, donor), Some(Kind::Borrowed));
    assert_eq!(kind_of(Python, marked, ""), None);
}

#[test]
fn a_source_past_the_limits_gets_no_edits() {
    for text in
        ["(".repeat(500) + "1" + &")".repeat(500), "a = 1\n".repeat(20_000)]
    {
        assert!(
            candidates(
                &Source::new("", Python, &text),
                &Ingredients::default()
            )
            .is_none()
        );
    }
}
