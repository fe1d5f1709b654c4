//! Every point of the tables that stand, as a Parquet file. The same tables give the same bytes.
//!
//! A column is written one table at a time, so only a row group's compressed pages are ever in memory.

use std::io::Write;
use std::sync::Arc;

use bytes::Bytes;
use kernelindex_core::catalog::tables::Reading;
use kernelindex_core::manifest::points::Points;
use kernelindex_core::physics::primitive::Size;
use kernelindex_publish::api::table::TableFacts;
use parquet::basic::{Compression, Encoding, ZstdLevel};
use parquet::column::writer::ColumnWriterImpl;
use parquet::data_type::{ByteArray, ByteArrayType, DataType, Int64Type};
use parquet::errors::Result;
use parquet::file::properties::{EnabledStatistics, WriterProperties};
use parquet::file::writer::SerializedFileWriter;
use parquet::schema::parser::parse_message_type;

use super::parquet::{NULL, PRESENT, RowGroup};
use crate::Site;

/// A row group ends with the table that takes it past this many points.
const ROW_GROUP: usize = 100_000;
/// The points that are handed to the writer at once.
const BATCH: usize = 256;

type Cell = fn(&TableFacts) -> Option<String>;

/// The columns that have one value for a whole table. `sizes` and `ns` follow them.
const TEXTS: [(&str, Cell); 7] = [
    ("tableId", |facts| Some(facts.id.to_string())),
    ("primitive", |facts| facts.primitive.clone()),
    ("gpuId", |facts| Some(facts.gpu_id.clone())),
    ("dtype", |facts| facts.dtype.clone()),
    ("project", |facts| facts.project.clone()),
    ("version", |facts| facts.version.clone()),
    ("implementation", |facts| Some(facts.implementation.clone())),
];

struct Exported<'s> {
    facts: TableFacts,
    points: &'s Points,
    reading: &'s Reading,
}

pub fn write(file: &mut dyn Write, site: &Site) -> Result<()> {
    let texts: String = TEXTS.iter().map(|(name, _)| format!("optional binary {name} (STRING);")).collect();
    let pair = "repeated group key_value { required binary key (STRING); required int64 value; }";
    let schema = format!("message point {{ {texts} required group sizes (MAP) {{ {pair} }} required int64 ns; }}");
    let properties = WriterProperties::builder()
        .set_compression(Compression::ZSTD(ZstdLevel::default()))
        // Points are in the order of their primitives, so those statistics let a reader skip row groups.
        .set_statistics_enabled(EnabledStatistics::None)
        .set_column_statistics_enabled("primitive".into(), EnabledStatistics::Chunk)
        .set_column_dictionary_enabled("ns".into(), false)
        .set_column_encoding("ns".into(), Encoding::DELTA_BINARY_PACKED);
    let mut writer =
        SerializedFileWriter::new(Vec::new(), Arc::new(parse_message_type(&schema)?), Arc::new(properties.build()))?;

    let standing = site.tables().all.iter().filter(|listed| !listed.is_withdrawn).map(|listed| &listed.table);
    let mut tables = standing
        .filter_map(|table| {
            Some(Exported { facts: site.table_facts(table), points: table.points, reading: table.reading? })
        })
        .peekable();
    while tables.peek().is_some() {
        let (mut members, mut points) = (Vec::new(), 0);
        while points < ROW_GROUP
            && let Some(table) = tables.next()
        {
            points += table.points.len();
            members.push(table);
        }
        let mut group = writer.next_row_group()?;
        write_columns(&mut group, &members)?;
        group.close()?;
        // The writer counts its own offsets, so what it has finished can be taken from it.
        file.write_all(&std::mem::take(writer.inner_mut()))?;
    }
    Ok(file.write_all(&writer.into_inner()?)?)
}

fn write_columns(group: &mut RowGroup, tables: &[Exported]) -> Result<()> {
    for (_, cell) in TEXTS {
        column::<ByteArrayType>(group, tables, |writer, table| repeat(writer, cell(&table.facts), table.points.len()))?;
    }
    // A map is stored as a list of its keys and a list of its values.
    // Static bytes are cloned without a count of references, which millions of keys would feel.
    let name = |size: &'static Size| ByteArray::from(Bytes::from_static(size.name.as_bytes()));
    column::<ByteArrayType>(group, tables, |writer, table| {
        let names: Vec<_> = table.reading.primitive.sizes.iter().map(name).collect();
        sizes(writer, table, |place, _| names[place].clone())
    })?;
    column::<Int64Type>(group, tables, |writer, table| sizes(writer, table, |_, value| value))?;
    column::<Int64Type>(group, tables, |writer, table| {
        let times: Vec<_> = table.points.iter().map(|point| point.nanoseconds as i64).collect();
        writer.write_batch(&times, None, None).map(drop)
    })
}

fn column<T: DataType>(
    group: &mut RowGroup,
    tables: &[Exported],
    fill: impl Fn(&mut ColumnWriterImpl<T>, &Exported) -> Result<()>,
) -> Result<()> {
    let mut column = group.next_column()?.expect("the schema has these columns");
    tables.iter().try_for_each(|table| fill(column.typed::<T>(), table))?;
    column.close()
}

fn repeat(writer: &mut ColumnWriterImpl<ByteArrayType>, text: Option<String>, times: usize) -> Result<()> {
    let definitions = [if text.is_some() { PRESENT } else { NULL }; BATCH];
    let values = text.map_or(Vec::new(), |text| vec![ByteArray::from(text.into_bytes()); BATCH.min(times)]);
    for start in (0..times).step_by(BATCH) {
        let length = BATCH.min(times - start);
        writer.write_batch(&values[..length.min(values.len())], Some(&definitions[..length]), None)?;
    }
    Ok(())
}

/// The sizes that a run would list for each point. `stored` takes a size's place in the primitive, and its value.
fn sizes<T: DataType>(
    writer: &mut ColumnWriterImpl<T>,
    Exported { points, reading, .. }: &Exported,
    stored: impl Fn(usize, i64) -> T::T,
) -> Result<()> {
    let (mut values, mut repetitions) = (Vec::new(), Vec::new());
    for start in (0..points.len()).step_by(BATCH) {
        for point in (start..points.len().min(start + BATCH)).map(|index| points.get(index)) {
            let first = values.len();
            for (place, size) in reading.primitive.sizes.iter().enumerate() {
                let value = reading.size(point, place);
                if size.is_listed(value) {
                    // A repetition level of 0 starts a row, and 1 goes on with it.
                    repetitions.push(i16::from(values.len() > first));
                    values.push(stored(place, value));
                }
            }
        }
        writer.write_batch(&values, Some(&vec![PRESENT; values.len()]), Some(&repetitions))?;
        values.clear();
        repetitions.clear();
    }
    Ok(())
}
