// Detects integer arithmetic that overflows 32 bits, which fengari wraps round silently.
import type { State } from 'fengari';
import type { Node } from 'luaparse';
import { lineOfLuaAstNode } from './lint/syntax';

export const INT_OVERFLOW_MESSAGE =
  'a whole number passes ±2147483647 and wraps round; write one of the numbers with .0';

const OPERATIONS: Readonly<Record<string, ((a: number, b: number) => number) | undefined>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
};
const OPERATOR_BY_OPCODE: Readonly<Record<number, string>> = { 13: '+', 14: '-', 15: '*' };
/** In Lua's bytecode, an operand of this value or more is a constant, and a lower one is a register. */
const FIRST_CONSTANT = 256;

const fitsInt32 = (value: number) => (value | 0) === value;

/** A line that masks its result or takes a remainder, as a hash does, is meant to wrap. */
export const isOverflowIntended = (line: string) => /[&%]|~(?!=)/.test(line.replace(/--.*/, ''));

/** Whether the instruction that is about to store a whole number has overflowed. */
export function hasLuaIntegerOverflowed({ ci, stack }: State): boolean {
  const instruction = ci.l_code?.[ci.l_savedpc - 1];
  const operate = instruction && OPERATIONS[OPERATOR_BY_OPCODE[instruction.opcode]];
  if (!operate) return false;
  const operand = (index: number) =>
    (index < FIRST_CONSTANT ? stack[ci.l_base + index] : ci.func.value.p.k[index - FIRST_CONSTANT]).value;
  return !fitsInt32(operate(operand(instruction.B), operand(instruction.C)));
}

/** The lines where literals overflow, in arithmetic that Lua does as it compiles. `nodes` lists children first. */
export function findConstantOverflows(nodes: Iterable<Node>): number[] {
  const values = new Map<Node, number>();
  const lines: number[] = [];
  for (const node of nodes) {
    if (node.type === 'NumericLiteral' && /^\d+$/.test(node.raw) && fitsInt32(node.value))
      values.set(node, node.value);
    if (node.type !== 'BinaryExpression' || !values.has(node.left) || !values.has(node.right)) continue;
    const value = OPERATIONS[node.operator]?.(values.get(node.left)!, values.get(node.right)!);
    if (value === undefined) continue;
    if (fitsInt32(value)) values.set(node, value);
    else lines.push(lineOfLuaAstNode(node));
  }
  return lines;
}
