//! The mixer, which adds up overlapping tones into one stream of samples.

use std::time::Duration;

use super::notes::Cue;
use super::tone::Tone;

/// No sample is louder than this, however many tones pile up. Full scale is 1.
const MAX_AMPLITUDE: f32 = 0.45;
/// The seconds in which a stopped tone fades out. Any quicker would click.
const FADE_SECONDS: f64 = 0.015;
/// A new attempt cancels the tones that would start more than this many seconds later.
const NEW_ATTEMPT_GRACE_SECONDS: f64 = 0.15;

/// The tones of one stream. Every time in it is in seconds since the stream began.
pub(super) struct Mixer {
    samples_per_second: u32,
    /// The time of the next sample.
    now: f64,
    voices: Vec<Voice>,
    /// The time at which the last voice ends.
    quiet_from: f64,
}

/// A tone that is playing, or is waiting to play.
struct Voice {
    tone: Tone,
    starts: f64,
    /// The time by which the tone has faded out. Cancelling the tone brings this forward.
    ends: f64,
}

impl Mixer {
    pub(super) const fn new(samples_per_second: u32) -> Self {
        Self { samples_per_second, now: 0.0, voices: Vec::new(), quiet_from: 0.0 }
    }

    /// Schedules the tones of `cue` to play after `delay`, with their volume multiplied by `gain`.
    pub(super) fn add(&mut self, cue: Cue, gain: f32, delay: Duration) {
        self.fade_out_voices_cancelled_by(cue);
        self.voices.retain(|voice| self.now < voice.ends);

        let cue_starts = self.now + delay.as_secs_f64();
        for mut tone in cue.tones() {
            tone.volume *= gain;
            let starts = cue_starts + f64::from(tone.start);
            let ends = starts + f64::from(tone.seconds);
            self.voices.push(Voice { tone, starts, ends });
        }

        self.quiet_from = self.now;
        for voice in &self.voices {
            self.quiet_from = self.quiet_from.max(voice.ends);
        }
    }

    fn fade_out_voices_cancelled_by(&mut self, cue: Cue) {
        for voice in &mut self.voices {
            let is_cancelled = match cue {
                Cue::Stop => true,
                Cue::NewAttempt => voice.starts > self.now + NEW_ATTEMPT_GRACE_SECONDS,
                _ => false,
            };
            if is_cancelled {
                voice.ends = voice.ends.min(self.now + FADE_SECONDS);
            }
        }
    }

    /// Whether every tone ended at least this many seconds ago.
    pub(super) fn is_quiet_for(&self, seconds: f64) -> bool {
        self.now >= self.quiet_from + seconds
    }

    /// Returns the next sample, and moves the mixer's clock on by one sample.
    pub(super) fn next_sample(&mut self) -> f32 {
        let sum: f32 = self.voices.iter().map(|voice| voice.sample_at(self.now)).sum();
        self.now += 1.0 / f64::from(self.samples_per_second);
        // `tanh` leaves a quiet sum almost as it is, and bends a loud one smoothly under the limit.
        MAX_AMPLITUDE * (sum / MAX_AMPLITUDE).tanh()
    }
}

impl Voice {
    #[expect(clippy::cast_possible_truncation, reason = "a tone lasts about a second")]
    fn sample_at(&self, now: f64) -> f32 {
        let seconds_left = self.ends - now;
        let fade = (seconds_left / FADE_SECONDS).clamp(0.0, 1.0) as f32;
        let seconds_played = (now - self.starts) as f32;
        fade * self.tone.sample_at(seconds_played)
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use super::*;
    use crate::rules::Lane;

    const SAMPLE_RATE: u32 = 48_000;
    const SAMPLES_PER_MS: usize = 48;
    const FALL: Cue = Cue::Fall { crash: 0.09, splash: 0.7 };

    /// A win whose tune starts after 400 ms, and has a note every 200 ms.
    fn win(path: &str, chord: usize) -> Cue {
        Cue::Win { path: path.parse().unwrap(), tune: 0.4, beat: 0.2, chord }
    }

    /// The number of samples in this many milliseconds.
    const fn ms(milliseconds: usize) -> usize {
        milliseconds * SAMPLES_PER_MS
    }

    fn next_samples(mixer: &mut Mixer, count: usize) -> Vec<f32> {
        (0..count).map(|_| mixer.next_sample()).collect()
    }

    /// Plays the cues `gap_ms` apart, and returns every sample until all is quiet.
    fn record(cues: &[Cue], gap_ms: usize) -> Vec<f32> {
        let mut mixer = Mixer::new(SAMPLE_RATE);
        let mut samples = Vec::new();
        for cue in cues {
            mixer.add(*cue, 1.0, Duration::ZERO);
            samples.extend(next_samples(&mut mixer, ms(gap_ms)));
        }
        while !mixer.is_quiet_for(0.2) {
            samples.push(mixer.next_sample());
        }
        samples
    }

    /// The amplitude of the loudest sample.
    fn peak(samples: &[f32]) -> f32 {
        samples.iter().map(|sample| sample.abs()).fold(0.0, f32::max)
    }

    /// The largest difference between two neighbouring samples. A large one is heard as a click.
    fn largest_jump(samples: &[f32]) -> f32 {
        let jumps: Vec<f32> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
        peak(&jumps)
    }

    /// The amplitude of one pitch in the 50 ms from `start_ms`, by a Fourier transform.
    fn strength(samples: &[f32], start_ms: usize, hertz: f32) -> f32 {
        let window = &samples[ms(start_ms)..ms(start_ms + 50)];
        let mut sine_sum = 0.0;
        let mut cosine_sum = 0.0;
        for (index, sample) in window.iter().enumerate() {
            let angle = TAU * hertz * index as f32 / SAMPLE_RATE as f32;
            sine_sum += sample * angle.sin();
            cosine_sum += sample * angle.cos();
        }
        2.0 * f32::hypot(sine_sum, cosine_sum) / window.len() as f32
    }

    #[test]
    fn an_upper_step_is_a_fifth_above_a_lower_one() {
        let waves_in_200_ms = |lane: Lane| {
            let samples = record(&[Cue::Step(lane)], 0);
            let falls_through_zero = |pair: &&[f32]| pair[0] > 0.0 && pair[1] <= 0.0;
            samples[..ms(200)].windows(2).filter(falls_through_zero).count()
        };
        assert_eq!(waves_in_200_ms(Lane::Upper), 157);
        assert_eq!(waves_in_200_ms(Lane::Lower), 105);
    }

    #[test]
    fn every_cue_is_short_and_modest_and_starts_and_ends_in_silence() {
        for (cue, longest_ms) in [
            (Cue::Step(Lane::Lower), 600),
            (Cue::Creak, 500),
            (FALL, 1400),
            (win("UDD", 4), 3000),
            (win("UDD", 7), 3000),
        ] {
            let samples = record(&[cue], 0);
            assert!(samples.len() < ms(longest_ms), "{cue:?}");
            assert!((0.07..0.33).contains(&peak(&samples)), "{cue:?}");

            let start = &samples[..4];
            let end = &samples[samples.len() - ms(100)..];
            assert!(peak(start) < 0.003, "{cue:?}");
            assert!(peak(end) < 0.003, "{cue:?}");
        }
    }

    #[test]
    fn a_crash_is_noise_across_the_treble() {
        let samples = record(&[FALL], 0);
        let mut pitches_heard = 0;
        for hertz in (2000..8000_u16).step_by(100) {
            if strength(&samples, 100, f32::from(hertz)) > 0.001 {
                pitches_heard += 1;
            }
        }
        assert!(pitches_heard > 45, "{pitches_heard} of 60");
    }

    #[test]
    fn a_win_plays_the_path_on_its_beat() {
        let path = "UDDUUDUD";
        let samples = record(&[win(path, 4)], 0);
        let mut heard = String::new();
        for column in 0..path.len() {
            let start_ms = 400 + 200 * column;
            let upper_note = strength(&samples, start_ms, 784.0);
            let lower_note = strength(&samples, start_ms, 523.0);
            heard.push(if upper_note > lower_note { 'U' } else { 'D' });
        }
        assert_eq!(heard, path);
    }

    #[test]
    fn a_new_attempt_cuts_the_last_tune_short() {
        let samples = record(&[win("UDDUUDUD", 6), Cue::NewAttempt], 500);
        assert!(peak(&samples[ms(1000)..]) < 0.001);
    }

    #[test]
    fn a_stop_ends_everything_at_once_without_a_click() {
        for gap_ms in 420..430 {
            let samples = record(&[win("UDDUUDUD", 6), Cue::Stop], gap_ms);
            // The split is one sample early, so that a jump at the stop itself counts as after it.
            let (before, after) = samples.split_at(ms(gap_ms) - 1);
            assert!(peak(&after[..ms(1)]) > 0.05, "a note was playing");
            assert!(peak(&after[ms(20)..]) == 0.0, "the note has ended");
            assert!(largest_jump(after) <= largest_jump(before), "{gap_ms}");
            assert!(samples.len() <= 2 * ms(gap_ms), "the stream can close");
        }
    }

    #[test]
    fn a_cue_is_as_loud_as_its_gain_and_as_late_as_its_delay() {
        let peak_at_gain = |gain: f32| {
            let mut mixer = Mixer::new(SAMPLE_RATE);
            mixer.add(Cue::Step(Lane::Upper), gain, Duration::from_millis(100));
            let during_delay = next_samples(&mut mixer, ms(100));
            assert!(peak(&during_delay) < 1e-6);
            let after_delay = next_samples(&mut mixer, ms(10));
            peak(&after_delay)
        };
        let quiet = peak_at_gain(0.1);
        let loud = peak_at_gain(0.4);
        assert!((3.8..4.2).contains(&(loud / quiet)), "{loud} {quiet}");
    }

    #[test]
    fn a_splash_comes_when_it_is_due() {
        let samples = record(&[FALL], 0);
        assert!(peak(&samples[ms(650)..ms(688)]) < 0.002);
        assert!(peak(&samples[ms(700)..ms(750)]) > 0.05);
    }

    #[test]
    fn a_longer_chord_climbs_higher() {
        let strength_of_seventh_note = |chord: usize| {
            let samples = record(&[win("UDD", chord)], 0);
            strength(&samples, 1700, 2093.0)
        };
        assert!(strength_of_seventh_note(7) > 5.0 * strength_of_seventh_note(4));
    }

    #[test]
    fn fast_steps_overlap_without_clipping_or_clicks() {
        let steps = [Cue::Step(Lane::Upper), Cue::Step(Lane::Lower)].repeat(10);
        let all_at_once = record(&steps, 0);
        assert!(peak(&all_at_once) <= MAX_AMPLITUDE);
        let in_quick_succession = record(&steps, 37);
        assert!(largest_jump(&in_quick_succession) < 0.06);
    }
}
