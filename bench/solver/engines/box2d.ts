import loadBox2d from 'box2d3-wasm';
import { TRUSS_PHYSICS, type SpringModel } from '../model';
import { asOscillator, TICK_SECONDS, type PhysicsEngine } from './engine';

// Under Node this loads Box2D's SIMD build.
const box2d = await loadBox2d();

export function box2dEngine(model: SpringModel, substeps: number): PhysicsEngine {
  const worldDef = box2d.b2DefaultWorldDef();
  worldDef.gravity = new box2d.b2Vec2(0, -TRUSS_PHYSICS.gravity);
  worldDef.enableSleep = false;
  worldDef.enableContinuous = false;
  const world = box2d.b2CreateWorld(worldDef);

  const bodies = model.joints.map(({ x, y, vx, vy, mass, isPinned }) => {
    const bodyDef = box2d.b2DefaultBodyDef();
    bodyDef.position = new box2d.b2Vec2(x, y);
    if (isPinned) return box2d.b2CreateBody(world, bodyDef);
    bodyDef.type = box2d.b2BodyType.b2_dynamicBody;
    bodyDef.linearVelocity = new box2d.b2Vec2(vx, vy);
    bodyDef.linearDamping = TRUSS_PHYSICS.airDrag;
    const body = box2d.b2CreateBody(world, bodyDef);
    const massData = box2d.b2Body_GetMassData(body);
    massData.mass = mass;
    box2d.b2Body_SetMassData(body, massData);
    return body;
  });

  for (const spring of model.springs) {
    const jointDef = box2d.b2DefaultDistanceJointDef();
    jointDef.base.bodyIdA = bodies[spring.a];
    jointDef.base.bodyIdB = bodies[spring.b];
    Object.assign(jointDef, { length: spring.restLength, enableSpring: true }, asOscillator(model, spring));
    box2d.b2CreateDistanceJoint(world, jointDef);
  }

  return {
    tick: () => box2d.b2World_Step(world, TICK_SECONDS, substeps),
    pose: () =>
      bodies.map((body) => {
        const position = box2d.b2Body_GetPosition(body);
        const { x, y } = position;
        position.delete();
        return { x, y };
      }),
  };
}
