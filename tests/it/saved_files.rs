//! Files as people and their programs save them give the same result, or a message that names the cause.

use serde_json::{Value, json};

use crate::import::{CUTLASS, GBENCH, LIGER, NVBENCH, TRITON, traces};
use crate::support::*;

/// What any text file may go through.
fn encodings(text: &str) -> Vec<Vec<u8>> {
    let big_endian = [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_be_bytes).collect();
    let texts =
        [format!("\u{feff}{text}"), text.replace('\n', "\r\n"), text.trim_end().to_owned(), format!("\n{text}\n\n")];
    texts.into_iter().map(String::into_bytes).chain([utf16(&text.replace('\n', "\r\n")), big_endian]).collect()
}

#[test]
fn a_manifest_keeps_its_digest() {
    let clean = PARTS.to_owned() + &swap(&run("a", "tuned", "median: 8120"), "12:00:00Z", "12:00:00.000Z");
    let catalog = Catalog::empty();
    let digests = |bytes: &[u8]| catalog.write("f.yaml", bytes).ok("digest f.yaml").out;
    let expected = digests(clean.as_bytes());
    let edits = [
        ("\n---\n", "\n...\n---\n# nothing\n---\n\n--- # next\n"),
        ("version: \"12.10\"", "version: 12.10"),
        ("version: \"2.0\"", "version: 2.0"),
        ("rows: 64,", "rows: 64.0,"),
        ("rows: 64,", "Rows: \"64\","),
        ("8120", "8.12 \u{b5}s"),
        ("8120", "8.12\u{3bc}s"),
        ("8120", "0.00812 MS"),
        ("status: passed", "status: \" Passed \""),
        ("kind: BenchmarkRun", "kind: benchmarkrun"),
        ("fp16", "FP16"),
        ("12:00:00.000Z", "17:30:00+05:30"),
        ("[sm_75, sm_80]", "[sm_80, sm_75, sm_80]"),
        ("software: {}", "software:"),
        (
            "{shape: [rows, width], dtype: fp16}\n  outputs:\n    - name: out\n      tensor: {shape: [rows, width], dtype: fp16}",
            "&t {shape: [rows, width], dtype: fp16}\n  outputs:\n    - name: out\n      tensor: *t",
        ),
        (
            "{vendor: nvidia, product: Tesla T4,",
            "{<<: [{vendor: nvidia, product: other}, {vendor: amd}], product: Tesla T4,",
        ),
    ];
    for bytes in edits.iter().map(|(from, to)| swap(&clean, from, to).into_bytes()).chain(encodings(&clean)) {
        assert_eq!(digests(&bytes), expected, "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn text_that_looks_like_a_number_stays_text() {
    let catalog = Catalog::with(&run("a", "tuned", "median: 8120"));
    let commit = "012345678901234567890123456789012345e789";
    catalog.edit("records/parts.yaml", "tuned\"}", &format!("tuned\", commit: {commit}, version: no}}"));
    let revision = catalog.runs()[0]["manifest"]["implementation"]["spec"]["projectRevision"].clone();
    assert_eq!([&revision["commit"], &revision["version"]], [commit, "no"]);
}

#[test]
fn json_with_tabs_and_escapes_is_read_under_any_name() {
    let catalog = Catalog::empty();
    let text = "[{\n\t\"apiVersion\": \"kernelindex.dev\\/v1alpha1\",\n\t\"kind\":\"Source\",\n\t\"metadata\": {\"name\": \"s\"},\n\t\"spec\": {\n\t\t\"title\": \"caf\\u00e9 \\ud83d\\ude00\"\n\t}\n}]";
    catalog.write("records/résultats d'été/Liste.JSON", text).ok("build");
    assert_eq!(catalog.lines("site/data/manifests.jsonl")[0]["spec"]["title"], "café 😀");
}

#[test]
fn ambiguity_is_named() {
    let clean = run("a", "plain", "median: 8120");
    let cases: [(Vec<u8>, _, _); 9] = [
        (swap(&clean, "\n  status", "\n\tstatus").into(), "TAB_INDENTATION", 11),
        (swap(&clean, "\n  ", "\n\t").into(), "TAB_INDENTATION", 5),
        (swap(&clean, "2026-08-01T12:00:00Z", "03/05/2026").into(), "AMBIGUOUS_TIME", 15),
        (swap(&clean, ":00Z", ":00").into(), "AMBIGUOUS_TIME", 15),
        (swap(&clean, "8120", "\"8,120 us\"").into(), "INVALID_NUMBER", 14),
        (
            swap(&clean, "  status: passed\n", "<<<<<<< HEAD\n  status: passed\n=======\n>>>>>>> side\n").into(),
            "CONFLICT_MARKER",
            11,
        ),
        ("version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n".into(), "LFS_POINTER", 1),
        (b"# one\n# caf\xe9\n".into(), "ENCODING", 2),
        (utf16("# no byte order mark\n")[2..].to_vec(), "ENCODING", 1),
    ];
    for (bytes, code, line) in cases {
        let report = Catalog::with("").write("records/runs.yaml", bytes).run("check --format json").exits(1).json();
        assert_eq!(
            (&report["diagnostics"][0]["code"], &report["diagnostics"][0]["line"]),
            (&code.into(), &line.into()),
            "{report}"
        );
    }
}

#[test]
fn settings_are_read_as_leniently() {
    let catalog = Catalog::with(&run("a", "plain", "median: 8120"));
    for bytes in encodings("# ours\ntitle = \"Café\"\nstale_after_days = 10.0\n") {
        assert_eq!(catalog.write("kernelindex.toml", bytes).runs()[0]["stale"], true);
        assert_eq!(catalog.lines("site/index.json")[0]["title"], "Café");
    }
    catalog
        .write("kernelindex.toml", "\nstale-after-days = 3\nbase_url = \"example.org\"\n[runners]\nlab = \"AAAA\"\n");
    catalog
        .run("build")
        .exits(1)
        .says("kernelindex.toml:2:1")
        .says("Did you mean `stale_after_days`?")
        .says("toml:3:1")
        .says("toml:5:7");
    catalog.write("kernelindex.toml", "title = Café").run("check").exits(1).says("kernelindex.toml:1:9");
}

/// The digests of the runs that a file imports as.
#[track_caller]
fn imported(flags: &str, bytes: &[u8]) -> Vec<Value> {
    let catalog = Catalog::empty();
    traces(&catalog)
        .write("Résultats.TXT", bytes)
        .ok(&format!("import Résultats.TXT --observed-at 2026-08-01 {flags}"));
    let files = catalog.tree("records").into_keys().map(|name| format!(" records/{name}")).collect::<String>();
    let mut digests: Vec<_> = catalog
        .ok(&format!("digest {files}"))
        .out
        .lines()
        .filter(|line| line.contains("BenchmarkRun"))
        .map(|line| line[..71].to_owned())
        .collect();
    digests.sort();
    assert!(!digests.is_empty());
    digests.into_iter().map(Value::from).collect()
}

const TABLES: [(&str, &str); 3] =
    [(LIGER, ""), (CUTLASS, "--gpu t4"), (TRITON, "--from triton --unit ms --gpu t4 --suite s --axes N")];

#[test]
fn every_import_format_takes_every_encoding() {
    let trace = traces(&Catalog::empty()).read("trace.jsonl");
    for (text, flags) in
        TABLES.into_iter().chain([(NVBENCH, "--suite s"), (GBENCH, "--suite s --gpu t4"), (&trace, "")])
    {
        let expected = imported(flags, text.as_bytes());
        assert!(encodings(text).iter().all(|bytes| imported(flags, bytes) == expected), "{flags}");
    }
}

#[test]
fn a_models_configuration_gives_one_report() {
    let report =
        |bytes: &[u8]| Catalog::empty().write("config.json", bytes).ok("model config.json --gpu h200 --json").out;
    let text = format!("{:#}\n", crate::model_configs::configuration("LlamaForCausalLM", json!({})));
    let expected = report(text.as_bytes());
    assert_holds(&expected, &["QKV projection"]);
    assert_each(encodings(&text), |bytes| report(bytes) == expected);
}

#[test]
fn tables_survive_a_spreadsheet() {
    for (text, flags) in TABLES {
        let rows = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes()).into_records();
        let rows: Vec<Vec<String>> = rows.map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect();
        let saved = |separator, change: &dyn Fn(usize, &mut Vec<String>)| {
            let mut table = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
            for (index, mut row) in rows.iter().cloned().enumerate() {
                change(index, &mut row);
                table.write_record(row).unwrap();
            }
            String::from_utf8(table.into_inner().unwrap()).unwrap()
        };
        let commas = |_, row: &mut Vec<String>| {
            row.iter_mut().filter(|cell| cell.parse::<f64>().is_ok()).for_each(|cell| *cell = cell.replace('.', ","))
        };
        let variants = [
            saved(b';', &commas),
            format!("sep=;\n{}", saved(b';', &commas)),
            saved(b'\t', &commas),
            saved(b'\t', &|_, _| {}),
            saved(b',', &|_, row| row.reverse()),
            saved(b',', &|_, row| row.push(String::new())),
            saved(b',', &|index, row| {
                row.iter_mut().filter(|_| index == 0).for_each(|name| *name = format!(" {} ", name.to_uppercase()))
            }),
            text.replace("NVIDIA L4", "NVIDIA\u{a0}L4").replace("64", "６４"),
            format!("Results for August,,\n\n{text}"),
            text.replace('\n', "\n,,\n\n"),
        ];
        let expected = imported(flags, text.as_bytes());
        for variant in variants {
            assert_eq!(imported(flags, variant.as_bytes()), expected, "{variant}");
        }
    }
}

#[test]
fn an_ambiguous_table_is_refused() {
    let catalog = Catalog::empty();
    let triton = "import r.csv --from triton --unit ms --gpu t4 --suite s";
    let cases = [
        ("N,a\n\"1,024\",0.5\n", "r.csv:2:1: error[AMBIGUOUS_NUMBER]"),
        ("N;a\n1.024;0,5\n", "AMBIGUOUS_NUMBER"),
        ("N;a\n1.024;0.5\n", "AMBIGUOUS_NUMBER"),
        ("N,a\n#REF!,0.5\nNaN,0.5\n", "marks a missing value"),
        ("a,N\n0.5,1024\n", "--axes"),
        ("M,N,a\n8,16,0.5\n", "--axes"),
        ("N,a,A\n8,0.5,0.6\n", "two columns are named"),
    ];
    for (text, words) in cases {
        catalog.write("r.csv", text).refuses(triton, 1).says(words);
    }
    catalog
        .write("r.csv", swap(LIGER, "2026-03-05 ", "03/05/2026 "))
        .refuses("import r.csv", 1)
        .says("the day or the month may come first");
}
