//! The window's physics: a Bevy world that holds bevy_rapier2d and nothing else.

use bevy::ecs::message::Messages;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy_rapier2d::plugin::systems;
use bevy_rapier2d::prelude::*;
use bevy_rapier2d::rapier::dynamics::{self, IntegrationParameters};

use crate::draw::rules::engine::{Body, BodyPlan, Engine, Shape};

/// The engine of the games in the window.
///
/// It runs bevy_rapier2d's systems without its plugin. The plugin also keeps every pose in step with a
/// `Transform`, on threads shared with the window, which costs time and lets other systems touch the game.
pub struct BevyEngine {
    world: World,
    schedule: Schedule,
    context: Entity,
}

impl BevyEngine {
    /// Changes a body, unless it has yet to go through its first step.
    fn change(&mut self, id: Entity, change: impl FnOnce(&mut dynamics::RigidBody)) {
        let Some(&RapierRigidBodyHandle(handle)) = self.world.get(id) else { return };
        let mut set = self.world.get_mut::<RapierRigidBodySet>(self.context).expect("the context has bodies");
        change(&mut set.bodies[handle]);
    }
}

impl Engine for BevyEngine {
    type Id = Entity;

    fn new(parameters: IntegrationParameters) -> Self {
        let mut world = World::new();
        world.insert_resource(TimestepMode::Fixed { dt: parameters.dt, substeps: 1 });
        world.init_resource::<Time>();
        world.init_resource::<Messages<CollisionEvent>>();
        world.init_resource::<Messages<ContactForceEvent>>();
        world.init_resource::<Messages<MassModifiedEvent>>();

        let mut simulation = RapierContextSimulation::default();
        simulation.integration_parameters = parameters;
        let seen_from_above = RapierConfiguration { gravity: Vec2::ZERO, ..RapierConfiguration::new(1.0) };
        let context = world.spawn((simulation, seen_from_above, DefaultRapierContext)).id();

        let mut schedule = Schedule::default();
        schedule.set_executor(SingleThreadedExecutor::new()).add_systems(
            (
                systems::sync_removals,
                systems::init_rigid_bodies,
                systems::init_colliders,
                systems::step_simulation::<NoUserData>,
            )
                .chain(),
        );
        BevyEngine { world, schedule, context }
    }

    fn add(&mut self, plan: &BodyPlan) -> Entity {
        let collider = match plan.shape {
            Shape::Disc(radius) => Collider::ball(radius),
            Shape::Block(half) => Collider::cuboid(half.x, half.y),
        };
        // One bundle for all, so that rapier is handed the bodies in the order they were added.
        let bundle = (
            RigidBody::from(plan.kind),
            collider,
            GlobalTransform::from_translation(plan.position.extend(0.0)),
            Friction::coefficient(plan.friction),
            Restitution::coefficient(plan.bounce),
            Damping { linear_damping: plan.drag, angular_damping: plan.drag },
            Sleeping::disabled(),
        );
        self.world.spawn(bundle).id()
    }

    fn remove(&mut self, id: Entity) {
        self.world.despawn(id);
    }

    fn add_velocity(&mut self, id: Entity, change: Vec2) {
        self.change(id, |body| body.set_linvel(body.linvel() + change, true));
    }

    fn steer(&mut self, id: Entity, position: Vec2) {
        self.change(id, |body| body.set_next_kinematic_translation(position));
    }

    fn step(&mut self) {
        self.schedule.run(&mut self.world);
    }

    fn body(&self, id: Entity) -> Body {
        let handle = self.world.get::<RapierRigidBodyHandle>(id).expect("the body has been through a step");
        let set = self.world.get::<RapierRigidBodySet>(self.context).expect("the context has bodies");
        Body::from(&set.bodies[handle.0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::{Game, Lineup, Roster, Rules, Status, Variant};

    #[test]
    fn both_engines_give_the_same_bits_at_every_tick() {
        let crowds = [(2, 2), (20, 20), (200, 5)].map(|(players, winners)| (players, winners, Variant::Fair));
        let games = crowds.into_iter().chain([(9, 1, Variant::Sequential)]);
        for (rules, (players, winners, variant)) in
            games.flat_map(|game| Rules::ALL.map(|rules| (rules, game)))
        {
            let lineup =
                Lineup::new(Roster::numbered(players).unwrap(), winners).unwrap().with_rules(rules).unwrap();
            let mut bare = Game::new(&lineup, "engines", variant);
            let mut bevy = Game::on_engine::<BevyEngine>(&lineup, "engines", variant);
            while bare.status() == Status::Running {
                bare.step();
                bevy.step();
                assert!(
                    bare.snapshot() == bevy.snapshot(),
                    "{players} players, tick {}",
                    bare.snapshot().tick
                );
            }
            assert_eq!(bare.receipt(), bevy.receipt());
        }
    }
}
