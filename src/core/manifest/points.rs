//! The points of a table: a CSV file with a column for each size, and last the time in nanoseconds.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{MAX_INTEGER, Scalar, Token};
use crate::base::code::Code;
use crate::base::decode::decode;
use crate::base::digest::Digest;
use crate::base::finding::Fault;
use crate::base::limits;
use crate::base::order::Order;
use crate::base::text::{count, quote};

/// The heading of the last column.
pub const TIME: &str = "ns";
const FORM: &str = "Start with a line such as `m,n,k,ns`, and then write one point a line, in whole numbers.";

/// At least one point, each with other sizes than the rest, in the order of their file.
#[derive(Debug)]
pub struct Points {
    columns: Vec<Token>,
    /// The sizes of the first point, then those of the second, and so on.
    sizes: Vec<u32>,
    times: Vec<u64>,
    /// For each empty line of the file, how many points came before it.
    empty_lines: Vec<usize>,
    /// Whether the file's last line has no line feed, as when it was cut.
    pub ends_open: bool,
    /// The places of the points in the order of their sizes. Empty if the file has that order.
    order: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct Point<'p> {
    /// In the order of the columns.
    pub sizes: &'p [u32],
    pub nanoseconds: u64,
}

/// A CSV file under `records/`. Its fault is reported only if a table names it, since it may be any other CSV.
#[derive(Clone, Debug)]
pub struct PointsFile {
    pub path: Arc<str>,
    pub content: Result<(Arc<Points>, Digest), Fault>,
}

impl PointsFile {
    pub fn parse(path: Arc<str>, bytes: &[u8]) -> Self {
        let with_digest = |points: Points| {
            let digest = points.digest();
            (Arc::new(points), digest)
        };
        Self { path, content: Points::parse(bytes).map(with_digest) }
    }
}

/// No cell can hold a separator, so whichever a spreadsheet chose is taken.
fn cells(line: &str) -> impl Iterator<Item = &[u8]> {
    line.as_bytes().split(|byte| matches!(byte, b',' | b';' | b'\t')).map(|cell| match cell.trim_ascii() {
        [b'"', inner @ .., b'"'] => inner,
        plain => plain,
    })
}

/// pandas writes `16.0` for a column that once held a missing value. `16.000` may be sixteen thousand.
fn whole(cell: &[u8]) -> Option<u64> {
    let cell = cell.strip_suffix(b".0").unwrap_or(cell);
    if cell.is_empty() || cell.len() > 18 {
        return None;
    }
    cell.iter().try_fold(0, |number, byte| byte.is_ascii_digit().then(|| number * 10 + u64::from(byte - b'0')))
}

fn shown(cell: &[u8]) -> String {
    if cell.is_empty() { "an empty cell".into() } else { quote(&String::from_utf8_lossy(cell)) }
}

impl Points {
    /// `points` are the sizes and the time of each. A fault's line is that of the file which they would make.
    pub fn new<'p>(columns: Vec<Token>, points: impl IntoIterator<Item = Point<'p>>) -> Result<Self, Fault> {
        let mut all = Self::without_points(columns);
        for point in points {
            assert_eq!(point.sizes.len(), all.columns.len(), "a point has a size for each column");
            all.sizes.extend(point.sizes);
            all.times.push(point.nanoseconds);
        }
        all.finish()
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        let text = decode(bytes)?;
        let mut lines = text.lines();
        if text.trim().is_empty() {
            return Err(no_point());
        }
        let columns = headings(lines.next().unwrap_or_default())?;
        let mut points = Self { ends_open: !text.ends_with('\n'), ..Self::without_points(columns) };
        // A catalog holds millions of points, so none of these lists gets more room than it needs.
        let room = text.bytes().filter(|byte| *byte == b'\n').count().min(limits::TABLE_POINTS);
        points.sizes.reserve_exact(room * points.columns.len());
        points.times.reserve_exact(room);
        for (index, line) in lines.enumerate() {
            points.read_line(line).map_err(|fault| fault.on_line(index + 2))?;
        }
        points.finish()
    }

    fn without_points(columns: Vec<Token>) -> Self {
        Self {
            columns,
            sizes: Vec::new(),
            times: Vec::new(),
            empty_lines: Vec::new(),
            order: Vec::new(),
            ends_open: false,
        }
    }

    fn read_line(&mut self, line: &str) -> Result<(), Fault> {
        if self.len() + self.empty_lines.len() > 2 * limits::TABLE_POINTS {
            return Err(too_many());
        }
        if cells(line).all(<[u8]>::is_empty) {
            self.empty_lines.push(self.len());
            return Ok(());
        }
        let wanted = self.columns.len() + 1;
        let miscounted = || {
            let message = format!("this line has {}, and the first has {wanted}", count(cells(line).count(), "cell"));
            if cells(line).count() < wanted {
                Fault::new(Code::CutOff, message, "If the file was cut, restore it. Otherwise fill in the line.")
            } else {
                Fault::new(Code::InvalidRow, message, "Write whole numbers, with no mark between the thousands.")
            }
        };
        let mut cells = cells(line);
        for column in &self.columns {
            let cell = cells.next().ok_or_else(miscounted)?;
            let Some(size) = whole(cell).and_then(|size| u32::try_from(size).ok()) else {
                let message = format!("`{column}` is {}, which is no whole number from 0 to {}", shown(cell), u32::MAX);
                return Err(Fault::new(Code::WrongType, message, "Write the size in digits alone."));
            };
            self.sizes.push(size);
        }
        let (Some(cell), true) = (cells.next(), cells.all(<[u8]>::is_empty)) else { return Err(miscounted()) };
        let Some(time) = whole(cell).filter(|time| (1..=MAX_INTEGER as u64).contains(time)) else {
            let message = format!("the time is {}, which is no positive whole number of nanoseconds", shown(cell));
            let remedy = "Round it and write it in digits alone, or leave out a point that failed.";
            return Err(Fault::new(Code::NotPositive, message, remedy));
        };
        self.times.push(time);
        Ok(())
    }

    fn finish(mut self) -> Result<Self, Fault> {
        if self.is_empty() {
            return Err(no_point());
        }
        if self.len() > limits::TABLE_POINTS {
            return Err(too_many().on_line(self.line(limits::TABLE_POINTS)));
        }
        if !self.iter().is_sorted_by(|a, b| a.sizes < b.sizes) {
            let mut order: Vec<_> = (0..self.len()).collect();
            order.order_by_key(|index| self.get(*index).sizes);
            self.order = order;
        }
        if let Some([first, again]) = self.repeat() {
            let message = format!("the point {} is on line {} already", self.describe(again), self.line(first));
            let remedy = "Keep one time for each size. Points that differ in anything else belong in two tables.";
            return Err(Fault::new(Code::RepeatedRow, message, remedy).on_line(self.line(again)));
        }
        self.sizes.shrink_to_fit();
        self.times.shrink_to_fit();
        Ok(self)
    }

    /// The earliest point that has the sizes of one before it, after that one.
    fn repeat(&self) -> Option<[usize; 2]> {
        let pairs = self.order.windows(2).filter(|pair| self.get(pair[0]).sizes == self.get(pair[1]).sizes);
        pairs.map(|pair| [pair[0], pair[1]]).min_by_key(|[_, again]| *again)
    }

    /// The names of the sizes.
    pub fn columns(&self) -> &[Token] {
        &self.columns
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.times.len()
    }

    pub fn is_empty(&self) -> bool {
        self.times.is_empty()
    }

    #[inline]
    pub fn get(&self, index: usize) -> Point<'_> {
        let width = self.columns.len();
        Point { sizes: &self.sizes[index * width..][..width], nanoseconds: self.times[index] }
    }

    /// The place in the file of the point that has this rank, from 0, in the order of their sizes.
    #[inline]
    pub fn at_rank(&self, rank: usize) -> usize {
        self.order.get(rank).copied().unwrap_or(rank)
    }

    pub fn iter(&self) -> impl Iterator<Item = Point<'_>> + Clone {
        (0..self.len()).map(|index| self.get(index))
    }

    /// A column's distinct sizes, in order. There is at least one.
    pub fn levels(&self, column: usize) -> Vec<u32> {
        let mut levels = BTreeSet::new();
        let mut last = None;
        for size in self.iter().map(|point| point.sizes[column]) {
            // Most columns repeat a size for many points in a row.
            if last.replace(size) != Some(size) {
                levels.insert(size);
            }
        }
        levels.into_iter().collect()
    }

    /// The line of the file that a point is on.
    pub fn line(&self, index: usize) -> usize {
        index + 2 + self.empty_lines.partition_point(|before| *before <= index)
    }

    /// "m=16 n=4096 k=4096".
    pub fn describe(&self, index: usize) -> String {
        let sizes = self.columns.iter().zip(self.get(index).sizes);
        sizes.map(|(name, size)| format!("{name}={size}")).collect::<Vec<_>>().join(" ")
    }

    /// The plain form, which is hashed and published.
    pub fn to_csv(&self) -> String {
        let mut text = String::with_capacity(self.len() * (5 * self.columns.len() + 8));
        for column in &self.columns {
            text += column;
            text.push(',');
        }
        text += TIME;
        text.push('\n');
        let mut digits = itoa::Buffer::new();
        for point in self.iter() {
            for size in point.sizes {
                text += digits.format(*size);
                text.push(',');
            }
            text += digits.format(point.nanoseconds);
            text.push('\n');
        }
        text
    }

    pub fn digest(&self) -> Digest {
        Digest::of_bytes(self.to_csv().as_bytes())
    }
}

fn no_point() -> Fault {
    Fault::new(Code::EmptyFile, "the file holds no point", FORM)
}

fn too_many() -> Fault {
    Fault::limit("the number of points", limits::TABLE_POINTS, "Measure fewer sizes, or split the table in two.")
}

/// The names of the sizes, from the file's first line.
fn headings(line: &str) -> Result<Vec<Token>, Fault> {
    // A spreadsheet also saves the empty columns that were once in use.
    let line = line.trim_end_matches([',', ';', '\t', ' ']);
    if cells(line).count() > limits::TABLE_COLUMNS {
        return Err(Fault::limit("the number of columns", limits::TABLE_COLUMNS, FORM));
    }
    let mut names = Vec::<Token>::new();
    for cell in cells(line) {
        let name = Token::parse(&String::from_utf8_lossy(cell)).ok().filter(|name| whole(name.as_bytes()).is_none());
        let Some(name) = name else {
            return Err(Fault::new(Code::MissingColumn, format!("{} is no name of a column", shown(cell)), FORM));
        };
        if names.contains(&name) {
            return Err(Fault::new(Code::AmbiguousColumn, format!("two columns are named `{name}`"), "Keep one."));
        }
        names.push(name);
    }
    if names.pop().is_none_or(|last| &*last != TIME) || names.is_empty() {
        return Err(Fault::new(Code::MissingColumn, format!("the columns are not sizes and then `{TIME}`"), FORM));
    }
    Ok(names)
}

#[test]
fn points_are_read_in_any_layout_or_refused_at_their_line() {
    let read = |text: &str| {
        let points = Points::parse(text.as_bytes());
        points.map(|points| points.to_csv()).map_err(|fault| (fault.code, fault.at.line))
    };
    let plain = "m,n,ns\n2,8,900\n1,8,800\n";
    assert_eq!(read(plain), Ok(plain.into()));
    assert_eq!(read("\u{feff}\"M\";\"n\";\"ns\"\r\n2; 8; 900\r\n\r\n1;8;800\r\n;;"), Ok(plain.into()));
    assert_eq!(read("m,n,ns\n2,8,900\n\n1,8,800\n2,8,901\n"), Err((Code::RepeatedRow, 5)));
    assert_eq!(read("m,n,ns\n2,8,900\n1,8"), Err((Code::CutOff, 3)));
    assert_eq!(read("m,n,ns\n2,8,\"1,900\"\n"), Err((Code::InvalidRow, 2)));
    assert_eq!(read("m,n,ns\n-2,8,900\n"), Err((Code::WrongType, 2)));
    assert_eq!(read("m,n,us\n2,8,900\n"), Err((Code::MissingColumn, 1)));
    assert_eq!(read("m,n,ns\n"), Err((Code::EmptyFile, 1)));
    for time in ["0", "-5", "NaN", "1.5", ""] {
        assert_eq!(read(&format!("m,ns\n2,{time}\n")), Err((Code::NotPositive, 2)), "{time}");
    }
}
