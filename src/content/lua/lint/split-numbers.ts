// Finds two numbers with a comma between them that may have been meant as one, such as `1,000`.
import type { FunctionDeclaration, Node } from 'luaparse';
import { luaFieldName, lineOfLuaAstNode, rangeOfLuaAstNode } from './syntax';

export interface CommaSplitNumber {
  readonly text: string;
  readonly line: number;
  /** Where the second number goes: to no name, to no parameter, after a constructor's field, or into a list. */
  readonly place: 'no name' | 'no parameter' | 'after a field' | 'list';
  /** The field that is set to the first number. */
  readonly field?: string;
}

/** The parameter count of each function that the file declares. The game's other functions reject a spare number. */
function countParameters(nodes: readonly Node[]) {
  const counts = new Map([['GroundHeight', 1]]);
  const declarations = nodes.filter((node): node is FunctionDeclaration => 'parameters' in node);
  for (const { identifier, parameters } of declarations) {
    if (identifier?.type !== 'Identifier') continue;
    const takesAnyNumber = counts.has(identifier.name) || parameters.at(-1)?.type === 'VarargLiteral';
    counts.set(identifier.name, takesAnyNumber ? Infinity : parameters.length);
  }
  return counts;
}

export function findCommaSplitNumbers(source: string, nodes: readonly Node[]): CommaSplitNumber[] {
  const parameterCounts = countParameters(nodes);
  const splitBetween = (before: Node, after: Node, place: CommaSplitNumber['place'], field?: string) => {
    const [[, end], [start]] = [rangeOfLuaAstNode(before), rangeOfLuaAstNode(after)];
    const [first] = /[\d.]*$/.exec(source.slice(Math.max(0, end - 20), end))!;
    const [second] = /^[\d.]*/.exec(source.slice(start, start + 20))!;
    const gap = source.slice(end, start);
    const isSplit = first !== '' && second !== '' && /^ ?, ?$/.test(gap);
    return isSplit ? [{ text: first + gap + second, line: lineOfLuaAstNode(after), place, field }] : [];
  };
  const splitsAmong = (values: readonly Node[], place: CommaSplitNumber['place']) =>
    values.slice(1).flatMap((value, index) => splitBetween(values[index], value, place));

  return nodes.flatMap((node): CommaSplitNumber | CommaSplitNumber[] => {
    switch (node.type) {
      case 'AssignmentStatement':
      case 'LocalStatement': {
        const splits = splitsAmong(node.init, node.init.length > node.variables.length ? 'no name' : 'list');
        // Of `1,000, 10,000`, the comma with no space after it is the mistake.
        return splits.find(({ text }) => !text.includes(' ')) ?? splits.at(-1) ?? [];
      }
      case 'CallExpression': {
        const parameterCount =
          (node.base.type === 'Identifier' && parameterCounts.get(node.base.name)) || Infinity;
        return splitsAmong(node.arguments, node.arguments.length > parameterCount ? 'no parameter' : 'list');
      }
      case 'ReturnStatement':
        return splitsAmong(node.arguments, 'list');
      case 'TableConstructorExpression':
        return node.fields.slice(1).flatMap(({ type, value }, index) => {
          const [before, field] = [node.fields[index], luaFieldName(node.fields[index])];
          return type === 'TableValue'
            ? splitBetween(before.value, value, field ? 'after a field' : 'list', field)
            : [];
        });
      default:
        return [];
    }
  });
}
