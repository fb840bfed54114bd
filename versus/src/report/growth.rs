//! The variants' growth, as a table and a plot.

use problems::{Language, say};
use serde::Serialize;

use crate::growth::{Curve, Growth, Point, Series};
use crate::render::{Cell, Document, Table, units};
use crate::terminal::{ACCENT, DIM, paint};

/// One count, for CSV and JSON.
#[derive(Serialize)]
pub struct Row {
    problem: &'static str,
    variant: &'static str,
    measure: &'static str,
    n: u32,
    /// In digits, since it may be too large for a JSON reader's numbers.
    count: String,
    method: &'static str,
    fit: String,
}

impl Point {
    fn text(&self) -> String {
        let digits = self.count.to_string();
        let text = match digits.len() {
            ..=12 => units::count(digits),
            length => {
                format!("{}.{}e{}", &digits[..1], &digits[1..3], length - 1)
            }
        };
        if self.computed { format!("*{text}") } else { text }
    }
}

impl Growth {
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        self.series.iter().flat_map(|series| {
            series.points.iter().map(|point| Row {
                problem: self.problem,
                variant: series.variant,
                measure: series.measure,
                n: point.n,
                count: point.count.to_string(),
                method: if point.computed { "computed" } else { "counted" },
                fit: series.fit(),
            })
        })
    }

    pub fn document(&self, language: Language) -> Document {
        let mut document = self.table(language);
        document
            .picture(self.plot(language))
            .paragraph(self.lesson.get(language));
        document
    }

    /// The counts, and how to read them.
    pub fn table(&self, language: Language) -> Document {
        let titles =
            self.series.iter().map(|series| series.title.get(language));
        let mut table = titles.fold(Table::default().right("N"), Table::right);
        let mut push = |first: String, cell: &dyn Fn(&Series) -> String| {
            table.push(
                [first]
                    .into_iter()
                    .chain(self.series.iter().map(cell))
                    .map(Cell::from),
            );
        };
        for (at, point) in self.series[0].points.iter().enumerate() {
            push(point.n.to_string(), &|series| series.points[at].text());
        }
        push(say!(language, "fits", "증가 차수"), &Series::fit);

        let mut document = Document::default();
        document.table(table);
        if self
            .series
            .iter()
            .flat_map(|series| &series.points)
            .any(|point| point.computed)
        {
            document.aside(say!(
                language,
                "* Computed exactly, because the run would not finish. All else is counted in real runs.",
                "* 실행이 끝나지 않아 계산으로 구한 정확한 값입니다. 나머지는 실제로 실행하며 센 값입니다.",
            ));
        }
        document
    }

    /// The counts on a logarithmic scale, where an exponential is straight.
    fn plot(&self, language: Language) -> String {
        const COLUMNS: usize = 50;
        const MOST_ROWS: f64 = 12.0;
        let points = || {
            self.plotted().flat_map(|(curve, series)| {
                series.points.iter().map(move |it| (curve, it))
            })
        };
        let widest =
            points().map(|(_, point)| point.n).max().unwrap_or(1) as usize;
        let highest =
            points().map(|(_, point)| point.log10()).fold(1.0, f64::max);
        let decades = (highest / MOST_ROWS).ceil();
        let row = |log10: f64| (log10 / decades).round() as usize;

        let mut grid =
            vec![vec![" ".to_owned(); COLUMNS + 1]; row(highest) + 1];
        for (curve, point) in points() {
            grid[row(point.log10())][point.n as usize * COLUMNS / widest] =
                mark(curve);
        }
        let rows = grid.iter().enumerate().rev().map(|(at, marks)| {
            let axis =
                format!("{:>5} |", format!("1e{}", at * decades as usize));
            paint(DIM, axis) + marks.concat().trim_end()
        });
        let mut lines: Vec<_> = rows.collect();
        lines.push(paint(DIM, format!("{:6}+{}", "", "-".repeat(COLUMNS + 1))));
        lines.push(paint(
            DIM,
            format!("{:7}0{:>COLUMNS$}", "", format!("N = {widest}")),
        ));
        let keys = self.plotted().map(|(curve, it)| {
            format!("{} {}", mark(curve), it.title.get(language))
        });
        lines.push(format!("{:7}{}", "", keys.collect::<Vec<_>>().join("   ")));
        lines.join("\n")
    }
}

fn mark(curve: Curve) -> String {
    paint(ACCENT, if curve == Curve::Exponential { 'x' } else { 'o' })
}
