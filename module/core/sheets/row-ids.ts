/**
 * The rows of a list on an Item's sheet, each with an id that outlasts the removal of those before it. A row that has
 * none of its own goes by its place, until the first edit of its list stores that.
 */
export function identified<Row extends { id?: string }>(rows: readonly Row[]): (Row & { id: string })[] {
  const taken = new Set(rows.map(({ id }) => id));
  return rows.map((row, index) => {
    // A macro may have copied a row, or written anything there.
    const isOwn = /^\w+$/.test(row.id ?? "") && rows.findIndex(({ id }) => id === row.id) === index;
    if (row.id && isOwn) return { ...row, id: row.id };
    let id = String(index);
    while (taken.has(id)) id += "_";
    return { ...row, id };
  });
}
