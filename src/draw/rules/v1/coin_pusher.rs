//! The machine of rules 1: what happens in each tick.

use glam::Vec2;

use super::events::{self, Events};
use super::layout::Layout;
use super::{feed, streams};
use crate::draw::rules::board::{Board, Snapshot};
use crate::draw::rules::engine::Engine;
use crate::draw::rules::interface::{Landing, Machine};
use crate::draw::rules::mulberry::Mulberry32;
use crate::draw::rules::pile::Pile;

/// The machine, on any engine that runs rapier.
pub(in crate::draw) struct CoinPusher<E: Engine> {
    pile: Pile<E>,
    rng: Mulberry32,
    events: Events,
}

impl<E: Engine> CoinPusher<E> {
    pub fn new(seats: usize, seed: &str, landing: Landing) -> Self {
        let mut rng = streams::board(seed);
        let layout = Layout::new(seats, &mut rng);
        let feed = feed::plan(&layout, &mut rng);
        let events = Events::new(landing == Landing::TogetherThenKick, &mut rng);
        CoinPusher { pile: Pile::new(layout, feed, landing), rng, events }
    }

    fn stir(&mut self) {
        let (tick, size) =
            (self.pile.snapshot.tick, Vec2::new(self.pile.board.width, self.pile.pusher.reach()));
        self.pile.snapshot.event = self.events.advance(tick, size, &mut self.rng);
        if let Some(stirring) = self.events.stirring(tick) {
            self.pile.push(|position| events::push(stirring, position, &mut self.rng));
        }
    }
}

impl<E: Engine> Machine for CoinPusher<E> {
    fn step(&mut self) {
        self.pile.begin_tick();
        self.stir();
        self.pile.end_tick();
    }

    fn board(&self) -> &Board {
        &self.pile.board
    }

    fn snapshot(&self) -> &Snapshot {
        &self.pile.snapshot
    }

    fn just_fallen(&self) -> &[usize] {
        &self.pile.just_fallen
    }

    fn escaped(&self) -> usize {
        self.pile.escaped()
    }
}

#[cfg(test)]
mod tests {
    use rapier2d::dynamics::IntegrationParameters;

    use super::*;
    use crate::draw::TICKS_PER_SECOND;
    use crate::draw::rules::engine::{BareRapier, Body, BodyPlan};

    /// An engine that forgets to build the side walls.
    struct NoWalls(BareRapier);

    impl Engine for NoWalls {
        type Id = <BareRapier as Engine>::Id;

        fn new(parameters: IntegrationParameters) -> Self {
            NoWalls(BareRapier::new(parameters))
        }
        fn add(&mut self, plan: &BodyPlan) -> Self::Id {
            let is_wall = plan.kind == rapier2d::dynamics::RigidBodyType::Fixed;
            self.0
                .add(&BodyPlan { position: if is_wall { Vec2::splat(1e3) } else { plan.position }, ..*plan })
        }
        fn remove(&mut self, id: Self::Id) {
            self.0.remove(id);
        }
        fn add_velocity(&mut self, id: Self::Id, change: Vec2) {
            self.0.add_velocity(id, change);
        }
        fn steer(&mut self, id: Self::Id, position: Vec2) {
            self.0.steer(id, position);
        }
        fn step(&mut self) {
            self.0.step();
        }
        fn body(&self, id: Self::Id) -> Body {
            self.0.body(id)
        }
    }

    #[test]
    fn coins_that_leave_by_the_side_are_counted() {
        let mut machine = CoinPusher::<NoWalls>::new(8, "leak", Landing::TogetherThenKick);
        for _ in 0..10 * TICKS_PER_SECOND {
            machine.step();
        }
        assert!(machine.escaped() > 0);
    }
}
