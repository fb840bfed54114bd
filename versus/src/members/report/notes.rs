//! What is worth knowing beside a verdict.

use judge::{Hint, Likeness, Outcome, Retrial, Verdict};
use locale::say;
use runner::{Unavailable, Unbuilt};

use crate::render::{excerpt, units};

/// How it was built, or why it was not; and what was forgiven. Any lines after
/// the first quote a tool.
pub fn note(outcome: &Outcome) -> Option<String> {
    if let Outcome::Unbuilt(Unbuilt::Unavailable(why)) = outcome {
        return Some(unavailable(why));
    }
    if let Outcome::Unbuilt(Unbuilt::Misfit { found, wanted }) = outcome {
        return Some(misfit(found.as_deref(), &excerpt(wanted, 1)));
    }
    let ran = outcome.ran()?;
    let chosen = ran.chosen.map(|line| say!(
        "It has several functions that could be the solution. The one on line {line} was judged.",
        "풀이일 수 있는 함수가 여러 개여서 {line}번째 줄의 함수로 채점했습니다.",
    ));
    let built = ran.fallback.map(|flags| say!(
        "It does not compile with the usual flags, so it was judged with {flags}. Check that when you submit.",
        "기본 옵션으로는 컴파일되지 않아 {flags} 옵션으로 채점했습니다. 제출할 때 확인하세요.",
    ));
    let layout = match ran.tally.layout.filter(|_| outcome.has_passed()) {
        Some(Likeness::EmptyLastLine) => Some(say!(
            "Its output ends with an empty line, which is forgiven.",
            "출력 끝에 빈 줄이 있지만 정답으로 인정합니다.",
        )),
        Some(Likeness::OtherLayout) => Some(say!(
            "Its words are right, but their layout differs: the spaces or the line breaks. A strict judge may mind.",
            "값은 맞지만 공백이나 줄바꿈 형식이 다릅니다. 엄격한 채점기에서는 틀릴 수 있습니다.",
        )),
        _ => None,
    };
    let prints = ran.prints.then(|| say!(
"The function prints. That is thrown away here, but it takes time, and a judge may refuse too much of it.",
"함수가 무언가를 출력합니다. 여기서는 버리지만 시간이 들고, 너무 많으면 채점 서버에서 출력 초과가 될 수 있습니다.",
));
    let is_told =
        matches!(ran.hint, Some(Hint::Refused(_) | Hint::Redirect(_)));
    let outside = ran.outside_call.filter(|_| !is_told).map(|line| say!(
        "Line {line} may reach for a file, a process or the network. The sandbox refuses whatever lies outside the solution's own folder, and the verdict is on what it does then.",
        "{line}번째 줄은 파일이나 프로세스, 네트워크를 쓸 수 있는 코드입니다. 풀이 전용 폴더 밖으로 나가는 요청은 샌드박스가 거부하며, 그 뒤의 동작으로 채점합니다.",
    ));
    [chosen, built, layout, prints, outside]
        .into_iter()
        .flatten()
        .reduce(|a, b| a + " " + &b)
}

fn misfit(found: Option<&str>, wanted: &str) -> String {
    match found {
        Some(found) => say!(
            "Its signature cannot take the problem's arguments.\nit has:   {found}\nit gets:  {wanted}",
            "함수 선언이 문제의 인자를 받을 수 없습니다.\n선언: {found}\n호출: {wanted}",
        ),
        None => say!(
            "It has no function to call, by the problem's name for it or in a class Solution.\n{wanted}",
            "호출할 함수가 없습니다. 문제의 함수 이름도, Solution 클래스의 메서드도 찾지 못했습니다.\n{wanted}",
        ),
    }
}

fn unavailable(why: &Unavailable) -> String {
    match why {
        Unavailable::Missing { tool, package } => say!(
            "No {tool} is on the PATH. To judge this file, install {package}.",
            "PATH에서 {tool} 명령을 찾지 못했습니다. 이 파일을 채점하려면 {package} 설치가 필요합니다.",
        ),
        Unavailable::Broken { tool, said, is_confined: true }
            if runner::errors::is_refusal(said) =>
        {
            let said = excerpt(said, 8);
            say!(
                "{tool} needs something that the sandbox refuses, even for an empty program. --no-sandbox lifts that, for code that you trust.\n{said}",
                "{tool} 명령은 빈 프로그램에서도 샌드박스가 막는 것을 요구합니다. 믿을 수 있는 코드라면 --no-sandbox로 풀 수 있습니다.\n{said}",
            )
        }
        Unavailable::OtherCompiler { said } => {
            let said = excerpt(said, 12);
            say!(
                "The compiler here refuses it, but the judges' GCC on Linux may not. To be sure, install GCC, or name one in CXX.\n{said}",
                "이 컴퓨터의 컴파일러는 거부하지만 채점 서버의 GCC는 받아들일 수도 있습니다. 확실히 하려면 GCC를 설치하거나 CXX 환경 변수로 지정하세요.\n{said}",
            )
        }
        Unavailable::NeedsClang { said } => {
            let said = excerpt(said, 4);
            say!(
                "GCC lacks something that it uses, and LeetCode's Clang may not. To judge it, set CXX to clang++.\n{said}",
                "GCC가 지원하지 않는 문법을 쓰는데, 리트코드의 Clang은 받아들일 수도 있습니다. 채점하려면 CXX 환경 변수를 clang++로 지정하세요.\n{said}",
            )
        }
        Unavailable::NarrowLongDouble { line } => say!(
            "Line {line} uses long double. On this machine that is only a double, so its answers could differ from those on a judge.",
            "{line}번째 줄에서 long double을 씁니다. 이 컴퓨터에서는 double과 정밀도가 같아 채점 서버와 답이 달라질 수 있습니다.",
        ),
        Unavailable::Broken { tool, said, .. } => {
            let said = excerpt(said, 8);
            say!(
                "{tool} is on the PATH, but even an empty program fails here, with this message:\n{said}",
                "PATH에 {tool} 명령은 있지만, 빈 프로그램조차 다음 메시지와 함께 실패합니다:\n{said}",
            )
        }
        Unavailable::NoHarness { language: name } => say!(
            "A function can be judged in Java, Python, C++, JavaScript and TypeScript, but not in {name}.",
            "함수형 문제는 Java, Python, C++, JavaScript, TypeScript만 채점할 수 있고 {name} 풀이는 채점할 수 없습니다.",
        ),
        Unavailable::NoLibrary { library } => say!(
            "It uses the library {library}, which some judges have. It is missing here.",
            "일부 채점 서버에 있는 {library} 라이브러리를 쓰는데, 여기에는 없습니다.",
        ),
        Unavailable::NotOnlyTypes { said } => {
            let said = excerpt(said, 8);
            say!(
                "Node runs TypeScript by leaving out its types, and this file has more than those.\n{said}",
                "Node는 TypeScript에서 타입만 지우고 실행하는데, 이 파일에는 그렇게 지울 수 없는 문법이 있습니다.\n{said}",
            )
        }
        Unavailable::ForeignType { name } => say!(
            "It takes a {name}, which only the site can make.",
            "채점 사이트만 만들 수 있는 {name} 타입을 인자로 받습니다.",
        ),
        Unavailable::NoCall => say!(
            "Its problem gives a solution what only the site can pass.",
            "채점 사이트만 넘겨줄 수 있는 것을 받는 문제입니다.",
        ),
        Unavailable::OtherCall { wanted } => {
            let wanted = excerpt(wanted, 1);
            say!(
                "It has no function that takes the arguments that the page shows.\n{wanted}",
                "페이지에 나온 인자를 받을 수 있는 함수가 없습니다.\n{wanted}",
            )
        }
        Unavailable::TooOld { needed } => say!(
            "It is written for {needed} or later, and the one on the PATH is older.",
            "{needed} 이상이 필요한 코드인데 PATH에 있는 버전이 더 낮습니다.",
        ),
    }
}

pub fn under_pypy(Retrial { verdict, slowest }: Retrial) -> String {
    let time = units::duration(slowest);
    match verdict {
        Verdict::Accepted => say!(
            "Under PyPy it is AC, and takes at most {time}. Submit it as PyPy, if the judge has that.",
            "PyPy로는 AC이고 최대 {time} 걸립니다. 채점 서버가 지원하면 PyPy로 제출하세요.",
        ),
        _ => say!(
            "Under PyPy it gets {verdict}.",
            "PyPy로 돌린 결과는 {verdict}입니다."
        ),
    }
}

pub fn hint(hint: Hint) -> String {
    match hint {
        Hint::Refused(line) => say!(
            "The sandbox refused what line {line} asked for. A solution may use files only in an empty folder of its own, and has no network.",
            "{line}번째 줄의 요청을 샌드박스가 거부했습니다. 풀이는 자기만의 빈 폴더 안에서만 파일을 쓸 수 있고 네트워크는 쓸 수 없습니다.",
        ),
        Hint::Redirect(line) => say!(
            "Hint: line {line} opens a file in place of the standard streams. A judge has no such file, so use standard input and output instead.",
            "힌트: {line}번째 줄이 표준 입출력 대신 파일을 엽니다. 채점 서버에는 그 파일이 없으니 표준 입출력을 쓰세요.",
        ),
        Hint::Flush(line) => say!(
            "Hint: line {line} flushes the output. Done for every line, that is slow; gather the text and print it once.",
            "힌트: {line}번째 줄은 출력 버퍼를 비웁니다. 줄마다 그러면 느리니 출력을 모아 한 번에 내보내세요.",
        ),
    }
}
