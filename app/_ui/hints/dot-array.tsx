import type { ReactNode } from "react";
import { colourOf, Drawing, GOLD, Label, range, type PictureOf } from "./marks";

export function DotArray({ rows, columns, split = columns, counts }: PictureOf<"array">): ReactNode {
  const width = Math.max(columns, 1) * 30 + (split < columns ? 20 : 0);
  const height = Math.max(rows, 3) * 30;
  const top = (height - rows * 30) / 2 + 15;
  return (
    <Drawing width={width + (counts ? 46 : 0)} height={height}>
      {rows === 0 && <rect y="28" width={width} height="34" rx="17" {...GOLD} strokeDasharray="6 5" />}
      {range(rows).map((row) => (
        <g key={row} transform={`translate(0 ${top + row * 30})`}>
          <rect y="-14" width={width} height="28" rx="14" fill="var(--color-paper)" />
          {range(columns).map((column) => (
            <circle
              key={column}
              cx={column * 30 + (column < split ? 15 : 35)}
              r="11"
              fill={colourOf(column < split ? 0 : 1)}
            />
          ))}
          {counts && <Label x={width + 26} y={0} text={counts[row] ?? null} />}
        </g>
      ))}
    </Drawing>
  );
}
