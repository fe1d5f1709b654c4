//! A site built from the catalog of every kind, against its files rendered singly and read back.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use indicatif::ProgressBar;
use kernelindex_core::base::error::Result;
use kernelindex_core::catalog::workspace::Workspace;
use kernelindex_core::manifest::Document;
use kernelindex_core::store::output::Output;
use kernelindex_publish::api::Publication;
use kernelindex_publish::api::download::{Download, NotesData};
use kernelindex_publish::api::how_to::ProtocolData;
use kernelindex_publish::api::index::{Index, Shard};
use kernelindex_publish::api::known::ShelfIndex;
use kernelindex_publish::api::leaderboard::duel::DuelData;
use kernelindex_publish::api::leaderboard::{LeaderboardData, LeaderboardsData};
use kernelindex_publish::api::model::ModelsData;
use kernelindex_publish::api::pages::{DirectoryData, GroupData, HomeData, ImplementationData, OperationData};
use kernelindex_publish::api::part::Part;
use kernelindex_publish::api::primitive::{PrimitiveData, PrimitivesData};
use kernelindex_publish::api::route::{self, folder};
use kernelindex_publish::api::row::{RecordEvent, Row};
use kernelindex_publish::api::serving::ServingRow;
use kernelindex_publish::api::serving::listing::ServingIndex;
use kernelindex_publish::api::step::Targets;
use kernelindex_publish::api::table::TablesData;
use kernelindex_publish::api::versus::{Roster, Weights};
use kernelindex_publish::reader::{Reader, Source};
use kernelindex_site::{Site, Theme};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::embedded::BUILT_IN;

/// A site's files, by address.
type Built = BTreeMap<String, Vec<u8>>;

fn with_built_site(test: impl FnOnce(&Site, &Built)) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases/6c80cd6/catalog");
    let progress = ProgressBar::hidden();
    let mut workspace = Workspace::load(&root, jiff::civil::date(2027, 1, 1), &progress).unwrap();
    workspace.settings.base_url = Some("https://example.org/index".into());
    let theme = Theme::load(&root, &workspace.settings, &BUILT_IN).unwrap();
    let standings = workspace.standings();
    let site = Site::new(Publication::new(&standings, &workspace.settings, &workspace.published), &theme, &root);

    let folder = tempfile::tempdir().unwrap();
    let output = Output::open(folder.path().into()).unwrap();
    site.build(&output, &progress).unwrap();
    output.finish().unwrap();
    let ledger = std::fs::read_to_string(folder.path().join(".kernelindex-files")).unwrap();
    let read = |address: &str| (address.to_owned(), std::fs::read(folder.path().join(address)).unwrap());
    test(&site, &ledger.lines().map(read).collect());
}

#[test]
fn every_built_file_is_listed_and_equals_its_address_rendered_alone() {
    with_built_site(|site, built| {
        let mut addresses = site.addresses().unwrap();
        addresses.sort();
        assert_eq!(addresses, Vec::from_iter(built.keys().cloned()));
        assert!(built.contains_key(route::SITEMAP));
        for (address, bytes) in built {
            assert!(site.render(address).unwrap().as_ref() == Some(bytes), "{address}");
        }
        for address in ["", "runs/", "runs/0000000000000000.html", "records/index.99.html", "sitemap-1.xml"] {
            assert_eq!(site.render(address).unwrap(), None, "{address}");
        }
    });
}

/// A board and its head-to-heads share a folder.
#[derive(Serialize, serde::Deserialize)]
#[serde(untagged)]
enum OfLeaderboard {
    Board(LeaderboardData),
    Duel(DuelData),
}

/// Reads each line as a `T`, and writes it again.
fn rewritten<T: Serialize + DeserializeOwned>(bytes: &[u8]) -> Vec<u8> {
    let mut out = Vec::new();
    for value in serde_json::Deserializer::from_slice(bytes).into_iter::<T>() {
        serde_json::to_writer(&mut out, &value.unwrap()).unwrap();
        out.push(b'\n');
    }
    out
}

#[test]
fn every_json_file_reads_back_and_writes_the_same_bytes() {
    type Rewrite = fn(&[u8]) -> Vec<u8>;
    // A file is read by the first row that its address starts with.
    let readers: [(&str, Rewrite); _] = [
        (route::HOME, rewritten::<HomeData>),
        (route::OPERATIONS, rewritten::<DirectoryData>),
        (route::LEADERBOARDS, rewritten::<LeaderboardsData>),
        (folder::LEADERBOARDS, rewritten::<OfLeaderboard>),
        (route::MODELS, rewritten::<ModelsData>),
        (route::GPUS, rewritten::<DirectoryData>),
        (route::PROJECTS, rewritten::<DirectoryData>),
        (route::SOURCES, rewritten::<DirectoryData>),
        (route::RUNS_JSONL, rewritten::<Row>),
        (route::SERVING_RUNS, rewritten::<ServingRow>),
        (route::SERVING, rewritten::<ServingIndex>),
        (route::RECORD_EVENTS, rewritten::<RecordEvent>),
        (route::MANIFESTS, rewritten::<Document>),
        (route::PARTS, rewritten::<Part>),
        (route::PRIMITIVES, rewritten::<PrimitivesData>),
        (folder::PRIMITIVES, rewritten::<PrimitiveData>),
        (route::TABLES, rewritten::<TablesData>),
        (route::TARGETS, rewritten::<Targets>),
        (route::SHELVES, rewritten::<ShelfIndex>),
        (route::VERSUS, rewritten::<Roster>),
        (route::WEIGHTS, rewritten::<Weights>),
        (route::SEARCH_INDEX, rewritten::<Index>),
        (folder::SEARCH, rewritten::<Shard>),
        (folder::RUNS, rewritten::<Download>),
        (folder::PROTOCOLS, rewritten::<ProtocolData>),
        (folder::NOTES, rewritten::<NotesData>),
        (folder::GROUPS, rewritten::<GroupData>),
        (folder::OPERATIONS, rewritten::<OperationData>),
        (folder::IMPLEMENTATIONS, rewritten::<ImplementationData>),
        (folder::SCHEMAS, rewritten::<schemars::Schema>),
    ];
    with_built_site(|_, built| {
        let mut unused = Vec::from(readers.map(|(prefix, _)| prefix));
        for (address, bytes) in built.iter().filter(|(address, _)| address.contains(".json")) {
            if let Some(plain) = address.strip_suffix(".zst") {
                assert!(zstd::decode_all(&bytes[..]).unwrap() == built[plain], "{address}");
                continue;
            }
            let (prefix, rewrite) = readers.iter().find(|(prefix, _)| address.starts_with(prefix)).expect(address);
            assert_eq!(String::from_utf8_lossy(&rewrite(bytes)), String::from_utf8_lossy(bytes), "{address}");
            unused.retain(|other| other != prefix);
        }
        assert!(unused.is_empty(), "no file under {unused:?}");
    });
}

/// A built site's files, and how many shards have been read from it.
struct Downloads<'b> {
    built: &'b Built,
    shards: AtomicUsize,
}

impl Source for Downloads<'_> {
    fn file(&self, address: &str) -> Result<Option<Vec<u8>>> {
        if address.starts_with(folder::SEARCH) && address != route::json(route::SEARCH_INDEX) {
            self.shards.fetch_add(1, Ordering::Relaxed);
        }
        Ok(self.built.get(address).cloned())
    }

    fn link(&self, address: &str) -> String {
        address.into()
    }
}

#[test]
fn a_query_is_answered_from_the_built_index_and_the_one_shard_that_bears_on_it() {
    with_built_site(|_, built| {
        let index: Index = serde_json::from_slice(&built[&route::json(route::SEARCH_INDEX)]).unwrap();
        let downloads = Downloads { built, shards: AtomicUsize::new(0) };
        let matches = Reader::new(&downloads).find("swish", usize::MAX).unwrap().matches;
        assert_eq!(downloads.shards.load(Ordering::Relaxed), 1);
        assert!(index.shards.len() > 1 && !matches.is_empty());
        for hit in matches {
            let run: Download = serde_json::from_slice(&built[&format!("runs/{}.json", hit.fastest.id)]).unwrap();
            assert_eq!(run.row.rank, Some(1));
            assert_eq!(run.row.comparison_key, hit.comparison_key);
            assert_eq!(run.manifest.run.digest(), run.row.digest);
        }
    });
}
