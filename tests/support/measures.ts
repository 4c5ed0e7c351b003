import { METRE, POINT, TICKS_PER_SECOND, TURN } from '../../src/fixed';

export const toDistance = (metres) => Math.sign(metres) * Math.round(Math.abs(metres) * METRE);
export const toAngle = (degrees) => Math.round((degrees * TURN) / 360);
export const inMetres = ({ x, y }) => ({ x: x / METRE, y: y / METRE });
export const inPoints = (amount) => amount / POINT;
export const perSecond = (amountPerTick) => inPoints(amountPerTick) * TICKS_PER_SECOND;
export const rowsOf = (table) => [...Array(table.count).keys()];
