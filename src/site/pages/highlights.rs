//! What the page of a GPU or a project opens on.

use std::cmp::Reverse;

use foldhash::HashSet;
use kernelindex_core::base::error::Result;
use kernelindex_core::base::order::Order;
use kernelindex_core::base::quantity::grouped;
use kernelindex_core::base::text::count;
use kernelindex_core::manifest::{Manifest, Project};
use kernelindex_core::physics::primitive::Primitive;
use kernelindex_core::rank::Lead;
use kernelindex_publish::api::known::ShelfName;
use kernelindex_publish::api::route;
use kernelindex_publish::known::text;
use serde::Serialize;

use super::wins::Tally;
use crate::Site;
use crate::view::bars::Bar;
use crate::view::lines::RecordLine;
use crate::view::page::Link;
use crate::view::records::Win;
use crate::view::typical::Typical;

const LARGEST_WINS: usize = 3;

/// A GPU's best known time of one job of a primitive.
#[derive(Serialize)]
pub struct Sample {
    primitive: Link<'static>,
    /// The job, which leads to its search.
    job: Link<'static>,
    best: Bar,
    /// What was timed, and how.
    setup: String,
    has_caveats: bool,
}

/// The primitives with the most measurements come first. Each has its typical job, or else one that this GPU ran.
pub fn samples(site: &Site, gpu_id: &str) -> Result<Vec<Sample>> {
    let on_gpu = |primitive: &'static Primitive| {
        let name = ShelfName { primitive: primitive.name.to_string(), gpu_id: gpu_id.into() };
        Some((primitive, site.shelves().get(&name)?))
    };
    let mut shelves: Vec<_> = Primitive::all().iter().filter_map(on_gpu).collect();
    shelves.order_by_key(|(_, shelf)| {
        let tables = shelf.series.iter().filter(|series| series.table.is_some()).count();
        Reverse((tables, shelf.series.iter().map(|series| series.runs.len()).sum::<usize>()))
    });
    let mut samples = Vec::new();
    for (primitive, shelf) in shelves {
        let own = Typical::among(&[shelf]);
        for job in site.typical(&primitive.name).into_iter().chain(&own) {
            if let Some(best) = job.times(site, gpu_id)?.first() {
                samples.push(Sample {
                    primitive: Link::new(&*primitive.title, route::primitive(primitive)),
                    job: Link { text: job.words().into(), href: job.search(gpu_id) },
                    best: Bar::known(best),
                    setup: text::setup(best),
                    has_caveats: !best.maker.caveats.is_empty(),
                });
                break;
            }
        }
    }
    Ok(samples)
}

/// How a project stands against its rivals.
#[derive(Serialize)]
pub struct Record<'s> {
    wins: String,
    ties: String,
    /// "12 groups".
    contested: String,
    /// At most one of each operation.
    largest: Vec<RecordLine<'s>>,
}

impl<'s> Record<'s> {
    /// `None` if it has met no rival.
    pub fn new(site: &Site<'s>, project: &Manifest<Project>, tallies: &[Tally]) -> Option<Self> {
        let sum = |figure: fn(&Tally) -> usize| tallies.iter().map(figure).sum::<usize>();
        let contested = Some(sum(|tally| tally.contested)).filter(|contested| *contested > 0)?;
        let is_own = |win: &&Win| {
            let holder = site.standings.catalog.project_of(win.holder.standing.parts.implementation);
            win.lead == Lead::Win && holder.is_some_and(|holder| holder.digest() == project.digest())
        };
        let mut wins: Vec<_> = site.wins().iter().filter(is_own).collect();
        // A margin that a note casts doubt on is no headline.
        wins.retain(|win| [win.holder.standing, win.rival].iter().all(|run| site.remark(run).is_none()));
        wins.order_by(|a, b| b.margin().total_cmp(&a.margin()));
        let mut seen = HashSet::default();
        wins.retain(|win| seen.insert(win.holder.standing.parts.operation.digest()));
        Some(Self {
            wins: grouped(sum(|tally| tally.wins) as u64),
            ties: grouped(sum(|tally| tally.ties) as u64),
            contested: count(contested, "group"),
            largest: wins.into_iter().take(LARGEST_WINS).map(|win| site.record_line(win)).collect(),
        })
    }
}
