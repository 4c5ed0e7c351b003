import { init, JointData, RigidBodyDesc, World } from '@dimforge/rapier2d-deterministic-compat';
import { TRUSS_PHYSICS, type SpringModel } from '../model';
import { TICK_SECONDS, type PhysicsEngine } from './engine';

await init();

const CENTRE = { x: 0, y: 0 };

export function rapierEngine(
  model: SpringModel,
  substeps: number,
): PhysicsEngine & { saveAndRestore(): void } {
  const world = new World({ x: 0, y: -TRUSS_PHYSICS.gravity });
  world.timestep = TICK_SECONDS;
  // Each of Rapier's solver iterations is a substep.
  world.numSolverIterations = substeps;

  const bodies = model.joints.map(({ x, y, vx, vy, mass, isPinned }) => {
    const body = isPinned
      ? RigidBodyDesc.fixed()
      : RigidBodyDesc.dynamic()
          .setLinvel(vx, vy)
          .setAdditionalMass(mass)
          .setLinearDamping(TRUSS_PHYSICS.airDrag)
          .setCanSleep(false)
          .lockRotations();
    return world.createRigidBody(body.setTranslation(x, y));
  });
  for (const { a, b, restLength } of model.springs) {
    const spring = JointData.spring(
      restLength,
      TRUSS_PHYSICS.stiffness,
      TRUSS_PHYSICS.damping,
      CENTRE,
      CENTRE,
    );
    world.createImpulseJoint(spring, bodies[a], bodies[b], true);
  }

  return {
    tick: () => world.step(),
    pose: () => bodies.map((body) => body.translation()),
    // A restore makes a second world, so every rollback must also free one.
    saveAndRestore: () => World.restoreSnapshot(world.takeSnapshot()).free(),
  };
}
