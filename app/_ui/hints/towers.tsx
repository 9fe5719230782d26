import type { ReactNode } from "react";
import { colourOf, Drawing, GOLD, INK, range, type PictureOf } from "./marks";

export function Towers({ numbers, place, faded, chosen }: PictureOf<"towers">): ReactNode {
  const heights = numbers.map((number) => Math.floor(number / 10 ** place) % 10);
  const floor = Math.max(...heights, 6) * 12 + 4;
  const width = String(Math.max(...numbers)).length * 14 + 36;
  return (
    <Drawing width={numbers.length * width} height={floor + 30}>
      {numbers.map((number, index) => {
        // A figure space stands in the place that a shorter number lacks.
        const digits = String(number).padStart(place + 1, "\u2007");
        const at = digits.length - 1 - place;
        return (
          <g
            key={index}
            transform={`translate(${(index + 0.5) * width})`}
            opacity={faded.includes(index) ? 0.3 : 1}
          >
            {chosen.includes(index) && (
              <rect x={3 - width / 2} y="-2" width={width - 6} height={floor + 32} rx="8" {...GOLD} />
            )}
            {range(heights[index] ?? 0).map((level) => (
              <rect
                key={level}
                x="-11"
                y={floor - 12 * level - 12}
                width="22"
                height="10"
                rx="2"
                fill={colourOf(0)}
              />
            ))}
            <path d={`M-16 ${floor}h32`} stroke={INK} strokeWidth="2" />
            <text y={floor + 24} fontSize="23" fill={INK}>
              {digits.slice(0, at)}
              <tspan fill={colourOf(0)} textDecoration={digits.length > 1 ? "underline" : undefined}>
                {digits[at]}
              </tspan>
              {digits.slice(at + 1)}
            </text>
          </g>
        );
      })}
    </Drawing>
  );
}
