//! An operation's best runs on one GPU, as dots under what that GPU can do.
//!
//! A true roofline needs both FLOPs and bytes. Where the formulas give only one, its rate is drawn against its
//! amount, under a flat roof.

use std::collections::{BTreeMap, BTreeSet};

use kernelindex_core::base::order::Order;
use kernelindex_core::base::quantity::{self, grouped, significant};
use kernelindex_core::base::text::clip;
use kernelindex_core::physics::floor::Floor;
use kernelindex_core::physics::speed::Speed;
use kernelindex_core::rank::Group;
use kernelindex_publish::api::route;
use kernelindex_publish::wording::speed;
use serde::Serialize;

use super::chart::{Line, Plot, Point, Scale, Tick, bare, spaced};
use super::page::Link;
use super::palette::Style;
use crate::Site;

const MOST_DOTS: usize = 800;
const MOST_ROWS: usize = 16;

/// Which amounts of work are known.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Known {
    Both,
    Bytes,
    Flops,
}

pub struct Roofline<'s> {
    gpu: String,
    known: Known,
    /// From left to right.
    dots: Vec<Dot<'s>>,
}

struct Dot<'s> {
    group: &'s Group<'s>,
    speed: Speed,
    floor: Floor,
    x: f64,
    y: f64,
}

#[derive(Serialize)]
pub struct RooflineView<'s> {
    gpu: String,
    plot: Plot,
    roof: String,
    legend: Vec<RoofKey>,
    /// What is plotted from left to right.
    across: &'static str,
    rows: Vec<DotLine<'s>>,
    /// Says so where the table has only some of the dots.
    sample: Option<String>,
}

#[derive(Serialize)]
struct RoofKey {
    text: String,
    style: Style,
}

/// The values of one dot, as listed under its chart.
#[derive(Serialize)]
struct DotLine<'s> {
    workload: Link<'s>,
    /// Where the chart has several.
    protocol: Option<String>,
    across: String,
    rate: Option<String>,
    share: Option<String>,
    limit: &'static str,
}

/// One for each GPU that has a ranked time, a formula and a peak. A group whose limit is in doubt has no dot.
pub fn find<'s>(site: &Site<'s>, groups: &[&'s Group<'s>]) -> Vec<Roofline<'s>> {
    let mut by_gpu = BTreeMap::<_, Vec<_>>::new();
    for group in groups.iter().copied().filter(|group| group.size > 0) {
        let Some(speed) = site.standings.catalog.speed(&group.runs[0].parts) else { continue };
        let Some(floor) = speed.at_peak else { continue };
        let time = speed.nanoseconds;
        let dot = |x, y| Dot { group, speed, floor, x, y };
        let (known, dot) = match (speed.work.flops, speed.work.sure_bytes()) {
            (Some(flops), Some(bytes)) => (Known::Both, dot(flops / bytes, flops / time / 1e3)),
            (Some(flops), None) => (Known::Flops, dot(flops, flops / time / 1e3)),
            (None, Some(bytes)) => (Known::Bytes, dot(bytes, bytes / time)),
            (None, None) => continue,
        };
        by_gpu.entry((site.labels(group).gpu.clone() + &floor.at_clock(), known)).or_default().push(dot);
    }
    let roofline = |((gpu, known), mut dots): (_, Vec<Dot<'s>>)| {
        dots.order_by(|a, b| a.x.total_cmp(&b.x));
        Roofline { gpu, known, dots }
    };
    by_gpu.into_iter().map(roofline).collect()
}

/// At most `most` items at even steps, with the first and the last.
fn spread<T>(items: &[T], most: usize) -> impl Iterator<Item = &T> {
    let count = items.len().min(most);
    (0..count).map(move |index| &items[index * (items.len() - 1) / (count - 1).max(1)])
}

impl<'s> Roofline<'s> {
    fn gb_s(&self) -> f64 {
        let floor = self.dots[0].floor;
        f64::from(floor.gpu.ceiling_gb_s) * floor.devices()
    }

    /// The height of the flat part of a dot's roof.
    fn top(&self, dot: &Dot) -> f64 {
        dot.floor.peak().map_or(self.gb_s(), |peak| peak.tflops * dot.floor.devices())
    }

    /// The FLOPs for each byte at which the bandwidth allows `tflops`.
    fn ridge(&self, tflops: f64) -> f64 {
        tflops * 1e3 / self.gb_s()
    }

    fn scales(&self) -> [Scale; 2] {
        let across = self.dots.iter().map(|dot| dot.x);
        let heights = self.dots.iter().flat_map(|dot| [dot.y, self.top(dot)]);
        if self.known != Known::Both {
            return [Scale::in_decades(across), Scale::up_to(heights.fold(0.0, f64::max))];
        }
        // Both sides of each ridge stay in view.
        let ridges = self.dots.iter().map(|dot| self.ridge(self.top(dot)));
        let x = Scale::in_decades(across.chain(ridges.flat_map(|ridge| [ridge / 2.0, ridge * 2.0])));
        let [left, _] = x.ends();
        [x, Scale::in_decades(heights.chain([left * self.gb_s() / 1e3]))]
    }

    fn roof(&self, top: f64, [x, y]: [Scale; 2]) -> Vec<Point> {
        let flat = |x| Point { x, y: y.down(top) };
        if self.known != Known::Both {
            return vec![flat(0.0), flat(100.0)];
        }
        let [left, _] = x.ends();
        vec![Point { x: 0.0, y: y.down(left * self.gb_s() / 1e3) }, flat(x.at(self.ridge(top))), flat(100.0)]
    }

    fn amount(&self, x: f64) -> String {
        match self.known {
            Known::Both => significant(x, 3),
            Known::Bytes => quantity::measure(x, "bytes"),
            Known::Flops => quantity::flops(x),
        }
    }

    /// A power of ten along the bottom.
    fn mark(&self, x: f64) -> String {
        let prefixes = [("P", 1e15), ("T", 1e12), ("G", 1e9), ("M", 1e6), ("k", 1e3)];
        let (prefix, factor) = prefixes.into_iter().find(|(_, factor)| x >= *factor).unwrap_or(("", 1.0));
        match self.known {
            Known::Both | Known::Flops => format!("{}{prefix}", bare(x / factor)),
            Known::Bytes => format!("{} {prefix}B", bare(x / factor)),
        }
    }

    pub fn view(&self, site: &Site<'s>) -> RooflineView<'s> {
        let scales @ [x, y] = self.scales();
        let mut by_precision = BTreeMap::<_, Vec<_>>::new();
        for dot in spread(&self.dots, MOST_DOTS) {
            by_precision.entry(dot.floor.peak().map(|peak| peak.precision)).or_default().push(dot);
        }
        let mut lines = Vec::new();
        let mut legend = Vec::new();
        for (precision, dots) in by_precision {
            let top = self.top(dots[0]);
            let style = precision.map_or(Style::FIRST, |precision| Style::numbered(precision as usize));
            let points: Vec<_> = dots.iter().map(|dot| Point { x: x.at(dot.x), y: y.down(dot.y) }).collect();
            lines.push(Line::roof(&self.roof(top, scales), &points, style));
            let text = match precision {
                Some(precision) => format!("{precision}, peak {} TFLOP/s", significant(top, 3)),
                None => format!("peak {} GB/s", significant(top, 3)),
            };
            legend.push(RoofKey { text, style });
        }
        let (across, label, mut roof) = match self.known {
            Known::Both => {
                let slope = format!("The slope is {} GB/s.", grouped(self.gb_s() as u64));
                ("FLOP/byte", "TFLOP/s against FLOP/byte, log x, log y", slope)
            }
            Known::Bytes => ("Data moved", "GB/s against data moved, log x", "The formula counts no FLOPs.".into()),
            Known::Flops => ("Arithmetic", "TFLOP/s against FLOPs, log x", "The sizes do not give the bytes.".into()),
        };
        let floor = self.dots[0].floor;
        if floor.is_fastest_like {
            roof += &format!(" The roof is that of the {}, the fastest such card.", floor.gpu.device);
        }
        let ticks = x.marks().into_iter().map(|mark| Tick { at: x.at(mark), text: self.mark(mark) });
        let sample = format!("{MOST_ROWS} of {} groups, from left to right.", grouped(self.dots.len() as u64));
        RooflineView {
            gpu: self.gpu.clone(),
            plot: Plot { label: label.into(), x: spaced(ticks), y: y.ticks(""), lines },
            roof,
            legend,
            across,
            rows: self.rows(site),
            sample: (self.dots.len() > MOST_ROWS).then(|| sample + " The list of groups has the rate of each."),
        }
    }

    fn rows(&self, site: &Site<'s>) -> Vec<DotLine<'s>> {
        let protocols: BTreeSet<_> = self.dots.iter().map(|dot| dot.group.setting().protocol.digest()).collect();
        let row = |dot: &Dot<'s>| DotLine {
            workload: Link::new(clip(&site.labels(dot.group).workload, 120).into_owned(), route::group_page(dot.group)),
            protocol: (protocols.len() > 1).then(|| clip(dot.group.setting().protocol.title(), 80).into_owned()),
            across: self.amount(dot.x),
            rate: if self.known == Known::Bytes { speed::bandwidth(&dot.speed) } else { speed::arithmetic(&dot.speed) },
            share: speed::brief_share(&dot.speed),
            limit: dot.floor.limit().word(),
        };
        spread(&self.dots, MOST_ROWS).map(row).collect()
    }
}
