//! Bounds on what a stranger's file may cost. `docs/limits.md` states each one.

pub const MIB: u64 = 1 << 20;

pub const MANIFEST_FILE_BYTES: u64 = 8 * MIB;
pub const SETTINGS_FILE_BYTES: u64 = MIB;
/// Of a `MeasurementTable`, whose CSV file may be as large as a manifest file.
pub const TABLE_POINTS: usize = 200_000;
pub const TABLE_COLUMNS: usize = 32;
pub const ARTIFACT_BYTES: u64 = 32 * MIB;
pub const IMPORT_FILE_BYTES: u64 = 64 * MIB;
/// A catalog export is read a line at a time, so it may be larger than other result files.
pub const EXPORT_BYTES: u64 = 1024 * MIB;
pub const EXPORT_LINE_BYTES: u64 = 4 * MIB;
pub const EXPORT_LINES: usize = 5_000_000;
/// Real exports shrink about 20 times.
pub const COMPRESSION_RATIO: u64 = 200;

pub const NESTING: usize = 32;
pub const LIST_ITEMS: usize = 100_000;
pub const DOCUMENT_NODES: usize = 400_000;
pub const ALIAS_NODES: usize = 200_000;
pub const ALIAS_BYTES: usize = 8 * MIB as usize;
pub const FINDINGS_PER_FILE: usize = 10_000;

pub const JSON_VALUES: usize = 1_500_000;
pub const XML_ELEMENTS: usize = 500_000;
pub const XML_ATTRIBUTES: usize = 100;
pub const CSV_ROWS: usize = 100_000;
pub const CSV_COLUMNS: usize = 1_000;
pub const CSV_CELLS: usize = 4_000_000;
/// In a table whose every cell is a run.
pub const TABLE_RESULTS: usize = 50_000;
pub const TABLE_AXES: usize = 32;
/// Of what nccl-tests prints.
pub const LOG_LINES: usize = 1_000_000;
pub const PARQUET_ROWS: usize = 20_000_000;
/// Decompressed.
pub const PARQUET_BYTES: u64 = 1024 * MIB;
pub const PARQUET_PAGE_BYTES: u64 = 32 * MIB;
pub const PARQUET_CELL_BYTES: u64 = 64 * 1024;
pub const PARQUET_FOOTER_BYTES: u64 = 8 * MIB;
pub const RECIPE_BYTES: u64 = 256 * 1024;
/// Rules can join values, and so double their length again and again.
pub const RECIPE_TEXT_BYTES: usize = 10_000;
pub const RECIPE_RUNS: usize = 100_000;
pub const RECIPE_POINTS: usize = 20_000_000;
pub const RECIPE_TABLES: usize = 20_000;
pub const SAMPLES: usize = 1_000_000;

/// Results in one import from a load generator, and JSON files in its folder.
pub const SERVING_RESULTS: usize = 10_000;

/// A `config.json` that lists the dtype of every expert has 3 MB.
pub const MODEL_CONFIG_BYTES: u64 = 16 * MIB;
pub const MODEL_LAYERS: usize = 1_000;

/// Of a profiler's file, once it is unpacked.
pub const TRACE_BYTES: u64 = 8192 * MIB;
/// One event of a trace, or one line of a profiler's table.
pub const TRACE_EVENT_BYTES: u64 = 16 * MIB;
/// Kernels, copies, launches and operators. Other events are not kept.
pub const TRACE_EVENTS: usize = 20_000_000;
/// All distinct names and shapes.
pub const TRACE_TEXT_BYTES: u64 = 256 * MIB;
/// Eleven days. A longer time in a profiler's file is a slip.
pub const KERNEL_NANOSECONDS: u64 = 1_000_000_000_000_000;

/// The file that `measure` runs, and how many sizes it takes at once.
pub const KERNEL_FILE_BYTES: u64 = 4 * MIB;
pub const MEASURED_TASKS: usize = 1_000;
/// One line from its Python process.
pub const HARNESS_ANSWER_BYTES: u64 = MIB;

pub const PYTHON_FILE_BYTES: u64 = 256 * 1024;
pub const PYTHON_STATEMENT_TOKENS: usize = 2_000;
pub const PYTHON_DEPTH: usize = 64;
pub const PYTHON_STEPS: usize = 200_000;

/// One file of a site that is read back, once it is decompressed.
pub const SITE_FILE_BYTES: u64 = 32 * MIB;
pub const SITE_FILE_SECONDS: u64 = 10;
pub const REDIRECTS: u32 = 5;
/// All the files that one answer reads.
pub const ANSWER_BYTES: u64 = 256 * MIB;
pub const ANSWER_SECONDS: u64 = 120;
/// One line from an MCP client.
pub const REQUEST_BYTES: u64 = MIB;

/// A size as a refusal names it.
pub fn size(bytes: u64) -> String {
    if bytes >= MIB { format!("{} MiB", bytes / MIB) } else { format!("{} KiB", bytes / 1024) }
}
