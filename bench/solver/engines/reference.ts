import { TRUSS_PHYSICS, type SpringModel } from '../model';
import { TICK_SECONDS, type PhysicsEngine } from './engine';

/** Ten times finer than the engines under test, so that the reference favours none of them. */
const SUBSTEPS = 140;

/** The textbook equations in float64. */
export function referenceEngine(model: SpringModel): PhysicsEngine {
  const { gravity, airDrag, stiffness, damping } = TRUSS_PHYSICS;
  const seconds = TICK_SECONDS / SUBSTEPS;
  const joints = model.joints.map((joint) => ({ ...joint, forceX: 0, forceY: 0 }));
  const freeJoints = joints.filter(({ isPinned }) => !isPinned);
  const springs = model.springs.map(({ a, b, restLength }) => ({ a: joints[a], b: joints[b], restLength }));

  function substep(): void {
    for (const { a, b, restLength } of springs) {
      const dx = b.x - a.x;
      const dy = b.y - a.y;
      const length = Math.sqrt(dx * dx + dy * dy);
      const stretchRate = ((b.vx - a.vx) * dx + (b.vy - a.vy) * dy) / length;
      const tensionPerLength = (stiffness * (length - restLength) + damping * stretchRate) / length;
      a.forceX += tensionPerLength * dx;
      a.forceY += tensionPerLength * dy;
      b.forceX -= tensionPerLength * dx;
      b.forceY -= tensionPerLength * dy;
    }
    for (const joint of freeJoints) {
      joint.vx += (joint.forceX / joint.mass - airDrag * joint.vx) * seconds;
      joint.vy += (joint.forceY / joint.mass - airDrag * joint.vy - gravity) * seconds;
      joint.x += joint.vx * seconds;
      joint.y += joint.vy * seconds;
      joint.forceX = joint.forceY = 0;
    }
  }

  return {
    tick() {
      for (let done = 0; done < SUBSTEPS; done++) substep();
    },
    pose: () => joints.map(({ x, y }) => ({ x, y })),
  };
}
