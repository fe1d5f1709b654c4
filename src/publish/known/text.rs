//! Known times in words. An estimate is always written with `≈` and its error, and a measurement never is.

use kernelindex_core::base::order::Order;
use kernelindex_core::base::quantity;

use crate::api::known::{Basis, KnownTime, Witness};
use crate::wording;
use crate::wording::speed::percent;

/// "41.2 µs" for a measurement, and "≈ 41.2 µs ±12%" for an estimate.
pub fn time(known: &KnownTime) -> String {
    let time = duration(known.ns.0);
    match known.error {
        Some(error) => format!("≈ {time} ±{}", error_percent(error.0)),
        None => time,
    }
}

fn duration(nanoseconds: f64) -> String {
    quantity::with_digits(nanoseconds, "ns", 3)
}

/// In whole per cent, rounded up.
pub fn error_percent(error: f64) -> String {
    format!("{}%", ((error * 1e3).round() / 10.0).ceil())
}

pub fn basis(basis: Basis) -> &'static str {
    match basis {
        Basis::Run => "measured in a run",
        Basis::Table => "measured in a table",
        Basis::Estimate => "estimate",
    }
}

/// "62% of peak". For hardware that is known by its architecture alone, that is a lower limit.
pub fn share(known: &KnownTime) -> Option<String> {
    let hedge = if known.setup.is_architecture_only { "at least " } else { "" };
    Some(format!("{hedge}{} of peak", percent(known.share_of_peak?.0)))
}

/// "bf16 gemm m=300 n=5000 k=8192 on NVIDIA H200", without the sizes that have their default.
pub fn job(known: &KnownTime) -> String {
    format!("{} on {}", wording::job(&known.setup.dtype, &known.primitive, &known.sizes, None), known.setup.gpu)
}

/// What the times of one set share: the operation, its settings and the protocol.
pub fn setup(known: &KnownTime) -> String {
    let setup = &known.setup;
    let terms = [&setup.operation].into_iter().chain(&setup.settings).chain(&setup.details).chain([&setup.protocol]);
    terms.map(String::as_str).collect::<Vec<_>>().join(" · ")
}

/// How a rival stands to the best time of its set.
pub fn standing(rival: &KnownTime, best: &KnownTime) -> String {
    match &rival.maker.call {
        Some(call) if rival.maker.call == best.maker.call => format!("the same call, {call}"),
        _ if rival.within_noise => "within noise of the best".into(),
        _ if rival.error.or(best.error).is_some() => {
            format!("about {} as long", quantity::times(rival.ns.0 / best.ns.0))
        }
        _ => format!("{} as long", quantity::times(rival.ns.0 / best.ns.0)),
    }
}

/// For an estimate: "lies between m=256 and 512, n=4096 and 5120: 4 measured points of 28.1 µs to 61.0 µs".
pub fn between(known: &KnownTime) -> Option<String> {
    known.error?;
    let mut spans = Vec::new();
    let mut scaled = Vec::new();
    for (name, size) in &known.sizes {
        let measured = |source: &Witness| source.sizes.iter().find(|(other, _)| other == name).map(|(_, size)| *size);
        let values = known.sources.iter().filter_map(measured);
        match values.clone().min().zip(values.max()) {
            Some((_, most)) if most < *size => scaled.push(format!("is scaled up from {name}={most}")),
            Some((least, most)) if least < most => spans.push(format!("{name}={least} and {most}")),
            _ => {}
        }
    }
    if !spans.is_empty() {
        scaled.push(format!("lies between {}", spans.join(", ")));
    }
    let mut times: Vec<_> = known.sources.iter().map(|source| source.ns.0).collect();
    times.order_by(f64::total_cmp);
    let points = match times[..] {
        [] => return None,
        [one] => format!("a measured point of {}", duration(one)),
        [least, .., most] => format!("{} measured points of {} to {}", times.len(), duration(least), duration(most)),
    };
    Some(format!("{}: {points}", scaled.join(", and ")))
}

/// For an estimate, what its error means.
pub fn error(known: &KnownTime) -> Option<String> {
    let [typical, most] = [known.typical_error?, known.error?].map(|error| error_percent(error.0));
    Some(format!("Such estimates from its table are typically within {typical}, and 9 in 10 within {most}."))
}

/// All the times of one answer, for a terminal. The lines are not yet escaped.
pub fn lines(known: &[KnownTime]) -> Vec<String> {
    let Some(first) = known.first() else { return Vec::new() };
    let mut lines = vec![format!("Known time of {}:", job(first))];
    for set in known.chunk_by(|a, b| a.set == b.set) {
        let best = &set[0];
        if best.set == 1 {
            lines.push("  Timed in other ways, so not to be compared with the above or with each other:".into());
        }
        lines.push(format!("  {}", setup(best)));
        let width = set.iter().map(|known| time(known).chars().count()).max().unwrap_or_default();
        let line = |known: &KnownTime, standing: Option<String>| {
            let facts = [Some(basis(known.basis).to_owned()), share(known), standing];
            let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(", ");
            format!("    {:width$}  {}  ({facts})", time(known), known.maker.implementation)
        };
        lines.push(line(best, None));
        lines.extend(set[1..].iter().map(|rival| line(rival, Some(standing(rival, best)))));
        if best.set == 0 {
            let subject = if set.len() > 1 { "The first" } else { "It" };
            lines.extend(between(best).map(|between| format!("    {subject} {between}.")));
            lines.extend(error(best).map(|error| format!("    {error}")));
            lines.extend(best.maker.install.as_ref().map(|command| format!("    To get it: {command}")));
            lines
                .extend(best.sources.first().map(|source| format!("    Its source is on the site at {}", source.page)));
        }
        lines.extend(best.maker.caveats.iter().map(|caveat| format!("    {caveat}")));
    }
    lines
}

/// How a new time stands against the best known one. It is no rank, since it may be timed in another way.
pub fn against(nanoseconds: f64, known: &KnownTime) -> String {
    let ratio = nanoseconds / known.ns.0;
    let verdict = if ratio.max(1.0 / ratio) < 1.0 + known.margin() {
        "cannot be told from".to_owned()
    } else if ratio < 1.0 {
        format!("is {} as fast as", quantity::times(1.0 / ratio))
    } else {
        format!("takes {} as long as", quantity::times(ratio))
    };
    let facts =
        [Some(basis(known.basis).to_owned()), share(known)].into_iter().flatten().collect::<Vec<_>>().join(", ");
    format!("{} {verdict} {} of {} ({facts})", duration(nanoseconds), time(known), known.maker.implementation)
}
