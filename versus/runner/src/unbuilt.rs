//! Why a source has not become a program.

use locale::say;

/// Why a source cannot be judged here, through no fault of its own.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Unavailable {
    #[error("{}", say!("no {tool} is on the PATH; install {package}", "PATH에 {tool} 명령이 없습니다. {package} 설치가 필요합니다"))]
    Missing { tool: String, package: &'static str },
    /// The tool is there, but an empty program fails with this message.
    #[error("{}", say!("{tool} does not work:\n{said}", "{tool} 명령이 동작하지 않습니다:\n{said}"))]
    Broken { tool: String, said: String, is_confined: bool },
    /// With what the compiler said.
    #[error("{}", say!("it may need the judges' GCC, since the compiler here says:\n{said}", "채점 서버의 GCC가 필요할 수 있습니다. 이 컴퓨터의 컴파일러 메시지:\n{said}"))]
    OtherCompiler { said: String },
    #[error("{}", say!("it may need LeetCode's Clang, since GCC says:\n{said}", "리트코드가 쓰는 Clang이 필요할 수 있습니다. GCC 메시지:\n{said}"))]
    NeedsClang { said: String },
    #[error("{}", say!("line {line} uses long double, which here is only double", "{line}번째 줄의 long double이 이 컴퓨터에서는 double과 같습니다"))]
    NarrowLongDouble { line: usize },
    #[error("{}", say!("it needs {needed} or later", "{needed} 이상이 필요합니다"))]
    TooOld { needed: String },
    #[error("{}", say!("a function in {language} cannot be called", "{language} 함수는 호출할 수 없습니다"))]
    NoHarness { language: &'static str },
    #[error("{}", say!("it needs the library {library}", "{library} 라이브러리가 필요합니다"))]
    NoLibrary { library: &'static str },
    /// With what Node said.
    #[error("{}", say!("it has TypeScript that is more than types:\n{said}", "타입을 지우는 것만으로는 실행할 수 없는 TypeScript 문법이 있습니다:\n{said}"))]
    NotOnlyTypes { said: String },
    #[error("{}", say!("it takes a {name}, which only the site can make", "채점 사이트만 만들 수 있는 {name} 타입을 인자로 받습니다"))]
    ForeignType { name: String },
    #[error("{}", say!("the problem has what only its site can pass", "채점 사이트만 넘겨줄 수 있는 것이 필요한 문제입니다"))]
    NoCall,
    /// It misfits a call that was only read from a page.
    #[error("{}", say!("it has no function that can be called as {wanted}", "다음처럼 호출할 수 있는 함수가 없습니다: {wanted}"))]
    OtherCall { wanted: String },
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Unbuilt {
    #[error(transparent)]
    Unavailable(#[from] Unavailable),
    /// What the compiler said.
    #[error("{}\n{}", say!("it does not compile:", "컴파일되지 않습니다:"), .0)]
    Refused(String),
    /// The head of its function, if it has one, and a call that it must take.
    #[error("{}", say!("it has no function that can be called as {wanted}", "다음처럼 호출할 수 있는 함수가 없습니다: {wanted}"))]
    Misfit { found: Option<String>, wanted: String },
}
