//! Takes out of the download what a browser has no use for.

use walrus::ir::{Const, Instr, InstrSeq, Value, VisitorMut, dfs_pre_order_mut};
use walrus::{ConstExpr, DataKind, FunctionKind, Module};

/// Drops the indentation and the comment lines of a script or a style sheet.
pub fn without_layout(source: &str) -> String {
    let (mut code, mut in_comment) = (String::new(), false);
    for line in
        source.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"))
    {
        let rest = if in_comment || line.starts_with("/*") {
            let after = line.split_once("*/").map(|(_, after)| after);
            in_comment = after.is_none();
            after.unwrap_or_default()
        } else {
            line
        };
        code.extend((!rest.is_empty()).then(|| format!("{rest}\n")));
    }
    code
}

/// A panic on this target prints nothing and traps, so it need not word a message or know its place.
/// That also keeps the paths of the machine that built it out of the page.
pub fn drop_panic_calls(module: &mut Module) {
    blank_panic_locations(module);
    for (_, function) in module.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut PanicCalls, function, function.entry_block());
    }
}

/// Has each `fmt` function whose name holds `part` write nothing, and succeed.
pub fn silence_formatting(module: &mut Module, part: &str) {
    let is_meant = |name: &String| name.contains(part) && name.contains("fmt");
    for function in module.funcs.iter_mut().filter(|it| it.name.as_ref().is_some_and(is_meant)) {
        if let FunctionKind::Local(function) = &mut function.kind {
            let (body, success) = (function.entry_block(), Const { value: Value::I32(0) });
            function.block_mut(body).instrs = vec![(success.into(), Default::default())];
        }
    }
}

struct PanicCalls;

impl VisitorMut for PanicCalls {
    /// The compiler puts a trap after each call that never returns. This drops the call, and the
    /// plain instructions that set up its arguments.
    fn start_instr_seq_mut(&mut self, block: &mut InstrSeq) {
        let [.., (Instr::Call(_), _), (Instr::Unreachable(_), _)] = block.instrs[..] else {
            return;
        };
        let call = block.instrs.len() - 2;
        let is_plain = |instr: &Instr| {
            use Instr::*;
            matches!(
                instr,
                Const(_)
                    | LocalGet(_)
                    | LocalSet(_)
                    | LocalTee(_)
                    | Binop(_)
                    | Unop(_)
                    | Load(_)
                    | Store(_)
            )
        };
        let setup =
            block.instrs[..call].iter().rev().take_while(|(instr, _)| is_plain(instr)).count();
        block.instrs.drain(call - setup..=call);
    }
}

/// Blanks the file, line and column that each panic would have named. The compiler lays them out as
/// four words, of which the first two point to a path that ends in `.rs` and a zero.
fn blank_panic_locations(module: &mut Module) {
    each_segment(module, |base, bytes| {
        let (words, _) = bytes.as_chunks();
        let words: Vec<usize> =
            words.iter().map(|&word| u32::from_le_bytes(word) as usize).collect();
        let mut blanks = Vec::new();
        for (index, location) in words.windows(4).enumerate() {
            let Some(start) = location[0].checked_sub(base as usize) else { continue };
            let path = start..start + location[1] + 1;
            if bytes.get(path.clone()).is_some_and(is_source_path) {
                blanks.extend([path, 4 * index..4 * (index + 4)]);
            }
        }
        blanks.into_iter().for_each(|range| bytes[range].fill(0));
    });
}

/// Calls `change` with the address and the bytes of each data segment.
pub fn each_segment(module: &mut Module, change: impl Fn(u32, &mut [u8])) {
    let segments: Vec<_> = module.data.iter().map(|segment| segment.id()).collect();
    for id in segments {
        let segment = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = segment.kind {
            change(base as u32, &mut segment.value);
        }
    }
}

fn is_source_path(bytes: &[u8]) -> bool {
    bytes.strip_suffix(b".rs\0").is_some_and(|path| path.iter().all(|&byte| byte >= b' '))
}
