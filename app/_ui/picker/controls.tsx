import type { ReactNode } from "react";
import { Field } from "../field";

/** A choice among a few values. With only one there is nothing to choose, and nothing is shown. */
export function Choice<Value extends string | number>({
  label,
  value,
  options,
  nameOf,
  onChange,
  note,
}: {
  label: string;
  value: Value;
  options: readonly Value[];
  nameOf: (option: Value) => string;
  onChange: (value: Value) => void;
  note?: string;
}): ReactNode {
  if (options.length < 2) return null;
  return (
    <Field label={label} note={note}>
      <select
        value={value}
        onChange={({ target }) => onChange(options[target.selectedIndex] ?? value)}
        className="input"
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** It takes any number, so that the game's own check can say what is wrong with one. An empty box counts as 0. */
export function Amount({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number;
  onChange: (value: number) => void;
}): ReactNode {
  return (
    <Field label={label}>
      <input
        type="number"
        inputMode="numeric"
        defaultValue={value}
        onChange={({ target }) => onChange(Number(target.value))}
        className="input"
      />
    </Field>
  );
}

export function Switch({
  label,
  on,
  onChange,
}: {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}): ReactNode {
  return (
    <label className="col-span-full flex min-h-8 items-center gap-2">
      <input
        type="checkbox"
        checked={on}
        onChange={({ target }) => onChange(target.checked)}
        className="size-6 shrink-0 accent-felt"
      />
      {label}
    </label>
  );
}
