//! A primitive on one GPU in one dtype, cut into pages, with the links that choose another.

use std::collections::BTreeMap;
use std::ops::Range;

use kernelindex_core::base::order::Order;
use kernelindex_core::base::text::{natural, slug};
use kernelindex_core::physics::gpu::Device;
use kernelindex_core::physics::job::FORWARD;
use kernelindex_core::physics::peaks::Precision;
use kernelindex_core::physics::primitive::Primitive;
use kernelindex_publish::api::model::Timed;
use kernelindex_publish::api::primitive::Form;
use kernelindex_publish::api::route;
use kernelindex_publish::wording::words;
use serde::Serialize;

use super::Subject;
use super::answers::{Answer, Conditions, RIVALS};
use super::charts::Charts;
use super::series::{self, Series, fixed_sizes, sources};
use crate::Site;
use crate::view::page::{Choice, Link, Paged, Pager};
use crate::view::palette::Palette;

/// A unit of weight is a run's line in a table, about 150 bytes.
const PAGE_WEIGHT: usize = 1000;
const ROW_WEIGHT: usize = 3;
const CHARTS_WEIGHT: usize = 20;
/// Links in one row of choices.
const CHOICES: usize = 160;

pub struct Slice<'s> {
    pub route: String,
    pub gpu: String,
    pub dtype: String,
    series: Vec<Series<'s>>,
    /// The series on each page.
    pub pages: Vec<Range<usize>>,
}

#[derive(Serialize)]
pub struct SliceView<'s> {
    gpu: String,
    dtype: String,
    gpus: Vec<Choice<'s>>,
    dtypes: Vec<Choice<'s>>,
    contents: Vec<Contents<'s>>,
    series: Vec<SeriesView<'s>>,
    pager: Option<Pager>,
}

/// Links to the series of one form.
#[derive(Serialize)]
struct Contents<'s> {
    form: String,
    links: Vec<Link<'s>>,
}

#[derive(Serialize)]
struct SeriesView<'s> {
    /// Where it differs from that of the series before.
    form: Option<String>,
    anchor: String,
    title: String,
    /// What all its rows have in common.
    conditions: String,
    caveats: Vec<Link<'s>>,
    charts: Vec<Charts<'s>>,
    rows: Vec<Answer<'s>>,
}

/// "Forward pass, causal", "Variant: with a bias, backward pass".
pub fn form_title(form: Form) -> String {
    let pass = match form.pass {
        "full" => "forward and backward".into(),
        other => format!("{} pass", words(other)),
    };
    let mut title = match form.variant {
        Some(variant) => format!("Variant: {variant}; {pass}"),
        None => format!("Plain job, {pass}"),
    };
    for switch in form.switches {
        title += &format!(", {switch}");
    }
    title
}

fn pages(series: &[Series]) -> Vec<Range<usize>> {
    let mut pages = Vec::new();
    let mut start = 0;
    let mut filled = 0;
    for (index, one) in series.iter().enumerate() {
        let rows: usize = one.groups.iter().map(|timed| ROW_WEIGHT + timed.group.size.min(RIVALS + 1)).sum();
        let weight = ROW_WEIGHT + rows + CHARTS_WEIGHT * one.tracks.len();
        if filled > 0 && filled + weight > PAGE_WEIGHT {
            pages.push(start..index);
            start = index;
            filled = 0;
        }
        filled += weight;
    }
    pages.push(start..series.len());
    pages
}

impl<'s> Slice<'s> {
    pub fn all(site: &Site<'s>, primitive: &'static Primitive, groups: &[Timed<'s>]) -> Vec<Self> {
        let mut by_choice = BTreeMap::<_, Vec<_>>::new();
        for timed in groups {
            by_choice.entry((timed.hardware().device().into_owned(), timed.exact_dtype())).or_default().push(*timed);
        }
        let slice = |((gpu, dtype), groups): ((String, String), Vec<Timed<'s>>)| {
            let series = series::find(site.standings.catalog, primitive, &groups);
            let route = route::primitive_on(primitive, groups[0].hardware(), &dtype);
            Self { route, gpu, dtype, pages: pages(&series), series }
        };
        let mut slices: Vec<_> = by_choice.into_iter().map(slice).collect();
        slices.order_by(|a, b| natural(&a.gpu, &b.gpu).then_with(|| a.gpu.cmp(&b.gpu)));
        slices
    }

    pub fn groups(&self) -> impl Iterator<Item = &Timed<'s>> {
        self.series.iter().flat_map(|series| &series.groups)
    }

    /// Greater for a slice with more contests at the plain job, and then with more groups.
    pub fn interest(&self) -> impl Ord + use<> {
        let plain = || self.groups().filter(|timed| timed.job.variant.is_none());
        (plain().filter(|timed| timed.group.size > 1).count(), plain().count(), self.groups().count())
    }

    /// An anchor holds the sizes, so that a bookmark outlasts the arrival of other series.
    fn anchors(&self) -> Vec<String> {
        let mut uses = BTreeMap::<_, usize>::new();
        let anchor = |series: &Series| {
            let name = slug(&series.title());
            let used = uses.entry(name.clone()).or_default();
            *used += 1;
            if *used == 1 { name } else { format!("{name}_{used}") }
        };
        self.series.iter().map(anchor).collect()
    }

    fn contents(&self, anchors: &[String], shown: usize) -> Vec<Contents<'s>> {
        let mut contents: Vec<Contents> = Vec::new();
        let places = self.pages.iter().zip(1..).flat_map(|(range, page)| range.clone().map(move |index| (index, page)));
        for (index, page) in places.take(CHOICES) {
            let series = &self.series[index];
            if index == 0 || self.series[index - 1].form != series.form {
                let is_plain_forward = series.form.variant.is_none() && series.form.pass == FORWARD;
                let form = if is_plain_forward {
                    [&["Sizes"], series.form.switches].concat().join(", ")
                } else {
                    form_title(series.form)
                };
                contents.push(Contents { form, links: Vec::new() });
            }
            // All the pages of a primitive are in one folder.
            let address = if page == shown { String::new() } else { route::paged(&self.route, page) };
            let file = address.trim_start_matches(route::folder::PRIMITIVES);
            let link = Link { text: series.title().into(), href: format!("{file}#{}", anchors[index]) };
            contents.last_mut().expect("one was pushed").links.push(link);
        }
        contents
    }

    pub fn view(&self, site: &Site<'s>, subject: &Subject<'s>, page: usize) -> SliceView<'s> {
        let choice = |text: &str, slice: &Self| Choice {
            link: Link::new(text.to_owned(), &slice.route),
            is_current: slice.route == self.route,
        };
        let gpu_choice = |on_gpu: &[Self]| {
            if let Some(same) = on_gpu.iter().find(|slice| slice.dtype == self.dtype) {
                return choice(&same.gpu, same);
            }
            // The link says where it cannot keep the dtype, and then keeps the precision if it can.
            let precision = Precision::of(&self.dtype);
            let nearest = on_gpu.iter().find(|slice| Precision::of(&slice.dtype) == precision).unwrap_or(&on_gpu[0]);
            choice(&format!("{} (in {})", nearest.gpu, nearest.dtype), nearest)
        };
        let on_this_gpu = subject.slices.iter().filter(|slice| slice.gpu == self.gpu);
        let palette =
            Palette::new(self.series.iter().flat_map(|series| &series.tracks).flatten().map(|stop| stop.group));
        let anchors = self.anchors();
        let shown = self.pages[page - 1].clone();
        let series_view = |index: usize| {
            let series = &self.series[index];
            let is_new_form = index == shown.start || self.series[index - 1].form != series.form;
            let catalog = site.standings.catalog;
            let conditions = Conditions::new(site, &series.groups, |timed| match series.axis {
                Some(axis) => sources(catalog, timed, axis),
                None => Vec::new(),
            });
            let axis = series.axis_title();
            let row = |timed: &Timed<'s>| {
                let heading = match axis.as_ref().zip(series.axis.and_then(|axis| timed.job.size(axis))) {
                    Some((axis, value)) => format!("{axis}={value}"),
                    None if timed.job.sizes.is_empty() => site.labels(timed.group).workload.clone(),
                    None => fixed_sizes(timed.job, ""),
                };
                let across = subject.across.route(subject.primitive, timed).map(route::html);
                Answer::new(site, timed, Link { text: heading.into(), href: across.unwrap_or_default() }, &conditions)
            };
            let charts =
                |stops: &Vec<_>| Charts::new(site, axis.as_deref().unwrap_or_default(), stops, &palette, &conditions);
            SeriesView {
                form: is_new_form.then(|| form_title(series.form)),
                anchor: anchors[index].clone(),
                title: series.title(),
                caveats: site.table_caveats(series.groups.iter().map(|timed| timed.group)),
                charts: series.tracks.iter().map(charts).collect(),
                rows: series.groups.iter().map(row).collect(),
                conditions: conditions.common.clone(),
            }
        };
        SliceView {
            gpu: self.gpu.clone(),
            dtype: self.dtype.clone(),
            gpus: subject.slices.chunk_by(|a, b| a.gpu == b.gpu).take(CHOICES).map(gpu_choice).collect(),
            dtypes: on_this_gpu.take(CHOICES).map(|slice| choice(&slice.dtype, slice)).collect(),
            contents: self.contents(&anchors, page),
            series: shown.clone().map(series_view).collect(),
            pager: Paged::of(&self.pages, 1, &self.route, page, |_| ()).pager,
        }
    }
}
