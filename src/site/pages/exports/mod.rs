//! The whole index as files for programs, under `data/`. They are streamed, since they grow with it.

mod columns;
mod parquet;
mod points;

use std::io::Write;

use kernelindex_core::base::error::Result;
use kernelindex_core::base::order::Order;
use kernelindex_core::manifest::{Document, Role};
use kernelindex_core::rank::Placed;
use kernelindex_publish::api::part::Part;
use kernelindex_publish::api::route;
use kernelindex_publish::api::row::RecordEvent;
use rayon::prelude::*;

use self::columns::COLUMNS;
use crate::Site;
use crate::files::{Files, json_line};

/// Items that one thread serialises at a time, and how many such pieces are held at once.
const PIECE: usize = 128;
const PIECES: usize = 16;
const MOST_RUNS_IN_PLAIN_TEXT: usize = 5000;
/// Of Zstandard. It already leaves an eighth of the text.
const FASTEST_LEVEL: i32 = 1;

pub fn offer(site: &Site, files: &Files) -> Result<()> {
    let offer_points =
        || files.stream(route::POINTS_PARQUET, |file| points::write(file, site).map_err(std::io::Error::other));
    let (points, others) = rayon::join(offer_points, || offer_others(site, files));
    points.and(others)
}

fn offer_others<'s>(site: &Site<'s>, files: &Files) -> Result<()> {
    let groups = &site.standings.groups;
    let runs: Vec<Placed> = groups.iter().flat_map(|group| group.all()).collect();
    offer_text(site, files, route::RUNS_JSONL, &|file| {
        in_pieces(file, &runs, |out, runs| {
            for run in runs {
                json_line(out, &site.whole_row(*run));
            }
        })
    })?;
    offer_text(site, files, route::RUNS_CSV, &|file| {
        let names: Vec<_> = COLUMNS.iter().map(|column| column.name).collect();
        writeln!(file, "{}", names.join(","))?;
        in_pieces(file, &runs, |out, runs| {
            let mut table = csv::Writer::from_writer(out);
            let mut cell = String::new();
            for row in runs.iter().map(|run| site.whole_row(*run)) {
                for column in COLUMNS {
                    cell.clear();
                    column.write_cell(&row, &mut cell);
                    table.write_field(&cell).expect("memory takes any write");
                }
                table.write_record(None::<&str>).expect("memory takes any write");
            }
        })
    })?;
    files.stream(route::RUNS_PARQUET, |file| {
        let rows = |runs: &[Placed<'s>]| runs.par_iter().map(|run| site.whole_row(*run)).collect();
        parquet::write(file, runs.chunks(parquet::ROW_GROUP).map(rows)).map_err(std::io::Error::other)
    })?;
    offer_text(site, files, route::SERVING_RUNS, &|file| {
        in_pieces(file, &site.standings.serving.runs, |out, runs| {
            for run in runs {
                json_line(out, &site.serving_row(run));
            }
        })
    })?;
    offer_text(site, files, route::RECORD_EVENTS, &|file| {
        in_pieces(file, groups, |out, groups| {
            for record in groups.iter().flat_map(|group| group.records()) {
                json_line(out, &RecordEvent::from(record));
            }
        })
    })?;
    offer_text(site, files, route::PARTS, &|file| {
        let mut parts = manifests(site);
        parts.retain(|manifest| manifest.role() != Role::Result);
        in_pieces(file, &parts, |out, parts| {
            for part in parts {
                json_line(out, &Part::from(*part));
            }
        })
    })?;
    offer_text(site, files, route::MANIFESTS, &|file| {
        in_pieces(file, &manifests(site), |out, manifests| {
            for manifest in manifests {
                json_line(out, manifest);
            }
        })
    })
}

/// Offers a file of text compressed, and also as it is while that is a small download.
fn offer_text(
    site: &Site,
    files: &Files,
    address: &str,
    fill: &dyn Fn(&mut dyn Write) -> std::io::Result<()>,
) -> Result<()> {
    if site.standings.run_count() <= MOST_RUNS_IN_PLAIN_TEXT {
        files.stream(address, fill)?;
    }
    files.stream(&route::compressed(address), |file| {
        let mut encoder = zstd::Encoder::new(file, FASTEST_LEVEL)?;
        fill(&mut encoder)?;
        encoder.finish().map(drop)
    })
}

/// By digest within each kind, so that moving a file changes nothing.
fn manifests<'s>(site: &Site<'s>) -> Vec<&'s Document> {
    let mut manifests: Vec<_> = site.standings.catalog.documents().iter().collect();
    manifests.order_by_key(|document| (document.kind(), document.digest().id()));
    manifests
}

/// Writes `items` in order, serialising a bounded number of them at a time on the pool.
fn in_pieces<T: Sync>(
    file: &mut dyn Write,
    items: &[T],
    serialise: impl Fn(&mut Vec<u8>, &[T]) + Sync,
) -> std::io::Result<()> {
    let piece = |items: &[T]| {
        let mut bytes = Vec::with_capacity(PIECE * 1024);
        serialise(&mut bytes, items);
        bytes
    };
    for batch in items.chunks(PIECE * PIECES) {
        let pieces: Vec<_> = batch.par_chunks(PIECE).map(piece).collect();
        for bytes in pieces {
            file.write_all(&bytes)?;
        }
    }
    Ok(())
}
