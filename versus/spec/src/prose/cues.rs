//! The words that show what a sentence is for.

use super::sentence::{Section, Sentence};

/// Words that state a bound or a promise, whatever else the sentence does.
const BOUND: &str = "[≤≥<>≠]|이상|이하|미만|초과|최[대소] ?[0-9]|넘[지는어을]|이내|많아야|[0-9] ?사이|항상|반드시|보장";

impl Sentence {
    pub fn is_conditional(&self) -> bool {
        self.section != Section::Story && regex!(r"(?i)(라|이|다|으)면|경우에?는?,? [^없]|[일할] 때|제외[하되]|\b(if|when|unless|except)\b").is_match(&self.text)
    }

    pub fn is_example(&self) -> bool {
        regex!(r"(?i)^(예를 ?들|다른 예로|for example|e\.g\.|ex ?[):])")
            .is_match(&self.text)
    }

    /// Whether the two ends of an edge may not change places.
    pub fn orders_edges(&self) -> bool {
        self.section != Section::Story
            && regex!(
                "부모|자식|상사|[단일]방향|(?i:parent|child|[^n]directed)"
            )
            .is_match(&self.text)
    }

    /// Whether it puts the sentence before it in other words.
    pub fn is_restatement(&self) -> bool {
        regex!(r"^\(?(즉|다시 말해|That is|In other words),? ")
            .is_match(&self.text)
    }

    /// Whether the `rest`, which is not understood, seems to limit the input.
    pub fn may_constrain(&self, rest: &str, has_facts: bool) -> bool {
        if self.section == Section::Story {
            return story_may_constrain(rest, has_facts);
        }
        let rest = &self.less_layout(rest);
        let is_permission = regex!(r"수도? 있(다|습니다|음)\.?$")
            .is_match(rest)
            && !regex!("[0-9][^ ]* ?(이상|이하|미만|까지)|최[대소]")
                .is_match(rest);
        let is_about_output = regex!("(?i)return|리턴|반환|출력|(고려|생각|구분)하지 않|정해져 ?있지 않|무시|취급|정의[합한]|해야 [합한]|하면 [된됩]")
            .is_match(rest)
            && !regex!("주어|입력|보장|(?i:guarantee)").is_match(rest);
        let is_definition = regex!(r"(의미|뜻)(합니다|한다|입니다|이다)|나타(냅니다|낸다)|(담겨|담고) ?있습니다|^[^ ]+ ?[=:] [가-힣 ]+$|추가 제한 ?사항 없|오버플로").is_match(rest);
        let is_promise = has_facts && regex!(r"^(단, )?[A-Za-z0-9_, 와과]*([은는] )?(항상|반드시)? *(임?이 보장[가-힣]*|보장[가-힣]*|이다|입니다)\.?$").is_match(rest);
        let has_bound = regex!(BOUND).is_match(rest);
        if is_permission && !regex!("항상|반드시|보장").is_match(rest)
            || is_definition && !has_bound
            || is_promise
            || is_about_output && !has_facts
        {
            return false;
        }
        let has_cue = regex!(concat!(
            "[0-9=]|보다|다[르른릅]|중복|정렬|차순|적어도|유일|없|않|아[니닌닙][^지]|홀수|짝수|배 ?수|약수|소수|실수|만 |뿐|같[다습고은아]|동일|일치",
            "|연결되|(^|[ 진])트리|순열|존재|범위|로만? ?(이루어|구성)|올바른|중 하나|한 종류|한 ?번(씩|만)",
            r"|(?i:\b(no|not|never|always|at most|at least|less|greater|distinct|unique|sorted|exactly|guarantee\w*|only|valid|tree|connected|permutation|even|odd|sum)\b)",
        ));
        let is_about_kind = regex!(
            r"^[A-Za-z0-9_]+ ?[은는] .*[가-힣]입니다\.?$|(정수|자연수|문자열|배열)(입니다|이다|임|로 주어집니다)?\.?$|(?i:integers?)\.?$"
        )
        .is_match(rest);
        has_bound
            || has_cue.is_match(rest)
            || self.section == Section::Limits
                && !has_facts
                && !is_about_kind
                && regex!("주어|입력|[A-Za-z]").is_match(rest)
    }

    /// Less the words that only say how the input is set out.
    fn less_layout(&self, rest: &str) -> String {
        let of_layout = regex!(concat!(
            r"(공백|빈 ?칸|띄어쓰기)[가-힣]* ?(없이|하나를|하나 이상|한 칸[가-힣]*)?|사이에|줄로 (이루어|구성)|(케이스|데이터)로 (이루어|구성)",
            r"|[A-Za-z0-9][-+A-Za-z0-9 ]*(번째|번|행|열|줄|개의 줄)|[A-Za-z_][A-Za-z0-9_]*[0-9]|다음과 같[가-힣]*|^인 입력만 주어|그 외에 다른 문자는 주어지지 않|[0-9]차원",
            r"|(정수|값) [A-Za-z][A-Za-z, ;]*로 이루어|빈 문자열은 주어지지 않|(있는지 없는지|맞는지 아닌지)|항상 정수",
            r"|(?i:in the following format|inclusive|[01]-indexed)",
        ));
        let rest = of_layout.replace_all(rest, " ");
        // Where a line is given, such words only say what its values mean. A
        // bound that they hold will be missed and asked for.
        match self.line {
            Some(_)
                if !regex!(BOUND).is_match(&rest)
                    && regex!("줄.* (주어(진다|집니다)|입력된다)\\.?$")
                        .is_match(&self.text) =>
            {
                regex!("[0-9]+|범위|연결되어 있는")
                    .replace_all(&rest, " ")
                    .into()
            }
            _ => rest.into(),
        }
    }
}

/// Whether a phrase holds, by the words `after` it: Korean puts "may" and "not"
/// there.
pub fn is_asserted(after: &str) -> bool {
    !regex!(concat!(
        "^[가-힣]*( (만족|성립)[가-힣]*)? ",
        "(수[도는]? 있|경우도|않|못|아[니닐닙])",
    ))
    .is_match(after)
}

/// Most of a story is not about the input, so only strong words count.
fn story_may_constrain(rest: &str, has_facts: bool) -> bool {
    let cue = regex!(concat!(
        "보장|입력으로 주어지는 [^ ]+[은는] |주어지지 않|만 (입력으로 )?주어",
        "|경우는 없|길이가 같은|정렬된|(^|[ 진])트리[^플]|[≤≥]",
        "|같은 (위치|좌표)에.*없|(가장자리|테두리)[^ ]*( [^ ]+)*에는",
        r"|중복(된|되는) [^ ]+ 없|(서로|모두) (다르다|다릅니다)\.?$",
        "|서로 다른 [^ ]+ ?(이|가|을|를|로) ?(주어|담|이루)",
        "|(?i:guarantee|may assume|distinct|sorted in|permutation)",
    ));
    let beside_bounds = regex!("않는|아닌|홀수|짝수|배수|소수|서로 다른");
    cue.is_match(rest) || has_facts && beside_bounds.is_match(rest)
}
