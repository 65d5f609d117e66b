//! The physics: a Bevy world that holds bevy_rapier2d and nothing else.

use bevy::ecs::message::Messages;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy_rapier2d::plugin::systems;
use bevy_rapier2d::prelude::*;
use bevy_rapier2d::rapier::dynamics::{self, IntegrationParameters};

use super::TICK_SECONDS;

/// Half of rapier's default: the pile lies flat and bears no weight.
const SOLVER_ITERATIONS: usize = 2;

/// What the machine needs of rapier. The benchmark has a second engine, without Bevy, to compare with.
pub trait Engine: Default + Send + Sync {
    /// Names a body.
    type Id: Copy + Send + Sync;

    /// Adds a body, which is there from the next step on.
    fn add(&mut self, plan: &BodyPlan) -> Self::Id;
    /// Takes a body away.
    fn remove(&mut self, id: Self::Id);
    /// Changes a body's velocity at a stroke.
    fn add_velocity(&mut self, id: Self::Id, change: Vec2);
    /// Says where a kinematic body is to be after the next step.
    fn steer(&mut self, id: Self::Id, position: Vec2);
    /// Advances one tick.
    fn step(&mut self);
    /// A body that has been through a step.
    fn body(&self, id: Self::Id) -> Body;
}

/// A body to be made.
#[derive(Clone, Copy, Debug)]
pub struct BodyPlan {
    /// What moves it.
    pub kind: RigidBody,
    /// Its outline.
    pub shape: Shape,
    /// Its centre.
    pub position: Vec2,
    /// Friction against other bodies.
    pub friction: f32,
    /// Its restitution.
    pub bounce: f32,
    /// The board's drag on sliding and turning, per second.
    pub drag: f32,
}

/// A body's outline.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// By its radius.
    Disc(f32),
    /// By half its size.
    Block(Vec2),
}

/// Where a body is and how it moves.
pub struct Body {
    pub(super) position: Vec2,
    pub(super) velocity: Vec2,
    pub(super) angle: f32,
}

impl From<&dynamics::RigidBody> for Body {
    fn from(body: &dynamics::RigidBody) -> Body {
        Body { position: body.translation(), velocity: body.linvel(), angle: body.rotation().angle() }
    }
}

/// The solver's settings.
pub fn integration_parameters() -> IntegrationParameters {
    IntegrationParameters { dt: TICK_SECONDS, num_solver_iterations: SOLVER_ITERATIONS, ..default() }
}

/// The engine of every real game.
///
/// It runs bevy_rapier2d's systems without its plugin. The plugin also keeps every pose in step with a
/// `Transform`, on threads shared with the window, which costs time and lets other systems touch the game.
pub struct BevyEngine {
    world: World,
    schedule: Schedule,
    context: Entity,
}

impl Default for BevyEngine {
    fn default() -> Self {
        let mut world = World::new();
        world.insert_resource(TimestepMode::Fixed { dt: TICK_SECONDS, substeps: 1 });
        world.init_resource::<Time>();
        world.init_resource::<Messages<CollisionEvent>>();
        world.init_resource::<Messages<ContactForceEvent>>();
        world.init_resource::<Messages<MassModifiedEvent>>();

        let mut simulation = RapierContextSimulation::default();
        simulation.integration_parameters = integration_parameters();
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

    fn add(&mut self, plan: &BodyPlan) -> Entity {
        let collider = match plan.shape {
            Shape::Disc(radius) => Collider::ball(radius),
            Shape::Block(half) => Collider::cuboid(half.x, half.y),
        };
        // One bundle for all, so that rapier is handed the bodies in the order they were added.
        let bundle = (
            plan.kind,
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
