//! The coins between the walls and the pusher, as rules 1 and 2 both have them: landing, pushed and falling.

use std::collections::VecDeque;

use glam::Vec2;
use rapier2d::dynamics::IntegrationParameters;

use super::board::{Board, CoinPose, CoinSpec, CoinState, Snapshot, TICK_SECONDS};
use super::engine::{Body, Engine};
use super::interface::Landing;
use super::v1::layout::{CoinPlan, Layout};
use super::v1::pusher::Pusher;

/// Half of rapier's default: the pile lies flat and bears no weight.
const SOLVER_ITERATIONS: usize = 2;
const LANDING_TICK: u32 = 30;
/// Between two coins that land one by one.
const LANDING_GAP_TICKS: u32 = 15;
/// A coin from the chute squeezes in if it overlaps the others by no more than this.
const MAX_LANDING_OVERLAP: f32 = 0.2;

pub(super) struct Pile<E: Engine> {
    pub engine: E,
    pub board: Board,
    pub snapshot: Snapshot,
    pub pusher: Pusher,
    pub just_fallen: Vec<usize>,
    landing: Landing,
    layout: Layout,
    pusher_body: E::Id,
    /// For each coin, its body while it is on the board.
    bodies: Vec<Option<E::Id>>,
    landed_seats: usize,
    /// The coins still in the chute, each with the tick at which it drops.
    chute: VecDeque<(usize, u32)>,
    has_escaped: Vec<bool>,
}

impl<E: Engine> Pile<E> {
    /// `feed` holds the coins of the chute, each with its tick, in order of time.
    pub fn new(mut layout: Layout, feed: Vec<(u32, CoinPlan)>, landing: Landing) -> Self {
        let (seats, first_fed) = (layout.seats, layout.coins.len());
        let (drop_ticks, fed): (Vec<u32>, Vec<_>) = feed.into_iter().unzip();
        layout.coins.extend(fed);
        let pusher = Pusher::new(layout.pile_depth);
        let mut engine = E::new(IntegrationParameters {
            dt: TICK_SECONDS,
            num_solver_iterations: SOLVER_ITERATIONS,
            ..Default::default()
        });
        for wall in layout.walls() {
            engine.add(&wall);
        }
        let specs = layout.coins.iter().enumerate();
        let specs =
            specs.map(|(coin, plan)| CoinSpec { radius: plan.radius, seat: (coin < seats).then_some(coin) });
        let poses = layout.coins.iter();
        let poses =
            poses.map(|plan| CoinPose { position: plan.position, angle: 0.0, state: CoinState::Waiting });
        let mut pile = Pile {
            pusher_body: engine.add(&layout.pusher(pusher.face())),
            engine,
            landing,
            board: Board { width: layout.width, depth: layout.depth, coins: specs.collect(), mixer: None },
            bodies: vec![None; layout.coins.len()],
            landed_seats: 0,
            chute: (first_fed..).zip(drop_ticks).collect(),
            snapshot: Snapshot {
                tick: 0,
                pusher_y: pusher.face(),
                turntable_angles: [0.0; 2],
                coins: poses.collect(),
                event: None,
            },
            just_fallen: Vec::new(),
            has_escaped: vec![false; layout.coins.len()],
            pusher,
            layout,
        };
        for neutral in seats..first_fed {
            pile.land(neutral);
        }
        pile
    }

    /// Moves the clock and the pusher on.
    pub fn begin_tick(&mut self) {
        self.snapshot.tick += 1;
        self.pusher.advance(!self.just_fallen.is_empty());
        self.snapshot.pusher_y = self.pusher.face();
        self.engine.steer(self.pusher_body, self.layout.pusher(self.pusher.face()).position);
    }

    /// Changes the velocity of each coin on the board, by its position alone.
    pub fn push(&mut self, mut change_at: impl FnMut(Vec2) -> Vec2) {
        for (body, pose) in self.bodies.iter().zip(&self.snapshot.coins) {
            if let Some(body) = *body {
                self.engine.add_velocity(body, change_at(pose.position));
            }
        }
    }

    /// Lands the coins that are due, and runs the physics.
    pub fn end_tick(&mut self) {
        self.land_named_coins();
        self.feed();
        self.engine.step();
        self.follow_coins();
    }

    pub fn escaped(&self) -> usize {
        self.has_escaped.iter().filter(|&&escaped| escaped).count()
    }

    fn land(&mut self, coin: usize) {
        let mut plan = self.layout.coins[coin];
        // The pusher may have come to cover the seat of a coin that lands late.
        plan.position.y = plan.position.y.min(self.pusher.face() - plan.radius);
        self.bodies[coin] = Some(self.engine.add(&plan.body()));
        self.snapshot.coins[coin] =
            CoinPose { position: plan.position, angle: 0.0, state: CoinState::OnBoard };
    }

    fn land_named_coins(&mut self) {
        let Some(since_first) = self.snapshot.tick.checked_sub(LANDING_TICK) else { return };
        let due = match self.landing {
            Landing::TogetherThenKick | Landing::Together => self.layout.seats,
            Landing::OneByOne => self.layout.seats.min(1 + (since_first / LANDING_GAP_TICKS) as usize),
        };
        for seat in self.landed_seats..due {
            self.land(seat);
        }
        self.landed_seats = due;
    }

    fn feed(&mut self) {
        while let Some((coin, _)) = self.chute.pop_front_if(|(_, tick)| *tick == self.snapshot.tick) {
            let plan = self.layout.coins[coin];
            let mut others = self.snapshot.coins.iter().zip(&self.board.coins);
            let is_blocked = others.any(|(pose, spec)| {
                let clearance = pose.position.distance(plan.position) - spec.radius - plan.radius;
                pose.state == CoinState::OnBoard && clearance < -MAX_LANDING_OVERLAP
            });
            // A hurrying pusher is no longer where the drop was planned for.
            if !is_blocked && !self.pusher.is_hurrying() {
                self.land(coin);
            }
        }
    }

    fn follow_coins(&mut self) {
        let mut crossings = Vec::new();
        for (coin, pose) in self.snapshot.coins.iter_mut().enumerate() {
            let Some(id) = self.bodies[coin] else { continue };
            let Body { position, velocity, angle } = self.engine.body(id);
            let earlier_y = pose.position.y;
            (pose.position, pose.angle) = (position, angle);
            let is_inside =
                position.x.abs() <= self.layout.width / 2.0 && position.y <= self.snapshot.pusher_y;
            self.has_escaped[coin] |= !is_inside;
            if position.y < 0.0 {
                pose.state = CoinState::Fallen { tick: self.snapshot.tick, velocity };
                self.engine.remove(id);
                self.bodies[coin] = None;
                if coin < self.layout.seats {
                    crossings.push(Crossing { seat: coin, from_y: earlier_y, to_y: position.y });
                }
            }
        }
        self.just_fallen = in_order_of_falling(crossings);
    }
}

/// A named coin's centre passing the edge within one tick.
struct Crossing {
    seat: usize,
    from_y: f32,
    to_y: f32,
}

/// Ties are broken by when within the tick each coin crossed, and only then by seat.
fn in_order_of_falling(mut crossings: Vec<Crossing>) -> Vec<usize> {
    let moment = |crossing: &Crossing| crossing.from_y / (crossing.from_y - crossing.to_y);
    crossings.sort_by(|a, b| moment(a).total_cmp(&moment(b)).then(a.seat.cmp(&b.seat)));
    crossings.iter().map(|crossing| crossing.seat).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ties_go_to_the_earlier_crossing_and_then_the_lower_seat() {
        let crossing = |seat, from_y, to_y| Crossing { seat, from_y, to_y };
        let crossings = vec![crossing(0, 0.3, -0.1), crossing(2, 0.01, -0.03), crossing(1, 0.01, -0.03)];
        assert_eq!(in_order_of_falling(crossings), [1, 2, 0]);
    }
}
