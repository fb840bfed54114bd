//! Makes a Java file compile and run, whatever its names are.
//!
//! Members keep their own class names and package lines, often in Hangul. The
//! file must be called after its public class, and under a locale without
//! Hangul the JVM cannot even open such a file. So the names that become file
//! names get ASCII aliases.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::Syntax;
use crate::source::{Kind, Token, tokens};

pub struct Unit {
    /// The source with its aliases. Every line keeps its number.
    pub text: String,
    pub file: String,
    /// The full name of the class to run, if any has a `main`.
    pub main: Option<String>,
    /// Whether its `main` is outside any class, as JDK 25 allows.
    pub compact: bool,
    /// Each alias, and the name that it stands for.
    pub aliases: Vec<(String, String)>,
    /// With a dot after each of its names.
    package: String,
}

impl Unit {
    /// What the JVM calls the last of these nested classes.
    pub fn class(&self, path: &[impl AsRef<str>]) -> String {
        let names = path.iter().map(|it| renamed(it.as_ref(), &self.aliases));
        let outermost = self.compact.then(|| "Main".into());
        self.package.clone()
            + &Vec::from_iter(outermost.into_iter().chain(names)).join("$")
    }

    /// Puts a package round its own, if it has one. No line moves.
    pub fn move_into(&mut self, outer: &str) {
        let head = tokens(&self.text, Syntax::Java)
            .take_while(|token| token.text != "package");
        let end =
            head.map(|token| token.text.len()).sum::<usize>() + "package".len();
        match self.package.is_empty() {
            true => self.text.insert_str(0, &format!("package {outer};")),
            false => self.text.insert_str(end, &format!(" {outer}.")),
        }
    }

    /// Adds imports where no line moves.
    pub fn import(&mut self, imports: &str) {
        let head =
            tokens(&self.text, Syntax::Java).take_while(|it| it.text != ";");
        let length: usize = head.map(|it| it.text.len()).sum();
        let end = if self.package.is_empty() { 0 } else { length + 1 };
        self.text.insert_str(end.min(self.text.len()), imports);
    }
}

/// A class, interface, enum or record.
struct Class<'a> {
    /// Its name, after those of the classes that it is nested in.
    path: Vec<&'a str>,
    public: bool,
    has_main: bool,
}

pub fn prepare(source: &str) -> Unit {
    let source = &without_reserved_package(source);
    let code: Vec<_> =
        tokens(source, Syntax::Java).filter(Token::is_code).collect();
    let (package, (classes, compact)) = (package(&code), classes(&code));

    let declared = classes.iter().filter_map(|class| class.path.last());
    let foreign =
        package.iter().chain(declared).filter(|name| !name.is_ascii());
    let aliases = foreign.map(|&name| (alias(name), name.to_owned()));
    let aliases: Vec<_> = aliases.collect();
    let package =
        package.iter().map(|it| renamed(it, &aliases) + ".").collect();
    let public = classes.iter().find(|class| class.public && !compact);
    let file = renamed(public.map_or("Main", |class| class.path[0]), &aliases)
        + ".java";
    let text = renamed(source, &aliases);
    let unit = Unit { text, file, main: None, compact, aliases, package };

    let runnable = classes.iter().filter(|class| class.has_main);
    let main =
        runnable.min_by_key(|c| (c.path.len(), !c.public, c.path != ["Main"]));
    let main =
        if compact { Some(&[][..]) } else { main.map(|class| &class.path[..]) };
    Unit { main: main.map(|path| unit.class(path)), ..unit }
}

pub fn renamed(source: &str, aliases: &[(String, String)]) -> String {
    let words = tokens(source, Syntax::Java).map(|token| {
        let found = aliases.iter().find(|(_, name)| name == token.text);
        found.map_or(token.text, |(alias, _)| alias)
    });
    words.collect()
}

/// The same in every file, so that a class beside the solution is still found.
fn alias(name: &str) -> String {
    let mut hasher = DefaultHasher::new();
    name.hash(&mut hasher);
    format!("Name_{:08x}_", hasher.finish() as u32)
}

/// The package that a source is in, and the names of its outermost classes.
pub fn declarations<'a>(code: &[Token<'a>]) -> (Vec<&'a str>, Vec<&'a str>) {
    let outermost = classes(code).0.into_iter().filter(|it| it.path.len() == 1);
    (package(code), outermost.map(|class| class.path[0]).collect())
}

/// The JVM refuses any package under `java`, which a folder of that name gives.
fn without_reserved_package(source: &str) -> String {
    let mut previous = "";
    let renamed = tokens(source, Syntax::Java).map(|token| {
        let is_reserved = (previous, token.text) == ("package", "java");
        if token.is_code() {
            previous = token.text;
        }
        if is_reserved { "java_" } else { token.text }
    });
    renamed.collect()
}

fn package<'a>(code: &[Token<'a>]) -> Vec<&'a str> {
    let line = match code {
        [first, rest @ ..] if first.text == "package" => rest,
        _ => &[],
    };
    let line = line.iter().take_while(|token| token.text != ";");
    line.filter(|token| token.kind == Kind::Word).map(|t| t.text).collect()
}

/// The classes, and whether there is a `main` outside them all.
fn classes<'a>(code: &[Token<'a>]) -> (Vec<Class<'a>>, bool) {
    let (mut classes, mut compact) = (Vec::<Class>::new(), false);
    // For each open brace, the class whose body it begins, if any.
    let mut braces: Vec<Option<usize>> = Vec::new();
    let (mut declared, mut public) = (None, false);
    for (at, token) in code.iter().enumerate() {
        let ahead = |steps: usize| code.get(at + steps).map_or("", |t| t.text);
        let named =
            code.get(at + 1).is_some_and(|next| next.kind == Kind::Word);
        let inside = braces.last().copied().flatten();
        match token.text {
            "public" if braces.is_empty() => public = true,
            "class" | "interface" | "enum" | "record" if named => {
                let mut path =
                    inside.map_or(vec![], |at| classes[at].path.clone());
                path.push(ahead(1));
                declared = Some(classes.len());
                let public = std::mem::take(&mut public);
                classes.push(Class { path, public, has_main: false });
            }
            "void" if ahead(1) == "main" && ahead(2) == "(" => {
                let arguments =
                    (3..).map(ahead).take_while(|t| !["", ")"].contains(t));
                let arguments: Vec<_> = arguments.take(16).collect();
                compact |= braces.is_empty();
                if let Some(at) = inside {
                    classes[at].has_main |=
                        arguments.is_empty() || arguments.contains(&"String");
                }
            }
            "{" => braces.push(declared.take()),
            "}" => _ = braces.pop(),
            _ => {}
        }
    }
    (classes, compact)
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAIN: &str = "public static void main(String[] args) {}";

    #[track_caller]
    fn assert_finds(source: &str, file: &str, main: Option<&str>) {
        let unit = prepare(&source.replace("MAIN", MAIN));
        assert_eq!((unit.file.as_str(), unit.main.as_deref()), (file, main));
    }

    #[test]
    fn finds_the_file_and_the_class_to_run() {
        assert_finds("class A {} class B { MAIN }", "Main.java", Some("B"));
        assert_finds(
            "package a.b; public final class C { MAIN }",
            "C.java",
            Some("a.b.C"),
        );
        assert_finds(
            "public class A { static class B { MAIN } }",
            "A.java",
            Some("A$B"),
        );
        assert_finds(
            "class A { public static class B {} MAIN }",
            "Main.java",
            Some("A"),
        );
        assert_finds(
            "class A { MAIN } public class B { MAIN }",
            "B.java",
            Some("B"),
        );
        assert_finds(
            "class A { void main(int n) {} } enum B { ; MAIN }",
            "Main.java",
            Some("B"),
        );
        assert_finds(
            "package java.w3; class A { MAIN }",
            "Main.java",
            Some("java_.w3.A"),
        );
        assert_finds("public class A { int record; }", "A.java", None);
        assert_finds("record P() {} void main() {}", "Main.java", Some("Main"));
    }

    #[test]
    fn comments_strings_and_annotations_mislead_nothing() {
        let source = r#"/* public class X { */ // package y;
            public @SuppressWarnings({"a"}) class A {
                String s = "class Z { }"; char c = '}'; Object o = A.class; MAIN
            }"#;
        assert_finds(source, "A.java", Some("A"));
    }

    #[test]
    fn only_the_names_that_become_files_get_aliases() {
        let source =
            "package 주차.w1; public class 풀이 { int 답; /* 풀이 */ MAIN }";
        let (week, class) = (alias("주차"), alias("풀이"));
        let main = format!("{week}.w1.{class}");
        assert_finds(source, &format!("{class}.java"), Some(&main));
        let kept = format!("class {class} {{ int 답; /* 풀이 */");
        assert!(prepare(source).text.contains(&kept));
    }
}
