//! The rules' arithmetic.

pub type VarId = usize;

/// How many letters such as `i` one rule may have.
pub const MOST_INDICES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Constant(i128),
    Var(VarId),
    /// One value of a collection, by subscripts from 1.
    Cell(VarId, Vec<Expr>),
    Index(usize),
    Magnitude(Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Plus,
    Minus,
    Times,
    Over,
    Modulo,
    Power,
    Least,
    Greatest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
}

#[derive(Clone)]
pub struct Comparison {
    pub sides: [Expr; 2],
    pub relation: Relation,
    /// The name whose paths it holds on, and how deep they go.
    pub over: Option<(VarId, usize)>,
}

impl Expr {
    pub fn with(self, operator: Operator, other: impl Into<Self>) -> Self {
        Self::Binary(operator, Box::new([self, other.into()]))
    }

    /// It and all its parts.
    pub fn parts(&self) -> Vec<&Self> {
        let inner = match self {
            Self::Cell(_, subscripts) => &subscripts[..],
            Self::Magnitude(inner) => std::slice::from_ref(&**inner),
            Self::Binary(_, sides) => &sides[..],
            _ => &[],
        };
        [self].into_iter().chain(inner.iter().flat_map(Self::parts)).collect()
    }

    pub fn vars(&self) -> impl Iterator<Item = VarId> {
        self.parts().into_iter().filter_map(|part| match part {
            Self::Var(var) | Self::Cell(var, _) => Some(*var),
            _ => None,
        })
    }

    pub fn mentions(&self, var: VarId) -> bool {
        self.vars().any(|it| it == var)
    }
}

impl From<i128> for Expr {
    fn from(value: i128) -> Self {
        Self::Constant(value)
    }
}

impl Comparison {
    pub fn vars(&self) -> impl Iterator<Item = VarId> {
        self.sides.iter().flat_map(Expr::vars)
    }

    /// Whether it is `=` or `≠`, which words can have as well as numbers.
    pub fn is_on_sameness(&self) -> bool {
        matches!(self.relation, Relation::Equal | Relation::Unequal)
    }

    /// Each use of subscripts in it.
    pub fn cells(&self) -> impl Iterator<Item = (VarId, &[Expr])> {
        self.sides.iter().flat_map(Expr::parts).filter_map(|part| match part {
            Expr::Cell(var, subscripts) => Some((*var, &subscripts[..])),
            _ => None,
        })
    }
}
