import { Memo } from '../browser/memo';

const memo = new Memo('strutfall.name');

export const savedName = () => memo.read() ?? '';
export const saveName = (name: string) => memo.write(name);
