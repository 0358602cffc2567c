/** A bad, foreign or newer atlas, or an unknown name. The message has the file if known, the place and the reason. */
export class FlipsheetError extends Error {
  override name = 'FlipsheetError';
}

export const quoted = (text: string): string => JSON.stringify(text);

export function unknownName(kind: string, name: string, known: readonly {readonly name: string}[]): FlipsheetError {
  const names = known.slice(0, 20).map(item => quoted(item.name)).join(', ') + (known.length > 20 ? ', …' : '');
  return new FlipsheetError(`the atlas has no ${kind} named ${quoted(name)}${names && `; it has ${names}`}`);
}

/** For an index that loading has checked. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`there is no item ${index}`);
  return item;
}
