//! Drops the constants and the functions that only dropped code used, such as a panic's message.

use std::collections::HashSet;

use walrus::ir::{Instr, InstrLocId, Value, Visitor, dfs_in_order};
use walrus::{
    ConstExpr, ElementItems, ElementKind, ExportItem, FunctionBuilder, FunctionId, FunctionKind,
    Module,
};

use crate::references::{References, Target};
use crate::shrink::each_segment;

/// Constants become zeros, which compress to nothing, so that no address changes.
pub fn drop_unused(module: &mut Module, references: &References) {
    let used = Search::run(module, references);
    let unused: HashSet<&Target> = references.targets().filter(|&it| !used.contains(it)).collect();
    each_segment(module, |base, kept| {
        let whole = kept.to_vec();
        let places = |target: &Target| match target {
            Target::Constant(addresses) if addresses.start >= base => {
                let place = |address: u32| ((address - base) as usize).min(whole.len());
                place(addresses.start)..place(addresses.end)
            }
            _ => 0..0,
        };
        unused.iter().for_each(|target| kept[places(target)].fill(0));
        // The linker lets one string be the end of another.
        for places in used.iter().map(places) {
            kept[places.clone()].copy_from_slice(&whole[places]);
        }
    });

    let mut trap = FunctionBuilder::new(&mut module.types, &[], &[]);
    trap.func_body().unreachable();
    let trap = trap.finish(Vec::new(), &mut module.funcs);
    for (slot, function) in slots(module) {
        if unused.contains(&Target::Slot(slot)) {
            *function = trap;
        }
    }
    walrus::passes::gc::run(module);
}

fn slots(module: &mut Module) -> impl Iterator<Item = (u32, &mut FunctionId)> {
    let listed = module.elements.iter_mut().filter_map(|element| {
        match (&element.kind, &mut element.items) {
            (
                ElementKind::Active { offset: ConstExpr::Value(Value::I32(first)), .. },
                ElementItems::Functions(functions),
            ) => Some((*first as u32..).zip(functions)),
            _ => None,
        }
    });
    listed.flatten()
}

/// Follows calls and pointers from the exports.
struct Search<'a> {
    references: &'a References,
    functions: Vec<FunctionId>,
    targets: Vec<&'a Target>,
}

impl<'a> Search<'a> {
    fn run(module: &mut Module, references: &'a References) -> HashSet<Target> {
        let table: Vec<_> = slots(module).map(|(slot, function)| (slot, *function)).collect();
        let exported = module.exports.iter().filter_map(|export| match export.item {
            ExportItem::Function(function) => Some(function),
            _ => None,
        });
        let functions = exported.chain(module.start).collect();
        let mut search = Self { references, functions, targets: Vec::new() };
        let (mut called, mut used) = (HashSet::new(), HashSet::new());
        loop {
            if let Some(id) = search.functions.pop() {
                if let FunctionKind::Local(function) = &module.funcs.get(id).kind
                    && called.insert(id)
                {
                    dfs_in_order(&mut search, function, function.entry_block());
                }
            } else if let Some(target) = search.targets.pop() {
                match target {
                    _ if !used.insert(target.clone()) => {}
                    Target::Constant(addresses) => search
                        .targets
                        .extend(references.in_data.range(addresses.clone()).map(|(_, it)| it)),
                    Target::Slot(slot) => search
                        .functions
                        .extend(table.iter().find(|(at, _)| at == slot).map(|(_, id)| id)),
                }
            } else {
                return used;
            }
        }
    }
}

impl Visitor<'_> for Search<'_> {
    fn visit_function_id(&mut self, function: &FunctionId) {
        self.functions.push(*function);
    }

    /// An instruction's pointer starts within its first five bytes.
    fn visit_instr(&mut self, _: &Instr, place: &InstrLocId) {
        if !place.is_default() {
            let within = self.references.in_code.range(place.data()..place.data() + 5);
            self.targets.extend(within.map(|(_, target)| target));
        }
    }
}
