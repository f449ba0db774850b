//! The formats in which the Minesweeper community shares its boards and positions.
//!
//! ```
//! let layout = mineshaft_formats::link::read("32", "40")?;
//! assert_eq!(layout.to_string(), "..*\n...");
//! # Ok::<(), mineshaft_formats::link::LinkError>(())
//! ```

#![warn(missing_docs)]

pub mod link;
pub mod mine;
mod text;
