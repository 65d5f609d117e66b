//! The machine of rules 2: what happens in each tick.

use glam::Vec2;
use rapier2d::dynamics::RigidBodyType;

use super::events::Events;
use super::layout;
use super::turntables::Turntables;
use crate::draw::rules::board::{Board, Snapshot};
use crate::draw::rules::engine::Engine;
use crate::draw::rules::interface::{Landing, Machine};
use crate::draw::rules::mulberry::Mulberry32;
use crate::draw::rules::pile::Pile;
use crate::draw::rules::v1::layout::block;

pub(in crate::draw) struct TurntablePusher<E: Engine> {
    pile: Pile<E>,
    rng: Mulberry32,
    turntables: Turntables,
    events: Events,
    gate: E::Id,
    gate_tick: u32,
}

impl<E: Engine> TurntablePusher<E> {
    pub fn new(seats: usize, seed: &str, landing: Landing) -> Self {
        let mut rng = Mulberry32::keyed("board 2", seed);
        let (layout, mixer) = layout::new(seats, &mut rng);
        let feed = layout::feed(&layout, &mixer, &mut rng);
        let mut pile = Pile::<E>::new(layout, feed, landing);
        pile.board.mixer = Some(mixer);
        let gate = block(
            RigidBodyType::Fixed,
            Vec2::new(0.0, mixer.gate_y - mixer.gate_thickness / 2.0),
            Vec2::new(pile.board.width, mixer.gate_thickness),
        );
        TurntablePusher {
            gate: pile.engine.add(&gate),
            gate_tick: mixer.gate_tick,
            turntables: Turntables::new(mixer, &mut rng),
            events: Events::new(landing == Landing::TogetherThenKick, mixer.radius, &mut rng),
            pile,
            rng,
        }
    }
}

impl<E: Engine> Machine for TurntablePusher<E> {
    fn step(&mut self) {
        let TurntablePusher { pile, rng, turntables, events, .. } = self;
        pile.begin_tick();
        let tick = pile.snapshot.tick;
        if tick == self.gate_tick {
            pile.engine.remove(self.gate);
        }
        turntables.turn(tick, &mut pile.snapshot.turntable_angles);
        let event = events.advance(tick, rng);
        pile.snapshot.event = event;
        pile.push(|position| {
            let stirred = event.map_or(Vec2::ZERO, |event| events.push(event, turntables, position, rng));
            turntables.push(position) + stirred
        });
        pile.end_tick();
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
