//! A catalog held against a site that it does not copy: where its results would stand there.

pub mod text;

use kernelindex_core::base::digest::Id;
use kernelindex_core::base::error::Result;
use kernelindex_core::base::order::Order;
use kernelindex_core::base::text::natural;
use kernelindex_core::catalog::Catalog;
use kernelindex_core::manifest::{Number, Parts, Status};
use kernelindex_core::rank::trial::Rules;
use kernelindex_core::rank::{Contender, Group, Standing};
use rayon::prelude::*;
use serde::Serialize;

use crate::api::known::{KnownTime, Shelf};
use crate::api::pages::GroupData;
use crate::api::{Publication, SCHEMA_VERSION};
use crate::known::{self, Question, Stock};
use crate::reader::Reader;
use crate::search::shelves::{self, Shelves};
use crate::versus::field::{self, Field};
use crate::versus::pairing;

/// What `compare --json` prints without two sides.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Beside {
    pub schema_version: u8,
    pub runs: Vec<RunBeside>,
    pub tables: Vec<TableBeside>,
    /// Runs that failed or were withdrawn.
    pub unranked_runs: usize,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RunBeside {
    pub id: Id,
    pub operation: String,
    pub workload: String,
    pub gpu: String,
    pub implementation: String,
    pub value: Number,
    pub unit: String,
    /// Null if the site has no such group.
    pub place: Option<Place>,
    /// Without such a group: the site's best known time of the job, which may be timed in another way.
    pub known: Option<KnownTime>,
    #[serde(skip)]
    nanoseconds: Option<f64>,
    #[serde(skip)]
    protocol_id: Id,
}

/// Where a run would stand in the site's group with its comparison key.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Place {
    pub rank: usize,
    pub of: usize,
    pub tied: bool,
    /// The group's page.
    pub link: String,
    /// The site's best run other than this one.
    pub best: Option<Rival>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Rival {
    pub id: Id,
    pub implementation: String,
    pub value: Number,
    /// How many times better the catalog's run is.
    pub speedup: Number,
    pub within_noise: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TableBeside {
    pub id: Id,
    pub job: String,
    pub gpu: String,
    pub implementation: String,
    pub points: usize,
    /// Its points that the site has a measured time for, under the same protocol and in the same environment.
    pub pairs: usize,
    /// The geometric mean of the site's best time over the table's.
    pub speedup: Option<Number>,
}

pub fn beside(own: &Publication, site: &Reader) -> Result<Beside> {
    let standings = own.standings;
    // Without this, an address that is no site would read as one that has none of the groups.
    let site_shelves = site.shelf_index()?;
    let groups: Vec<_> = standings.groups.iter().filter(|group| group.size > 0).collect();
    let runs: Vec<_> = groups.par_iter().map(|group| runs_beside(own, group, site)).collect::<Result<_>>()?;
    let mut runs: Vec<_> = runs.into_iter().flatten().collect();
    runs.order_by(|a, b| {
        natural(&a.operation, &b.operation)
            .then_with(|| natural(&a.gpu, &b.gpu))
            .then_with(|| natural(&a.workload, &b.workload))
    });
    let shelves = Shelves::new(standings);
    let mut tables = Vec::new();
    if standings.catalog.tables().next().is_some() {
        for name in shelves.index().shelves {
            let theirs =
                if site_shelves.shelves.contains(&name) { site.shelf(&name.primitive, &name.gpu_id)? } else { None };
            let shelf = shelves.get(&name).expect("its index names it");
            tables.extend(tables_beside(shelf, &shelves, theirs.as_deref(), site)?);
        }
    }
    let unranked_runs = standings.run_count() - standings.ranked_count();
    Ok(Beside { schema_version: SCHEMA_VERSION, runs, tables, unranked_runs })
}

fn runs_beside<'s>(own: &Publication<'s>, group: &'s Group<'s>, site: &Reader) -> Result<Vec<RunBeside>> {
    let (catalog, labels) = (own.standings.catalog, own.labels(group));
    let theirs = site.group_if_any(group.key.id())?;
    let run = |standing: &Standing| {
        let place = theirs.as_ref().map(|theirs| place(standing, theirs, site));
        let has_rival = place.as_ref().is_some_and(|place| place.best.is_some());
        let (nanoseconds, known) = if has_rival { None } else { best_known(catalog, &standing.parts, site)? }.unzip();
        Ok(RunBeside {
            id: standing.digest().id(),
            operation: standing.parts.operation.title().into(),
            workload: labels.workload.clone(),
            gpu: labels.gpu.clone(),
            implementation: standing.parts.implementation.title().into(),
            value: Number(standing.value),
            unit: group.unit().into(),
            place,
            known,
            nanoseconds,
            protocol_id: standing.parts.protocol.digest().id(),
        })
    };
    group.ranked().iter().map(run).collect()
}

/// The site may have this very run, which is then no rival.
pub fn place(run: &Standing, group: &GroupData, site: &Reader) -> Place {
    let (rows, rivals): (Vec<_>, Vec<_>) = group.ranked().filter(|(row, _)| row.digest != run.digest()).unzip();
    let newcomer = Contender { value: run.value, interval: run.interval, call: run.call };
    let outcome = Rules { better: group.better, resolution: group.resolution }.try_out(newcomer, &rivals);
    let best = rows.first().zip(rivals.first()).map(|(row, rival)| Rival {
        id: row.id,
        implementation: row.implementation.clone(),
        value: Number(rival.value),
        speedup: Number(group.better.gain(run.value, rival.value)),
        within_noise: outcome.tied_with.contains(&0),
    });
    let link = site.link(&group.page());
    Place { rank: outcome.place.rank, of: rivals.len() + 1, tied: !outcome.tied_with.is_empty(), link, best }
}

/// A run's time in nanoseconds, and the best time that `stock` knows for its job.
pub fn best_known(catalog: &Catalog, parts: &Parts, stock: &dyn Stock) -> Result<Option<(f64, KnownTime)>> {
    let job = catalog.job(parts.workload);
    let speed = catalog.speed(parts).filter(|speed| !speed.is_longest && !speed.is_impossible());
    let shelf = shelves::name_for(job, &parts.environment.spec.hardware);
    let (Status::Passed, Some(speed), Some(shelf), Some(dtype)) =
        (parts.run.spec.status, speed, shelf, &job.exact_dtype)
    else {
        return Ok(None);
    };
    let question = Question {
        primitive: &shelf.primitive,
        sizes: &job.sizes,
        dtype,
        settings: Some(&job.switches),
        variant: job.variant.as_deref(),
        gpu_id: &shelf.gpu_id,
    };
    Ok(known::times(&question, stock)?.into_iter().next().map(|best| (speed.nanoseconds, best)))
}

fn tables_beside(shelf: &Shelf, own: &Shelves, theirs: Option<&Shelf>, site: &Reader) -> Result<Vec<TableBeside>> {
    let mut tables = Vec::new();
    for member in field::members(shelf) {
        let Some(table) = &member.series.table else { continue };
        let words = &member.setup.words;
        let mut logs = Vec::new();
        if let Some(theirs) = theirs {
            let mut rivals = field::members(theirs);
            rivals.retain(|rival| {
                rival.setup.job_id == member.setup.job_id
                    && rival.setup.words.protocol_id == words.protocol_id
                    && rival.series.table.as_ref().is_none_or(|other| other.id != table.id)
            });
            let fields = [Field::gather(shelf, vec![member], true, own)?, Field::gather(theirs, rivals, true, site)?];
            let pairs = pairing::pair(fields.each_ref()).pairs;
            logs.extend(pairs.iter().map(|[own, best]| (best.nanoseconds / own.nanoseconds).ln()));
        }
        tables.push(TableBeside {
            id: table.id,
            job: format!("{} {}", words.dtype, shelf.name.primitive),
            gpu: words.gpu.clone(),
            implementation: member.series.maker.implementation.clone(),
            points: table.count,
            pairs: logs.len(),
            speedup: (!logs.is_empty()).then(|| Number((logs.iter().sum::<f64>() / logs.len() as f64).exp())),
        });
    }
    Ok(tables)
}
