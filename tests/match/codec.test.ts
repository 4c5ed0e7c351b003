import { expect, test } from 'vitest';
import { MAX_INPUT_BYTES } from '../../net';
import { EXTREME_INT32S } from '../../src/bot/random-player';
import { SeededRandom } from '../../src/fixed';
import { decodeCommands, encodeCommand } from '../../src/match/command-codec';
import { COMMAND_FIELDS, COMMAND_KINDS } from '../../src/sim';
import { randomBytes } from '../net/two-sessions';

const commandOf = (kind, value) => ({
  kind,
  ...Object.fromEntries(COMMAND_FIELDS[kind].map((field) => [field, value()])),
});
const encodeAll = (commands) => Uint8Array.from(commands.flatMap((command) => [...encodeCommand(command)]));

function oneOfEachKind() {
  const random = new SeededRandom(1);
  return COMMAND_KINDS.map((kind) => commandOf(kind, () => random.between(-0x80000000, 0x7fffffff)));
}

test.each(COMMAND_KINDS)('%s fits one input, and survives the wire with extreme values', (kind) => {
  for (const value of EXTREME_INT32S) {
    const command = commandOf(kind, () => value);
    expect(encodeCommand(command).length).toBeLessThanOrEqual(MAX_INPUT_BYTES);
    expect(decodeCommands(encodeCommand(command))).toEqual([command]);
  }
});

test('commands back to back arrive in order, also from the middle of a larger buffer', () => {
  const commands = oneOfEachKind();
  const packet = Uint8Array.of(9, 9, 9, ...encodeAll(commands), 0, 0);
  expect(decodeCommands(packet.subarray(3, -2))).toEqual(commands);
});

test('an input cut anywhere yields the whole commands before the cut', () => {
  const commands = oneOfEachKind();
  const bytes = encodeAll(commands);
  for (let cut = 0; cut <= bytes.length; cut++) {
    const whole = commands.filter((_, at) => encodeAll(commands.slice(0, at + 1)).length <= cut);
    expect(decodeCommands(bytes.subarray(0, cut))).toEqual(whole);
  }
});

test('nothing after an unknown kind is read', () => {
  const [first, second] = oneOfEachKind();
  const bytes = Uint8Array.of(...encodeCommand(first), COMMAND_KINDS.length, ...encodeCommand(second));
  expect(decodeCommands(bytes)).toEqual([first]);
});

test('garbage decodes to just the commands that its first bytes spell', () => {
  const random = new SeededRandom(2);
  let decodedCount = 0;
  for (let round = 0; round < 2000; round++) {
    // Small bytes are mostly valid kinds, so that decoding gets past the first.
    const bytes = randomBytes(random, random.below(MAX_INPUT_BYTES + 1)).map((byte) =>
      random.chance(80) ? byte % COMMAND_KINDS.length : byte,
    );
    const commands = decodeCommands(bytes);
    const spelt = encodeAll(commands);
    expect(spelt.join()).toBe(bytes.subarray(0, spelt.length).join());
    decodedCount += commands.length;
  }
  expect(decodedCount).toBeGreaterThan(2000);
});

test('a field takes as few bytes as its value needs, and no other spelling is read', () => {
  const sizeOf = (gun) => encodeCommand({ kind: 'fire', gun }).length - 1;
  expect([0, -64, 64, 8191, 0x7fffffff].map(sizeOf)).toEqual([1, 1, 2, 2, 5]);
  const fire = COMMAND_KINDS.indexOf('fire');
  for (const field of [
    [0x81, 0],
    [0xff, 0xff, 0xff, 0xff, 0x10],
    [0x80, 0x80, 0x80, 0x80, 0x80, 1],
  ]) {
    expect(decodeCommands(Uint8Array.of(fire, ...field))).toEqual([]);
  }
});
