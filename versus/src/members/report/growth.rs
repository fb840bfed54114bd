//! How members' solutions grow: one table and one plot for all, and then each
//! one's hottest lines.

use judge::growth::{Estimate, Growth, Uncounted, Unknown};
use judge::{Quantity, Solution};
use locale::say;
use runner::{Source, Syntax};
use serde_json::{Value, json};

use super::space;
use crate::members::approach;
use crate::members::hot_lines::{MOST_STEPS, heaviest, hot_lines};
use crate::problem::translations;
use crate::render::plot::{self, Axis};
use crate::render::{Cell, Document, Table, excerpt, units};

pub type Measured = (Solution, Result<Growth, Uncounted>);

pub fn document(all: &[Measured]) -> Document {
    let mut table = Table::default()
        .left("")
        .left(say!("solution", "풀이"))
        .left(say!("time", "시간복잡도"))
        .left(say!("space", "공간복잡도"))
        .left(say!("hardest input", "가장 불리한 입력"));
    let (mut series, mut details) = (Vec::new(), Document::default());
    for ((solution, measured), mark) in all.iter().zip(('a'..='z').cycle()) {
        details.heading(solution.name());
        let cells = match measured {
            Ok(growth) => {
                series.extend(
                    growth
                        .points
                        .iter()
                        .map(|&(n, steps)| (mark, n as f64, steps as f64)),
                );
                details.append(detail(growth, solution));
                [
                    in_big_o(growth),
                    space::in_big_o(growth),
                    translations::word(growth.shape),
                ]
            }
            Err(why) => {
                details.paragraph(excuse(why));
                [
                    say!("not counted", "측정 안 함"),
                    String::new(),
                    String::new(),
                ]
            }
        };
        table.push(
            [mark.to_string().into(), Cell::code(solution.name())]
                .into_iter()
                .chain(cells.map(Cell::from)),
        );
    }
    let mut document = Document::default();
    document.table(table.without_empty_columns());
    if let Some(growth) =
        all.iter().find_map(|(_, measured)| measured.as_ref().ok())
    {
        let plot =
            plot::scatter(&series, Axis::Logarithmic, &growth.letters[0].name);
        document.picture(plot).aside(caution());
    }
    document.append(details);
    document
}

/// As a member would write it.
pub fn in_big_o(growth: &Growth) -> String {
    match &growth.law {
        Ok(law) => format!("O({})", law.formula),
        Err(_) => say!("cannot tell", "판단 불가"),
    }
}

pub fn caution() -> String {
    say!(
        "A complexity is measured on generated inputs with one test case, not proved. A step is a statement that runs, or a step of the library's work for it.",
        "복잡도는 테스트 케이스가 하나인 입력을 만들어 측정한 값이며 증명은 아닙니다. 연산 횟수는 실행된 문장 수에 라이브러리 안의 연산 수를 더한 값입니다.",
    )
}

fn detail(growth: &Growth, solution: &Solution) -> Document {
    let mut document = Document::default();
    let Some(source) = solution.source() else { return document };
    let mut table = Table::default()
        .right(say!("line", "줄"))
        .right(say!("steps", "연산 횟수"))
        .left("");
    for (line, steps) in hot_lines(growth, source) {
        let code = Cell::code(excerpt(source.line(line).trim(), 1));
        table.push([line.to_string().into(), units::count(steps).into(), code]);
    }
    document.paragraph(in_words(growth, source)).table(table);
    let claims = space::claims_in_words(growth, source).into_iter();
    for text in space::in_words(growth, source)
        .into_iter()
        .chain(claims.map(|(_, text)| text))
    {
        document.paragraph(text);
    }
    document
}

/// All that is known, in a few sentences.
pub fn in_words(growth: &Growth, source: &Source) -> String {
    let main = &growth.letters[0].name;
    let crash = growth.failed_at.map(units::count);
    let crash = crash.map(|size| {
        say!(
            "It crashes at {main} = {size}.",
            "{main} = {size}에서 비정상 종료합니다."
        )
    });
    let sentences = [
        Some(summary(growth, source)),
        values(growth),
        crash,
        estimate(growth),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

fn summary(growth: &Growth, source: &Source) -> String {
    let why = match &growth.law {
        Ok(law) => {
            let (formula, total) = (in_big_o(growth), law.at_limits.total());
            let steps = units::roughly(total.min(MOST_STEPS));
            let amount = match total < MOST_STEPS {
                _ if total < 10 => say!(
                    "a few steps, even at the limits",
                    "최대 입력에서도 연산은 몇 번뿐입니다"
                ),
                true => say!(
                    "about {steps} steps at the limits",
                    "최대 입력에서 약 {steps} 번 연산합니다"
                ),
                false => say!(
                    "over {steps} steps at the limits",
                    "최대 입력에서 {steps} 번 넘게 연산합니다"
                ),
            };
            let place = place(growth, source)
                .map(|place| say!("; {place}", ". {place}"));
            return format!(
                "{formula}: {amount}{}.",
                place.unwrap_or_default()
            );
        }
        Err(Unknown::TooFewSizes) => say!(
            "it could be counted at too few sizes",
            "세어 볼 수 있었던 입력 크기가 너무 적습니다"
        ),
        Err(Unknown::Irregular(_, 0)) => say!(
            "no simple one fits the library's work for it",
            "라이브러리 안의 연산 횟수가 어떤 식에도 맞지 않습니다"
        ),
        Err(Unknown::Irregular(_, line)) => say!(
            "no simple one fits the steps on line {line}",
            "{line}번째 줄의 연산 횟수가 어떤 식에도 맞지 않습니다"
        ),
        Err(Unknown::TimeDisagrees(formula)) => say!(
            "its steps grow like {formula}, but its time does not",
            "연산 횟수는 {formula} 꼴로 늘지만 실행 시간은 그렇지 않습니다"
        ),
    };
    let (size, steps) = growth.points.last().copied().unwrap_or_default();
    let (main, size, steps) =
        (&growth.letters[0].name, units::count(size), units::roughly(steps));
    say!(
        "No formula is given: {why}. It takes about {steps} steps at {main} = {size}.",
        "식으로 나타내지 못했습니다. {why}. {main} = {size}에서는 약 {steps} 번 연산합니다."
    )
}

/// Where its steps are, unless they are spread evenly.
pub fn place(growth: &Growth, source: &Source) -> Option<String> {
    let counts = heaviest(growth);
    if counts.on_line(0) > counts.total() / 2 {
        return Some(say!(
            "most are inside the library",
            "대부분 라이브러리 안에서 일어납니다"
        ));
    }
    let (line, steps) = *hot_lines(growth, source)
        .first()
        .filter(|_| counts.total() >= 1000)?;
    Some(match steps > counts.total() / 2 {
        true => say!(
            "most are on line {line}",
            "대부분 {line}번째 줄에서 일어납니다"
        ),
        false => say!(
            "the busiest line is {line}",
            "{line}번째 줄이 가장 많이 실행됩니다"
        ),
    })
}

/// What a letter means that names many values.
fn values(growth: &Growth) -> Option<String> {
    let formula = &growth.law.as_ref().ok()?.formula;
    let values = growth
        .letters
        .iter()
        .filter(|letter| letter.quantity == Quantity::Values);
    let used = values
        .map(|letter| &*letter.name)
        .filter(|&name| formula.letters().any(|used| used == name));
    let names = Some(Vec::from_iter(used).join(", "))
        .filter(|names| !names.is_empty())?;
    Some(say!(
        "There {names} stands for its largest value.",
        "식의 {names} 자리에는 그 최댓값이 들어갑니다."
    ))
}

pub fn estimate(growth: &Growth) -> Option<String> {
    let Estimate { seconds, limit } = growth.law.as_ref().ok()?.estimate?;
    // It deserves one digit.
    let about = match format!("{seconds:.0e}").parse::<f64>().ok()? {
        about if about < 1e5 => say!("about {about} s", "약 {about}초"),
        _ => say!("over a day", "하루 넘게"),
    };
    let limit = limit.as_secs_f64();
    Some(say!(
        "Estimated, not run: {about} on the largest input, where it is allowed {limit} s.",
        "최대 입력에서는 {about} 걸릴 것으로 추정합니다(허용 시간 {limit}초).",
    ))
}

pub fn excuse(why: &Uncounted) -> String {
    match why {
        Uncounted::Unbuilt(_) => {
            say!("It cannot be built.", "빌드할 수 없습니다.")
        }
        Uncounted::NoCounter => say!(
            "Lines are counted in Java (JDK 11 or later), Python, JavaScript, and C or C++ (with gcov), for a solution that is one file.",
            "줄 수는 파일 하나로 된 Java(JDK 11 이상), Python, JavaScript, C와 C++(gcov 필요) 풀이에서만 셀 수 있습니다.",
        ),
        Uncounted::NoSizes => say!(
            "versus cannot make this input in several sizes, so it gives no formula.",
            "이 문제의 입력을 여러 크기로 만들 수 없어 식을 구하지 못했습니다."
        ),
        Uncounted::Fails => say!(
            "It could not be counted even on small inputs.",
            "작은 입력에서도 세지 못했습니다."
        ),
    }
}

/// A row for each point, and the whole.
pub fn json(all: &[Measured]) -> (Vec<Value>, Value) {
    let mut rows = Vec::new();
    let counted = all.iter().map(|(solution, measured)| {
        approach::Observed::growing(solution.source()?, measured.as_ref().ok()?)
    });
    let approaches = approach::group(&Vec::from_iter(counted));
    let solutions = all.iter().zip(approaches).map(|((solution, measured), approach)| {
        let (path, growth) = (solution.name(), measured.as_ref().ok());
        let law = growth.and_then(|growth| growth.law.as_ref().ok());
        let class = law.and_then(|law| law.class);
        let points = growth.map_or(&[][..], |it| &it.points);
        rows.extend(points.iter().map(|(n, count)| json!({ "path": path, "class": class, "n": n, "count": count })));
        let hot = growth.zip(solution.source()).into_iter().flat_map(|(growth, source)| {
            hot_lines(growth, source).into_iter().map(|(line, count)| json!({ "line": line, "count": count, "source": source.line(line) }))
        });
        let hot: Vec<_> = hot.collect();
        json!({
            "path": path,
            "language": solution.syntax().map(Syntax::name),
            "class": class,
            "formula": law.map(|law| law.formula.to_string()),
            "space": space::formula_json(growth),
            "memory": growth.zip(solution.source()).and_then(|(growth, source)| space::memory_json(growth, source)),
            "claims": space::claims_json(growth.zip(solution.source())),
            "approach": approach.map(|approach| approach.number),
            "hot_line": hot.first().map(|it| &it["line"]),
            "hot_lines": hot,
            "dimensions": growth.map(|growth| Value::from_iter(growth.letters.iter().filter(|letter| letter.quantity != Quantity::Values).map(|letter| &*letter.name))),
            "shape": growth.map(|it| it.shape),
            "points": points.iter().map(|(n, count)| json!({ "n": n, "count": count })).collect::<Value>(),
            "estimated_seconds": law.and_then(|law| Some(law.estimate?.seconds)),
            "note": measured.as_ref().map_or_else(excuse, |growth| solution.source().map(|source| in_words(growth, source)).unwrap_or_default()),
        })
    });
    let whole = json!({ "solutions": solutions.collect::<Value>() });
    (rows, whole)
}
