//! Numbers for placing a row of things, evenly or as if at random.

/// The limit of [`count_to_cover`], so that a huge window cannot ask for countless shapes.
const MAX_COUNT: f32 = 400.0;

/// The numbers from 0 to 1 in `steps` equal steps, with both ends: 2 steps give 0, 0.5 and 1.
pub(super) fn fractions(steps: usize) -> impl Iterator<Item = f32> {
    (0..=steps).map(move |step| step as f32 / steps as f32)
}

/// How many things it takes to cover `distance` if they are `spacing` apart. It is at least one.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is clamped")]
pub(super) fn count_to_cover(distance: f32, spacing: f32) -> usize {
    (distance / spacing).ceil().clamp(1.0, MAX_COUNT) as usize
}

/// Up to 16 numbers from 0 to 1 that look random. The same `seed` always gives the same numbers,
/// so a tree or a star stays in its place from frame to frame without being stored.
pub(super) fn pseudo_random<const N: usize>(seed: usize) -> [f32; N] {
    const NUMBERS_PER_SEED: u64 = 16;
    let first_key = seed as u64 * NUMBERS_PER_SEED + 1;
    std::array::from_fn(|index| hash_to_fraction(first_key + index as u64))
}

/// Scrambles the bits of `key`, and returns the top 16 of them as a number from 0 to 1.
fn hash_to_fraction(key: u64) -> f32 {
    let mut bits = key.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits ^= bits >> 29;
    bits = bits.wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let top_bits = bits >> 48;
    top_bits as f32 / 65_536.0
}
