//! The pages and files of tables. The measurements are made up.

use parquet::file::reader::{FileReader, SerializedFileReader};
use serde_json::{Value, json};

use crate::known::{ALPHA, BETA, By, Lab, smooth};
use crate::support::*;

/// Builds the site, and gives the tables of its index.
fn tables(catalog: &Catalog) -> Vec<Value> {
    catalog.ok("build");
    json_at(catalog, "tables/index.json")["tables"].as_array().unwrap().clone()
}

fn json_at(catalog: &Catalog, address: &str) -> Value {
    catalog.read(&format!("site/{address}")).parse().unwrap()
}

fn text<'v>(table: &'v Value, key: &str) -> &'v str {
    table[key].as_str().unwrap()
}

#[track_caller]
fn assert_shows(catalog: &Catalog, address: &str, phrases: &[&str]) {
    let page = catalog.read(&format!("site/{address}"));
    assert_each(phrases, |phrase| page.contains(**phrase));
}

#[test]
fn a_tables_page_has_its_charts_errors_rivals_and_points_past_the_bound() {
    let lab = Lab::gemm().grid(ALPHA, |sizes| if sizes == [8192; 3] { 9000.0 } else { smooth(sizes) });
    let catalog = lab.grid(BETA, smooth).grid(By { project: "Gamma", protocol: "loop", ..ALPHA }, smooth).import();
    let [alpha, beta, gamma] = &tables(&catalog)[..] else { panic!("there are three tables") };
    let phrases = [
        "125 measured points",
        "Time against m",
        "n=1024 k=1024",
        "n=8192 k=8192",
        "9.00 µs at m=8192 n=8192 k=8192, where the bound is",
        "<td>m, n",
        "value=\"bf16 gemm m=2048 n=4096 k=4096 on h200\"",
        "Data from",
        text(beta, "page"),
    ];
    assert_shows(&catalog, text(alpha, "page"), &phrases);
    let page = catalog.read(&format!("site/{}", text(alpha, "page")));
    assert!(!page.contains(text(gamma, "id")) && page.len() < 15_000);

    let data = json_at(&catalog, &format!("tables/{}.json", text(alpha, "id")));
    assert_eq!(data["sizes"][0], json!({"name": "m", "min": 512, "max": 8192, "values": 5}));
    assert_eq!((&data["errors"][0]["between"], &data["impossibleLines"]), (&json!(["m"]), &json!([126])));
    assert_eq!(catalog.read(&format!("site/{}", text(alpha, "csv"))).lines().nth(125), Some("8192,8192,8192,9000"));
}

#[test]
fn every_part_leads_to_its_tables_in_a_catalog_without_runs() {
    let catalog =
        Lab::gemm().grid(By { version: "1.10", ..ALPHA }, smooth).grid(By { version: "1.9", ..ALPHA }, smooth).import();
    let [older, newer] = &tables(&catalog)[..] else { panic!("there are two tables") };
    assert_links_hold(&catalog.tree("site"));
    let mut pages = Vec::new();
    for list in ["operations", "gpus", "projects", "sources"] {
        let entry = &json_at(&catalog, &format!("{list}/index.json"))[list][0];
        assert_eq!(entry["tables"], json!(2), "{list}");
        pages.push(text(entry, "page").to_owned());
    }
    pages.push(format!("protocols/{}.html", text(older, "protocolId")));
    for page in &pages {
        assert_shows(
            &catalog,
            page,
            &["250 points in 2 tables", text(older, "page"), text(newer, "page"), "Data from"],
        );
        assert!(!catalog.read(&format!("site/{page}")).contains("0 runs"), "{page}");
    }
    let implementation = format!("implementations/{}.html", text(newer, "implementationId"));
    assert_shows(&catalog, &implementation, &[text(newer, "page"), "It is the latest", "2026-08-01", "Badge: 1 table"]);
    assert_shows(&catalog, "index.html", &["250 points in 2 tables", "primitives/gemm.html", "gpus/nvidia-h200"]);
    for page in ["primitives/gemm.html", "tables/index.html"] {
        assert_shows(&catalog, page, &["tables/gemm_nvidia-h200"]);
    }
    let gemm = &json_at(&catalog, "primitives/index.json")["primitives"][0];
    assert_eq!([&gemm["name"], &gemm["tables"], &gemm["gpus"]], [&json!("gemm"), &json!(2), &json!(1)]);
}

#[test]
fn a_withdrawn_table_keeps_its_page_and_leaves_the_parquet_file() {
    let catalog = Lab::gemm().point(ALPHA, &[64, 32, 16], 5000.0).grid(BETA, smooth).import();
    let [alpha, beta] = &tables(&catalog)[..] else { panic!("there are two tables") };
    let points = || {
        let file = SerializedFileReader::new(std::fs::File::open(catalog.path("site/data/points.parquet")).unwrap());
        Vec::from_iter(file.unwrap().get_row_iter(None).unwrap().map(|row| row.unwrap().to_string()))
    };
    assert_eq!(points().len(), 126);
    let (kept, withdrawn) = (text(alpha, "id"), text(beta, "id"));
    catalog
        .ok(&format!("add correction --subject {withdrawn} --replacement {kept} --reason 'The timer did not wait.'"));
    assert_eq!(tables(&catalog)[1]["withdrawn"], json!(true));
    assert_links_hold(&catalog.tree("site"));
    let phrases = ["The timer did not wait.", "the table that replaces it", "No known time or estimate comes from it"];
    assert_shows(&catalog, text(beta, "page"), &phrases);
    let shared = r#"primitive: "gemm", gpuId: "h200", dtype: "bf16", project: "Alpha", version: "1.0""#;
    let own = r#"implementation: "Alpha 1.0 kernel", sizes: {"m" -> 64, "n" -> 32, "k" -> 16, "batch" -> 1}, ns: 5000"#;
    assert_eq!(points(), [format!("{{tableId: \"{kept}\", {shared}, {own}}}")]);
}

#[test]
fn a_tables_json_verifies_unless_it_is_altered() {
    let catalog = Lab::gemm().grid(ALPHA, smooth).import();
    let address = format!("site/tables/{}.json", text(&tables(&catalog)[0], "id"));
    let whole = catalog.read(&address);
    let data: Value = whole.parse().unwrap();
    let digest = text(&data["manifest"]["table"]["spec"]["points"], "digest").trim_start_matches("sha256:");
    catalog.ok(&format!("verify {address}")).says("intact").says(&format!("must print {digest}"));
    let edits = [
        ("\"count\":125", "\"count\":124", "the table was altered"),
        ("\"points\":125", "\"points\":124", "`points` was altered"),
        ("\"timer\":\"cuda_events\"", "\"timer\":\"wall\"", "the protocol was altered"),
    ];
    for (from, to, message) in edits {
        catalog.write("altered.json", swap(&whole, from, to)).run("verify altered.json").exits(1).says(message);
    }
}

#[test]
fn a_lone_run_beside_tables_has_one_page_which_says_how_to_join_it() {
    let [alpha, beta] = [ALPHA, BETA].map(|by| By { kept: "run", ..by });
    let runs = |lab: Lab| lab.point(alpha, &[512; 3], 9e3).point(alpha, &[640; 3], 9e3).point(beta, &[640; 3], 2e4);
    let page = |catalog: &Catalog, size| {
        let found = catalog.ok(&format!("find gemm {size} on h200 --json")).json()["matches"][0].take();
        assert!(catalog.path(&format!("site/groups/{}.json", &text(&found, "comparisonKey")[7..23])).exists());
        text(&found, "page").to_owned()
    };
    let group_pages = |catalog: &Catalog| catalog.tree("site/groups").keys().filter(|it| it.ends_with(".html")).count();

    let catalog = runs(Lab::gemm().grid(ALPHA, smooth)).import();
    catalog.ok("build");
    assert!(page(&catalog, 512).starts_with("runs/") && page(&catalog, 640).starts_with("groups/"));
    assert_shows(&catalog, &page(&catalog, 512), &["The only ranked run", "kernelindex add run --workload"]);
    assert_eq!(group_pages(&catalog), 1);

    let without_tables = runs(Lab::gemm()).import();
    without_tables.ok("build");
    assert_eq!(group_pages(&without_tables), 2);
}
