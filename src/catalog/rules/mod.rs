//! The table of rules. A new rule is one function and one row.

mod run;
mod statement;
mod workload;

use foldhash::HashMap;
use rayon::prelude::*;

use super::{Catalog, Context};
use crate::diagnostic::{Diagnostic, Fault, Severity};
use crate::digest::{Digest, Id};
use crate::manifest::{Document, Kind};

/// A finding, and the manifest whose pages should show it.
type Found = (Option<Digest>, Diagnostic);

/// What a rule sees, and where it reports.
struct Check<'a> {
    catalog: &'a Catalog,
    context: Context<'a>,
    document: &'a Document,
    found: Vec<Found>,
}

impl Check<'_> {
    fn error(&mut self, field: &str, code: &'static str, message: String, remedy: impl Into<String>) {
        self.report(Severity::Error, field, Fault::new(code, message, remedy));
    }

    fn warn(&mut self, field: &str, code: &'static str, message: String, remedy: impl Into<String>) {
        self.report(Severity::Warning, field, Fault::new(code, message, remedy));
    }

    fn report(&mut self, severity: Severity, field: &str, fault: Fault) {
        if self.found.len() < crate::limits::FINDINGS_PER_FILE {
            let subject = (severity == Severity::Warning).then(|| self.document.digest());
            self.found.push((subject, self.document.origin().finding(severity, field, fault)));
        }
    }
}

/// Rules for one manifest alone. They also run where its references do not hold.
fn alone(check: &mut Check) {
    match check.document {
        Document::Operation(operation) => workload::operation(check, &operation.spec),
        Document::Workload(workload) => workload::dtype_spelling(check, &workload.spec),
        Document::Run(run) => [run::primary, run::order, run::date].iter().for_each(|rule| rule(check, &run.spec)),
        Document::Correction(correction) => statement::replacement(check, &correction.spec),
        _ => {}
    }
}

/// Rules that follow references.
fn linked(check: &mut Check) {
    match check.document {
        Document::Workload(workload) => workload::fits_operation(check, &workload.spec),
        Document::Run(run) => {
            let parts = check.catalog.parts(run);
            [run::one_operation, run::follows_protocol, run::memory_bound].iter().for_each(|rule| rule(check, &parts));
        }
        Document::Correction(correction) => statement::superseded_is_a_run(check, &correction.spec),
        Document::Rerun(rerun) => statement::signature(check, &rerun.spec),
        _ => {}
    }
}

/// Rules for the catalog as a whole.
const WHOLE: [fn(&Catalog) -> Vec<Found>; 3] = [repeated_runs, distinct_ids, statement::supersession_cycles];

pub(super) fn check(catalog: &Catalog, context: Context) -> Vec<Found> {
    let sound = catalog.documents().par_iter().map(|document| (document, true));
    let unsound = catalog.resolved.unsound.par_iter().map(|document| (document, false));
    let each = sound.chain(unsound).flat_map_iter(|(document, sound)| {
        let mut check = Check { catalog, context, document, found: Vec::new() };
        alone(&mut check);
        if sound {
            linked(&mut check);
        }
        check.found
    });
    each.chain(WHOLE.par_iter().flat_map_iter(|rule| rule(catalog))).collect()
}

fn repeated_runs(catalog: &Catalog) -> Vec<Found> {
    let repeated = |repeat: &Document| {
        let first = catalog.find(repeat.digest())?;
        let message = format!("this is the same run as `{}` at {}, and counts once", first.name(), first.origin());
        let fault = Fault::new("DUPLICATE_RUN", message, "Remove one of the two.");
        Some((Some(repeat.digest()), repeat.origin().finding(Severity::Warning, "metadata.name", fault)))
    };
    catalog.repeats().iter().filter(|repeat| repeat.kind() == Kind::Run).filter_map(repeated).collect()
}

/// Two objects of a kind at one address would overwrite each other's pages.
fn distinct_ids(catalog: &Catalog) -> Vec<Found> {
    let manifests = catalog.documents().iter().map(|found| (found.kind().noun(), found.digest(), found.origin()));
    let groups = catalog.groups().iter().map(|group| ("group", group.key, &group.runs[0].origin));
    let mut seen: HashMap<(&str, Id), _> = HashMap::default();
    seen.reserve(catalog.documents().len() + catalog.groups().len());
    let clash = |(noun, digest, origin): (_, Digest, _)| {
        let other = seen.insert((noun, digest.id()), origin)?;
        let message = format!("this {noun} would have the same address, {}, as the one at {other}", digest.id());
        let fault = Fault::new("ID_COLLISION", message, "Change any field of the newer spec.");
        Some((None, crate::manifest::Origin::finding(origin, Severity::Error, "spec", fault)))
    };
    manifests.chain(groups).filter_map(clash).collect()
}
