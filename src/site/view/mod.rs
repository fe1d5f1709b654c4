//! What several pages show, as serializable structs with every number formatted.

pub mod bars;
pub mod chart;
pub mod curves;
pub mod environments;
pub mod facts;
mod histogram;
pub mod lines;
pub mod page;
pub mod palette;
pub mod records;
pub mod roofline;
pub mod scores;
pub mod setting;
pub mod statements;
pub mod steady;
pub mod sweep;
pub mod tables;
pub mod tilt;
pub mod typical;
