//! Makes the shelves of known times from the standings. Each is made when it is first wanted.

use std::collections::BTreeMap;
use std::hash::Hash;
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;
use kernelindex_core::base::digest::{Digest, Id};
use kernelindex_core::base::error::Result;
use kernelindex_core::base::order::Order;
use kernelindex_core::base::quantity;
use kernelindex_core::base::text::clip;
use kernelindex_core::catalog::Catalog;
use kernelindex_core::catalog::kernels::Kernel;
use kernelindex_core::catalog::tables::{Reading, Tabulated};
use kernelindex_core::manifest::points::Points;
use kernelindex_core::manifest::*;
use kernelindex_core::physics::gpu::{Device, Gpu};
use kernelindex_core::physics::job::{FORWARD, Job};
use kernelindex_core::physics::primitive::Primitive;
use kernelindex_core::rank::{self, Evidence, Group, Resolution, Standings};

use super::{roster, terms};
use crate::api::SCHEMA_VERSION;
use crate::api::known::*;
use crate::api::versus::{Roster, Weights};
use crate::known::{Stock, trials};
use crate::wording;

pub struct Shelves<'s> {
    standings: &'s Standings<'s>,
    contents: BTreeMap<ShelfName, Contents<'s>>,
    points: HashMap<Id, &'s Arc<Points>>,
    cases: OnceLock<HashMap<Digest, Id>>,
    roster: OnceLock<Arc<Roster>>,
}

/// What goes onto one shelf.
#[derive(Default)]
struct Contents<'s> {
    groups: Vec<&'s Group<'s>>,
    tables: Vec<(Tabulated<'s>, &'s Reading)>,
    shelf: OnceLock<Arc<Shelf>>,
}

/// The shelf for times of this job on this hardware, if they belong on one.
pub fn name_for(job: &Job, hardware: &Hardware) -> Option<ShelfName> {
    let primitive = job.primitive?;
    // A job that several GPUs share is another job, unless their number is one of its sizes.
    let is_shared = hardware.count.is_some_and(|count| count.0 > 1) && primitive.size("gpus").is_none();
    (&*job.pass == FORWARD && job.exact_dtype.is_some() && !is_shared)
        .then(|| ShelfName { primitive: primitive.name.to_string(), gpu_id: hardware.short_name().into_owned() })
}

/// The shelf that a group's ranked runs are on.
pub(super) fn shelf_of(catalog: &Catalog, group: &Group) -> Option<ShelfName> {
    let setting = group.setting();
    let job = catalog.job(setting.workload);
    let is_timed = group.measure().is_some_and(|measure| quantity::nanoseconds_in(measure.unit).is_some())
        && group.better == Better::Lower;
    if group.size == 0 || !is_timed || job.sizes.is_empty() {
        return None;
    }
    name_for(job, &setting.environment.spec.hardware)
}

/// The parameters that a job's dtype, pass and settings do not say already, as `name=value`.
fn details(job: &Job, parameters: Option<&BTreeMap<Token, Text<2000>>>) -> Vec<String> {
    let is_said = |name: &str| ["dtype", "pass"].contains(&name) || job.switches.contains(&name);
    let parameters = parameters.into_iter().flatten().filter(|(name, _)| !is_said(name));
    parameters.map(|(name, value)| format!("{name}={value}")).collect()
}

impl<'s> Shelves<'s> {
    pub fn new(standings: &'s Standings<'s>) -> Self {
        let catalog = standings.catalog;
        let mut contents = BTreeMap::<_, Contents>::new();
        for group in &standings.groups {
            if let Some(name) = shelf_of(catalog, group) {
                contents.entry(name).or_default().groups.push(group);
            }
        }
        let mut points = HashMap::default();
        for table in catalog.standing_tables() {
            if let Some(reading) = table.reading
                && let Some(name) = name_for(&reading.job, &table.parts.environment.spec.hardware)
            {
                contents.entry(name).or_default().tables.push((table, reading));
                points.insert(table.parts.table.digest().id(), table.points);
            }
        }
        Self { standings, contents, points, cases: OnceLock::new(), roster: OnceLock::new() }
    }

    pub fn index(&self) -> ShelfIndex {
        ShelfIndex { schema_version: SCHEMA_VERSION, shelves: self.contents.keys().cloned().collect() }
    }

    pub fn get(&self, name: &ShelfName) -> Option<&Arc<Shelf>> {
        let contents = self.contents.get(name)?;
        // No work goes to the thread pool here: a thread that waits for the pool may come to wait for this very shelf.
        Some(
            contents
                .shelf
                .get_or_init(|| Arc::new(Filling::shelf(self.standings.catalog, name, contents, self.cases()))),
        )
    }

    pub fn own_roster(&self) -> &Arc<Roster> {
        self.roster.get_or_init(|| Arc::new(roster::roster(self.standings)))
    }

    /// The [`ShelvedRun::case`] of each group that has one, by its key.
    fn cases(&self) -> &HashMap<Digest, Id> {
        self.cases.get_or_init(|| {
            let mut alike = HashMap::<_, Vec<&Group>>::default();
            for group in self.contents.values().flat_map(|contents| &contents.groups) {
                let Parts { operation, protocol, workload, .. } = group.setting();
                let job = self.standings.catalog.job(workload);
                let details = details(job, workload.spec.case().and_then(|case| case.parameters.as_ref()));
                let parts = [operation.digest(), protocol.digest()];
                alike.entry((parts, &job.sizes, &job.exact_dtype, &job.switches, details)).or_default().push(group);
            }
            let case = |group: &'s Group<'s>| {
                (group.setting().workload.digest(), group.measure().map(|it| [it.metric, it.statistic, it.unit]))
            };
            let mixed = alike.into_values().filter(|groups| groups.iter().any(|group| case(group) != case(groups[0])));
            mixed.flatten().map(|group| (group.key, Digest::of(&case(group)).id())).collect()
        })
    }
}

impl Stock for Shelves<'_> {
    fn shelf_index(&self) -> Result<Arc<ShelfIndex>> {
        Ok(Arc::new(self.index()))
    }

    fn shelf(&self, primitive: &str, gpu_id: &str) -> Result<Option<Arc<Shelf>>> {
        Ok(self.get(&ShelfName { primitive: primitive.into(), gpu_id: gpu_id.into() }).cloned())
    }

    fn points(&self, table: &ShelvedTable) -> Result<Arc<Points>> {
        Ok(self.points[&table.id].clone())
    }

    fn roster(&self) -> Result<Arc<Roster>> {
        Ok(self.own_roster().clone())
    }

    fn weights(&self) -> Result<Arc<Weights>> {
        Ok(Arc::new(roster::weights(self.standings.catalog)))
    }
}

/// What a run and a table both are.
struct Measured<'s> {
    digest: Digest,
    operation: &'s Manifest<Operation>,
    implementation: &'s Manifest<Implementation>,
    protocol: &'s Manifest<Protocol>,
    environment: &'s Manifest<Environment>,
    parameters: Option<&'s BTreeMap<Token, Text<2000>>>,
    job: &'s Job,
    source: Option<&'s str>,
    notes: Vec<&'s Manifest<Attestation>>,
}

/// A shelf in the making. Its maps give the place of what is on it already.
struct Filling<'s> {
    catalog: &'s Catalog,
    shelf: Shelf,
    setups: HashMap<SetupKey<'s>, usize>,
    kernels: HashMap<Kernel, usize>,
    runs: HashMap<SeriesKey<'s>, usize>,
}

/// What the times of one setup share: operation, protocol and environment; dtype; settings; and details.
type SetupKey<'s> = ([Digest; 3], &'s str, &'s [&'static str], Vec<String>);
/// What the runs of one series share: setup, implementation, source, evidence and notes.
type SeriesKey<'s> = (usize, Digest, Option<&'s str>, Evidence, Vec<Digest>);

/// The number of a key, counting each new one.
fn number<K: Hash + Eq>(numbers: &mut HashMap<K, usize>, key: K) -> usize {
    let next = numbers.len();
    *numbers.entry(key).or_insert(next)
}

impl<'s> Filling<'s> {
    fn shelf(catalog: &'s Catalog, name: &ShelfName, contents: &Contents<'s>, cases: &HashMap<Digest, Id>) -> Shelf {
        let primitive = Primitive::named(&name.primitive).expect("a shelf is named after a primitive");
        let sizes = primitive.sizes.iter().map(|size| ShelfSize {
            name: size.name.to_string(),
            default: size.default.map(|default| default.0),
            is_rare: size.rare == Some(true),
        });
        let (setups, series) = (Vec::new(), Vec::new());
        let shelf =
            Shelf { schema_version: SCHEMA_VERSION, name: name.clone(), sizes: sizes.collect(), setups, series };
        let (setups, kernels, runs) = Default::default();
        let mut filling = Self { catalog, shelf, setups, kernels, runs };
        // Of two sets that are alike in all else, the earlier leads: so the setups with the largest tables come first.
        let mut tables = contents.tables.clone();
        tables.order_by_key(|(table, _)| (std::cmp::Reverse(table.points.len()), table.parts.table.digest()));
        for (table, reading) in &tables {
            filling.add_table(table, reading);
        }
        for group in &contents.groups {
            filling.add_runs(group, cases.get(&group.key).copied());
        }
        number_releases(&mut filling.shelf.series);
        filling.shelf
    }

    fn add_table(&mut self, table: &Tabulated<'s>, reading: &'s Reading) {
        let TableParts { table: manifest, operation, implementation, protocol, environment } = table.parts;
        let measured = Measured {
            digest: manifest.digest(),
            operation,
            implementation,
            protocol,
            environment,
            parameters: manifest.spec.parameters.as_ref(),
            job: &reading.job,
            source: manifest.spec.source(),
            notes: self.catalog.table_notes(&table.parts),
        };
        let setup = self.setup(&measured);
        self.shelf.setups[setup].roof = self.catalog.roof(table);
        let series = self.series(setup, &measured, Evidence::Reported);
        self.shelf.series.push(Series { table: Some(trials::shelved(table, reading)), ..series });
    }

    fn add_runs(&mut self, group: &'s Group<'s>, case: Option<Id>) {
        let job = self.catalog.job(group.setting().workload);
        let sizes = self.shelf.sizes.iter().map(|size| job.size(&size.name).or(size.default).unwrap_or_default());
        let sizes: Vec<_> = sizes.collect();
        for standing in group.ranked() {
            let Parts { run, operation, implementation, protocol, environment, workload } = standing.parts;
            let Some(speed) = self.catalog.speed(&standing.parts) else { continue };
            let measured = Measured {
                digest: run.digest(),
                operation,
                implementation,
                protocol,
                environment,
                parameters: workload.spec.case().and_then(|case| case.parameters.as_ref()),
                job,
                source: run.spec.source(),
                notes: self.catalog.notes(&standing.parts),
            };
            let setup = self.setup(&measured);
            let notes = measured.notes.iter().map(|note| note.digest()).collect();
            let key = (setup, implementation.digest(), measured.source, standing.evidence, notes);
            let place = *self.runs.entry(key).or_insert(self.shelf.series.len());
            if place == self.shelf.series.len() {
                let series = self.series(setup, &measured, standing.evidence);
                self.shelf.series.push(series);
            }
            self.shelf.series[place].runs.push(ShelvedRun {
                id: run.digest().id(),
                group: group.key.id(),
                rank: standing.rank.unwrap_or_default(),
                case,
                sizes: sizes.clone(),
                ns: Number(speed.nanoseconds),
                share_of_peak: speed.share_of_peak().map(Number),
            });
        }
    }

    fn setup(&mut self, measured: &Measured<'s>) -> usize {
        let Measured { operation, protocol, environment, job, .. } = *measured;
        let dtype = job.exact_dtype.as_deref().unwrap_or_default();
        let details = details(job, measured.parameters);
        let parts = [operation.digest(), protocol.digest(), environment.digest()];
        let place = number(&mut self.setups, (parts, dtype, &job.switches, details.clone()));
        if place == self.shelf.setups.len() {
            let hardware = &environment.spec.hardware;
            let words = SetupWords {
                operation_id: operation.digest().id(),
                operation: operation.title().into(),
                protocol_id: protocol.digest().id(),
                protocol: protocol.title().into(),
                environment_id: environment.digest().id(),
                gpu: hardware.device().into_owned(),
                is_architecture_only: hardware.gpu().is_none() && Gpu::fastest_like(hardware).is_some(),
                dtype: dtype.into(),
                precision: job.dtype.as_deref().unwrap_or_default().into(),
                settings: job.switches.iter().map(|name| (*name).into()).collect(),
                variant: job.variant.as_deref().map(str::to_owned),
                details: details.iter().take(20).map(|detail| clip(detail, 60).into_owned()).collect(),
            };
            let terms =
                terms::of_operation(self.catalog, operation).into_iter().chain(terms::of_switches(job)).collect();
            let job_id = Digest::of(&(operation.digest(), dtype, &job.switches, &details)).id();
            self.shelf.setups.push(Setup { words, job_id, terms, roof: None });
        }
        place
    }

    fn series(&mut self, setup: usize, measured: &Measured<'s>, evidence: Evidence) -> Series {
        let Measured { implementation, protocol, notes, .. } = measured;
        let noted = notes.iter().filter_map(|note| note.spec.resolution.map(|share| share.0));
        let terms = [terms::of_implementation(self.catalog, implementation), terms::of_run(evidence, measured.source)];
        Series {
            setup,
            maker: Maker {
                implementation_id: implementation.digest().id(),
                implementation: implementation.title().into(),
                project: self.catalog.project_of(implementation).map(|project| project.spec.name.to_string()),
                version: implementation.spec.project_revision.version.as_deref().map(str::to_owned),
                call: notes.iter().rev().find_map(|note| note.spec.call.as_deref()).map(str::to_owned),
                install: implementation.install_command(),
                caveats: wording::doubts(notes.clone()),
            },
            kernel: number(&mut self.kernels, self.catalog.kernel(implementation)),
            release: 0,
            is_sound: !notes.iter().any(|note| note.spec.singles_out(measured.digest, implementation.digest())),
            resolution: Resolution(noted.chain(protocol.spec.minimum_effect()).reduce(f64::max)),
            terms: terms.concat(),
            runs: Vec::new(),
            table: None,
        }
    }
}

fn number_releases(series: &mut [Series]) {
    let mut versions: Vec<_> = series.iter().filter_map(|series| series.maker.version.clone()).collect();
    versions.retain(|version| rank::is_release(version));
    versions.order_by(|a, b| rank::order_releases(a, b));
    versions.dedup();
    for series in series.iter_mut().filter(|series| series.maker.project.is_some()) {
        let place = versions.iter().position(|version| Some(version) == series.maker.version.as_ref());
        series.release = place.map_or(0, |place| place + 1);
    }
}
