import type { ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import { MAX_NAME_LENGTH } from "@/lib/classes/roster/names";

/** The name of a class or a pupil, in any script. */
export function NameField({
  label,
  note,
  ...input
}: {
  label: string;
  note?: string;
  name: string;
  defaultValue?: string;
  required?: boolean;
}): ReactNode {
  return (
    <Field label={label} note={note}>
      <input
        {...input}
        dir="auto"
        autoComplete="off"
        spellCheck={false}
        maxLength={MAX_NAME_LENGTH}
        className="input"
      />
    </Field>
  );
}
