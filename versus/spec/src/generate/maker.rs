//! Builds one input, value by value in the order of the layout.

use rustc_hash::FxHashSet;

use super::style::{Manner, Picker, Style};
use super::survey::{Size, Survey, width};
use crate::input::{Input, Value};
use crate::model::{AxisId, Kind, Node, Role, VarId};
use crate::random::Random;
use crate::range::Range;
use crate::view::{View, propagate};

/// About the most values in a generated input. A character is half of one.
pub const MOST_GENERATED: usize = 3_000_000;

/// A name with no more values than this gets a mix of them, as characters do.
const FEW_VALUES: i128 = 10;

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
    pub counts: Vec<usize>,
    pub pickers: Vec<Picker>,
    /// The values that each name must avoid, since another has them.
    pub taken: Vec<FxHashSet<i64>>,
    /// How many more halves of a value there is room for.
    pub room: usize,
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
            taken: vec![FxHashSet::default(); description.vars.len()],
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
                    .scales()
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
                if !sizes.is_empty() {
                    domains[var].low = low.max(-cap.abs());
                }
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
                Some(Manner::Snake(_)) if own.depth() != own.scope + 2 => {
                    if own.role == Role::Choice {
                        Manner::Few(1)
                    } else {
                        Manner::Lowest
                    }
                }
                // All alike would leave a query with nothing to ask about.
                Some(Manner::Lowest | Manner::Highest | Manner::Descending)
                    if own.role == Role::Choice =>
                {
                    Manner::Few(1)
                }
                Some(
                    Manner::Ascending | Manner::Descending | Manner::Few(_),
                ) if !is_repeated => Manner::Uniform,
                // Small values, but queries over the whole of them.
                Some(Manner::Plain(_))
                    if self.style.full
                        && self.survey.description.span(var).is_some_and(
                            |it| it[1].vars().next().is_some(),
                        ) =>
                {
                    Manner::Uniform
                }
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
                Node::Literal(_) | Node::Break => {}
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
        let is_taken = !self.taken[var].is_empty()
            && value
                .number()
                .is_some_and(|number| self.taken[var].contains(&number));
        *self.input.slot(var, &self.path) = value;
        let view = self.view();
        !is_taken
            && self.survey.ties[var].iter().all(|it| view.allows_here(it, var))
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
        let unshared = self.share_sums(id, count);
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
        self.domains =
            unshared.unwrap_or_else(|| std::mem::take(&mut self.domains));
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
