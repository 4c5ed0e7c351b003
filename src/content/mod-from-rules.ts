// A guest is sent tables and no Lua. So that the guest can store the host's mod, this writes Lua that makes them.
import type { UncompiledRuleset } from './compile';
import { LUA_TABLE_FILES, type ContentPack, type ModManifest } from './content-pack';
import { saveNameFieldsOf } from './schema/values';

type Table = Readonly<Record<string, unknown>>;

function toLua(value: unknown): string {
  if (typeof value === 'string')
    return `"${value.replace(/["\\]|[^ -\uffff]/g, (each) => `\\${String(each.charCodeAt(0)).padStart(3, '0')}`)}"`;
  if (typeof value !== 'object' || value === null) return String(value ?? 'nil');
  const parts = Array.isArray(value)
    ? value.map(toLua)
    : Object.entries(value).map(([field, each]) => `${field} = ${toLua(each)}`);
  return `{ ${parts.join(', ')} }`;
}

/** Lines that turn the fields of `from` into those of `to`, in the table that the Lua expression `owner` gives. */
function setFields(owner: string, from: Table, to: Table) {
  return Object.keys({ ...from, ...to })
    .filter((field) => toLua(from[field]) !== toLua(to[field]))
    .map((field) => `${owner}.${field} = ${toLua(to[field])}`);
}

function setEntries(list: string, from: readonly Table[], to: readonly Table[]) {
  const kind = list.slice(0, -1);
  const indexOf = (saveName: unknown) => `IndexOf${kind}(${toLua(saveName)})`;
  const removed = saveNameFieldsOf(from).filter((saveName) => !saveNameFieldsOf(to).includes(saveName));
  return [
    ...removed.map((saveName) => `table.remove(${list}, ${indexOf(saveName)})`),
    ...to.flatMap((entry) => {
      const before = from.find(({ SaveName }) => SaveName === entry.SaveName);
      // Replace any entry of that name, in case the player later adds the original mod too.
      if (!before) return `${list}[${indexOf(entry.SaveName)} or #${list} + 1] = ${toLua(entry)}`;
      return setFields(`Find${kind}(${toLua(entry.SaveName)})`, before, entry);
    }),
  ];
}

/** The Lua files and pictures of a mod that turns `from` into `to`. Both rulesets must be valid. */
export function rulesetDiffToModFiles(from: UncompiledRuleset, to: UncompiledRuleset): ContentPack['files'] {
  const files: Record<string, string> = {};
  for (const [table, file] of Object.entries(LUA_TABLE_FILES)) {
    const lines = Array.isArray(to[table])
      ? setEntries(table, from[table] as Table[], to[table])
      : setFields(table, from[table] as Table, to[table] as Table);
    for (const line of lines) files[file] = `${files[file] ?? ''}${line}\n`;
  }
  const picturesOf = ({ Pictures }: UncompiledRuleset) =>
    Pictures as readonly { Name: string; Png: string }[];
  for (const { Name, Png } of picturesOf(to)) {
    const isThere = picturesOf(from).some((picture) => picture.Name === Name && picture.Png === Png);
    if (!isThere) files[`pictures/${Name.normalize()}`] = Png;
  }
  return files;
}

export const modManifestToLua = ({ name, description, priority }: ModManifest) =>
  `Name = ${toLua(name)}\nDescription = ${toLua(description)}\nPriority = ${priority}\n`;
