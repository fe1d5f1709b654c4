//! The tool `rank`: where a time would stand in a group, and whether the hardware allows it.

use kernelindex_core::base::error::{Error, Result};
use kernelindex_core::base::quantity;
use kernelindex_core::base::text::quote;
use kernelindex_core::manifest::split_unit;
use kernelindex_core::physics::floor::LEAST_NANOSECONDS;
use kernelindex_core::physics::speed::Possibility;
use kernelindex_core::rank::Contender;
use kernelindex_core::rank::trial::Rules;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::answer::{self, rounded};
use super::group;
use super::tools::Question;
use crate::api::pages::GroupData;
use crate::reader::Reader;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rank {
    /// The group's id of 16 hex digits, its comparison key, or its link.
    group: String,
    /// With its unit, as in "8.12 us". It must have been measured as the tool `group` says.
    time: String,
    /// The low end of the time's 95% confidence interval, with its unit. Runs whose intervals overlap tie.
    low: Option<String>,
    /// The high end.
    high: Option<String>,
}

impl Question for Rank {
    const TOOL: &str = "rank";
    const DESCRIPTION: &str = "Where a time that you measured would rank in a group, its share of the GPU's peak, \
        and whether it is physically possible. Nothing is submitted.";

    fn answer(self, reader: &Reader) -> Result<Value> {
        let time = nanoseconds(&self.time)?;
        let interval = self.interval(time)?;
        let (group, first) = group::read(reader, &self.group)?;
        let unit = first.row.primary.as_ref().and_then(|primary| quantity::nanoseconds_in(&primary.unit));
        let Some(unit) = unit else {
            return Err(Error::usage(format!(
                "the group {} does not rank times. The tool `group` shows it.",
                group.id
            )));
        };
        let bound = group.runs.iter().find_map(|row| row.bound_ns).map(|bound| bound.0);
        let possibility = bound.map(|bound| Possibility::of(bound / time));
        let interval = interval.map(|ends| ends.map(|end| end / unit));
        let trial = Contender { value: time / unit, interval, call: None };
        let mut answer = if possibility == Some(Possibility::Impossible) {
            json!({"rank": "not ranked"})
        } else {
            place(&group, trial)
        };
        answer["time"] = json!(quantity::measure(time, "ns"));
        answer["verdict"] = json!(possibility.map_or("unknown", Possibility::word));
        answer["advice"] = json!(advice(possibility, bound));
        answer["boundNs"] = json!(bound.map(f64::round));
        answer["shareOfPeak"] = json!(group.gauge.and_then(|gauge| gauge.share(time)).map(rounded));
        answer["shareNote"] = json!(group.gauge.and_then(|gauge| gauge.note(time)));
        answer["best"] = json!(group.ranked().next().map(|(row, _)| answer::result(reader, row)));
        answer["group"] = json!(group.id);
        answer["link"] = json!(reader.link(&group.page()));
        answer["quoted"] =
            json!({"setting": answer::setting(&first), "caveats": answer::group_caveats(reader, &first)?});
        Ok(answer)
    }
}

impl Rank {
    fn interval(&self, time: f64) -> Result<Option<[f64; 2]>> {
        let [low, high] = [&self.low, &self.high].map(|end| end.as_deref().map(nanoseconds).transpose());
        match (low?, high?) {
            (None, None) => Ok(None),
            (Some(low), Some(high)) if low <= time && time <= high => Ok(Some([low, high])),
            _ => Err(Error::usage("give both `low` and `high`, with `time` between them, or neither.")),
        }
    }
}

/// A program's time is rounded to the nanosecond, where a manifest's would be refused.
fn nanoseconds(text: &str) -> Result<f64> {
    let (number, unit) = split_unit(text);
    let time = number.parse::<f64>().ok().zip(unit.and_then(Result::ok)).map(|(number, unit)| (number * unit).round());
    time.filter(|time| time.is_finite() && *time > 0.0).ok_or_else(|| {
        Error::usage(format!(
            "{} is no time. Give a number above zero and ns, us, ms or s, as in 8.12 us.",
            quote(text)
        ))
    })
}

fn place(group: &GroupData, trial: Contender) -> Value {
    let (rows, rivals): (Vec<_>, Vec<_>) = group.ranked().unzip();
    let outcome = Rules { better: group.better, resolution: group.resolution }.try_out(trial, &rivals);
    let gain_on = |rival: &Contender| rounded(group.better.gain(trial.value, rival.value));
    // Any run's speedup leads back to the baseline's value.
    let speedup = rows
        .iter()
        .zip(&rivals)
        .find_map(|(row, rival)| Some(rounded(row.speedup?.0 * group.better.gain(trial.value, rival.value))));
    json!({
        "rank": outcome.place.rank,
        "of": rivals.len() + 1,
        "tiedWith": Vec::from_iter(outcome.tied_with.iter().map(|rival| rows[*rival].id)),
        "withinNoise": outcome.place.within_noise,
        "speedupOverBest": rivals.first().map(gain_on),
        "speedup": speedup,
    })
}

fn advice(possibility: Option<Possibility>, bound: Option<f64>) -> &'static str {
    match possibility {
        None => "No bound is known for this workload on this GPU, so nothing says whether the time is possible.",
        Some(Possibility::Possible) if bound == Some(LEAST_NANOSECONDS) => {
            "A kernel can be this short. The work is too small, or too little known, to say more."
        }
        Some(Possibility::Possible) => "The hardware allows this time. That does not show that the output is right.",
        Some(Possibility::PastBound) => {
            "This is less than the GPU needs, unless it is overclocked. It would be ranked with a warning. Check the \
             unit, the shapes, that the timer waited for the GPU, and that the kernel does all the work."
        }
        Some(Possibility::Impossible) => {
            "The GPU cannot do this work in this time, and the run would not be ranked. Check the unit, the shapes, \
             that the timer waited for the GPU, and that the kernel does all the work."
        }
    }
}
