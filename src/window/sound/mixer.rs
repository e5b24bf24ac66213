//! Adding up the tones that overlap.

use std::time::Duration;

use super::notes::{Cue, Tone};

/// No sample is louder than this, however many tones pile up. Full scale is 1.
const MAX_AMPLITUDE: f32 = 0.45;
/// The seconds in which a stopped tone fades out. Any quicker would click.
const FADE_SECONDS: f64 = 0.015;

pub(super) struct Mixer {
    samples_per_second: u32,
    /// Seconds since the stream began.
    now: f64,
    voices: Vec<Voice>,
    quiet_from: f64,
}

/// A tone, with the times at which it is struck and has faded out.
struct Voice {
    tone: Tone,
    struck: f64,
    ends: f64,
}

impl Mixer {
    pub(super) const fn new(samples_per_second: u32) -> Self {
        Self { samples_per_second, now: 0.0, voices: Vec::new(), quiet_from: 0.0 }
    }

    pub(super) fn add(&mut self, cue: Cue, gain: f32, delay: Duration) {
        let now = self.now;
        for voice in &mut self.voices {
            if cue == Cue::Stop || cue == Cue::NewAttempt && voice.struck > now + 0.15 {
                voice.ends = voice.ends.min(now + FADE_SECONDS);
            }
        }
        self.voices.retain(|voice| now < voice.ends);
        self.voices.extend(cue.tones().into_iter().map(|mut tone| {
            tone.volume *= gain;
            let struck = now + delay.as_secs_f64() + f64::from(tone.start);
            Voice { tone, struck, ends: struck + f64::from(tone.seconds) }
        }));
        self.quiet_from = self.voices.iter().map(|voice| voice.ends).fold(now, f64::max);
    }

    pub(super) fn is_quiet_for(&self, seconds: f64) -> bool {
        self.now >= self.quiet_from + seconds
    }

    #[expect(clippy::cast_possible_truncation, reason = "a tone lasts about a second")]
    pub(super) fn next_sample(&mut self) -> f32 {
        let sample = |voice: &Voice| {
            let fade = ((voice.ends - self.now) / FADE_SECONDS).clamp(0.0, 1.0);
            fade as f32 * voice.tone.at((self.now - voice.struck) as f32)
        };
        let sum: f32 = self.voices.iter().map(sample).sum();
        self.now += f64::from(self.samples_per_second).recip();
        MAX_AMPLITUDE * (sum / MAX_AMPLITUDE).tanh()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Lane;

    const SAMPLE_RATE: u32 = 48_000;
    const FALL: Cue = Cue::Fall { crash: 0.09, splash: 0.7 };

    fn win(path: &str, chord: usize) -> Cue {
        Cue::Win { path: path.parse().unwrap(), tune: 0.4, beat: 0.2, chord }
    }

    /// The cues, `gap_ms` apart, until all is quiet.
    fn record(cues: &[Cue], gap_ms: u32) -> Vec<f32> {
        let mut mixer = Mixer::new(SAMPLE_RATE);
        let mut samples = Vec::new();
        for cue in cues {
            mixer.add(*cue, 1.0, Duration::ZERO);
            samples.extend((0..SAMPLE_RATE / 1000 * gap_ms).map(|_| mixer.next_sample()));
        }
        while !mixer.is_quiet_for(0.2) {
            samples.push(mixer.next_sample());
        }
        samples
    }

    fn peak(samples: impl IntoIterator<Item = f32>) -> f32 {
        samples.into_iter().map(f32::abs).fold(0.0, f32::max)
    }

    #[test]
    fn an_upper_step_is_a_fifth_above_a_lower_one() {
        let waves_in_a_fifth_of_a_second = Lane::BOTH.map(|lane| {
            let samples = record(&[Cue::Step(lane)], 0);
            samples[..9600].windows(2).filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0).count()
        });
        assert_eq!(waves_in_a_fifth_of_a_second, [157, 105]);
    }

    #[test]
    fn every_cue_is_short_and_modest_and_starts_and_ends_in_silence() {
        for (cue, seconds) in [
            (Cue::Step(Lane::Lower), 0.6),
            (Cue::Creak, 0.5),
            (FALL, 1.4),
            (win("UDD", 4), 3.0),
            (win("UDD", 7), 3.0),
        ] {
            let samples = record(&[cue], 0);
            assert!((samples.len() as f32) < seconds * SAMPLE_RATE as f32, "{cue:?}");
            assert!((0.07..0.33).contains(&peak(samples.clone())), "{cue:?}");
            let ends = [&samples[..4], &samples[samples.len() - 4800..]].concat();
            assert!(peak(ends) < 0.003, "{cue:?}");
        }
    }

    /// The strength of one pitch in the 50 ms from `start` seconds.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a few seconds")]
    fn strength(samples: &[f32], start: f32, hertz: f32) -> f32 {
        let part = samples[(start * SAMPLE_RATE as f32) as usize..][..2400].iter().enumerate();
        let (sine, cosine) = part.fold((0.0, 0.0), |(sine, cosine), (index, sample)| {
            let angle = std::f32::consts::TAU * hertz * index as f32 / SAMPLE_RATE as f32;
            (sine + sample * angle.sin(), cosine + sample * angle.cos())
        });
        f32::hypot(sine, cosine) / 1200.0
    }

    #[test]
    fn a_crash_is_noise_across_the_treble() {
        let samples = record(&[FALL], 0);
        let strengths =
            (20..80_u8).map(|hundreds| strength(&samples, 0.1, 100.0 * f32::from(hundreds)));
        let filled = strengths.filter(|strength| *strength > 0.001).count();
        assert!(filled > 45, "{filled} of 60");
    }

    #[test]
    fn a_win_plays_the_path_on_its_beat() {
        let path = "UDDUUDUD";
        let samples = record(&[win(path, 4)], 0);
        let heard = (0..8_u8).map(|column| {
            let [upper, lower] = [784.0, 523.0]
                .map(|hertz| strength(&samples, 0.4 + 0.2 * f32::from(column), hertz));
            if upper > lower { 'U' } else { 'D' }
        });
        assert_eq!(heard.collect::<String>(), path);
    }

    #[test]
    fn a_new_attempt_cuts_the_last_tune_short() {
        let samples = record(&[win("UDDUUDUD", 6), Cue::NewAttempt], 500);
        assert!(peak(samples[SAMPLE_RATE as usize..].to_vec()) < 0.001);
    }

    #[test]
    fn a_stop_ends_everything_at_once_without_a_click() {
        let largest_jump = |samples: &[f32]| peak(samples.windows(2).map(|pair| pair[1] - pair[0]));
        for gap_ms in 420..430 {
            let samples = record(&[win("UDDUUDUD", 6), Cue::Stop], gap_ms);
            let (before, after) = samples.split_at(48 * gap_ms as usize - 1);
            assert!(peak(after[..48].to_vec()) > 0.05 && peak(after[960..].to_vec()) == 0.0);
            assert!(largest_jump(after) <= largest_jump(before), "{gap_ms}");
            assert!(samples.len() <= 2 * 48 * gap_ms as usize, "the stream can close");
        }
    }

    #[test]
    fn a_cue_is_as_loud_as_its_gain_and_as_late_as_its_delay() {
        let [quiet, loud] = [0.1, 0.4].map(|gain| {
            let mut mixer = Mixer::new(SAMPLE_RATE);
            mixer.add(Cue::Step(Lane::Upper), gain, Duration::from_millis(100));
            assert!(peak((0..4800).map(|_| mixer.next_sample())) < 1e-6);
            peak((0..480).map(|_| mixer.next_sample()))
        });
        assert!((3.8..4.2).contains(&(loud / quiet)), "{loud} {quiet}");
    }

    #[test]
    fn a_splash_comes_when_it_is_due_and_a_longer_chord_climbs_higher() {
        let samples = record(&[FALL], 0);
        assert!(peak(samples[31_200..33_000].to_vec()) < 0.002);
        assert!(peak(samples[33_600..36_000].to_vec()) > 0.05);
        let top_note = |chord| strength(&record(&[win("UDD", chord)], 0), 1.7, 2093.0);
        assert!(top_note(7) > 5.0 * top_note(4));
    }

    #[test]
    fn fast_steps_overlap_without_clipping_or_clicks() {
        let steps = Lane::BOTH.map(Cue::Step).repeat(10);
        assert!(peak(record(&steps, 0)) <= MAX_AMPLITUDE);
        let samples = record(&steps, 37);
        assert!(peak(samples.windows(2).map(|pair| pair[1] - pair[0])) < 0.06);
    }
}
