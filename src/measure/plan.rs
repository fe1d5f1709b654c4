//! From what a person asks for to tasks: lists of sizes, a group, or the needs of models.

use kernelindex_core::base::digest::Id;
use kernelindex_core::base::error::{Error, Result};
use kernelindex_core::base::limits;
use kernelindex_core::base::text::quote;
use kernelindex_core::manifest::{Model, Scalar, Slug};
use kernelindex_core::physics::needs::{Deployment, Need, Step, TENSOR_PARALLEL};
use kernelindex_publish::reader::Reader;
use kernelindex_publish::standard::{Order, Task};
use kernelindex_publish::step::USUAL_STEPS;
use kernelindex_publish::wording;

#[derive(Default)]
pub struct Plan {
    pub tasks: Vec<Task>,
    /// What the reader should know of how they were chosen.
    pub notes: Vec<String>,
}

/// Every combination of sizes that are written like `rows=1,32,4k` and `cols=4096`.
pub fn combinations(words: &[String]) -> Result<Vec<Vec<(String, i64)>>> {
    let mut lists: Vec<(&str, Vec<i64>)> = Vec::new();
    let mut current = None;
    for piece in words.iter().flat_map(|word| word.split([',', ' '])).filter(|piece| !piece.is_empty()) {
        let value = match piece.split_once('=') {
            Some((name, value)) => {
                current = lists.iter().position(|(known, _)| *known == name).or_else(|| {
                    lists.push((name, Vec::new()));
                    Some(lists.len() - 1)
                });
                value
            }
            None => piece,
        };
        let (Some(at), Some(value)) = (current, whole(value)) else {
            let remedy = "Write NAME=N, or NAME=N,N for several, as in rows=1,32 cols=4096.";
            return Err(Error::usage(format!("--size: {} is no size. {remedy}", quote(piece))));
        };
        lists[at].1.push(value);
    }
    let mut all = vec![Vec::new()];
    for (name, values) in lists {
        check_count(all.len() * values.len())?;
        let with = |sizes: &Vec<_>, value: &i64| [&sizes[..], &[(name.to_owned(), *value)]].concat();
        all = all.iter().flat_map(|sizes| values.iter().map(move |value| with(sizes, value))).collect();
    }
    Ok(all)
}

/// `4k` is 4096. A leading zero is refused, since it is likely the rest of `4,096`.
fn whole(text: &str) -> Option<i64> {
    let (digits, factor) = text.strip_suffix(['k', 'K']).map_or((text, 1), |digits| (digits, 1024));
    if digits.len() > 1 && digits.starts_with('0') {
        return None;
    }
    digits.parse::<i64>().ok()?.checked_mul(factor)
}

fn check_count(tasks: usize) -> Result<()> {
    if tasks > limits::MEASURED_TASKS {
        return Err(Error::usage(format!(
            "that is more than the limit of {} sizes at once. Give fewer.",
            limits::MEASURED_TASKS
        )));
    }
    Ok(())
}

/// Which of a model's needs are wanted.
#[derive(Clone, Copy)]
pub struct Wanted<'w> {
    /// Only the needs with this signature. Its sizes are not used.
    pub order: Option<Order<'w>>,
    /// In place of the dtype that each need has.
    pub dtype: Option<&'w str>,
    pub tp: Option<i64>,
    /// In place of the steps that a model's page shows.
    pub step: Option<Step>,
}

impl Plan {
    pub fn of_sizes(order: Order, combinations: &[Vec<(String, i64)>]) -> Result<Self> {
        let mut plan = Self::default();
        for sizes in combinations {
            plan.add(Order { sizes, ..order }.task().map_err(Error::Usage)?)?;
        }
        Ok(plan)
    }

    pub fn of_group(id: Id, function: Option<&str>, reader: &Reader) -> Result<Self> {
        let (task, is_standard) = reader.task_of_group(id, function)?;
        let mut plan = Self { tasks: vec![task], notes: Vec::new() };
        if !is_standard {
            let note =
                "That group was timed in another way, so this result is shown beside its times and does not join it.";
            plan.notes.push(note.into());
        }
        Ok(plan)
    }

    pub fn of_model(model: &Model, wanted: &Wanted) -> Result<Self> {
        let deployment = Deployment::new(model, wanted.tp.unwrap_or(1), 1, wanted.dtype).map_err(Error::Usage)?;
        let mut plan = Self::default();
        let mut left_out = Vec::new();
        for step in wanted.steps() {
            for need in deployment.needs(step).map_err(Error::Usage)? {
                match wanted.task(&need)? {
                    Some(task) => plan.add(task)?,
                    None if wanted.is_about(&need) => left_out.push(words(&need)),
                    None => {}
                }
            }
        }
        left_out.sort_unstable();
        left_out.dedup();
        if !left_out.is_empty() {
            plan.notes
                .push(format!("The model also needs these, which have no such signature: {}.", left_out.join(", ")));
        }
        if plan.tasks.is_empty() {
            let message =
                format!("this model needs nothing of that kind that `measure` can time. {}", plan.notes.concat());
            return Err(Error::usage(message.trim_end()));
        }
        Ok(plan)
    }

    /// The norms and activations of all the index's models, as their pages ask for them.
    pub fn of_small_needs(reader: &Reader, wanted: &Wanted) -> Result<Self> {
        let mut plan = Self::default();
        let degrees = wanted.tp.map_or(TENSOR_PARALLEL.to_vec(), |tp| vec![tp]);
        for name in reader.models()?.models.iter().filter_map(|entry| Slug::parse(&entry.name).ok()) {
            let model = reader.model(&name)?.manifest;
            for deployment in degrees.iter().filter_map(|tp| Deployment::new(&model.spec, *tp, 1, wanted.dtype).ok()) {
                let needs = wanted.steps().into_iter().filter_map(|step| deployment.needs(step).ok()).flatten();
                for need in needs.filter(|need| need.is_small) {
                    wanted.task(&need)?.map(|task| plan.add(task)).transpose()?;
                }
            }
        }
        if plan.tasks.is_empty() {
            return Err(Error::usage(
                "this index has no models whose sizes could be measured. Give --primitive and --size.",
            ));
        }
        Ok(plan)
    }

    fn add(&mut self, task: Task) -> Result<()> {
        if !self.tasks.contains(&task) {
            self.tasks.push(task);
        }
        check_count(self.tasks.len())
    }
}

impl Wanted<'_> {
    fn steps(&self) -> Vec<Step> {
        self.step.map_or(USUAL_STEPS.to_vec(), |step| vec![step])
    }

    fn is_about(&self, need: &Need) -> bool {
        self.order.is_none_or(|order| order.primitive().is_ok_and(|primitive| *primitive.name == *need.primitive))
    }

    /// `None` for a need that is not wanted, or that has no signature.
    fn task(&self, need: &Need) -> Result<Option<Task>> {
        let sizes: Vec<_> = need.sizes.iter().map(|(name, size)| (name.to_string(), *size)).collect();
        let like = |dtype: &&str| Task::like(need.primitive, &sizes, dtype, &need.settings, need.variant).ok();
        let Some(task) = need.dtypes.iter().find_map(like) else { return Ok(None) };
        let Some(order) = self.order else { return Ok(Some(task)) };
        // One function has one signature, so a batched product is not given to a plain one.
        let signature = order.signature().map_err(Error::Usage)?;
        Ok((task.signature.name == signature.name).then_some(task))
    }
}

fn words(need: &Need) -> String {
    wording::job(need.dtypes[0], need.primitive, &[], need.variant)
}
