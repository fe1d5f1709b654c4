//! A report for a terminal.

use kernelindex_core::base::escape;
use kernelindex_core::base::quantity::{self, significant, times};
use kernelindex_core::manifest::Status;
use kernelindex_publish::known;
use kernelindex_publish::wording::speed::percent;
use kernelindex_publish::wording::words;

use crate::report::{Outcome, Report, TimeLine};

pub fn of(report: &Report) -> String {
    let mut lines = Vec::new();
    for result in &report.results {
        lines.push(format!("{} on {}", result.task.words(), result.gpu.as_deref().unwrap_or("the CPU")));
        let body = body(result, report.results.len() == 1);
        lines.extend(body.iter().flat_map(|text| text.lines()).map(|line| format!("  {line}")));
        lines.push(String::new());
    }
    if report.results.len() > 1 {
        let passed = report.results.iter().filter(|result| result.figures.status == Status::Passed).count();
        lines.push(format!("{passed} of {} sizes passed.", report.results.len()));
    }
    lines.extend(report.notes.iter().cloned());
    lines.iter().map(|line| format!("{}\n", escape::line(line))).collect()
}

/// A result that `is_alone` lists every known time, and one of several only the best.
fn body(result: &Outcome, is_alone: bool) -> Vec<String> {
    let Some(accuracy) = result.accuracy else {
        return vec![
            format!("Failed: {}.", words(result.figures.status.word())),
            result.message.clone().unwrap_or_default(),
        ];
    };
    let mut lines = vec![format!("Passed, with an error of {}.", accuracy.words())];
    lines.extend(result.times.iter().map(time_line));
    lines.extend(result.figures.speedup.map(|speedup| match speedup.0 {
        ratio if result.within_noise => {
            format!("Speedup {}×, which is within noise of PyTorch.", significant(ratio, 3))
        }
        ratio if ratio > 1.0 => format!("Speedup {} over PyTorch.", times(ratio)),
        ratio => format!("Speedup {}×: it takes {} as long as PyTorch.", significant(ratio, 3), times(1.0 / ratio)),
    }));
    lines.extend(result.remarks.iter().chain(&result.standing).cloned());
    let known = &result.figures.known;
    if let Some(best) = known.first() {
        let against = known::text::against(result.times[0].median, best);
        lines.push(format!("Against the best known time, as a guide and no rank: {against}."));
        if is_alone {
            lines.extend(known::text::lines(known));
        }
    }
    lines
}

fn time_line(line: &TimeLine) -> String {
    let time = quantity::with_digits(line.median, "ns", 3);
    let share = line.share.map_or(String::new(), |share| format!(", {} of peak", percent(share)));
    let spread = format!("{:.1}", 100.0 * line.spread);
    format!("{time:>9}  {}  (median of {}, to within {spread}%{share})", line.title, line.samples)
}
