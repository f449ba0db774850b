//! A quick way through the lines like `1.25 mv 3 2 (40 24)`, which make up nearly all of a file.
//! Most differ from the one before only in their digits, so their numbers lie at known places.

/// No line that is read here is longer, with its ending.
const WINDOW: usize = 32;

/// A time, and a place in pixels.
pub type Movement = (i64, [i32; 2]);

#[derive(Default)]
pub struct Movements(Option<Template>);

impl Movements {
    /// The movement that `text` starts with, and what follows its line. Any line that this declines
    /// is left to the general reader, which would make the same of those that it takes.
    #[inline(always)]
    pub fn read<'a>(&mut self, text: &'a [u8]) -> Option<(Movement, &'a [u8])> {
        let window = text.first_chunk()?;
        let template = match &mut self.0 {
            Some(template) if template.fits(window) => template,
            last => last.insert(Template::of(window)?),
        };
        let [seconds, fraction, x, y] = template.numbers.map(|digits| digits.value(window));
        let time = 1000 * seconds + template.fraction_worth * fraction;
        Some(((time.into(), [x, y]), &text[template.length..]))
    }
}

/// A line with its digits left open.
struct Template {
    /// Each byte lies from its `least` to `range` above that.
    least: [u8; WINDOW],
    range: [u8; WINDOW],
    length: usize,
    numbers: [Digits; 4],
    fraction_worth: i32,
}

impl Template {
    fn of(window: &[u8; WINDOW]) -> Option<Self> {
        let (seconds, rest) = Digits::at_start_of(window)?;
        let (fraction, rest) = Digits::at_start_of(rest.strip_prefix(b".")?)?;
        let fraction_worth = *[100, 10, 1].get(WINDOW - rest.len() - fraction.start - 1)?;
        let mut rest = rest.strip_prefix(b" mv ")?;
        while let [b'0'..=b'9' | b' ', after @ ..] = rest {
            rest = after;
        }
        let (x, rest) = Digits::at_start_of(rest.strip_prefix(b"(")?)?;
        let (y, rest) = Digits::at_start_of(rest.strip_prefix(b" ")?)?;
        let rest = rest.strip_prefix(b")\r\n").or(rest.strip_prefix(b")\n"))?;
        let length = WINDOW - rest.len();
        let least = window.map(|byte| if byte.is_ascii_digit() { b'0' } else { byte });
        let mut range = window.map(|byte| if byte.is_ascii_digit() { 9 } else { 0 });
        range[length..].fill(u8::MAX);
        Some(Self { least, range, length, numbers: [seconds, fraction, x, y], fraction_worth })
    }

    #[inline(always)]
    fn fits(&self, window: &[u8; WINDOW]) -> bool {
        let fits = |at: usize| window[at].wrapping_sub(self.least[at]) <= self.range[at];
        // With no early exit, this compiles to vector instructions.
        (0..WINDOW).fold(true, |all, at| all & fits(at))
    }
}

/// Where a number of one to four digits lies in a window.
#[derive(Clone, Copy)]
struct Digits {
    start: usize,
    /// Pushes what follows the number out of four bytes, and adds ten times each digit to the next.
    pairing: u32,
}

impl Digits {
    /// `rest` is the end of a window.
    fn at_start_of(rest: &[u8]) -> Option<(Self, &[u8])> {
        let count =
            rest.first_chunk::<4>()?.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let pairing = (10 * 0x100 + 1_u32).checked_shl(32 - 8 * count as u32)?;
        Some((Self { start: WINDOW - rest.len(), pairing }, &rest[count..]))
    }

    #[inline(always)]
    fn value(self, window: &[u8; WINDOW]) -> i32 {
        let bytes = std::array::from_fn(|at| window[self.start.min(WINDOW - 4) + at]);
        let digits = u32::from_le_bytes(bytes) & 0x0f0f_0f0f;
        let pairs = (digits.wrapping_mul(self.pairing) >> 8) & 0x00ff_00ff;
        (pairs.wrapping_mul(100 * 0x1_0000 + 1) >> 16) as i32
    }
}
