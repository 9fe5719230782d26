import type { ReactNode } from "react";
import { colourOf, Drawing, GOLD, Label, type PictureOf } from "./marks";

/** For each face from 0 to 9, its pips' places on a three-by-three grid. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"];

export function Pips({ groups, mirror, oneMore }: PictureOf<"dice">): ReactNode {
  const drawn: ReactNode[] = [];
  let x = 0;
  for (const group of groups) {
    const isDouble = mirror && x === 0;
    const width = group.length * 70 + 6;
    drawn.push(
      <g key={x} transform={`translate(${x})`}>
        {group.length > 1 && <rect width={width} height="76" rx="17" {...GOLD} />}
        {isDouble && <path d="M73 -4v84" stroke={GOLD.stroke} strokeWidth="2" strokeDasharray="5 3" />}
        {isDouble && oneMore && <circle cx={width + 16} cy="38" r="8" fill={colourOf(group[1]?.die)} />}
        {group.map(({ value, die }, index) => (
          <g key={index} transform={`translate(${38 + index * 70} 38)`}>
            <rect x="-31" y="-31" width="62" height="62" rx="12" fill={colourOf(die)} />
            {value > 9 && <Label x={0} y={0} text={value} fill="#fff" />}
            {Array.from(PIPS[value] ?? "", Number).map((place) => (
              <circle
                key={place}
                cx={((place % 3) - 1) * (isDouble && index ? -16 : 16)}
                cy={(Math.floor(place / 3) - 1) * 16}
                r="6"
                fill="#fff"
              />
            ))}
          </g>
        ))}
      </g>,
    );
    x += width + (isDouble && oneMore ? 40 : 10);
  }
  return (
    <Drawing width={x - 10} height={76}>
      {drawn}
    </Drawing>
  );
}
