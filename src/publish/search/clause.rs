//! One thing that a query asks for, and what it costs a list of terms to meet it.

use std::ops::Add;

use foldhash::HashMap;

use crate::api::index::Index;

/// How far a workload is from the one asked for, in thousandths of a factor of e in size.
pub mod miss {
    pub const SAME_PRECISION: u32 = 300;
    pub const SAME_ARCHITECTURE: u32 = 500;
    pub const OTHER_DTYPE: u32 = 1500;
    pub const OTHER_GPU: u32 = 2000;
    /// Added where a number without a name is held against a size that it would not usually mean.
    pub const OTHER_SIZE: u32 = 2000;
    pub const OTHER_VALUE: u32 = 3000;
    pub const EXCLUDED: u32 = 20_000;
    pub const OTHER_RANK: u32 = 20_000;
    pub const ABSENT: u32 = 100_000;
}

/// What puts one match after another. Among near misses these count as much as a miss of the same figure.
pub mod order {
    pub const RARE_DTYPE: u32 = 20;
    /// A matrix has one row or one column.
    pub const VECTOR: u32 = 40;
    /// A size differs from its default, as in a batched GEMM.
    pub const UNUSUAL_SIZE: u32 = 100;
    pub const BACKWARD: u32 = 200;
    pub const OTHER_PASS: u32 = 300;
    pub const NOT_TIME: u32 = 400;
    /// A number or a dtype is there, but not where it is usually meant.
    pub const LOOSE: u32 = 800;
    /// It lacks an everyday word of the query.
    pub const EVERYDAY: u32 = 1000;
    pub const VARIANT: u32 = 3200;
    pub const AGAINST_LEANING: u32 = 4800;
    pub const PART_OF_WORD: u32 = 6400;
    /// A primitive or a model is only mentioned, in a title or a tag.
    pub const MENTION: u32 = 12_800;
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    /// Zero for a match.
    pub miss: u32,
    pub order: u32,
}

impl Cost {
    pub const FREE: Self = Self::miss(0);

    pub const fn miss(miss: u32) -> Self {
        Self { miss, order: 0 }
    }

    pub const fn order(order: u32) -> Self {
        Self { miss: 0, order }
    }

    pub fn distance(self) -> u32 {
        self.miss.saturating_add(self.order)
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { miss: self.miss.saturating_add(other.miss), order: self.order.saturating_add(other.order) }
    }
}

/// Takes one term: the cheapest that it has a price for.
pub struct Test<'i> {
    pub wanted: String,
    pub costs: HashMap<&'i str, Cost>,
}

impl<'i> Test<'i> {
    pub fn new(wanted: &str) -> Self {
        Self { wanted: wanted.into(), costs: HashMap::default() }
    }

    /// Prices the terms that start with `prefix`, by the rest of them.
    pub fn pricing(mut self, index: &'i Index, prefix: &str, cost: impl Fn(&str) -> Option<Cost>) -> Self {
        self.costs.extend(index.under(prefix).filter_map(|(term, rest)| Some((term, cost(rest)?))));
        self
    }

    pub fn any_of(index: &'i Index, terms: &[String]) -> Self {
        let free = |test: Self, term: &String| test.pricing(index, term, |rest| rest.is_empty().then_some(Cost::FREE));
        terms.iter().fold(Self::new(""), free)
    }
}

/// One way to meet a clause. Each of its tests must take a term of its own.
#[derive(Default)]
pub struct Way<'i> {
    pub tests: Vec<Test<'i>>,
    pub order: u32,
    /// What a model needs such a workload for.
    pub role: Option<String>,
}

impl<'i> Way<'i> {
    pub fn new(tests: Vec<Test<'i>>, order: u32) -> Self {
        Self { tests, order, role: None }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A group that does not meet it is no answer.
    Required,
    /// It describes the workload, so a near miss is worth showing.
    Workload,
    /// As `Workload`, and the size that it takes is kept from `Numbers`.
    Size,
    /// The numbers without names, which come after every `Size`.
    Numbers,
    /// It only orders the answers.
    Preference,
    /// A group that meets it is ruled out.
    Excluded,
}

pub struct Clause<'i> {
    pub kind: Kind,
    /// How it was understood.
    pub says: String,
    /// What to say of a group that meets it in no way.
    pub lack: String,
    pub ways: Vec<Way<'i>>,
}

/// How some terms meet one clause.
pub struct Fit<'c, 't> {
    pub cost: Cost,
    pub way: Option<&'c Way<'c>>,
    /// One for each of the way's tests.
    pub taken: Vec<&'t str>,
}

impl<'i> Clause<'i> {
    pub fn of_test(kind: Kind, says: String, lack: &str, test: Test<'i>) -> Self {
        Self { kind, says, lack: lack.into(), ways: vec![Way::new(vec![test], 0)] }
    }

    /// One that nothing meets, so that every answer is a near miss.
    pub fn unmet(lack: String) -> Self {
        Self { kind: Kind::Workload, says: String::new(), lack, ways: Vec::new() }
    }

    fn fit<'c, 't>(&'c self, terms: &[&'t str], kept: &[&str]) -> Option<Fit<'c, 't>> {
        let by_way = |way: &'c Way<'c>| {
            let mut fit = Fit { cost: Cost::order(way.order), way: Some(way), taken: Vec::new() };
            for test in &way.tests {
                let priced = terms.iter().filter_map(|term| Some((*test.costs.get(term)?, *term)));
                let free = priced.filter(|(_, term)| !fit.taken.contains(term) && !kept.contains(term));
                let (cost, term) = free.min_by_key(|(cost, _)| *cost)?;
                fit.cost = fit.cost + cost;
                fit.taken.push(term);
            }
            Some(fit)
        };
        let best = self.ways.iter().filter_map(by_way).min_by_key(|fit| fit.cost);
        let cost = match self.kind {
            Kind::Excluded if best.as_ref().is_some_and(|fit| fit.cost.miss == 0) => Cost::miss(miss::EXCLUDED),
            Kind::Excluded => Cost::FREE,
            _ if best.is_some() => return best,
            Kind::Required => return None,
            Kind::Preference => Cost::order(order::AGAINST_LEANING),
            Kind::Workload | Kind::Size | Kind::Numbers => Cost::miss(miss::ABSENT),
        };
        Some(Fit { cost, way: None, taken: Vec::new() })
    }
}

/// One fit for each clause; `None` if a required one is not met.
pub fn fits<'c, 't>(clauses: &'c [Clause], terms: &[&'t str]) -> Option<Vec<Fit<'c, 't>>> {
    let mut named = Vec::new();
    let mut fits = Vec::new();
    for clause in clauses {
        let fit = clause.fit(terms, if clause.kind == Kind::Numbers { &named } else { &[] })?;
        if clause.kind == Kind::Size {
            named.extend(fit.taken.last());
        }
        fits.push(fit);
    }
    Some(fits)
}

pub fn total(fits: &[Fit]) -> Cost {
    fits.iter().fold(Cost::FREE, |sum, fit| sum + fit.cost)
}
