/** Lines up rows of cells under a heading row: the first column to the left, the others to the right. */
export function table(rows: readonly (readonly (string | number)[])[]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => String(row[column] ?? "").length));
  return rows
    .map((row) =>
      row
        .map((cell, column) => String(cell)[column === 0 ? "padEnd" : "padStart"](width(column)))
        .join("   ")
        .trimEnd(),
    )
    .join("\n");
}

export function percentage(share: number): string {
  return Number.isFinite(share) ? `${(share * 100).toFixed(1)}%` : "n/a";
}
