//! Draws one number or one text, from what the rules still leave for it.

use super::maker::{Made, Maker, Stuck};
use super::style::{Manner, Shape, Style, snake};
use super::survey::Size;
use crate::expr::Expr;
use crate::input::Value;
use crate::model::{Kind, Role, Total, VarId};
use crate::range::Range;

const MOST_TRIES: usize = 30;

impl Maker<'_> {
    pub fn number(&mut self, var: VarId) -> Made {
        let mut range = self.narrowed(var, self.within_total(var));
        if range.is_empty() {
            return Err(Stuck::Cornered);
        }
        let place = (
            self.path.last().copied().unwrap_or(0),
            self.counts.last().copied().unwrap_or(1),
        );
        let own = &self.survey.description.vars[var];
        let snake = self.snake(var, range);
        for tries in 0..MOST_TRIES {
            let value = match (own.choices(), self.survey.sizes[var]) {
                _ if tries == 0 && snake.is_some() => snake.unwrap_or_default(),
                (Some(all), _)
                    if tries == 0
                        && self.style.letters(all).len() < all.len() =>
                {
                    self.random.among(&self.style.letters(all)).into()
                }
                (Some(all), _) if tries == 0 => all[self.pickers[var].pick(
                    Range::new(0, all.len() as i128 - 1),
                    place,
                    self.random,
                ) as usize]
                    .into(),
                (Some(all), _) => {
                    let left: Vec<_> = all
                        .iter()
                        .map(|&it| i128::from(it))
                        .filter(|&it| range.contains(it))
                        .collect();
                    *left
                        .get(self.random.below(left.len()))
                        .ok_or(Stuck::Cornered)?
                }
                (_, Size::Count | Size::Tests) => self.size(var, range, tries),
                _ if self.style.full && own.role == Role::Hidden => range.high,
                (_, Size::Single)
                    if tries == 0
                        && self.is_scaled()
                        && self.style.manner != Some(Manner::Prime) =>
                {
                    self.scaled_number(var, range)
                }
                _ if tries == 0 => {
                    self.pickers[var].pick(range, place, self.random)
                }
                _ => self.random.within(range),
            };
            // A value that falls between those allowed moves to the next one.
            let sides =
                [Range { low: value, ..range }, Range { high: value, ..range }];
            let near = match self.survey.ties[var].is_empty()
                || own.choices().is_some()
            {
                true => Some(value).filter(|&it| range.contains(it)),
                false => sides
                    .map(|it| self.narrowed(var, it))
                    .into_iter()
                    .find(|it| !it.is_empty())
                    .map(|it| it.clamp(value)),
            };
            if near.is_some_and(|it| self.put(var, Value::Number(it as i64))) {
                return Ok(());
            }
            *self.input.slot(var, &self.path) = Value::Unset;
            // Perhaps only the larger values will do.
            range.low +=
                i128::from(tries > MOST_TRIES / 2) * (range.count() / 2);
        }
        Err(Stuck::Cornered)
    }

    fn snake(&self, var: VarId, range: Range) -> Option<i128> {
        let (Manner::Snake(is_inverse), description) =
            (self.pickers[var].manner, self.survey.description)
        else {
            return None;
        };
        let (&cell, &sides) =
            self.path.last_chunk().zip(self.counts.last_chunk())?;
        let Some(all) = description.vars[var].choices() else {
            return Some(snake(range, is_inverse, cell, sides));
        };
        // A start or an end is neither floor nor wall.
        let is_free = |&&value: &&i64| {
            description
                .with_role(Role::Total(Total::Count(value), var))
                .is_none()
        };
        let mut pair = all.iter().filter(is_free).take(2);
        pair.nth(snake(Range::new(0, 1), is_inverse, cell, sides) as usize)
            .map(|&value| value.into())
    }

    /// Whether single numbers are sizes, by request or for want of any other.
    fn is_scaled(&self) -> bool {
        let Style { sizes, full, cap, .. } = self.style;
        !sizes.is_empty()
            || full
                && cap.is_some()
                && !self.survey.sizes.contains(&Size::Count)
    }

    /// Mostly about halfway: a window as wide as its array has only one place to
    /// be. Neighbours differ, or a start would be its own goal.
    fn scaled_number(&self, var: VarId, range: Range) -> i128 {
        let is_beside_count = self.survey.sizes.contains(&Size::Count)
            && self.style.manner != Some(Manner::Highest);
        range.high
            - if is_beside_count {
                range.count() * [5, 4, 6][var % 3] / 10
            } else {
                0
            }
    }

    fn size(&mut self, var: VarId, range: Range, tries: usize) -> i128 {
        let counts_edges = self.survey.graphs.iter().find(|(graph, ..)| {
            let axis = self.survey.description.vars[graph.ends[0]].axes.last();
            axis.is_some_and(|&it| {
                self.survey.description.axes[it].count == Expr::Var(var)
            })
        });
        let vertices = counts_edges.and_then(|(graph, ..)| {
            Some(
                self.view().value(&graph.last)?
                    - self.view().value(&graph.first)?
                    + 1,
            )
        });
        let is_in_a_row = self.survey.description.vars[var]
            .axes
            .last()
            .is_some_and(|&it| !self.survey.description.axes[it].is_block());
        match vertices.filter(|_| self.style.sparse) {
            _ if tries > 0 => self.random.within(range),
            Some(vertices) if self.style.shape == Some(Shape::Ladder) => {
                range.clamp(2 * vertices - 4)
            }
            Some(vertices) => range.clamp(vertices - 1),
            // Rows that are all as long as can be are all alike.
            None if is_in_a_row
                && self.style.manner != Some(Manner::Highest) =>
            {
                self.random.within(range)
            }
            None if self.style.full
                || self.survey.sizes[var] == Size::Tests
                    && self.style.most_tests > 9 =>
            {
                range.high
            }
            None => self.random.within(range),
        }
    }

    /// A size's domain, less what would leave too little of a limited sum for
    /// the rounds after this one.
    fn within_total(&self, var: VarId) -> Range {
        let (description, domain) =
            (self.survey.description, self.domains[var]);
        if !matches!(self.survey.sizes[var], Size::Count)
            || self.path.is_empty()
        {
            return domain;
        }
        let Some(total) = description.with_role(Role::Total(Total::Sum, var))
        else {
            return domain;
        };
        let rounds: usize =
            self.counts[description.vars[var].scope..].iter().product();
        Range {
            high: domain
                .clamp(self.domains[total].high / rounds.max(1) as i128),
            ..domain
        }
    }

    pub fn text(&mut self, var: VarId) -> Made {
        let description = self.survey.description;
        let (Kind::Text(pattern), Some(length)) = (
            &description.vars[var].kind,
            description.with_role(Role::Length(var)),
        ) else {
            return Ok(());
        };
        let wanted =
            self.input.get(length, &self.path).number().unwrap_or(0) as usize;
        let lengths = self.within_total(length);
        for tries in 0..MOST_TRIES {
            let manner = if tries == 0 {
                self.pickers[var].manner
            } else {
                Manner::Uniform
            };
            let text = self.earlier_text(var, lengths).unwrap_or_else(|| {
                let style = Style {
                    letters: self
                        .style
                        .letters
                        .filter(|_| tries < 3 && !self.survey.is_distinct(var)),
                    ..self.style
                };
                pattern.draw(wanted, self.random, &|alphabet, count, random| {
                    manner.spell(&style.letters(alphabet), count, random)
                })
            });
            self.room = self
                .room
                .checked_sub(text.chars().count())
                .ok_or(Stuck::TooLarge)?;
            let actual = text.chars().count() as i64;
            if self.domains[length].contains(actual.into())
                && self.put(length, Value::Number(actual))
                && self.put(var, Value::Text(text.into()))
            {
                return Ok(());
            }
        }
        Err(Stuck::Cornered)
    }

    /// Names in a query or a second list are of interest where they have been
    /// seen before, and chance would never repeat one.
    fn earlier_text(&mut self, var: VarId, lengths: Range) -> Option<String> {
        let vars = &self.survey.description.vars;
        let is_fresh = matches!(
            self.pickers[var].manner,
            Manner::Uniform | Manner::Highest | Manner::Ascending
        ) || self.survey.is_distinct(var)
            && !self.random.one_in(4);
        let (other, Kind::Text(pattern)) =
            (self.random.below(vars.len()), &vars[var].kind)
        else {
            return None;
        };
        let other = (other..vars.len())
            .chain(0..other)
            .find(|&it| vars[it].is_text())?;
        if is_fresh
            || other == var && self.survey.is_distinct(var)
            || self.random.one_in(3)
        {
            return None;
        }
        let mut value = self
            .input
            .get(other, &self.path[..vars[other].scope.min(self.path.len())]);
        while let Value::List(items) = value {
            value = items.get(self.random.below(items.len()))?;
        }
        let text = value.key().1;
        let fits = !text.is_empty()
            && text.len() as i128 <= 4 * lengths.high
            && lengths.contains(text.chars().count() as i128);
        (fits && pattern.matches(text)).then(|| text.into())
    }
}
