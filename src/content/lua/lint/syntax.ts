// Accessors for the nodes of luaparse's syntax tree.
import type { Node } from 'luaparse';

/** A node's start and end offsets in the source, which luaparse adds when it is asked for ranges. */
export const luaNodeRange = (node: Node) => (node as Node & { range: [number, number] }).range;
export const luaNodeLine = (node: Node) => node.loc!.start.line;
export const luaStringValue = (node?: Node) =>
  node?.type === 'StringLiteral' ? node.raw.slice(1, -1) : undefined;

/** The field that `a.name` or `a["name"]` accesses, or that an item of a table constructor sets. */
export function luaFieldName(node: Node): string | undefined {
  if (node.type === 'MemberExpression') return node.identifier.name;
  if (node.type === 'IndexExpression') return luaStringValue(node.index);
  if (node.type === 'TableKeyString') return node.key.name;
  return node.type === 'TableKey' ? luaStringValue(node.key) : undefined;
}
