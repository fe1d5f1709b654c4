//! A protocol's page: how its runs and tables were timed, told once for all its groups.

use kernelindex_core::base::digest::Id;
use kernelindex_core::base::error::Result;
use kernelindex_core::manifest::{Manifest, Protocol};
use kernelindex_publish::api::how_to::ProtocolData;
use kernelindex_publish::api::route;
use kernelindex_publish::standard::{self, Signature};
use serde::Serialize;

use crate::Site;
use crate::files::{Files, each};
use crate::view::facts::Facts;
use crate::view::page::Page;
use crate::view::statements::{Notes, Withdrawal};
use crate::view::tables::TableSection;

#[derive(Serialize)]
struct ProtocolView<'s> {
    id: Id,
    withdrawals: Vec<Withdrawal<'s>>,
    method: Option<String>,
    steps: Facts<'s>,
    fields: Facts<'s>,
    notes: Notes<'s>,
    tables: Option<TableSection<'s>>,
    /// Only the standard protocol has any.
    signatures: Vec<SignatureView>,
    untried: &'static str,
}

#[derive(Serialize)]
struct SignatureView {
    title: &'static str,
    starter: String,
}

impl SignatureView {
    fn new(signature: &'static Signature) -> Self {
        let title = signature.documents()[0].metadata().title().trim_end_matches(" (measure)");
        Self { title, starter: signature.example(signature.dtypes[0]).starter() }
    }
}

pub fn offer(site: &Site, files: &Files) -> Result<()> {
    let protocols: Vec<_> = site.standings.catalog.all::<Protocol>().collect();
    each(&protocols, |&protocol| {
        let route = route::protocol(protocol.digest().id());
        files.json(&route::json(&route), || ProtocolData::new(protocol))?;
        files.page(&route::html(route), "protocol.html", || Ok(page(site, protocol)))
    })
}

fn page<'s>(site: &Site<'s>, protocol: &'s Manifest<Protocol>) -> Page<'s, ProtocolView<'s>> {
    let catalog = site.standings.catalog;
    let digest = protocol.digest();
    let data = ProtocolData::new(protocol);
    let mut steps = Facts::default();
    steps.directions(data.steps, data.script, data.source_command);
    let mut fields = Facts::default();
    fields.code("Name", &protocol.metadata.name).fields_but(&protocol.spec, &["comparability.notes"]);
    fields.authors(&protocol.metadata).code("Digest", digest);
    let tables = site.tables().of(digest);
    let signatures = if digest == standard::protocol().digest() { Signature::all() } else { &[] };
    let view = ProtocolView {
        id: data.id,
        withdrawals: site.withdrawals(catalog.about([digest])),
        method: data.method,
        steps,
        fields,
        notes: site.notes(digest, catalog.about([digest]).collect()),
        tables: TableSection::new(&tables),
        signatures: signatures.iter().map(SignatureView::new).collect(),
        untried: standard::UNTRIED,
    };
    Page::new(
        protocol.title(),
        "How the runs and tables of this protocol were timed.",
        site.credits_with([], &tables),
        view,
    )
}
