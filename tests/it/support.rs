use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

pub const PARTS: &str = include_str!("fixtures/parts.yaml");
/// For [`Catalog::with_sweep`].
pub const IMPORT_SWEEP: &str = "import sweep.csv --recipe sweep.yaml";
/// 2026-09-01, which is "today" in every test.
const TODAY: &str = "1788220800";

pub fn manifest(kind: &str, name: &str, spec: &str) -> String {
    format!(
        "---\napiVersion: kernelindex.dev/v1alpha1\nkind: {kind}\nmetadata:\n  name: {name}\nspec:\n  {}\n",
        spec.replace('\n', "\n  ")
    )
}

/// A run in the group of the fixture's parts. `latency` is the inside of `latencyNs`.
pub fn run(name: &str, implementation: &str, latency: &str) -> String {
    let parts = format!("implementation: {implementation}\nworkload: rows-64\nprotocol: events\nenvironment: t4");
    let timing = format!("timing:\n  primaryStatistic: median\n  latencyNs: {{{latency}}}");
    manifest("BenchmarkRun", name, &format!("{parts}\nstatus: passed\n{timing}\nobservedAt: 2026-08-01T12:00:00Z"))
}

/// As `str::replace`, but the text must be there.
#[track_caller]
pub fn swap(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "{from:?} is not in {text}");
    text.replace(from, to)
}

pub fn utf16(text: &str) -> Vec<u8> {
    [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

pub struct Outcome {
    pub status: i32,
    pub out: String,
    /// Standard output, then standard error.
    pub all: String,
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let out = String::from_utf8(output.stdout).unwrap();
        let all = out.clone() + &String::from_utf8(output.stderr).unwrap();
        assert!(!all.contains("panicked"), "{all}");
        Self { status: output.status.code().unwrap_or(-1), out, all }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}", self.all);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.all.contains(text), "{text:?} is not in:\n{}", self.all);
        self
    }

    #[track_caller]
    pub fn omits(self, text: &str) -> Self {
        assert!(!self.all.contains(text), "{text:?} is in:\n{}", self.all);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("not JSON: {}", self.all))
    }
}

/// Splits at spaces outside single quotes.
pub fn words(line: &str) -> Vec<String> {
    let pieces = line.split('\'').enumerate();
    pieces
        .flat_map(|(index, piece)| if index % 2 == 1 { vec![piece] } else { piece.split_whitespace().collect() })
        .map(str::to_owned)
        .collect()
}

pub struct Catalog(tempfile::TempDir);

impl Catalog {
    pub fn empty() -> Self {
        let catalog = Self(tempfile::tempdir().unwrap());
        fs::create_dir(catalog.path("records")).unwrap();
        catalog
    }

    /// The fixture's parts, and `runs` in a file of their own.
    pub fn with(runs: &str) -> Self {
        let catalog = Self::empty();
        catalog.write("records/parts.yaml", PARTS).write("records/runs.yaml", runs);
        catalog
    }

    /// Says that the fixture's protocol flushes the cache, so that its small workloads get a share of peak.
    pub fn flushed(self) -> Self {
        self.edit("records/parts.yaml", "{name: events}", "{name: events, labels: {cache: L2 is flushed.}}");
        self
    }

    /// No records, and the manual's example of a sweep with its recipe.
    pub fn with_sweep() -> Self {
        let page = include_str!("../../docs/contributing.md").split("## Add a sweep").nth(1).unwrap();
        let block = |start: &str| page.split(start).nth(1).unwrap().split("```").next().unwrap().replace("\n   ", "\n");
        let catalog = Self::empty();
        catalog.write("sweep.csv", block("```csv\n")).write("sweep.yaml", block("```yaml"));
        catalog
    }

    /// The paths of the files under `records/` that lie in a folder `tables` and have this ending.
    pub fn table_files(&self, ending: &str) -> Vec<String> {
        let names = self.tree("records").into_keys().filter(|name| name.contains("/tables/") && name.ends_with(ending));
        names.map(|name| format!("records/{name}")).collect()
    }

    /// A copy of some folders of the project's own records.
    pub fn shipped(folders: &[&str]) -> Self {
        let catalog = Self::empty();
        for folder in folders {
            for (name, bytes) in tree(&Path::new(env!("CARGO_MANIFEST_DIR")).join("records").join(folder)) {
                catalog.write(&format!("records/{folder}/{name}"), bytes);
            }
        }
        catalog
    }

    /// A copy of the project's own records whose paths start in one of these ways.
    pub fn shipped_files(starts: &[&str]) -> Self {
        let catalog = Self::empty();
        let records = Path::new(env!("CARGO_MANIFEST_DIR")).join("records");
        for entry in walkdir::WalkDir::new(&records).into_iter().flatten().filter(|entry| entry.file_type().is_file()) {
            let name = entry.path().strip_prefix(&records).unwrap().to_string_lossy().replace('\\', "/");
            if starts.iter().any(|start| name.starts_with(start)) {
                catalog.write(&format!("records/{name}"), fs::read(entry.path()).unwrap());
            }
        }
        catalog
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    #[track_caller]
    pub fn edit(&self, name: &str, from: &str, to: &str) -> &Self {
        self.write(name, swap(&self.read(name), from, to))
    }

    pub fn tree(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        tree(&self.path(folder))
    }

    /// Any program, in this folder and away from the user's git settings.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("SOURCE_DATE_EPOCH", TODAY)
            .env("GIT_CEILING_DIRECTORIES", self.0.path().parent().unwrap());
        command.env("GIT_CONFIG_GLOBAL", "/dev/null").env("GIT_CONFIG_NOSYSTEM", "1");
        for name in ["http_proxy", "https_proxy", "all_proxy", "no_proxy"] {
            command.env_remove(name).env_remove(name.to_uppercase());
        }
        command.env_remove("KERNELINDEX_SITE");
        for role in ["AUTHOR", "COMMITTER"] {
            command.env(format!("GIT_{role}_NAME"), "Test").env(format!("GIT_{role}_EMAIL"), "test@example.org");
        }
        command
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_kernelindex"));
        command.args(words(line));
        command
    }

    pub fn run(&self, line: &str) -> Outcome {
        Outcome::of(&mut self.command(line))
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> Outcome {
        self.run(line).exits(0)
    }

    /// Fails with `status`, and leaves the records as they were.
    #[track_caller]
    pub fn refuses(&self, line: &str, status: i32) -> Outcome {
        let before = self.tree("records");
        let outcome = self.run(line).exits(status);
        assert!(before == self.tree("records"), "`{line}` changed the records");
        outcome
    }

    #[track_caller]
    pub fn git(&self, line: &str) -> String {
        Outcome::of(self.program("git").args(words(line))).exits(0).out.trim().to_owned()
    }

    /// Commits everything but the site at noon of `date`, in a new repository if there is none.
    pub fn commit(&self, date: &str) -> &Self {
        if !self.path(".git").exists() {
            self.git("init -q -b main");
            self.write(".git/info/exclude", "site\n");
        }
        self.git("add -A");
        self.git_on(date, "commit -q --allow-empty -m change");
        self
    }

    pub fn git_on(&self, date: &str, line: &str) {
        Outcome::of(self.program("git").args(words(line)).env("GIT_COMMITTER_DATE", format!("{date}T12:00:00Z")))
            .exits(0);
    }

    /// The codes that `check` reports, in order.
    pub fn codes(&self, flags: &str) -> Vec<String> {
        let report = self.run(&format!("check --format json {flags}")).json();
        report["diagnostics"]
            .as_array()
            .unwrap()
            .iter()
            .map(|finding| finding["code"].as_str().unwrap().to_owned())
            .collect()
    }

    pub fn lines(&self, name: &str) -> Vec<Value> {
        self.read(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Builds, and gives each run's download, best first within each group.
    #[track_caller]
    pub fn runs(&self) -> Vec<Value> {
        self.ok("build");
        let download = |row: &Value| self.lines(&format!("site/runs/{}.json", row["id"].as_str().unwrap())).remove(0);
        // A large catalog has only the compressed file.
        let rows = zstd::decode_all(fs::File::open(self.path("site/data/runs.jsonl.zst")).unwrap()).unwrap();
        serde_json::Deserializer::from_slice(&rows).into_iter().map(|row| download(&row.unwrap())).collect()
    }

    /// As `runs`, by name.
    #[track_caller]
    pub fn named(&self) -> BTreeMap<String, Value> {
        self.runs()
            .into_iter()
            .map(|run| (run["manifest"]["run"]["metadata"]["name"].as_str().unwrap().to_owned(), run))
            .collect()
    }

    /// The built page of a run, or of its group, operation or implementation.
    pub fn page(&self, folder: &str, run: &Value) -> String {
        let digest = match folder {
            "runs" => &run["digest"],
            "groups" => &run["comparisonKey"],
            "operations" => &run["manifest"]["workload"]["spec"]["operationSpecDigest"],
            _ => &run["manifest"]["run"]["spec"]["implementationDigest"],
        };
        self.read(&format!("site/{folder}/{}.html", &digest.as_str().unwrap()[7..23]))
    }
}

pub fn tree(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let files = walkdir::WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let name = |path: &Path| path.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
    files.map(|entry| (name(entry.path()), fs::read(entry.path()).unwrap())).collect()
}

/// A page without its tags, and with one space for each run of white space.
pub fn text_of(html: &str) -> String {
    let spaced = html.replace("</dt>", " ").replace("</td>", " ");
    let text: String = spaced.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text)).collect();
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ").replace("&#39;", "'")
}

#[track_caller]
pub fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

/// As asserting `all`, which would hold for no items too.
#[track_caller]
pub fn assert_each<T: std::fmt::Debug>(items: impl IntoIterator<Item = T>, holds: impl Fn(&T) -> bool) {
    let mut items = items.into_iter().peekable();
    assert!(items.peek().is_some(), "there is nothing to check");
    for item in items {
        assert!(holds(&item), "it does not hold for {item:?}");
    }
}

/// Every link within the site leads to a file, and to an anchor that is there.
pub fn assert_links_hold(site: &BTreeMap<String, Vec<u8>>) {
    let mut checked = 0;
    for (name, page) in site.iter().filter(|(name, _)| name.ends_with(".html")) {
        assert!(page.len() < 300_000, "{name} has {} bytes", page.len());
        let page = str::from_utf8(page).unwrap();
        let targets = [" href=\"", " src=\"", " action=\""].into_iter().flat_map(|start| page.split(start).skip(1));
        for target in targets.map(|rest| rest.split('"').next().unwrap()).filter(|target| !target.starts_with("http")) {
            let (path, anchor) = target.split_once('#').unwrap_or((target, ""));
            let mut parts: Vec<_> = name.split('/').collect();
            if !path.is_empty() {
                parts.pop();
                // Only the page that a host shows at any depth links from the top.
                let path = if name == "404.html" { path.strip_prefix('/').expect("a relative link") } else { path };
                for part in path.split('?').next().unwrap().split('/') {
                    if part == ".." { _ = parts.pop().expect("a link leaves the site") } else { parts.push(part) }
                }
            }
            let file = site.get(&parts.join("/")).unwrap_or_else(|| panic!("{name} links to {target}"));
            assert!(
                anchor.is_empty() || str::from_utf8(file).unwrap().contains(&format!("id=\"{anchor}\"")),
                "{name} links to {target}"
            );
            checked += 1;
        }
    }
    assert!(checked > 100);
}
