//! What the linker knows of a module's constants: where each lies, and what refers to it.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Context, Result};
use wasmparser::{
    BinaryReader, DataKind, KnownCustom, Linking, Parser, Payload, RelocationEntry, RelocationType,
    SymbolInfo,
};

/// What a pointer points to.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Target {
    /// The addresses of one constant.
    Constant(Range<u32>),
    /// A place in the table of functions.
    Slot(u32),
}

#[derive(Default)]
pub struct References {
    /// The pointers in the code, by their place in the file.
    pub in_code: BTreeMap<u32, Target>,
    /// The pointers in the constants, by their own address.
    pub in_data: BTreeMap<u32, Target>,
}

/// A data segment's address in memory, and its place in the file.
type Segment = (u32, Range<usize>);

impl References {
    /// `wasm` must have been linked with `--emit-relocs`.
    pub fn read(wasm: &[u8]) -> Result<Self> {
        let (mut code_start, mut data_start, mut segments) = (0, 0, Vec::<Segment>::new());
        let (mut symbols, mut references) = (Vec::new(), Self::default());
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::CodeSectionStart { range, .. } => code_start = range.start,
                Payload::DataSection(section) => {
                    data_start = section.range().start;
                    for data in section {
                        segments.push(segment(&data?)?);
                    }
                }
                Payload::CustomSection(section) => match (section.name(), section.as_known()) {
                    (_, KnownCustom::Linking(linking)) => {
                        for part in linking {
                            let Linking::SymbolTable(table) = part? else { continue };
                            for symbol in table {
                                symbols.push(addresses(symbol?, &segments));
                            }
                        }
                    }
                    (name @ ("reloc.CODE" | "reloc.DATA"), KnownCustom::Reloc(relocations)) => {
                        for entry in relocations.entries() {
                            let (entry, is_code) = (entry?, name == "reloc.CODE");
                            let start = if is_code { code_start } else { data_start };
                            let place = start + entry.offset as usize;
                            let Some(target) = target(entry, &wasm[place..], &symbols)? else {
                                continue;
                            };
                            if is_code {
                                references.in_code.insert(place as u32, target);
                            } else {
                                references.in_data.insert(address(place, &segments)?, target);
                            }
                        }
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        Ok(references)
    }

    pub fn targets(&self) -> impl Iterator<Item = &Target> {
        self.in_code.values().chain(self.in_data.values())
    }
}

fn segment(data: &wasmparser::Data) -> Result<Segment> {
    let DataKind::Active { offset_expr, .. } = &data.kind else {
        anyhow::bail!("a data segment has no address")
    };
    let mut offset = offset_expr.get_binary_reader();
    offset.read_u8()?;
    Ok((offset.read_var_i32()? as u32, data.range.end - data.data.len()..data.range.end))
}

/// `None` for a function, and for memory that starts out as zeros.
fn addresses(symbol: SymbolInfo, segments: &[Segment]) -> Option<Range<u32>> {
    let SymbolInfo::Data { symbol: Some(symbol), .. } = symbol else { return None };
    let start = segments.get(symbol.index as usize)?.0 + symbol.offset;
    Some(start..start + symbol.size)
}

fn address(place: usize, segments: &[Segment]) -> Result<u32> {
    let segment = segments.iter().find(|(_, file)| file.contains(&place));
    let (base, file) = segment.context("a pointer lies in no data segment")?;
    Ok(base + (place - file.start) as u32)
}

/// What the pointer at the start of `bytes` points to, if this relocation is of one.
fn target(
    entry: RelocationEntry,
    bytes: &[u8],
    symbols: &[Option<Range<u32>>],
) -> Result<Option<Target>> {
    use RelocationType::*;
    let mut reader = BinaryReader::new(bytes, 0);
    Ok(match entry.ty {
        MemoryAddrLeb | MemoryAddrSleb | MemoryAddrI32 => {
            symbols[entry.index as usize].clone().map(Target::Constant)
        }
        TableIndexSleb => Some(Target::Slot(reader.read_var_i32()? as u32)),
        TableIndexI32 => Some(Target::Slot(reader.read_u32()?)),
        FunctionIndexLeb | TypeIndexLeb | GlobalIndexLeb | TableNumberLeb => None,
        kind => anyhow::bail!("the linker made a relocation of an unknown kind, {kind:?}"),
    })
}
