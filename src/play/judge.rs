//! Judging a round: its score, its praise, and what its result offers.

use super::{
    Achievement, Fall, Judgement, Label, LatestMove, Mode, Offer, Offers, PlayStyle, Praise,
    RecordSection, Round, Turns,
};
use crate::rules::{AttemptOutcome, Bridge, Length, Phase, Relay, Score};

impl Round {
    pub(crate) fn judge(&self) -> Judgement {
        let score = self.score();
        let praise = self.praise(&score);
        let is_recorded = self.mode.record_section() != RecordSection::Nowhere;
        let starred_praise = praise.filter(|praise| praise.is_perfect() && is_recorded);
        Judgement {
            game: self.game.clone(),
            latest_move: self.latest_move(&score, starred_praise),
            next_is_untried: self.game.progress() >= score.known_columns(),
            score,
            praise,
            has_star: starred_praise.is_some(),
            is_new_record: self.is_new_record,
            level_change: self.level_change,
            labels: self.labels(),
            style: self.style(),
            code: self.code(),
            offers: self.offers(praise),
        }
    }

    fn score(&self) -> Score {
        let game = &self.game;
        match self.mode {
            Mode::Classic
            | Mode::Code
            | Mode::Daily(_)
            | Mode::Practice { knows_path: false, .. } => Score::of(game),
            Mode::Practice { knows_path: true, .. } | Mode::Magpie => {
                Score::with_shown_columns(game, game.bridge().length().get())
            }
            Mode::Relay(_) => Score::of(game).for_group(),
        }
    }

    fn praise(&self, score: &Score) -> Option<Praise> {
        if !score.is_perfect() {
            score.is_lucky().then_some(Praise::Lucky)
        } else if self.game.bridge().length() == Length::MAX {
            Some(Praise::PerfectTwenty)
        } else {
            Some(Praise::Perfect)
        }
    }

    fn latest_move(&self, score: &Score, starred_praise: Option<Praise>) -> LatestMove {
        match self.game.phase() {
            Phase::Crossing if self.game.moves().is_empty() => LatestMove::Began,
            Phase::Crossing if self.game.progress() == 0 => LatestMove::Retried,
            Phase::Crossing => LatestMove::Stepped,
            Phase::Fallen => LatestMove::Fell(self.fall(score)),
            Phase::Crossed => LatestMove::Crossed(self.achievement(starred_praise)),
            Phase::Quit => LatestMove::Quit,
        }
    }

    /// What to call the fall that has just happened.
    fn fall(&self, score: &Score) -> Fall {
        if score.outcomes().last() == Some(&AttemptOutcome::Unlucky) {
            return Fall::Unlucky;
        }
        match &self.mode {
            Mode::Classic
            | Mode::Code
            | Mode::Daily(_)
            | Mode::Practice { knows_path: false, .. } => Fall::Slip,
            Mode::Practice { knows_path: true, .. } => Fall::PracticeSlip,
            Mode::Magpie => Fall::MagpieSlip,
            Mode::Relay(relay) => {
                let attempt = self.game.attempts();
                Fall::EndOfTurn { fell: relay.player(attempt), next: relay.player(attempt + 1) }
            }
        }
    }

    fn achievement(&self, starred_praise: Option<Praise>) -> Achievement {
        if starred_praise == Some(Praise::PerfectTwenty) {
            return Achievement::PerfectTwenty;
        }
        if !self.is_new_record {
            return Achievement::Crossing;
        }
        match self.mode.record_section() {
            RecordSection::Classic | RecordSection::Daily(_) => Achievement::Record,
            RecordSection::Magpie => Achievement::MagpieRecord,
            RecordSection::Nowhere => Achievement::Crossing,
        }
    }

    fn labels(&self) -> Vec<Label> {
        match self.mode {
            Mode::Classic | Mode::Code | Mode::Relay(_) => Vec::new(),
            Mode::Daily(date) => vec![Label::Day(date)],
            Mode::Practice { date: Some(date), .. } => vec![Label::Day(date), Label::Practice],
            Mode::Practice { date: None, .. } => vec![Label::Practice],
            Mode::Magpie => vec![Label::Magpie],
        }
    }

    fn style(&self) -> PlayStyle {
        match &self.mode {
            Mode::Classic | Mode::Code | Mode::Practice { .. } => PlayStyle::Solo,
            Mode::Daily(_) => PlayStyle::Daily,
            Mode::Magpie => PlayStyle::Magpie,
            Mode::Relay(relay) => PlayStyle::Relay(self.turns(relay)),
        }
    }

    fn turns(&self, relay: &Relay) -> Turns {
        let current_player = relay.player(self.game.attempts());
        let next_player = relay.player(self.game.attempts() + 1);
        let winner = (self.game.phase() == Phase::Crossed).then_some(current_player);
        Turns { relay: relay.clone(), current_player, next_player, winner }
    }

    const fn code(&self) -> Option<Bridge> {
        match self.mode {
            // A friend would play the magpie's bridge with no magpie.
            Mode::Magpie => None,
            Mode::Classic
            | Mode::Code
            | Mode::Daily(_)
            | Mode::Practice { .. }
            | Mode::Relay(_) => Some(self.game.bridge()),
        }
    }

    fn offers(&self, praise: Option<Praise>) -> Offers {
        use Offer::{Again, Calendar, CopyResult, Longer, NewGame, Practise, Shorter};

        let length = self.game.bridge().length();
        let crossed = self.game.phase() == Phase::Crossed;
        // A longer bridge is offered only after a crossing.
        let longer = length.longer().filter(|_| crossed).map(Longer);
        // Each mode's main button, and the one more that it has beside those of every result.
        let (main, extra) = match self.mode {
            Mode::Classic | Mode::Code => (longer.unwrap_or(NewGame), Some(Practise)),
            Mode::Daily(_) => (CopyResult, Some(Practise)),
            Mode::Practice { .. } if crossed => (NewGame, Some(Practise)),
            Mode::Practice { .. } => (Practise, None),
            Mode::Magpie if praise.is_some_and(Praise::is_perfect) => {
                (longer.unwrap_or(Again(length)), None)
            }
            Mode::Magpie => (length.shorter().map_or(Again(length), Shorter), None),
            Mode::Relay(_) => (Again(length), longer),
        };

        let mut others = vec![CopyResult, NewGame];
        others.extend(extra);
        others.extend(self.mode.date().map(Calendar));
        others.retain(|offer| *offer != main);
        others.sort();
        Offers { main, others }
    }
}
