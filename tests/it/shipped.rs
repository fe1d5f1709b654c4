//! The records that the project ships. Only the imported folders are read, so that a contribution
//! elsewhere, which may take a rank, fails no test.

use serde_json::Value;

use crate::support::*;

#[test]
fn five_results_are_those_of_kernelindex_com() {
    // The rank, the mean in nanoseconds, and the digests of the workload, implementation and environment.
    let published = [
        (
            2,
            12_000_000,
            [
                "e411a48ee50f2b2d7c02f94b2e6dcac102f61c19ec4445136042ee4152163948",
                "cca9d7840851664866d610bd25ab9c316b96d471dfddbeab99e796ac57e37339",
                "2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393",
            ],
        ),
        (
            2,
            7_170_000,
            [
                "e70803eba625323e50e6bd32bd50996fbdfe5b3a964f2bc4d568207cc6fba9e9",
                "bf8af017f8e29efc09c97a51e738bb4ddcba3f271ea5ee536a3910879f8f088e",
                "2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393",
            ],
        ),
        (
            1,
            1_960_000,
            [
                "a1f439e0cf812cbdce57ae629c8dc89e72ead0cde780dc128de6ef5649ccf2a2",
                "49dba1cc8890d9cc5835db7824995d13b6c94cb84740e4809ff7f971b04f911b",
                "2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393",
            ],
        ),
        (
            2,
            7_740_000,
            [
                "31400b752d17dff6cdd9571c21650b45ff2fcdfdd681f943141318bca43eedf7",
                "745233fdf5b4103c2a44388fc837581288cb8d68d2c2ff868ea146fc51653c50",
                "89f9b28b06758f22a1df331fea58bfde2c9cc0f3627d1829509743ea538f0011",
            ],
        ),
        (
            1,
            9_830_000,
            [
                "02bfc0b3df48acf8f95c3cc6e28bd6376c36e0d052a4b226f8f300aa890a2a6e",
                "a5ad43e57541e44efd6eb02b96bca73451bf527b8471d6932580810baee7c8b4",
                "2750ae381d6de582f1eb6b9008e0987463d19ede8af127d97d76c5ae09121393",
            ],
        ),
    ];
    let catalog = Catalog::shipped(&["kernelbench"]);
    let runs = catalog.runs();
    for (rank, mean, digests) in published {
        let parts = |run: &Value| {
            ["workload", "implementation", "environment"]
                .map(|part| run["manifest"]["run"]["spec"][format!("{part}Digest")].clone())
        };
        let run = runs.iter().find(|run| parts(run) == digests.map(|digest| format!("sha256:{digest}"))).unwrap();
        assert_eq!([&run["rank"], &run["primary"]["value"]], [rank, mean]);
    }
    assert_eq!((runs.len(), runs.iter().filter(|run| run["warnings"] == Value::Array(vec![])).count()), (1000, 1000));
    let attention =
        runs.iter().filter(|run| run["operation"].as_str().unwrap().starts_with("ScaledDotProductAttention"));
    assert!(attention.map(|run| &run["manifest"]["workload"]["spec"]["tensors"]["q"]["dtype"]).eq(["fp16"; 4]));

    let run = runs
        .iter()
        .find(|run| run["primary"]["value"] == 7_170_000 && run["workload"].as_str().unwrap().contains("height=512"))
        .unwrap();
    let told = [
        "7.17 ms, mean of 100",
        "95% CI 7.168–7.172 ms",
        "Rank 2 of 2 · source-native comparison · Compare with first place",
        "passed reported evidence",
        "std_ms 0.0118",
        "Implementation PyTorch eager",
        "Project PyTorch",
        "Revision not stated",
        "External id H100_Modal/torch/level2/42_",
        "input_1 fp32 [16, 64, 512, 512]",
        "Timer cuda_events",
        "Architecture sm_90",
        "No check of its output is recorded",
        "Canonical manifest",
        "Add a reproduction or note",
        "Report a problem",
        "All results for this operation",
        "Download JSON",
        run["digest"].as_str().unwrap(),
        run["comparisonKey"].as_str().unwrap(),
    ];
    assert_holds(&text_of(&catalog.page("runs", run)), &told);
}

#[test]
fn every_link_holds_and_every_page_credits_its_data() {
    let kernelbench = ["kernelbench/shared", "kernelbench/l1-2", "kernelbench/l3-1"];
    let liger = ["liger/shared", "liger/rms", "liger/rope", "liger/fused-moe"];
    let catalog = Catalog::shipped_files(&[kernelbench.as_slice(), &liger].concat());
    let runs = catalog.runs();
    assert!(["kernelbench", "liger-kernel"].iter().all(|source| runs.iter().any(|run| run["source"] == *source)));
    let site = catalog.tree("site");
    assert_links_hold(&site);
    let credit = |run: &Value| if run["source"] == "kernelbench" { "(MIT licence)" } else { "(BSD-2-Clause licence)" };
    let credits: std::collections::HashMap<_, _> =
        runs.iter().map(|run| (run["id"].as_str().unwrap(), credit(run))).collect();
    let mut credited = std::collections::HashSet::new();
    for (name, page) in site.iter().filter(|(name, _)| name.ends_with(".html") && !name.starts_with("docs/")) {
        let page = str::from_utf8(page).unwrap();
        for (id, credit) in page.split("runs/").skip(1).filter_map(|rest| credits.get_key_value(rest.get(..16)?)) {
            assert!(page.contains(credit), "{name}");
            credited.insert(id);
        }
    }
    assert_eq!(credited.len(), runs.len());
}

#[test]
fn pages_open_on_their_answers() {
    let catalog = Catalog::shipped_files(&["liger/", "kernelbench/shared"]);
    let runs = catalog.runs();
    let site = catalog.tree("site");
    let opening = |address: &str| {
        let page = str::from_utf8(&site[address]).unwrap().split_once("<main").unwrap().1;
        text_of(page.split("<details").next().unwrap())
    };
    let listed = |list: &str, title: &str| {
        let index: Value = serde_json::from_slice(&site[&format!("{list}/index.json")]).unwrap();
        let entry = index[list].as_array().unwrap().iter().find(|entry| entry["title"] == title).unwrap();
        entry["page"].as_str().unwrap().to_owned()
    };
    let job = "bf16 rmsnorm rows=";
    assert_holds(
        &opening("index.html"),
        &["My size", "My model", "A against B", "My trace", "My kernel", "the baseline"],
    );
    assert_holds(&opening("primitives/rmsnorm.html"), &[job, "timed in one way"]);
    assert_holds(&opening(&listed("gpus", "NVIDIA A100-SXM4-80GB")), &["usual jobs", "% of peak"]);
    let project = listed("projects", "Liger-Kernel");
    assert_holds(&opening(&project), &["First in", "Its largest wins", "Leaderboards"]);
    let is_board = |address: &str| address.starts_with("leaderboards/") && address.ends_with(".html");
    assert!(site.iter().any(|(name, page)| is_board(name) && str::from_utf8(page).unwrap().contains(&project)));

    let run = runs.iter().find(|run| run["implementation"] == "liger 0.2.1" && run["primitive"] == "rmsnorm").unwrap();
    let [id, implementation] = ["id", "implementationId"].map(|key| run[key].as_str().unwrap());
    let usage = ["rank 1 of 2", "How to call it", "Timed in", "benchmark_rms_norm.py"];
    assert_holds(&opening(&format!("implementations/{implementation}.html")), &usage);
    assert_holds(&catalog.read(&format!("site/runs/{id}.html")), &[&format!("kernelindex verify {id}.json")]);
}
