//! The clauses for sizes: named, bare, in a shape, or as a model needs them.

use kernelindex_core::base::text::quote;

use super::clause::{Clause, Cost, Kind, Test, Way, miss, order};
use super::filters::{mentions, of_primitive};
use super::joined;
use super::lex::{number, shape, spelled};
use crate::api::index::{Index, Need, Numbers};

/// Reads sizes as the primitives of one query have them.
pub struct Sizes<'i> {
    pub index: &'i Index,
    /// Those that the query names. Without any, every primitive may be meant.
    pub primitives: Vec<&'i str>,
}

fn distance(held: &str, wanted: &str) -> u32 {
    match number(held).zip(number(wanted)) {
        Some((a, b)) if a == b => 0,
        Some((a, b)) if a > 0.0 && b > 0.0 => 1 + (1000.0 * (a / b).ln().abs()).round() as u32,
        _ if held == wanted => 0,
        _ => miss::OTHER_VALUE,
    }
}

impl<'i> Sizes<'i> {
    fn may_mean(&self, primitive: &str) -> bool {
        self.primitives.is_empty() || self.primitives.contains(&primitive)
    }

    fn meant(&self) -> impl Iterator<Item = (&'i String, &'i Numbers)> {
        self.index.vocabulary.primitives.iter().filter(|(name, _)| self.may_mean(name))
    }

    /// Each primitive that has a size of this name, with its own name for it.
    fn called(&self, name: &str) -> impl Iterator<Item = (&'i String, &'i String)> {
        let sizes = self.index.vocabulary.sizes.get(&joined(name));
        sizes.into_iter().flatten().filter(|(primitive, _)| self.may_mean(primitive))
    }

    pub fn has(&self, name: &str) -> bool {
        self.called(name).next().is_some()
    }

    fn near(&self, test: Test<'i>, prefix: &str) -> Test<'i> {
        let wanted = test.wanted.clone();
        test.pricing(self.index, prefix, |held| Some(Cost::miss(distance(held, &wanted))))
    }

    fn way<'a>(&self, primitive: &str, sizes: impl IntoIterator<Item = (&'a String, &'a String)>) -> Way<'i> {
        let test = |(name, value): (&String, &String)| self.near(Test::new(value), &format!("size:{name}="));
        Way::new([of_primitive(self.index, primitive)].into_iter().chain(sizes.into_iter().map(test)).collect(), 0)
    }

    /// Each number takes whichever size is nearest.
    fn loose(&self, numbers: &[String]) -> Way<'i> {
        let test = |wanted: &String| {
            let cost = |term: &str| match distance(term.split_once('=')?.1, wanted) {
                0 => Some(Cost::FREE),
                distance => Some(Cost::miss(distance + miss::OTHER_SIZE)),
            };
            let test = Test::new(wanted).pricing(self.index, "size:", cost).pricing(self.index, "axis:", cost);
            // No size is a fraction, so that is the value of a setting.
            let is_fraction = number(wanted).is_some_and(|value| value.fract() != 0.0);
            if is_fraction { test.pricing(self.index, "setting:", cost) } else { test }
        };
        Way::new(numbers.iter().map(test).collect(), order::LOOSE)
    }

    /// A norm has a row for each token of each sequence, and so has a model's GEMM, which is not batched.
    pub fn count_tokens(&self, named: &mut Vec<(String, String)>, has_model: bool) {
        let size = |name| self.called(name).next().map(|(_, size)| size);
        let is_models_gemm = has_model && self.primitives == ["gemm"];
        let has_token_rows = self.primitives.len() == 1 && size("batch").is_some() && size("batch") == size("tokens");
        if !is_models_gemm && !has_token_rows {
            return;
        }
        let stated = |wanted: &str| {
            let in_attention = |name: &str| self.index.vocabulary.sizes.get(&joined(name))?.get("attention");
            let at = named.iter().position(|(name, _)| in_attention(name).is_some_and(|size| size == wanted))?;
            Some((at, number(&named[at].1)?))
        };
        match (stated("batch"), stated("q_len")) {
            (Some((at, batch)), Some((other, length))) => {
                named[at] = ("tokens".into(), (batch * length).to_string());
                named.remove(other);
            }
            (Some((at, _)), None) if is_models_gemm => named[at].0 = "tokens".into(),
            _ => {}
        }
    }

    /// `hidden=4096`, under a primitive's name for the size or the source's own.
    pub fn named(&self, name: &str, value: &str) -> Result<Clause<'i>, String> {
        let value = spelled(value);
        let setting = format!("setting:{name}=");
        if number(&value).is_none() && self.index.under(&setting).all(|(_, held)| number(held).is_some()) {
            return Err(format!("{} needs a whole number, as in {name}=4096.", quote(&format!("{name}="))));
        }
        let mut ways: Vec<_> =
            self.called(name).map(|(primitive, size)| self.way(primitive, [(size, &value)])).collect();
        let prefixes = [format!("size:{name}="), format!("axis:{name}="), setting];
        let own = prefixes.iter().fold(Test::new(&value), |test, prefix| self.near(test, prefix));
        ways.push(Way::new(vec![own], if ways.is_empty() { 0 } else { order::LOOSE }));
        let size = match self.called(name).next() {
            Some((_, size)) if self.primitives.len() == 1 => size,
            _ => name,
        };
        Ok(Clause { kind: Kind::Size, says: format!("{size}={value}"), lack: format!("has no axis {name}"), ways })
    }

    /// Numbers without names. `named` are the names that other numbers have.
    pub fn bare(&self, numbers: &[String], named: &[&str]) -> Clause<'i> {
        let mut says = format!("a size of {}", numbers.join(" and one of "));
        let mut ways = Vec::new();
        for (primitive, usual) in self.meant() {
            let is_free =
                |size: &&String| !named.iter().any(|name| self.called(name).any(|it| it == (primitive, *size)));
            let lists = if numbers.len() == 1 { std::slice::from_ref(&usual.lone) } else { &usual.shapes };
            for list in lists {
                let sizes: Vec<_> = list.iter().filter(is_free).collect();
                if sizes.is_empty() || (numbers.len() > 1 && sizes.len() != numbers.len()) {
                    continue;
                }
                if ways.is_empty() && self.primitives.len() == 1 {
                    says += &format!(" ({} first)", sizes.iter().map(|size| &***size).collect::<Vec<_>>().join(", "));
                }
                ways.push(self.way(primitive, sizes.into_iter().zip(numbers.iter().cycle())));
            }
        }
        ways.push(self.loose(numbers));
        Clause { kind: Kind::Numbers, says, lack: format!("has no size for {}", numbers.join(" and ")), ways }
    }

    /// A tensor's shape, or the primitive's sizes in their usual order.
    pub fn shape(&self, sizes: &[String]) -> Clause<'i> {
        let wanted = format!("[{}]", sizes.join(", "));
        let mut says = format!("shape {wanted}");
        let mut ways = Vec::new();
        for (primitive, usual) in self.meant() {
            for list in usual.shapes.iter().filter(|list| list.len() == sizes.len()) {
                if self.primitives.len() == 1 {
                    says += &format!(" {} [{}]", if ways.is_empty() { "as" } else { "or" }, list.join(", "));
                }
                ways.push(self.way(primitive, list.iter().zip(sizes)));
            }
        }
        let gap = |held: Vec<String>| held.iter().zip(sizes).map(|(held, size)| distance(held, size)).sum();
        let cost = |held: &str| shape(held).filter(|held| held.len() == sizes.len()).map_or(miss::OTHER_RANK, gap);
        let tensor = Test::new(&wanted).pricing(self.index, "shape:", |held| Some(Cost::miss(cost(held))));
        ways.push(Way::new(vec![tensor], order::LOOSE));
        Clause { kind: Kind::Workload, says, lack: "states no shape".into(), ways }
    }

    /// `64x128`: a shape, or sizes in any order for a primitive that has no usual one.
    pub fn product(&self, sizes: &[String]) -> Clause<'i> {
        let mut clause = self.shape(sizes);
        if !self.meant().any(|(_, usual)| usual.shapes.iter().any(|list| list.len() == sizes.len())) {
            clause.ways.push(self.loose(sizes));
        }
        clause
    }

    /// What any of the models needs, at one degree of tensor parallelism or at any. `words` are those that named them.
    /// With `roles`, only the needs that have one of them count.
    pub fn models(&self, names: &[String], words: &[String], roles: &[String], tp: Option<i64>) -> Clause<'i> {
        let mut ways = Vec::new();
        for name in names {
            let needs = self.index.vocabulary.models.get(name).into_iter().flatten();
            let is_wanted = |need: &&Need| self.may_mean(&need.primitive) && tp.is_none_or(|tp| tp == need.tp);
            for need in needs.filter(is_wanted).filter(|need| roles.is_empty() || roles.contains(&need.role)) {
                let values: Vec<_> = need.sizes.values().map(i64::to_string).collect();
                let mut tests = self.way(&need.primitive, need.sizes.keys().zip(&values)).tests;
                let is_set = |name| self.near(Test::new("true"), &format!("setting:{name}="));
                tests.extend(need.setting.as_ref().map(is_set));
                let role = format!("{name}, {}, at tp={}", need.role, need.tp);
                // The whole model comes before its parts.
                ways.push(Way { tests, order: need.tp as u32, role: Some(role) });
            }
        }
        if roles.is_empty() {
            ways.extend(mentions(self.index, words));
        }
        let models = names.join(" or ");
        let degree = tp.map_or(String::new(), |tp| format!(" at tp={tp}"));
        let places: String = roles.iter().map(|role| format!(", {role}")).collect();
        let says = format!("the sizes of {models}{places}{degree}");
        Clause { kind: Kind::Workload, says, lack: format!("is not needed by {models}"), ways }
    }
}
