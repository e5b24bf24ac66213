//! The one function that judges a round. Its matches have no catch-all arm, so the compiler lists
//! what a new mode still needs.

use super::Offer::{Again, CopyResult, Longer, NewGame, Practise, Shorter};
use super::{
    Achievement, Fall, Judgement, Label, LatestMove, Leaving, Mode, Praise, RecordSection, Round,
    StartTab, Turns,
};
use crate::rules::{AttemptOutcome, Game, Length, Phase, Score};

impl Round {
    pub(crate) fn judge(&self) -> Judgement {
        let (game, length) = (&self.game, self.game.bridge().length());
        let crossed = game.phase() == Phase::Crossed;
        let longer = length.longer().filter(|_| crossed).map(Longer).into_iter();
        let known_path = || Score::after_seeing(game, length.get());

        match &self.mode {
            Mode::Classic | Mode::Code => Judgement {
                offers: longer.chain([NewGame, Practise, CopyResult]).collect(),
                ..self.judge_by(Score::of(game), Fall::Slip, Achievement::Record)
            },
            Mode::Daily(date) => Judgement {
                labels: vec![Label::Day(*date)],
                record_section: RecordSection::Daily(*date),
                leaving: Leaving::KeptForLater(*date),
                tab: StartTab::Daily,
                offers: vec![CopyResult, NewGame, Practise],
                ..self.judge_by(Score::of(game), Fall::Slip, Achievement::Record)
            },
            Mode::Practice { date, knows_path } => Judgement {
                labels: date.map(Label::Day).into_iter().chain([Label::Practice]).collect(),
                record_section: RecordSection::Nowhere,
                leaving: Leaving::Dropped,
                tab: if date.is_some() { StartTab::Daily } else { StartTab::Classic },
                offers: if crossed {
                    vec![NewGame, Practise, CopyResult]
                } else {
                    vec![Practise, NewGame, CopyResult]
                },
                ..if *knows_path {
                    self.judge_by(known_path(), Fall::Forgot, Achievement::Crossing)
                } else {
                    self.judge_by(Score::of(game), Fall::Slip, Achievement::Crossing)
                }
            },
            Mode::Magpie => {
                let judgement =
                    self.judge_by(known_path(), Fall::Strayed, Achievement::MagpieRecord);
                let offer = if judgement.is_perfect() {
                    length.longer().map_or(Again(length), Longer)
                } else {
                    length.shorter().map_or(Again(length), Shorter)
                };
                Judgement {
                    labels: vec![Label::Magpie],
                    has_magpie: true,
                    code: None,
                    record_section: RecordSection::Magpie,
                    tab: StartTab::Magpie,
                    offers: vec![offer, NewGame, CopyResult],
                    ..judgement
                }
            }
            Mode::Relay(relay) => {
                let [walking, next] = [0, 1].map(|later| relay.player(game.attempts() + later));
                let (winner, turn) =
                    (crossed.then_some(walking), Fall::Turn { fell: walking, next });
                Judgement {
                    turns: Some(Turns { relay: relay.clone(), walking, next, winner }),
                    record_section: RecordSection::Nowhere,
                    tab: StartTab::Relay,
                    offers: [Again(length)]
                        .into_iter()
                        .chain(longer)
                        .chain([NewGame, CopyResult])
                        .collect(),
                    ..self.judge_by(Score::of(game).of_a_group(), turn, Achievement::Crossing)
                }
            }
        }
    }

    /// What follows from a score. `fall` is any fall that the score does not call bad luck, and
    /// `record` is what a new record is called. The other fields are those of a classic game.
    fn judge_by(&self, score: Score, fall: Fall, record: Achievement) -> Judgement {
        let game = &self.game;
        let praise = praise(game, &score);
        let latest_move = match game.phase() {
            Phase::Crossing if game.moves().is_empty() => LatestMove::Began,
            Phase::Crossing if game.progress() == 0 => LatestMove::Retried,
            Phase::Crossing => LatestMove::Stepped,
            Phase::Fallen if score.outcomes().last() == Some(&AttemptOutcome::Unlucky) => {
                LatestMove::Fell(Fall::Unlucky)
            }
            Phase::Fallen => LatestMove::Fell(fall),
            Phase::Crossed if praise == Some(Praise::PerfectTwenty) => {
                LatestMove::Crossed(Achievement::PerfectTwenty)
            }
            Phase::Crossed if self.set_a_record => LatestMove::Crossed(record),
            Phase::Crossed => LatestMove::Crossed(Achievement::Crossing),
            Phase::Quit => LatestMove::Quit,
        };
        Judgement {
            game: game.clone(),
            next_is_untried: game.progress() >= score.known(),
            score,
            latest_move,
            praise,
            set_a_record: self.set_a_record,
            labels: Vec::new(),
            has_magpie: false,
            turns: None,
            code: Some(game.bridge()),
            record_section: RecordSection::Classic,
            leaving: Leaving::AsksFirst,
            tab: StartTab::Classic,
            offers: Vec::new(),
        }
    }
}

fn praise(game: &Game, score: &Score) -> Option<Praise> {
    if !score.is_perfect() {
        score.is_lucky().then_some(Praise::Lucky)
    } else if game.bridge().length() == Length::MAX {
        Some(Praise::PerfectTwenty)
    } else {
        Some(Praise::Perfect)
    }
}
