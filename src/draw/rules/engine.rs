//! The physics engine under a machine.

use glam::Vec2;
use rapier2d::prelude::*;

/// What the machine needs of rapier. Every engine must give the same bits.
pub trait Engine: Send + Sync + 'static {
    /// Names a body.
    type Id: Copy + Send + Sync;

    /// An empty board with no gravity.
    fn new(parameters: IntegrationParameters) -> Self;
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
    pub kind: RigidBodyType,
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
    pub(in crate::draw) position: Vec2,
    pub(in crate::draw) velocity: Vec2,
    pub(in crate::draw) angle: f32,
}

impl From<&RigidBody> for Body {
    fn from(body: &RigidBody) -> Body {
        Body { position: body.translation(), velocity: body.linvel(), angle: body.rotation().angle() }
    }
}

/// rapier2d with no Bevy around it: the engine of everything but the window.
#[derive(Default)]
pub struct BareRapier {
    parameters: IntegrationParameters,
    pipeline: PhysicsPipeline,
    islands: IslandManager,
    broad_phase: DefaultBroadPhase,
    narrow_phase: NarrowPhase,
    bodies: RigidBodySet,
    colliders: ColliderSet,
    joints: ImpulseJointSet,
    multibody_joints: MultibodyJointSet,
    ccd_solver: CCDSolver,
}

impl Engine for BareRapier {
    type Id = RigidBodyHandle;

    fn new(parameters: IntegrationParameters) -> BareRapier {
        BareRapier { parameters, ..BareRapier::default() }
    }

    fn add(&mut self, plan: &BodyPlan) -> RigidBodyHandle {
        let body = RigidBodyBuilder::new(plan.kind).translation(plan.position).can_sleep(false);
        let id = self.bodies.insert(body.linear_damping(plan.drag).angular_damping(plan.drag));
        let collider = match plan.shape {
            Shape::Disc(radius) => ColliderBuilder::ball(radius),
            Shape::Block(half) => ColliderBuilder::cuboid(half.x, half.y),
        };
        let collider = collider.friction(plan.friction).restitution(plan.bounce);
        self.colliders.insert_with_parent(collider, id, &mut self.bodies);
        id
    }

    fn remove(&mut self, id: RigidBodyHandle) {
        let Self { bodies, islands, colliders, joints, multibody_joints, .. } = self;
        bodies.remove(id, islands, colliders, joints, multibody_joints, true);
    }

    fn add_velocity(&mut self, id: RigidBodyHandle, change: Vec2) {
        let body = &mut self.bodies[id];
        body.set_linvel(body.linvel() + change, true);
    }

    fn steer(&mut self, id: RigidBodyHandle, position: Vec2) {
        self.bodies[id].set_next_kinematic_translation(position);
    }

    fn step(&mut self) {
        self.pipeline.step(
            Vec2::ZERO,
            &self.parameters,
            &mut self.islands,
            &mut self.broad_phase,
            &mut self.narrow_phase,
            &mut self.bodies,
            &mut self.colliders,
            &mut self.joints,
            &mut self.multibody_joints,
            &mut self.ccd_solver,
            &(),
            &(),
        );
    }

    fn body(&self, id: RigidBodyHandle) -> Body {
        Body::from(&self.bodies[id])
    }
}
