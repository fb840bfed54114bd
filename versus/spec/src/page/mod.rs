//! A problem's page, pasted or saved, as a problem file.
//!
//! Any `markup` becomes text, which is cut into `sections`. A function's examples
//! are a `table`, from which comes the `call`. The `draft` joins those with the
//! rules that the prose gives.

mod call;
mod draft;
mod heading;
mod markup;
mod sections;
mod table;
#[cfg(test)]
mod tests;

use anyhow::{Result, ensure};
pub use draft::{Assumed, Unread};
pub use heading::Heading;
use locale::say;
use sections::Page;
use table::Examples;
pub use table::Test;

/// No statement is as long, or has as many samples.
pub const MOST_MEGABYTES: u64 = 1;
const MOST_SAMPLES: usize = 200;

/// What is known of a problem, from its page or from elsewhere.
#[derive(Default)]
pub struct Material {
    pub heading: Heading,
    pub tests: Vec<Test>,
    /// What the examples say of the call, if its solutions are functions.
    examples: Option<Examples>,
    page: Option<Page>,
}

impl Material {
    /// Adds a whole page, or only a function's table of examples.
    pub fn add(&mut self, text: &str) -> Result<()> {
        ensure!(
            text.len() as u64 <= MOST_MEGABYTES << 20,
            say!(
                "a page may have up to {MOST_MEGABYTES} MB",
                "페이지는 {MOST_MEGABYTES} MB까지 읽을 수 있습니다"
            )
        );
        let is_saved = markup::is_markup(text);
        let text = if is_saved { markup::text(text) } else { text.into() };
        let text =
            &text.replace(['\u{A0}', '\u{3000}'], " ").replace('\u{FEFF}', "");
        let mut page = sections::read(text);
        let examples = page.as_ref().map_or(&**text, |page| &page.examples);
        let tests = match &page {
            Some(page) if !page.tests.is_empty() => page.tests.clone(),
            // Its samples may come in files of their own.
            Some(_)
                if !examples.contains('\t') && !examples.contains("Input") =>
            {
                Vec::new()
            }
            _ => {
                let (examples, tests) = table::read(examples)?;
                self.examples = Some(examples);
                tests
            }
        };
        let count = tests.len();
        ensure!(
            count <= MOST_SAMPLES,
            say!(
                "it has {count} samples, and a page may have up to {MOST_SAMPLES}; --cases can run more",
                "예제가 {count}개인데 페이지의 예제는 {MOST_SAMPLES}개까지입니다. 더 많은 입력은 --cases로 실행하세요"
            )
        );
        self.tests.extend(tests);
        if let Some(page) = &mut page {
            page.prose.has_superscripts = is_saved;
            self.heading =
                page.heading.clone().or(std::mem::take(&mut self.heading));
        }
        self.page = page.or(self.page.take());
        Ok(())
    }

    pub fn has_page(&self) -> bool {
        self.page.is_some()
    }

    /// A sentence which shows that its solutions get what cannot be passed.
    pub fn obstacle(&self) -> Option<String> {
        call::obstacle(
            self.examples.as_ref()?,
            &self.tests,
            &self.page.as_ref()?.prose,
        )
    }
}
