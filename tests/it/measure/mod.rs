//! `measure` without Python. `tests/measure/` has the tests on real PyTorch.

#[cfg(unix)]
mod gpu;
#[cfg(unix)]
mod rig;

use kernelindex_core::physics::needs::Step;
use kernelindex_measure::plan::{Plan, Wanted};
use kernelindex_net::source;
use kernelindex_publish::reader::Reader;
use kernelindex_publish::standard::{Order, Signature, Task};

use crate::support::{Catalog, assert_each, assert_holds, text_of};

#[test]
fn the_shipped_protocol_is_the_built_in_one() {
    assert!(
        include_str!("../../../records/measure/standard.yaml")
            == include_str!("../../../src/publish/standard/standard.yaml")
    );
    let catalog = Catalog::shipped(&["measure"]);
    catalog.ok("build").omits("warning");
    let page =
        catalog.read(&format!("site/protocols/{}.html", kernelindex_publish::standard::protocol().digest().id()));
    assert_holds(
        &text_of(&page),
        &["Starter files", "def kernel(x: Tensor, w13: Tensor", "--primitive softmax", "untried"],
    );
}

#[test]
fn each_starter_names_the_command_that_gives_it() {
    let catalog = Catalog::empty();
    for signature in Signature::all() {
        let task = signature.example(signature.dtypes[0]);
        assert_eq!(catalog.ok(&format!("measure --template {}", task.flags())).out, task.starter());
    }
}

#[test]
fn a_job_that_cannot_be_is_refused_with_the_remedy() {
    let catalog = Catalog::empty();
    catalog.write("k.py", "").write("wide.py", crate::support::utf16("x = 1").split_off(2));
    let cases = [
        ("k.py", "with --primitive"),
        ("k.py --primitive rmsnrom", "Did you mean `rmsnorm`?"),
        ("k.py --primitive rope", "no signature for `rope`"),
        ("k.py --primitive gemm --size m=1", "Add --size n=N k=N"),
        ("--primitive softmax --size rows=1 depth=2", "Its sizes are: rows, cols"),
        ("--primitive softmax --size rows=1 cols=4,096", "`096` is no size"),
        ("--primitive softmax --size rows=0 cols=1", "rows=0 is out of range"),
        ("--primitive softmax --size rows=2000000 cols=2000000", "more elements than any GPU"),
        ("--primitive softmax --size rows=1 cols=1 --dtype fp8", "Use one of: bf16, fp16, fp32"),
        ("--primitive softmax --size rows=1 cols=1 --causal", "no causal form"),
        ("--primitive attention --size batch=1 heads=3 kv_heads=2 head_dim=8 q_len=8", "multiple of `kv_heads`"),
        ("--primitive attention --causal --size batch=1 heads=1 head_dim=8 q_len=8 kv_len=9", "equal `q_len`"),
        ("--primitive attention --size batch=1 heads=1 head_dim=8 q_len=8 window=4", "no signature with `window`"),
        ("--primitive activation --function relu --size elements=1", "Use one of: gelu, silu"),
        ("absent.py --primitive softmax --size rows=1 cols=1", "cannot read absent.py"),
        ("--primitive softmax --size rows=1 cols=1 --python ./absent", "name one with --python"),
        ("", "no models"),
    ];
    for (line, words) in cases {
        catalog.refuses(&format!("measure {line}"), 2).says(words);
    }
    let many = Vec::from_iter((1..=40).map(|size| size.to_string())).join(",");
    catalog.refuses(&format!("measure --primitive softmax --size rows={many} cols={many}"), 2).says("limit of 1000");
    catalog.refuses("measure wide.py --primitive softmax --size rows=1 cols=1", 1).says("Save it as UTF-8");
}

#[test]
fn models_give_the_sizes_that_their_reports_ask_for() {
    let catalog = Catalog::shipped(&["models"]);
    catalog.ok("build");
    let site = source::open(catalog.path("site").to_str().unwrap()).unwrap();
    let reader = Reader::new(&*site);
    let qwen = reader.model_named("Qwen3 32B").unwrap().0.manifest;
    let order = |primitive| Some(Order { primitive, sizes: &[], dtype: None, is_causal: false, function: None });
    let step = Some(Step::Decode { batch: 32, context: 4096 });
    let words = |primitive| {
        let plan = Plan::of_model(&qwen.spec, &Wanted { order: order(primitive), dtype: None, tp: Some(2), step });
        Vec::from_iter(plan.unwrap().tasks.iter().map(Task::words))
    };
    // It has a width of 5120, 64 and 8 heads of 128 that one call normalises, and an MLP of 25600.
    assert_eq!(words("rmsnorm"), ["bf16 rmsnorm rows=32 cols=5120", "bf16 rmsnorm rows=1152 cols=128"]);
    assert_eq!(words("gated-activation"), ["bf16 gated-activation rows=32 cols=12800 (silu)"]);

    let all = Plan::of_small_needs(&reader, &Wanted { order: None, dtype: None, tp: None, step: None }).unwrap().tasks;
    assert_each(all.iter().map(Task::words), |words| words.contains("rmsnorm") || words.contains("gated-activation"));
    assert!(all.iter().any(|task| task.words() == "bf16 rmsnorm rows=4096 cols=8192"));
    catalog
        .ok("measure --template --model llama-3.1-8b --primitive gemm --batch 8 --site site")
        .says("m=8 n=6144 k=4096");
}
