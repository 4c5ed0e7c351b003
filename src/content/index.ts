// Checking content needs no Lua, so that a guest never loads it. The loader is in ./lua.
export { compileRules, type UncompiledRuleset } from './compile';
export { ContentError, type ContentProblem } from './problems';
