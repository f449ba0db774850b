//! Reads big-endian fields, and knows where it is for the errors.

use mineshaft_rules::{BoardError, Cell, Grid, Layout};
use mineshaft_text::Lang;

use crate::Error;
use crate::error::Result;
use crate::messages::Messages;

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    /// The file from its start, up to where this reader must stop.
    bytes: &'a [u8],
    pub at: usize,
    is_section: bool,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, at: 0, is_section: false }
    }

    pub fn rest(&self) -> &'a [u8] {
        self.bytes.get(self.at..).unwrap_or_default()
    }

    #[inline]
    pub fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        let taken = self.rest().get(..length).ok_or_else(|| self.cut())?;
        self.at += length;
        Ok(taken)
    }

    #[inline]
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let taken = *self.rest().first_chunk().ok_or_else(|| self.cut())?;
        self.at += N;
        Ok(taken)
    }

    /// A reader of just the next `length` bytes, which this one skips.
    pub fn section(&mut self, length: u32) -> Result<Self> {
        let at = self.at;
        self.take(length as usize)?;
        Ok(Self { bytes: &self.bytes[..self.at], at, is_section: true })
    }

    #[inline]
    pub fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_be_bytes)
    }

    #[inline]
    pub fn u16(&mut self) -> Result<u32> {
        self.array().map(|bytes| u16::from_be_bytes(bytes).into())
    }

    #[inline]
    pub fn i16(&mut self) -> Result<i32> {
        self.array().map(|bytes| i16::from_be_bytes(bytes).into())
    }

    #[inline]
    pub fn u24(&mut self) -> Result<u32> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_be_bytes)
    }

    /// Bytes up to a zero.
    pub fn cstr(&mut self) -> Result<&'a [u8]> {
        let length = self.rest().iter().position(|&byte| byte == 0).ok_or_else(|| self.cut())?;
        Ok(&self.take(length + 1)?[..length])
    }

    /// A length, then that many bytes.
    pub fn pstr(&mut self) -> Result<&'a [u8]> {
        let length = self.u8()?;
        self.take(length.into())
    }

    /// Checks a size that began `back` bytes ago.
    pub fn grid(&self, width: u32, height: u32, back: usize) -> Result<Grid> {
        Grid::new(width, height).map_err(|error| Error::of_board(error).at_byte(self.at - back))
    }

    /// A width, a height, a count, and each mine's x and y, which count from `origin`.
    pub fn board(&mut self, origin: u32) -> Result<Layout> {
        let [width, height] = self.array()?;
        let grid = self.grid(width.into(), height.into(), 2)?;
        let count = self.u16()?;
        self.mines(grid, count, |[x, y]| Cell::new(x.wrapping_sub(origin), y.wrapping_sub(origin)))
    }

    /// A list of mines, two bytes to each.
    pub fn mines(
        &mut self,
        grid: Grid,
        count: u32,
        cell: impl Fn([u32; 2]) -> Cell,
    ) -> Result<Layout> {
        let start = self.at;
        if count > grid.max_mines() {
            return Err(
                Error::of_board(BoardError::TooManyMines { grid, requested: count }).at_byte(start)
            );
        }
        let pairs = self.take(2 * count as usize)?.as_chunks::<2>().0;
        let mut place = start;
        let mines = pairs.iter().enumerate().map(|(index, pair)| {
            place = start + 2 * index;
            cell(pair.map(u32::from))
        });
        Layout::new(grid, mines).map_err(|error| Error::of_board(error).at_byte(place))
    }

    /// A fault in the field that began `back` bytes ago.
    #[cold]
    pub fn fault<T: Into<String>>(&self, back: usize, cause: impl Fn(Lang) -> T) -> Error {
        Error::new(cause).at_byte(self.at - back)
    }

    #[cold]
    pub fn cut(&self) -> Error {
        let cause = if self.is_section { Lang::file_section_cut } else { Lang::file_cut };
        Error::new(cause).at_byte(self.bytes.len())
    }
}

/// Lets a format with one byte to a side refuse a larger board.
pub fn small_board(layout: &Layout) -> Result<(u8, u8, u16)> {
    let grid = layout.grid();
    match (u8::try_from(grid.width()), u8::try_from(grid.height())) {
        (Ok(width), Ok(height)) => Ok((width, height, layout.spec().mines() as u16)),
        _ => Err(Error::new(|lang| lang.file_board_too_large(grid, u8::MAX))),
    }
}
