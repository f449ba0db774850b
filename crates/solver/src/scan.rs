//! Finds the few items that pass a test among many that fail it.

/// The indices of the items that pass, in order. The tests of a batch run as vector code, with no
/// branch to mispredict.
#[inline(always)]
pub fn each_index<T>(items: &[T], test: impl Fn(&T) -> bool, mut visit: impl FnMut(usize)) {
    for (first, batch) in (0..).step_by(64).zip(items.chunks(64)) {
        let mut passed = [0_u8; 64];
        for (passed, item) in passed.iter_mut().zip(batch) {
            *passed = u8::from(test(item));
        }
        // The product gathers the low bit of each byte in the top byte.
        let gather =
            |bytes: &[u8; 8]| u64::from_le_bytes(*bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let mut bits =
            passed.as_chunks().0.iter().rev().fold(0, |bits, bytes| bits << 8 | gather(bytes));
        while bits != 0 {
            visit(first + bits.trailing_zeros() as usize);
            bits &= bits - 1;
        }
    }
}

/// The indices of the bits that are set, the lowest first.
#[inline(always)]
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize & 63)?;
        set &= set - 1;
        Some(bit)
    })
}
