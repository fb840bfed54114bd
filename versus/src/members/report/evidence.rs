//! What stands behind an AC, in one line.

use judge::{Evidence, Judged};
use locale::say;

use crate::render::units;

/// Of more stretches of lines than this, only the first are named.
const MOST_STRETCHES: usize = 8;

pub fn in_words(judged: &Judged) -> Option<String> {
    let ran = judged.outcome.ran().filter(|_| judged.outcome.has_passed())?;
    let Evidence { inputs, answers, skipped, is_search_cut, lines_not_run } =
        &ran.evidence;
    let (name, [inputs, answers, untried]) =
        (judged.solution.name(), [inputs, answers, skipped].map(units::count));
    let passed = match (&*inputs, &*answers) {
        ("1", _) => {
            say!("{name} passed 1 input.", "{name}: 입력 1개를 통과했습니다.")
        }
        (_, "1") => say!(
            "{name} passed {inputs} inputs, all with one answer.",
            "{name}: 입력 {inputs}개를 통과했지만 답이 모두 같습니다."
        ),
        _ => say!(
            "{name} passed {inputs} inputs with {answers} different answers.",
            "{name}: 입력 {inputs}개(서로 다른 답 {answers}개)를 통과했습니다."
        ),
    };
    let lines = lines_not_run.as_deref().map(|lines| match lines {
        [] => say!("Every line ran.", "모든 줄이 실행되었습니다."),
        [line] => say!(
            "Line {line} was never seen to run.",
            "{line}번째 줄은 실행되는 것을 보지 못했습니다."
        ),
        _ => say!(
            "Lines {} were never seen to run.",
            "{}번째 줄은 실행되는 것을 보지 못했습니다.",
            stretches(lines)
        ),
    });
    let slowness = match skipped {
        0 => is_search_cut.then(|| {
            say!(
                "The search could watch it on only some inputs.",
                "반례 탐색은 일부 입력에서만 했습니다."
            )
        }),
        _ => Some(say!(
            "It is slow, so {untried} more were not tried.",
            "느려서 나머지 {untried}개는 실행하지 못했습니다."
        )),
    };
    Some(
        Vec::from_iter([Some(passed), slowness, lines].into_iter().flatten())
            .join(" "),
    )
}

fn stretches(lines: &[usize]) -> String {
    let all =
        lines.chunk_by(|a, b| a + 1 == *b).enumerate().map(|(at, stretch)| {
            match stretch {
                _ if at == MOST_STRETCHES => "…".into(),
                [first, .., last] => format!("{first}–{last}"),
                _ => stretch[0].to_string(),
            }
        });
    Vec::from_iter(all.take(MOST_STRETCHES + 1)).join(", ")
}
