import { DistanceJoint, World } from 'planck';
import { TRUSS_PHYSICS, type SpringModel } from '../model';
import { asOscillator, TICK_SECONDS, type PhysicsEngine } from './engine';

export function planckEngine(model: SpringModel, substeps: number): PhysicsEngine {
  const world = new World({
    gravity: { x: 0, y: -TRUSS_PHYSICS.gravity },
    allowSleep: false,
    continuousPhysics: false,
  });
  const bodies = model.joints.map(({ x, y, vx, vy, mass, isPinned }) => {
    if (isPinned) return world.createBody({ position: { x, y } });
    const body = world.createDynamicBody({ position: { x, y }, linearDamping: TRUSS_PHYSICS.airDrag });
    body.setMassData({ mass, center: { x: 0, y: 0 }, I: 0 });
    body.setLinearVelocity({ x: vx, y: vy });
    return body;
  });
  for (const spring of model.springs) {
    const { hertz, dampingRatio } = asOscillator(model, spring);
    const [a, b] = [bodies[spring.a], bodies[spring.b]];
    const options = { length: spring.restLength, frequencyHz: hertz, dampingRatio };
    world.createJoint(new DistanceJoint(options, a, b, a.getPosition(), b.getPosition()));
  }

  return {
    tick() {
      // planck has no substeps. One velocity pass a step is the cheapest, and springs need no position pass.
      for (let done = 0; done < substeps; done++) world.step(TICK_SECONDS / substeps, 1, 0);
    },
    pose: () => bodies.map((body) => body.getPosition().clone()),
  };
}
