//! Builds one input, value by value in the order of the layout. Each value is
//! drawn from what the rules still leave for it.

use super::style::{Manner, Picker, Style, spell};
use super::survey::{Size, Survey, width};
use crate::expr::{Expr, View, propagate};
use crate::input::{Input, Value};
use crate::model::{AxisId, Kind, Node, Role, Total, VarId};
use crate::random::Random;
use crate::range::Range;

/// About the most values in a generated input. A character is half of one.
pub const MOST_GENERATED: usize = 3_000_000;

/// A name with no more values than this gets a mix of them, as characters do.
const FEW_VALUES: i128 = 10;

const MOST_TRIES: usize = 30;

#[derive(PartialEq, Eq)]
pub enum Stuck {
    /// What has been drawn leaves the rest no way to keep the rules.
    Cornered,
    TooLarge,
}

pub type Made<T = ()> = Result<T, Stuck>;

pub struct Maker<'a> {
    pub survey: &'a Survey<'a>,
    pub style: Style<'a>,
    pub random: &'a mut Random,
    pub input: Input,
    pub domains: Vec<Range>,
    pub path: Vec<usize>,
    /// The length of each open repetition.
    counts: Vec<usize>,
    pub pickers: Vec<Picker>,
    /// How many more halves of a value there is room for.
    room: usize,
}

impl<'a> Maker<'a> {
    pub fn make(
        survey: &'a Survey,
        style: Style<'a>,
        random: &'a mut Random,
    ) -> Made<Input> {
        let description = survey.description;
        let pickers = vec![
            Picker::new(Manner::Uniform, None, random);
            description.vars.len()
        ];
        let (input, domains) =
            (Input::empty(description), description.domains.clone());
        let mut maker = Self {
            survey,
            style,
            random,
            input,
            domains,
            path: vec![],
            counts: vec![],
            pickers,
            room: 2 * MOST_GENERATED,
        };
        maker.cap_sizes();
        (0..description.vars.len()).for_each(|var| maker.new_picker(var));
        maker.nodes(&description.layout)?;
        Ok(maker.input)
    }

    /// Holds each size to the style's cap, or as near to it as the rules allow.
    fn cap_sizes(&mut self) {
        let (survey, Style { cap, most_tests, apart, sizes, full, .. }) =
            (self.survey, self.style);
        let has_counts = survey.sizes.contains(&Size::Count);
        let mut place = 0..;
        for (var, size) in survey.sizes.iter().enumerate() {
            let mut own_cap = || match (apart, place.next()) {
                (Some((wanted, cap)), Some(at)) if at == wanted => Some(cap),
                _ => cap,
            };
            let cap = match size {
                Size::Tests => Some(most_tests),
                _ if !sizes.is_empty() => survey
                    .dimensions()
                    .position(|it| it == var)
                    .map(|at| sizes[at].into()),
                // A small graph or a few operations need more lines than that.
                Size::Count if !full && survey.counts_later_lines(var) => {
                    own_cap().map(|it| it * 2)
                }
                Size::Count => own_cap(),
                Size::Single if full && !has_counts => own_cap(),
                _ => None,
            };
            let Some(cap) = cap else { continue };
            let low = self.domains[var].low;
            let mut cap =
                if full { cap.max(low) } else { cap.max(low + cap / 2) };
            while cap < self.domains[var].high {
                let mut domains = self.domains.clone();
                domains[var].high = cap;
                if propagate(
                    survey.description,
                    &survey.comparisons,
                    &mut domains,
                )
                .is_ok()
                {
                    self.domains = domains;
                }
                cap += cap.abs() / 4 + 1;
            }
        }
    }

    fn new_picker(&mut self, var: VarId) {
        let own = &self.survey.description.vars[var];
        let is_repeated = self.survey.sizes[var] == Size::No;
        let manner =
            match self.style.manner {
                // All alike would leave a query with nothing to ask about.
                Some(Manner::Lowest | Manner::Highest | Manner::Descending)
                    if own.role == Role::Choice =>
                {
                    Manner::Few(1)
                }
                Some(
                    Manner::Ascending | Manner::Descending | Manner::Few(_),
                ) if !is_repeated => Manner::Uniform,
                Some(manner) => manner,
                // A single number is often what the time hangs on.
                None if !is_repeated
                    && !self.style.full
                    && self.random.one_in(2) =>
                {
                    Manner::Plain(self.style.cap.unwrap_or(9) * 3)
                }
                None => Manner::any(self.random),
            };
        let few = Some(self.domains[var].count())
            .filter(|&it| it <= FEW_VALUES)
            .map(|it| it as usize);
        self.pickers[var] = Picker::new(
            manner,
            own.choices().map(<[_]>::len).or(few),
            self.random,
        );
    }

    pub fn view(&self) -> View<'_> {
        View {
            domains: &self.domains,
            ..View::new(self.survey.description, &self.input, &self.path)
        }
    }

    fn nodes(&mut self, nodes: &[Node]) -> Made {
        for node in nodes {
            match node {
                Node::Value(var) => self.value(*var)?,
                Node::Literal(_) => {}
                Node::Line(items) => self.nodes(items)?,
                Node::Repeat(axis, body) => self.repeat(*axis, body)?,
                Node::Choice(var, ways) => {
                    self.value(*var)?;
                    let way = &ways[self
                        .input
                        .get(*var, &self.path)
                        .number()
                        .unwrap_or(0)
                        as usize];
                    let present: Vec<_> =
                        way.iter().flat_map(Node::vars).collect();
                    for other in self
                        .survey
                        .description
                        .after_choice(*var)
                        .filter(|it| !present.contains(it))
                    {
                        *self.input.slot(other, &self.path) = Value::Absent;
                    }
                    self.nodes(way)?;
                }
            }
        }
        Ok(())
    }

    fn value(&mut self, var: VarId) -> Made {
        if *self.input.get(var, &self.path) == Value::Unset {
            match &self.survey.description.vars[var].kind {
                Kind::Text(_) => self.text(var)?,
                _ => self.number(var)?,
            }
        }
        match self.input.get(var, &self.path).number() {
            Some(value) if self.survey.governs[var] => self.fix(var, value),
            _ => Ok(()),
        }
    }

    /// Lets the other names' domains follow from this value.
    pub fn fix(&mut self, var: VarId, value: i64) -> Made {
        self.domains[var] = Range::only(value);
        propagate(
            self.survey.description,
            &self.survey.comparisons,
            &mut self.domains,
        )
        .map_err(|_| Stuck::Cornered)
    }

    /// What the rules leave for `var` here, of `range`.
    pub fn narrowed(&self, var: VarId, range: Range) -> Range {
        let view = self.view();
        self.survey.ties[var]
            .iter()
            .fold(range, |range, it| view.narrow(it, var, range))
    }

    /// Stores a value, and says whether the rules can still hold.
    pub fn put(&mut self, var: VarId, value: Value) -> bool {
        *self.input.slot(var, &self.path) = value;
        let view = self.view();
        self.survey.ties[var].iter().all(|it| view.allows_here(it, var))
    }

    fn number(&mut self, var: VarId) -> Made {
        let mut range = self.narrowed(var, self.within_total(var));
        if range.is_empty() {
            return Err(Stuck::Cornered);
        }
        let place = (
            self.path.last().copied().unwrap_or(0),
            self.counts.last().copied().unwrap_or(1),
        );
        let own = &self.survey.description.vars[var];
        for tries in 0..MOST_TRIES {
            let value = match (own.choices(), self.survey.sizes[var]) {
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
                (_, Size::Single) if tries == 0 && self.is_scaled() => {
                    self.scaled_number(range)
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

    /// Whether single numbers are sizes, by request or for want of any other.
    fn is_scaled(&self) -> bool {
        let Style { sizes, full, cap, .. } = self.style;
        !sizes.is_empty()
            || full
                && cap.is_some()
                && !self.survey.sizes.contains(&Size::Count)
    }

    /// Mostly halfway: a window as wide as its array has only one place to be.
    fn scaled_number(&self, range: Range) -> i128 {
        let is_beside_count = self.survey.sizes.contains(&Size::Count)
            && self.style.manner != Some(Manner::Highest);
        range.high - if is_beside_count { range.count() / 2 } else { 0 }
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

    fn text(&mut self, var: VarId) -> Made {
        let description = self.survey.description;
        let (Kind::Text(pattern), Some(length)) = (
            &description.vars[var].kind,
            description.with_role(Role::Length(var)),
        ) else {
            return Ok(());
        };
        let wanted =
            self.input.get(length, &self.path).number().unwrap_or(0) as usize;
        self.room = self.room.checked_sub(wanted).ok_or(Stuck::TooLarge)?;
        for _ in 0..MOST_TRIES {
            let text = self
                .earlier_text(var)
                .unwrap_or_else(|| pattern.draw(wanted, self.random, spell));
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
    fn earlier_text(&mut self, var: VarId) -> Option<String> {
        let vars = &self.survey.description.vars;
        let is_fresh = matches!(
            self.pickers[var].manner,
            Manner::Uniform | Manner::Highest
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
        Some(value.key().1.to_owned())
            .filter(|it| !it.is_empty() && pattern.matches(it))
    }

    fn repeat(&mut self, id: AxisId, body: &[Node]) -> Made {
        let description = self.survey.description;
        let axis = &description.axes[id];
        let count = self
            .view()
            .value(&axis.count)
            .filter(|&it| it >= 0)
            .ok_or(Stuck::Cornered)?;
        let is_characters =
            matches!(axis.form, crate::model::Form::Array { touching: true });
        let halves = count.saturating_mul(if is_characters {
            1
        } else {
            2 * width(body) as i128
        });
        // As much again is to be expected of each round outside this one.
        let is_regular =
            axis.count.vars().all(|it| description.vars[it].depth() == 0);
        let rounds = if is_regular { self.counts.iter().product() } else { 1 };
        if halves > self.room as i128
            || halves * rounds as i128 > 2 * MOST_GENERATED as i128
        {
            return Err(Stuck::TooLarge);
        }
        self.room -= halves as usize;

        let (count, depth) = (count as usize, axis.depth);
        for &var in &axis.vars {
            *self.input.slot(var, &self.path) =
                Value::List(Vec::with_capacity(count));
            if description.vars[var].scope == depth
                && depth > 0
                && description.axes[description.vars[var].axes[depth - 1]]
                    .is_block()
            {
                self.new_picker(var);
            }
        }
        let dealt = self.prefill(id, count)?;
        let outer = axis
            .vars
            .iter()
            .any(|&it| self.survey.governs[it])
            .then(|| self.domains.clone());
        self.counts.push(count);
        for at in 0..count {
            self.path.push(at);
            self.nodes(body)?;
            self.path.pop();
            outer.iter().for_each(|it| self.domains.copy_from_slice(it));
        }
        self.counts.pop();
        self.finish(id, body, &dealt)
    }

    /// Draws these names anew in the current round of `body`.
    pub fn redo(&mut self, vars: &[VarId], body: &[Node]) -> Made {
        let outer = self.domains.clone();
        for &var in vars {
            *self.input.slot(var, &self.path) = Value::Unset;
            self.pickers[var] = Picker::new(Manner::Uniform, None, self.random);
        }
        self.nodes(body)?;
        self.domains = outer;
        Ok(())
    }
}
