import type { ReactNode } from "react";
import { encode } from "uqr";

export function QrCode({
  url,
  label,
  className,
}: {
  url: string;
  label: string;
  className: string;
}): ReactNode {
  const { data, size } = encode(url, { border: 2 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shapeRendering="crispEdges"
      className={`own-colours shrink-0 rounded-[4%] bg-white ${className}`}
    >
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}
