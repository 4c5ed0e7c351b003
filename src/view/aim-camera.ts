import type Phaser from 'phaser';
import { UNITS_PER_METRE } from './brush';
import type { Vec } from './space';

export function aimCamera(camera: Phaser.Cameras.Scene2D.Camera, centre: Vec, pixelsPerMetre: number): void {
  camera.setZoom((pixelsPerMetre * devicePixelRatio) / UNITS_PER_METRE);
  camera.centerOn(centre.x * UNITS_PER_METRE, -centre.y * UNITS_PER_METRE);
}
