// Reads luaparse's syntax tree: the parts of a node, and the scope of each variable.
import type { Identifier, Node } from 'luaparse';

/** A node's start and end offsets in the source, which luaparse adds when it is asked for ranges. */
export const rangeOfLuaAstNode = (node: Node) => (node as Node & { range: [number, number] }).range;
export const lineOfLuaAstNode = (node: Node) => node.loc!.start.line;
export const luaStringValue = (node?: Node) =>
  node?.type === 'StringLiteral' ? node.raw.slice(1, -1) : undefined;

/** The field that `a.name` or `a["name"]` accesses, or that an item of a table constructor sets. */
export function luaFieldName(node: Node): string | undefined {
  if (node.type === 'MemberExpression') return node.identifier.name;
  if (node.type === 'IndexExpression') return luaStringValue(node.index);
  if (node.type === 'TableKeyString') return node.key.name;
  return node.type === 'TableKey' ? luaStringValue(node.key) : undefined;
}

type Scope = 'global' | 'local' | 'parameter';

/** One place where a variable is named. */
export interface LuaVariableUse {
  readonly name: string;
  readonly scope: Scope;
  readonly parent: Node;
  readonly isInFunction: boolean;
}

export type LuaVariablesByAstNode = ReadonlyMap<Node | undefined, LuaVariableUse>;

const isNode = (value: unknown): value is Node => (value as Node | null)?.type !== undefined;

/**
 * Maps each node that names a variable to that variable. A parameter or a loop's variable is listed only where it is
 * used. luaparse has an option for scopes, but its cost is quadratic in the number of globals.
 */
export function findLuaVariables(chunk: Node): LuaVariablesByAstNode {
  const variables = new Map<Node, LuaVariableUse>();

  function visit(parent: Node, declared: Map<string, Scope>, isInFunction: boolean): void {
    const visitAll = (parts: readonly unknown[], names = declared, isInside = isInFunction) => {
      for (const part of parts.filter(isNode)) {
        if (part.type !== 'Identifier') visit(part, names, isInside);
        else {
          const { name } = part;
          variables.set(part, { name, scope: names.get(name) ?? 'global', parent, isInFunction: isInside });
        }
      }
    };
    const nested = (own: readonly Node[] = [], scope: Scope = 'local') =>
      new Map([...declared, ...own.map((each) => [(each as Identifier).name, scope] as const)]);

    switch (parent.type) {
      case 'LabelStatement':
      case 'GotoStatement':
        return;
      case 'MemberExpression':
        return visitAll([parent.base]);
      case 'TableKeyString':
        return visitAll([parent.value]);
      case 'LocalStatement':
        visitAll(parent.init);
        for (const { name } of parent.variables) declared.set(name, 'local');
        return visitAll(parent.variables);
      case 'FunctionDeclaration':
        if (parent.isLocal) declared.set((parent.identifier as Identifier).name, 'local');
        visitAll([parent.identifier]);
        return visitAll(parent.body, nested(parent.parameters, 'parameter').set('self', 'parameter'), true);
      case 'ForNumericStatement':
        visitAll([parent.start, parent.end, parent.step]);
        return visitAll(parent.body, nested([parent.variable]));
      case 'ForGenericStatement':
        visitAll(parent.iterators);
        return visitAll(parent.body, nested(parent.variables));
      case 'RepeatStatement':
        return visitAll([...parent.body, parent.condition], nested());
      default:
        for (const [key, part] of Object.entries(parent))
          visitAll([part].flat(), key === 'body' ? nested() : declared);
    }
  }

  visit(chunk, new Map(), false);
  return variables;
}
