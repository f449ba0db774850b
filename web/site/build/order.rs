//! Puts functions that are alike side by side, where a compressor can see them together.

use std::collections::HashMap;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are alike if they share runs of so many bytes.
const RUN: usize = 6;
/// A run that more functions have is in reach wherever a function goes.
const COMMON: usize = 40;

pub fn by_likeness(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = chain(&bodies);
    let mut indices: Vec<u32> = (0..(imported + bodies.len()) as u32).collect();
    for (place, &body) in order.iter().enumerate() {
        indices[imported + body] = (imported + place) as u32;
    }
    let mut module = Module::new();
    Reordering { order, indices }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Each next body is the one that has the most in common with the last few, for its length.
fn chain(bodies: &[&[u8]]) -> Vec<usize> {
    let mut owners: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (index, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN) {
            let owners = owners.entry(run).or_default();
            owners.extend((owners.last() != Some(&index)).then_some(index));
        }
    }
    let (mut left, mut order) = (Vec::from_iter((0..bodies.len()).rev()), Vec::new());
    let mut shared = vec![0.0_f32; bodies.len()];
    while !left.is_empty() {
        let likeness =
            |place: usize| shared[left[place]] / (bodies[left[place]].len() + 200) as f32;
        let best = (0..left.len()).max_by(|&a, &b| likeness(a).total_cmp(&likeness(b)));
        let next = left.remove(best.unwrap_or_default());
        shared.iter_mut().for_each(|count| *count *= 0.95);
        let mut runs = Vec::from_iter(bodies[next].windows(RUN));
        runs.sort_unstable();
        runs.dedup();
        for owners in runs.into_iter().map(|run| &owners[run]).filter(|it| it.len() <= COMMON) {
            owners.iter().for_each(|&other| shared[other] += 1.0);
        }
        order.push(next);
    }
    order
}

struct Reordering {
    /// The old place of each body, in the new order.
    order: Vec<usize>,
    /// The new index of each function, by its old one.
    indices: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = std::convert::Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.iter().for_each(|&body| _ = functions.function(types[body]));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        let order = self.order.clone();
        order.into_iter().try_for_each(|body| self.parse_function_body(code, bodies[body].clone()))
    }
}
