// Lists the names and values that a Lua file reads and writes, from its text alone, whichever lines would run.
import { parse, type Node } from 'luaparse';
import { findConstantOverflows } from '../overflow';
import { LUA_ENTRY_LOOKUP_NAMES } from '../prelude';
import { findCommaSplitNumbers } from './split-numbers';
import {
  findLuaVariables,
  luaFieldName,
  lineOfLuaAstNode,
  rangeOfLuaAstNode,
  luaStringValue,
} from './syntax';
import type { LuaVariablesByAstNode, LuaVariableUse } from './syntax';

export interface NameMention {
  readonly name: string;
  readonly line: number;
  /** For a field, the variable that holds it, as in `Materials.wood`. */
  readonly owner?: LuaVariableUse;
}

interface VariableRead extends NameMention {
  /** Whether the line indexes the value, only tests that it exists, or uses it as a whole. */
  readonly use: 'index' | 'test' | 'whole';
  readonly isInFunction: boolean;
}

/** `name = value`, for a variable or for a field. */
interface Assignment extends NameMention {
  readonly isNil: boolean;
  readonly isFunction: boolean;
  /** Whether the value is a table constructor with no SaveName, and so a helper table of the author's. */
  readonly isHelperTable: boolean;
  /** The global's name, if the value is just a global. */
  readonly fromGlobal?: string;
  /** The function's name, if the value is a call of a global. */
  readonly fromCall?: string;
  /** The literal's text, if the value is just a number. */
  readonly numeral?: string;
}

export type LuaFileOutline = NonNullable<ReturnType<typeof outlineLuaFile>>;

const baseOf = (node?: Node) => (node && 'base' in node ? node.base : undefined);
const saveNameIn = (node?: Node) =>
  node?.type === 'TableConstructorExpression'
    ? node.fields.find((field) => luaFieldName(field) === 'SaveName')?.value
    : undefined;

/** The name of the global that `node` is, written plainly or as a field of `_G`. */
function globalOf(node: Node | undefined, variables: LuaVariablesByAstNode): string | undefined {
  if (variables.get(baseOf(node))?.name === '_G') return luaFieldName(node!);
  const variable = variables.get(node);
  return variable?.scope === 'global' ? variable.name : undefined;
}

/** Returns undefined for the rare file that Lua accepts and luaparse does not. */
export function outlineLuaFile(source: string) {
  const nodes = new Set<Node>();
  const onCreateNode = (node: Node) => void nodes.add(node);
  let chunk, variables: LuaVariablesByAstNode;
  try {
    chunk = parse(source, { luaVersion: '5.3', locations: true, ranges: true, onCreateNode });
    variables = findLuaVariables(chunk);
  } catch {
    return undefined;
  }

  const outline = {
    globalReads: [] as VariableRead[],
    globalWrites: [] as Assignment[],
    localReads: [] as VariableRead[],
    localWrites: [] as Assignment[],
    fieldReads: [] as NameMention[],
    fieldWrites: [] as Assignment[],
    splitNumbers: findCommaSplitNumbers(source, [...nodes]),
    overflowLines: findConstantOverflows(nodes),
    /** The surplus values of assignments that have more values than names. */
    spareValues: [] as NameMention[],
    /** Fields that one constructor sets twice. */
    repeatedFields: [] as NameMention[],
    /** Each string that is assigned to a SaveName outside any function, loop or condition. */
    saveNames: chunk.body.flatMap((statement) => findSaveName(statement, variables)),
    /** Each string that a SaveName is compared with, or that a list is searched for. */
    searchedNames: [...nodes].flatMap((node) => findSearchedNames(node, variables)),
  };
  const targets = new Set<Node>();
  const recordWrite = (target: Node, value: Node | undefined) => {
    targets.add(target);
    const write = {
      line: lineOfLuaAstNode(target),
      owner: variables.get(baseOf(target)),
      isNil: value?.type === 'NilLiteral',
      isFunction: value?.type === 'FunctionDeclaration',
      isHelperTable: value?.type === 'TableConstructorExpression' && !saveNameIn(value),
      fromGlobal: globalOf(value, variables),
      fromCall: value?.type === 'CallExpression' ? globalOf(value.base, variables) : undefined,
      numeral: value?.type === 'NumericLiteral' ? value.raw : undefined,
    };
    const [global, field] = [globalOf(target, variables), luaFieldName(target)];
    if (global !== undefined) outline.globalWrites.push({ ...write, name: global });
    else if (field !== undefined) outline.fieldWrites.push({ ...write, name: field });
    else if (target.type === 'Identifier') outline.localWrites.push({ ...write, name: target.name });
  };

  for (const node of nodes) {
    if (node.type === 'AssignmentStatement' || node.type === 'LocalStatement') {
      node.variables.forEach((target, index) => recordWrite(target, node.init[index]));
      const spare = node.init.at(node.variables.length);
      if (spare)
        outline.spareValues.push({
          name: source.slice(...rangeOfLuaAstNode(spare)),
          line: lineOfLuaAstNode(spare),
        });
    } else if (node.type === 'FunctionDeclaration' && node.identifier) recordWrite(node.identifier, node);
    else if (node.type === 'TableConstructorExpression') {
      const seen = new Set<string>();
      for (const field of node.fields) {
        const name = luaFieldName(field);
        if (name === undefined) continue;
        recordWrite(field, field.value);
        if (seen.has(name)) outline.repeatedFields.push({ name, line: lineOfLuaAstNode(field) });
        seen.add(name);
      }
    }
  }
  for (const node of nodes) {
    if (targets.has(node)) continue;
    const [variable, owner] = [variables.get(node), variables.get(baseOf(node))];
    const [line, global, field] = [lineOfLuaAstNode(node), globalOf(node, variables), luaFieldName(node)];
    // A read through `_G` counts as a test, since its author knows that the global may be missing.
    const read = {
      line,
      use: variable ? useOf(node, variable.parent) : 'test',
      isInFunction: variable?.isInFunction ?? true,
    } as const;
    if (global !== undefined) outline.globalReads.push({ ...read, name: global });
    else if (variable) outline.localReads.push({ ...read, name: variable.name });
    else if (field !== undefined) outline.fieldReads.push({ name: field, line, owner });
  }
  return outline;
}

function useOf(node: Node, parent: Node): VariableRead['use'] {
  if (baseOf(parent) === node && /^(Member|Index)/.test(parent.type)) return 'index';
  const isTest =
    'condition' in parent ||
    (parent.type === 'LogicalExpression' && parent.left === node) ||
    (parent.type === 'UnaryExpression' && parent.operator === 'not') ||
    (parent.type === 'BinaryExpression' && parent.right.type === 'NilLiteral');
  return isTest ? 'test' : 'whole';
}

function findSaveName(statement: Node, variables: LuaVariablesByAstNode) {
  if (statement.type !== 'AssignmentStatement' && statement.type !== 'LocalStatement') return [];
  const [[target], [value]] = [statement.variables, statement.init];
  const [given, holder] =
    luaFieldName(target) === 'SaveName' ? [value, baseOf(target)] : [saveNameIn(value), target];
  const [name, owner] = [luaStringValue(given), variables.get(holder)];
  return name !== undefined && owner ? [{ name, owner, line: lineOfLuaAstNode(statement) }] : [];
}

function findSearchedNames(node: Node, variables: LuaVariablesByAstNode) {
  const isSearch =
    node.type === 'CallExpression' && LUA_ENTRY_LOOKUP_NAMES.includes(globalOf(node.base, variables) ?? '');
  const operands =
    node.type === 'BinaryExpression' && /^[=~]=$/.test(node.operator) ? [node.left, node.right] : [];
  const compared = operands.some((operand) => luaFieldName(operand) === 'SaveName') ? operands : [];
  return (isSearch ? node.arguments : compared).flatMap((value) => {
    const name = luaStringValue(value);
    return name === undefined ? [] : { name, line: lineOfLuaAstNode(value) };
  });
}
