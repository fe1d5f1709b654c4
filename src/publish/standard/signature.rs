//! The functions that a kernel may implement, and the dtypes that each may have.

use kernelindex_core::manifest::{Classification, Document, Kind, Operation, choice, shape_text};
use kernelindex_core::physics::primitive::Primitive;
use serde::Serialize;

use self::Dtype::{Bf16, Fp8, Fp16, Fp32, Tf32};
use super::document;

choice! {
    /// Tensors of `tf32` are stored as `fp32`, and may be multiplied on tensor cores.
    Dtype { Bf16 = "bf16", Fp16 = "fp16", Fp32 = "fp32", Tf32 = "tf32", Fp8 = "fp8" }
}

/// The two errors of an output, or the limits on them. The protocol's record defines both.
#[derive(Clone, Copy, Debug, Default, Serialize, serde::Deserialize)]
pub struct Tolerances {
    pub overall: f64,
    pub worst: f64,
}

impl Dtype {
    pub fn limits(self) -> Tolerances {
        match self {
            Fp32 => Tolerances { overall: 2e-5, worst: 2e-4 },
            Tf32 | Fp16 => Tolerances { overall: 1.5e-3, worst: 1e-2 },
            Bf16 | Fp8 => Tolerances { overall: 1e-2, worst: 5e-2 },
        }
    }
}

pub struct Signature {
    /// Its operation is named `measure-` and this. The harness's reference has this name too.
    pub name: &'static str,
    /// What `--function` calls it, where its primitive has several.
    pub function: Option<&'static str>,
    pub dtypes: &'static [Dtype],
    /// How the harness fills each input tensor. One that starts with `fixed` is a weight, and is drawn once.
    pub generators: &'static [&'static str],
    pub(super) eps: Option<f64>,
    /// What `code` calls.
    pub baseline: &'static str,
    /// A Python file whose `kernel` is PyTorch's own. It is both the baseline and the body of a starter file.
    pub code: &'static str,
}

const PLAIN: &[Dtype] = &[Bf16, Fp16, Fp32];
const WITH_PRODUCTS: &[Dtype] = &[Bf16, Fp16, Fp32, Tf32];
const FACTORS: &[&str] = &["normal", "fixed_normal_over_root_k"];
const NORMAL: &[&str] = &["normal"];

macro_rules! signature {
    ($name:literal, $file:literal, $dtypes:expr, $generators:expr, $baseline:literal) => {
        Signature {
            name: $name,
            function: None,
            dtypes: $dtypes,
            generators: $generators,
            eps: None,
            baseline: $baseline,
            code: include_str!(concat!("starters/", $file)),
        }
    };
}

/// Of a primitive's signatures, the usual one is first.
static ALL: [Signature; 14] = [
    signature!("gemm", "gemm.py", WITH_PRODUCTS, FACTORS, "F.linear"),
    signature!("batched-gemm", "batched_gemm.py", WITH_PRODUCTS, FACTORS, "torch.bmm"),
    signature!("fp8-gemm", "fp8_gemm.py", &[Fp8], FACTORS, "torch._scaled_mm"),
    signature!("attention", "attention.py", WITH_PRODUCTS, &["normal"; 3], "F.scaled_dot_product_attention"),
    signature!(
        "attention-decode",
        "attention_decode.py",
        WITH_PRODUCTS,
        &["normal"; 3],
        "F.scaled_dot_product_attention"
    ),
    Signature {
        eps: Some(1e-6),
        ..signature!("rmsnorm", "rmsnorm.py", PLAIN, &["scaled_rows", "fixed_normal"], "F.rms_norm")
    },
    Signature {
        eps: Some(1e-5),
        generators: &["shifted_scaled_rows", "fixed_normal", "fixed_normal"],
        ..signature!("layernorm", "layernorm.py", PLAIN, &[], "F.layer_norm")
    },
    signature!("softmax", "softmax.py", PLAIN, &["scaled_rows"], "torch.softmax"),
    Signature { function: Some("gelu"), ..signature!("gelu", "gelu.py", PLAIN, NORMAL, "F.gelu") },
    Signature { function: Some("silu"), ..signature!("silu", "silu.py", PLAIN, NORMAL, "F.silu") },
    Signature { function: Some("silu"), ..signature!("gated-silu", "gated_silu.py", PLAIN, NORMAL, "F.silu and mul") },
    Signature { function: Some("gelu"), ..signature!("gated-gelu", "gated_gelu.py", PLAIN, NORMAL, "F.gelu and mul") },
    Signature {
        function: Some("tanh-gelu"),
        ..signature!("gated-tanh-gelu", "gated_tanh_gelu.py", PLAIN, NORMAL, "F.gelu and mul")
    },
    Signature {
        generators: &["normal", "fixed_normal_over_root_k", "fixed_normal_over_root_k", "distinct_experts", "shares"],
        ..signature!("moe", "moe.py", WITH_PRODUCTS, &[], "loop over experts")
    },
];

impl Signature {
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// The names of the primitives that have a signature.
    pub fn primitives() -> Vec<&'static str> {
        let mut names: Vec<_> = ALL.iter().map(|signature| &*signature.primitive().name).collect();
        names.dedup();
        names
    }

    /// Its operation, and the classification of that.
    pub fn documents(&self) -> [&'static Document; 2] {
        [Kind::Operation, Kind::Classification].map(|kind| document(kind, &format!("measure-{}", self.name)))
    }

    pub fn operation(&self) -> &'static Operation {
        &self.documents()[0].to::<Operation>().expect("it is an operation").spec
    }

    pub fn classification(&self) -> &'static Classification {
        &self.documents()[1].to::<Classification>().expect("it is a classification").spec
    }

    pub fn primitive(&self) -> &'static Primitive {
        Primitive::named(&self.classification().primitive).expect("it names a primitive")
    }

    pub fn variant(&self) -> Option<&'static str> {
        self.classification().variant.as_deref()
    }

    /// The names of the inputs that are drawn once, and that `prepare` is given.
    pub fn weights(&self) -> Vec<&'static str> {
        let inputs = self.operation().inputs.iter().zip(self.generators);
        inputs.filter(|(_, generator)| generator.starts_with("fixed")).map(|(input, _)| &*input.name).collect()
    }

    /// "kernel(x[rows, cols], weight[cols], eps) -> [rows, cols]".
    pub fn call(&self) -> String {
        let operation = self.operation();
        let shapes =
            operation.arguments().map(|it| it.tensor.as_ref().map_or(String::new(), |it| shape_text(&it.shape)));
        let mut shapes: Vec<_> = shapes.collect();
        let output = shapes.pop().unwrap_or_default();
        let inputs: Vec<_> =
            operation.inputs.iter().zip(shapes).map(|(it, shape)| format!("{}{shape}", it.name)).collect();
        format!("kernel({}) -> {output}", inputs.join(", "))
    }

    /// What the call computes, with the meaning of each size that follows from others.
    pub fn meaning(&self) -> String {
        let operation = self.operation();
        let mut text = operation.semantics.expression.as_deref().unwrap_or_default().trim_end_matches('.').to_owned();
        for (name, axis) in &operation.axes {
            text.extend(axis.expression.as_ref().map(|formula| format!(". `{name}` is {formula}")));
        }
        text + "."
    }
}
