//! How exact counts of work grow with N, and the law that fits them.

use num_bigint::BigUint;
use problems::{Language, Text, say};
use serde::Serialize;

use crate::render::{Cell, Document, Table, units};
use crate::terminal::{ACCENT, DIM, paint};

/// Counts over the same sizes, and what they show.
pub struct Growth {
    pub problem: &'static str,
    pub title: Text,
    pub series: Vec<Series>,
    pub lesson: Text,
}

pub struct Series {
    pub variant: &'static str,
    /// What is counted, by its name in JSON.
    pub measure: &'static str,
    pub title: Text,
    /// Its mark in the plot, if it is plotted.
    pub mark: Option<char>,
    pub points: Vec<Point>,
}

pub struct Point {
    pub n: u32,
    pub count: BigUint,
    /// Whether it was worked out, and not counted in a run.
    pub computed: bool,
}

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
    pub fn counted(n: u32, count: u64) -> Self {
        Self { n, count: count.into(), computed: false }
    }

    pub fn value(&self) -> f64 {
        self.count.to_string().parse().expect("digits make a number")
    }

    fn log10(&self) -> f64 {
        self.value().log10()
    }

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

impl Series {
    /// A power of N or an exponential, whichever fits the larger half of the
    /// points better. Each is a straight line through the counts' logarithms.
    pub fn fit(&self) -> String {
        let points = &self.points[self.points.len() / 2..];
        let against = |x: fn(f64) -> f64| {
            line_through(
                &points
                    .iter()
                    .map(|it| (x(it.n.into()), it.log10()))
                    .collect::<Vec<_>>(),
            )
        };
        let ((power, power_error), (rate, rate_error)) =
            (against(f64::log10), against(|n| n));
        match power.round() as u32 {
            _ if rate_error < power_error => {
                format!("{:.0}^N", 10f64.powf(rate))
            }
            1 => "N".into(),
            2 => "N²".into(),
            power => format!("N^{power}"),
        }
    }
}

/// The slope of the least-squares line, and its sum of squared errors.
fn line_through(points: &[(f64, f64)]) -> (f64, f64) {
    let sum = |of: &dyn Fn(f64, f64) -> f64| {
        points.iter().map(|&(x, y)| of(x, y)).sum::<f64>()
    };
    let (mean_x, mean_y) = (
        sum(&|x, _| x) / points.len() as f64,
        sum(&|_, y| y) / points.len() as f64,
    );
    let slope = sum(&|x, y| (x - mean_x) * (y - mean_y))
        / sum(&|x, _| (x - mean_x).powi(2));
    (slope, sum(&|x, y| (y - mean_y - slope * (x - mean_x)).powi(2)))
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

    pub fn plotted(&self) -> impl Iterator<Item = (char, &Series)> {
        self.series.iter().filter_map(|series| Some((series.mark?, series)))
    }

    /// The counts on a logarithmic scale, where an exponential is straight.
    fn plot(&self, language: Language) -> String {
        const COLUMNS: usize = 50;
        const MOST_ROWS: f64 = 12.0;
        let points = || {
            self.plotted().flat_map(|(mark, series)| {
                series.points.iter().map(move |it| (mark, it))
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
        for (mark, point) in points() {
            grid[row(point.log10())][point.n as usize * COLUMNS / widest] =
                paint(ACCENT, mark);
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
        let keys = self.plotted().map(|(mark, it)| {
            format!("{} {}", paint(ACCENT, mark), it.title.get(language))
        });
        lines.push(format!("{:7}{}", "", keys.collect::<Vec<_>>().join("   ")));
        lines.join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fit(count: fn(u64) -> u64) -> String {
        let points =
            (1..=20).map(|n| Point::counted(n, count(n.into()))).collect();
        Series {
            variant: "",
            measure: "",
            title: Text { en: "", ko: "" },
            mark: None,
            points,
        }
        .fit()
    }

    #[test]
    fn the_fit_tells_powers_from_exponentials() {
        assert_eq!(fit(|n| 7 * n + 1), "N");
        assert_eq!(fit(|n| 2 * n * n + 3 * n), "N²");
        assert_eq!(fit(|n| n.pow(3)), "N^3");
        assert_eq!(fit(|n| 3u64.pow(n as u32) + 50), "3^N");
    }
}
