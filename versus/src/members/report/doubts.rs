//! Warnings that the description may be at fault, which come before all else.

use judge::Doubt;
use locale::say;

use super::Report;
use crate::render::Document;

impl Report<'_> {
    pub fn doubts(self) -> Document {
        self.doubts_where(|_| true)
    }

    /// Those that put a failure in doubt, and those that only weaken an AC.
    pub fn doubts_apart(self) -> [Document; 2] {
        [
            self.doubts_where(Doubt::is_grave),
            self.doubts_where(|doubt| !doubt.is_grave()),
        ]
    }

    fn doubts_where(self, is_wanted: impl Fn(&Doubt) -> bool) -> Document {
        let mut document = Document::default();
        for doubt in
            self.judgement.doubts.iter().filter(|doubt| is_wanted(doubt))
        {
            document.paragraph(self.doubt(doubt));
            match doubt {
                Doubt::AnswersAlike { .. } => document.advice(say!(
                    "Add samples with other answers, for the search to start from.",
                    "답이 다른 예제를 더하면 그것을 바탕으로 반례를 찾습니다."
                )),
                Doubt::FewLarge { .. } => document.advice(say!(
                    "A generator, or --cases, can add large inputs.",
                    "생성기나 --cases로 큰 입력을 더할 수 있습니다."
                )),
                _ => &mut document,
            };
            if let Doubt::ReferenceCrashes { case, .. }
            | Doubt::MostCrash { case, .. }
            | Doubt::ReferenceAlone { case, .. }
            | Doubt::ReferenceSaturates { case }
            | Doubt::Unanswered { case, .. } = doubt
            {
                self.input(&mut document, case);
            }
            if let Doubt::ReferenceCrashes { errors, .. }
            | Doubt::Unanswered { errors, .. } = doubt
                && !errors.is_empty()
            {
                document.listing(errors.clone());
            }
        }
        document
    }

    pub(super) fn doubt(self, doubt: &Doubt) -> String {
        match doubt {
            Doubt::ReferenceAlone { against, .. } => say!(
                "The reference may be wrong: {against} unlike solutions agree against it. Work this input out, and check that it is legal, before you believe their verdicts:",
                "기준 풀이가 틀렸을 수 있습니다. 서로 다른 풀이 {against}개가 기준 풀이와 다른, 같은 답을 냅니다. 결과를 믿기 전에 이 입력이 조건에 맞는지 확인하고 답을 직접 구해 보세요:",
            ),
            Doubt::ReferenceSaturates { .. } => say!(
                "The reference may be wrong: its answer is a large constant from its own source, which may be an \"infinity\" that is too small. Work this input out before you believe the verdicts:",
                "기준 풀이가 틀렸을 수 있습니다. 기준 풀이의 답이 그 소스에 있는 큰 상수와 같은데, 너무 작게 잡은 무한대 값일 수 있습니다. 결과를 믿기 전에 이 입력의 답을 직접 구해 보세요:",
            ),
            Doubt::ReferenceUnchecked => say!(
                "The reference may be wrong, or for another problem: no sample output checks it, and no solution has agreed with it.",
                "기준 풀이가 틀렸거나 다른 문제의 풀이일 수 있습니다. 확인할 예제 출력이 없고, 기준 풀이와 같은 답을 낸 풀이도 없습니다.",
            ),
            Doubt::ReferenceUnconfirmed => say!(
                "It is one program's word against another's: no sample output checks the reference, and no solution agrees with it on every input. Work the counter-example out by hand before you believe a WA.",
                "기준 풀이가 맞는지 확인하지 못했습니다. 예제 출력이 없고, 모든 입력에서 기준 풀이와 답이 같은 풀이도 없습니다. WA를 믿기 전에 반례를 직접 풀어 보세요.",
            ),
            Doubt::Unanswered { .. } => say!(
                "No solution gave an answer to some inputs, so they may break the rule on answer. They were left out; if this one is legal, it shows a mistake:",
                "어느 풀이도 답을 내지 못한 입력은 answer 규칙에 어긋날 수 있어 채점에서 뺐습니다. 다음 입력이 조건에 맞는다면 풀이에 실수가 있는 것입니다:",
            ),
            Doubt::ValidatorCrashes { count } => say!(
                "The validator crashed or ran out of memory on some inputs ({count}), which were left out as illegal.",
                "입력 {count}개에서 validator가 비정상 종료하거나 메모리가 부족해, 조건에 맞지 않는 입력으로 보고 뺐습니다.",
            ),
            Doubt::Unvalidated { count } => say!(
                "{count} large inputs were not tried, since the validator is too slow for them or runs out of memory. So an AC says little about time and memory.",
                "validator가 너무 느리거나 메모리가 부족해 큰 입력 {count}개는 실행하지 못했습니다. AC여도 시간과 메모리는 충분히 검증되지 않았습니다.",
            ),
            Doubt::AnswersAlike { alike, of } => say!(
                "{alike} of the {of} inputs have one and the same answer, so an AC says little.",
                "입력 {of}개 중 {alike}개의 답이 똑같아서 AC여도 믿기 어렵습니다.",
            ),
            Doubt::BeyondReference { count } => say!(
                "{count} large inputs were left out, since even the reference is near or past the limits on them. The real tests are unlikely to have such inputs.",
                "기준 풀이조차 제한에 가깝거나 제한을 넘는 큰 입력 {count}개는 뺐습니다. 실제 테스트에는 그런 입력이 없을 가능성이 큽니다.",
            ),
            Doubt::Capped => capped(),
            Doubt::ReferenceCrashes { .. } => say!(
                "The description is probably too loose: the reference crashes on inputs that it allows. Those were left out, but others may be illegal too, so check each counter-example. One that was left out:",
                "입력 설명이 너무 느슨한 것 같습니다. 설명에 맞는 입력에서 기준 풀이가 비정상 종료합니다. 그런 입력은 채점에서 뺐지만 조건에 어긋난 입력이 더 있을 수 있으니, 반례가 문제 조건에 맞는지 확인하세요. 뺀 입력 중 하나:",
            ),
            Doubt::MostCrash { crashed, of, .. } => say!(
                "The description is probably too loose: {crashed} of the {of} solutions that pass the samples crash on one input. Check that it is legal before you believe their verdicts:",
                "입력 설명이 너무 느슨한 것 같습니다. 예제를 통과한 풀이 {of}개 중 {crashed}개가 같은 입력에서 비정상 종료합니다. 결과를 믿기 전에 문제 조건에 맞는 입력인지 확인하세요:",
            ),
            Doubt::Disagreement { percent } => say!(
                "The description may well be too loose: solutions that pass the samples disagree on {percent}% of the small inputs. Check that the counter-examples are legal, and whether the problem needs a checker or a tolerance.",
                "입력 설명이 너무 느슨할 수 있습니다. 예제를 통과한 풀이들이 작은 입력의 {percent}%에서 서로 다른 답을 냅니다. 반례가 문제 조건에 맞는지, checker나 tolerance가 필요한 문제는 아닌지 확인하세요.",
            ),
            Doubt::FewLarge { kept: 0, of } => say!(
                "None of the {of} largest inputs turned out to be legal, so an AC says little about time and memory.",
                "가장 큰 입력 {of}개가 모두 조건에 맞지 않았습니다. AC여도 시간과 메모리는 충분히 검증되지 않았습니다.",
            ),
            Doubt::FewLarge { kept, of } => say!(
                "Only {kept} of the {of} largest inputs turned out to be legal, so an AC says little about time and memory.",
                "가장 큰 입력 {of}개 중 {kept}개만 조건에 맞았습니다. AC여도 시간과 메모리는 충분히 검증되지 않았습니다.",
            ),
            Doubt::IllegalInputs { count, why } => say!(
                "{count} of the generator's inputs do not fit the description, and were left out. The first: {why}",
                "생성기가 만든 입력 중 {count}개가 입력 설명에 맞지 않아 뺐습니다. 첫 번째 이유: {why}",
            ),
        }
    }
}

pub fn capped() -> String {
    say!(
        "The largest sizes were not tried: a generated input has at most about 3 million numbers, or 6 million characters.",
        "가장 큰 크기는 시험하지 못했습니다. 생성하는 입력은 수 약 300만 개, 글자 약 600만 개까지입니다.",
    )
}
