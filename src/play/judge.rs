//! The one function that judges a round. Its matches have no catch-all arm, so the compiler lists
//! what a new kind still needs.

use super::Offer::{Again, CopyResult, Longer, NewGame, Practise, Shorter};
use super::{
    Event, Fall, Feat, Judgement, Kind, Label, Leaving, Ledger, Praise, Round, Turns, Way,
};
use crate::rules::{Ending, Game, Length, Phase, Score};

impl Round {
    pub(crate) fn judge(&self) -> Judgement {
        let (game, length) = (&self.game, self.game.bridge().length());
        let crossed = game.phase() == Phase::Crossed;
        let longer = length.longer().filter(|_| crossed).map(Longer).into_iter();
        let known_path = || Score::after_seeing(game, length.get());

        match &self.kind {
            Kind::Classic | Kind::Code => Judgement {
                offers: longer.chain([NewGame, Practise, CopyResult]).collect(),
                ..self.judge_by(Score::of(game), Fall::Slip, Feat::Record)
            },
            Kind::Day(date) => Judgement {
                labels: vec![Label::Day(*date)],
                ledger: Ledger::Day(*date),
                leaving: Leaving::Waits(*date),
                way: Way::Day,
                offers: vec![CopyResult, NewGame, Practise],
                ..self.judge_by(Score::of(game), Fall::Slip, Feat::Record)
            },
            Kind::Practice { date, knows_path } => Judgement {
                labels: date.map(Label::Day).into_iter().chain([Label::Practice]).collect(),
                ledger: Ledger::Nowhere,
                leaving: Leaving::Free,
                way: if date.is_some() { Way::Day } else { Way::Classic },
                offers: if crossed {
                    vec![NewGame, Practise, CopyResult]
                } else {
                    vec![Practise, NewGame, CopyResult]
                },
                ..if *knows_path {
                    self.judge_by(known_path(), Fall::Forgot, Feat::Crossing)
                } else {
                    self.judge_by(Score::of(game), Fall::Slip, Feat::Crossing)
                }
            },
            Kind::Magpie => {
                let judged = self.judge_by(known_path(), Fall::Strayed, Feat::MagpieRecord);
                let offer = if judged.is_perfect() {
                    length.longer().map_or(Again(length), Longer)
                } else {
                    length.shorter().map_or(Again(length), Shorter)
                };
                Judgement {
                    labels: vec![Label::Magpie],
                    has_magpie: true,
                    code: None,
                    ledger: Ledger::Magpie,
                    way: Way::Magpie,
                    offers: vec![offer, NewGame, CopyResult],
                    ..judged
                }
            }
            Kind::Relay(relay) => {
                let [walking, next] = [0, 1].map(|later| relay.player(game.attempts() + later));
                let (winner, turn) =
                    (crossed.then_some(walking), Fall::Turn { fell: walking, next });
                Judgement {
                    turns: Some(Turns { relay: relay.clone(), walking, next, winner }),
                    ledger: Ledger::Nowhere,
                    way: Way::Relay,
                    offers: [Again(length)]
                        .into_iter()
                        .chain(longer)
                        .chain([NewGame, CopyResult])
                        .collect(),
                    ..self.judge_by(Score::of(game).of_a_group(), turn, Feat::Crossing)
                }
            }
        }
    }

    /// What follows from a score. `fall` is any fall that the score does not call bad luck, and
    /// `record` is what a new record is called. The other fields are those of a classic game.
    fn judge_by(&self, score: Score, fall: Fall, record: Feat) -> Judgement {
        let game = &self.game;
        let praise = praise(game, &score);
        let event = match game.phase() {
            Phase::Crossing if game.moves().is_empty() => Event::Began,
            Phase::Crossing if game.progress() == 0 => Event::Retried,
            Phase::Crossing => Event::Stepped,
            Phase::Fallen if score.endings().last() == Some(&Ending::Unlucky) => {
                Event::Fell(Fall::Unlucky)
            }
            Phase::Fallen => Event::Fell(fall),
            Phase::Crossed if praise == Some(Praise::PerfectTwenty) => {
                Event::Crossed(Feat::PerfectTwenty)
            }
            Phase::Crossed if self.set_a_record => Event::Crossed(record),
            Phase::Crossed => Event::Crossed(Feat::Crossing),
            Phase::Quit => Event::Quit,
        };
        Judgement {
            game: game.clone(),
            faces_new_glass: game.progress() >= score.known(),
            score,
            event,
            praise,
            set_a_record: self.set_a_record,
            labels: Vec::new(),
            has_magpie: false,
            turns: None,
            code: Some(game.bridge()),
            ledger: Ledger::Classic,
            leaving: Leaving::Asks,
            way: Way::Classic,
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
